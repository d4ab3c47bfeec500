// The dialog's settings and key bindings.

import { expect, test } from "./support/fixtures.js";
import {
  button, closeDialog, dialog, expectStatus, notice, open, openMenu, press, reload, start, startZen,
} from "./support/game.js";
import { cellsOf, pieceCells, pieceColumn, shifted } from "./support/screen.js";

async function type(field, value) {
  await field.fill(value);
  await field.press("Enter");
}

test("the menu is a modal dialog that pauses the game and keeps its keys", async ({ page }) => {
  await start(page);
  const piece = await pieceCells(page);
  await press(page, ",");
  await expect(page.locator("dialog:modal")).toHaveAccessibleName("Settings");
  await press(page, "ArrowLeft", "r");
  await closeDialog(page);
  await page.clock.runFor(5000);
  await expectStatus(page, "paused");
  expect(await pieceCells(page)).toEqual(piece);
});

test("a key is added and another removed, and both are remembered", async ({ page }) => {
  await startZen(page);
  const piece = await pieceCells(page);
  await openMenu(page, "Controls");
  await button(page, "Add a key for Left").click();
  await press(page, "a");
  await button(page, "Remove → from Right").click();
  await reload(page);
  await press(page, "p", "a", "ArrowLeft", "ArrowRight");
  expect(await pieceCells(page)).toEqual(shifted(piece, 0, -2));
});

test("a conflict is shown, and Reset brings back the defaults", async ({ page }) => {
  await open(page);
  await openMenu(page, "Controls");
  await button(page, "Add a key for Left").click();
  await press(page, "x");
  await expect(dialog(page)).toContainText("Conflict: X is also set for Rotate clockwise");
  await button(page, "Reset keys").click();
  await expect(dialog(page)).not.toContainText("Conflict");
  await expect(button(page, "Remove X from Left")).toHaveCount(0);
});

test("Space can be bound by keyboard alone", async ({ page }) => {
  await open(page);
  await openMenu(page, "Controls");
  await button(page, "Add a key for Hold").focus();
  await press(page, "Enter", "Space");
  await expect(button(page, "Remove Space from Hold")).toBeVisible();
  await expect(button(page, "Add a key for Hold")).toBeFocused();
});

test("the handling applies to the next Modern game", async ({ page }) => {
  await open(page, "?rules=modern&mode=zen&seed=1");
  await openMenu(page, "Handling");
  await type(page.getByLabel("DAS (ms)"), "80");
  await type(page.getByLabel("ARR (ms)"), "0");
  await press(page, "Escape");
  await expectStatus(page, "ready");
  await press(page, "Space");
  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(79);
  expect(await pieceColumn(page)).toBe(2);
  await page.clock.runFor(1);
  expect(await pieceColumn(page)).toBe(0);
});

test("a number out of range is corrected, with a notice", async ({ page }) => {
  await open(page);
  await openMenu(page, "Handling");
  const delay = page.getByLabel("DAS (ms)");
  await type(delay, "99999");
  await expect(delay).toHaveValue(await delay.getAttribute("max"));
  await expect(notice(page, "corrected")).toContainText("DAS (ms)");
});

test("the Original pace makes the next piece wait 700 ms", async ({ page }) => {
  await open(page);
  await openMenu(page);
  await page.getByLabel("Handheld pace").selectOption("Original");
  await closeDialog(page);
  await press(page, "Space", "Space");
  await page.clock.runFor(699);
  expect(await pieceCells(page)).toEqual([]);
  await page.clock.runFor(1);
  expect(await pieceCells(page)).toHaveLength(4);
});

test("each shell has its own colour, and the choice is remembered", async ({ page }) => {
  const shellColour = () => page.locator(".device").evaluate((shell) => getComputedStyle(shell).backgroundColor);
  await open(page);
  await openMenu(page);
  const colours = [];
  for (const shell of ["Yellow", "Coral", "Mint", "Sky", "Slate"]) {
    await page.getByLabel("Shell colour").selectOption(shell);
    colours.push(await shellColour());
  }
  expect(new Set(colours).size).toBe(5);
  await reload(page);
  expect(await shellColour()).toBe(colours.at(-1));
});

test("the ghost can be switched off, and patterns on", async ({ page }) => {
  await startZen(page, "modern");
  const live = page.locator(".matrix .live").first();
  expect(await cellsOf(page, ".ghost")).toHaveLength(4);
  await expect(live).toHaveCSS("background-image", "none");
  await openMenu(page);
  await page.getByLabel("Ghost").uncheck();
  await page.getByLabel("Patterns").check();
  expect(await cellsOf(page, ".ghost")).toEqual([]);
  await expect(live).toHaveCSS("background-image", /gradient/);
});

test("Esc cancels a binding, as the prompt says, and a button binds Esc itself", async ({ page }) => {
  await open(page);
  await openMenu(page, "Controls");
  await button(page, "Add a key for Hard drop").click();
  await expect(dialog(page)).toContainText("Esc or a pad’s B cancels");
  await press(page, "Escape");
  await expect(dialog(page)).not.toContainText("Esc or a pad’s B cancels");
  await expect(dialog(page)).toBeVisible();
  await expect(button(page, "Remove Esc from Hard drop")).toHaveCount(0);
  await button(page, "Add a key for Hard drop").click();
  await button(page, "Use Esc itself").click();
  await expect(button(page, "Remove Esc from Hard drop")).toBeVisible();
});

test("Ctrl can rotate counter-clockwise, and play keys work while it is down", async ({ page }) => {
  await startZen(page, "modern");
  const piece = await pieceCells(page);
  await openMenu(page, "Controls");
  await button(page, "Add a key for Rotate counter-clockwise (CCW)").click();
  await press(page, "ControlLeft");
  await closeDialog(page);
  await press(page, "p", "ArrowUp", "ControlLeft+ArrowLeft");
  expect(await pieceCells(page)).toEqual(shifted(piece, 0, -1));
});

test("a number that is typed survives a reload straight after", async ({ page }) => {
  await open(page, "#handling");
  await page.getByLabel("DAS (ms)").selectText();
  await page.keyboard.type("135");
  await reload(page);
  await expect(page.getByLabel("DAS (ms)")).toHaveValue("135");
});

test("a device that cannot vibrate is not offered the setting", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await open(page);
  await openMenu(page);
  await expect(page.getByLabel("Left-handed")).toBeVisible();
  await expect(page.getByLabel(/Vibrat/)).toHaveCount(0);
});
