// Keys, thumbs and browsers as people really have them.

import { PHONE, expect, test } from "./support/fixtures.js";
import {
  action, button, closeDialog, dialog, drop, expectStatus, list, open, openMenu, pasteText, press, reload, start,
  startZen,
} from "./support/game.js";
import { golden } from "./support/golden.js";
import { pieceCells, pieceColumn, shifted, stackCells } from "./support/screen.js";
import { centreOf, touchscreen } from "./support/touch.js";

test.describe("keys", () => {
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

  test("Ctrl can be Turn back, and play keys work while it is down", async ({ page }) => {
    await startZen(page, "modern");
    const piece = await pieceCells(page);
    await openMenu(page, "Controls");
    await button(page, "Add a key for Rotate counter-clockwise (CCW)").click();
    await press(page, "ControlLeft");
    await closeDialog(page);
    await press(page, "p", "ArrowUp", "ControlLeft+ArrowLeft");
    expect(await pieceCells(page)).toEqual(shifted(piece, 0, -1));
  });

  test("a side key that is held through a restart moves the new piece", async ({ page }) => {
    await start(page, "?rules=modern&mode=sprint");
    await page.keyboard.down("ArrowLeft");
    await press(page, "r");
    await page.clock.runFor(3000);
    expect(await pieceColumn(page)).toBe(0);
  });

  test("a focused list gets its letters, and a focused button its Space", async ({ page }) => {
    await open(page);
    await openMenu(page, "Coach");
    await list(page, "Mode").focus();
    await press(page, "s");
    await expect(list(page, "Mode").locator(":checked")).toHaveText("Sprint 20");
    await expect(action(page, "sound")).toHaveAttribute("aria-pressed", "true");
    await closeDialog(page);
    await action(page, "help").focus();
    await press(page, "Space");
    await expect(dialog(page)).toBeVisible();
    await expectStatus(page, "ready");
  });

  test("the focus that a closed menu leaves on its button swallows no play key", async ({ page }) => {
    await open(page);
    await action(page, "menu").focus();
    await press(page, "Enter");
    await expect(dialog(page)).toBeVisible();
    await closeDialog(page);
    await press(page, "Space");
    await expectStatus(page, "fall");
    await drop(page);
    expect(await stackCells(page)).toHaveLength(4);
  });

  test("a number that is typed survives a reload straight after", async ({ page }) => {
    await open(page, "#handling");
    await page.getByLabel("DAS (ms)").selectText();
    await page.keyboard.type("135");
    await reload(page);
    await expect(page.getByLabel("DAS (ms)")).toHaveValue("135");
  });
});

test.describe("thumbs", () => {
  test.use(PHONE);

  test("a palm on the side panel neither stops a drag nor turns the piece", async ({ page }) => {
    await startZen(page, "modern");
    const [piece, matrix, screen] = [await pieceCells(page), page.locator(".matrix"), await touchscreen(page)];
    const [from, cell] = [await centreOf(matrix), (await matrix.boundingBox()).width / 10];
    await screen.down(from);
    for (const columns of [1, 2, 3]) {
      await page.clock.runFor(150);
      await screen.move({ x: from.x - columns * cell, y: from.y });
      await screen.down(await centreOf(page.locator(".next")), 1);
      await screen.up(1);
    }
    await screen.up();
    expect(await pieceCells(page)).toEqual(shifted(piece, 0, -3));
  });

  test("a flick that resumes a pause drops nothing", async ({ page }) => {
    await startZen(page, "modern");
    const [piece, screen] = [await pieceCells(page), await touchscreen(page)];
    await press(page, "p");
    const { x, y } = await page.locator(".matrix").boundingBox();
    await screen.down({ x: x + 40, y: y + 20 });
    for (const step of [1, 2, 3, 4]) {
      await page.clock.runFor(16);
      await screen.move({ x: x + 40, y: y + 20 + 45 * step });
    }
    await screen.up();
    await expectStatus(page, "fall");
    expect(await pieceCells(page)).toEqual(piece);
  });

  test("the second tap of a double tap on Close presses nothing", async ({ page }) => {
    await startZen(page);
    await openMenu(page);
    await expect(page.locator(".tabs")).toBeVisible();
    const { x, y } = await centreOf(button(dialog(page), "Close"));
    await page.touchscreen.tap(x, y);
    await expect(dialog(page)).toBeHidden();
    await page.touchscreen.tap(x, y);
    await expectStatus(page, "paused");
    await page.clock.runFor(1000);
    await page.touchscreen.tap(x, y);
    await expectStatus(page, "fall");
  });
});

test.describe("browsers", () => {
  test("a click with a count and no press, as from Firefox's screen readers, moves the piece once", async ({ page }) => {
    await startZen(page);
    const piece = await pieceCells(page);
    await action(page, "left").dispatchEvent("click", { detail: 1 });
    expect(await pieceCells(page)).toEqual(shifted(piece, 0, -1));
  });

  test("an export can be carried as text, where a web view saves no file", async ({ page, otherDevice }) => {
    await start(page);
    await drop(page, 3);
    await openMenu(page, "Data");
    await dialog(page).getByRole("button", { name: /^Export/ }).click();
    const text = await page.getByLabel("No file?").inputValue();
    await open(otherDevice);
    await openMenu(otherDevice, "Data");
    await otherDevice.getByLabel("Or paste").fill(`My games\n\n${text}\nSent from my iPhone`);
    await button(dialog(otherDevice), "Import").click();
    await reload(otherDevice);
    await expect(action(otherDevice, "saved-games").or(action(otherDevice, "resume"))).toBeVisible();
  });

  test("a link that is pasted on the page opens", async ({ page }) => {
    await open(page);
    await pasteText(page, `Look! ${page.url()}#${golden("modern-1-sprint").text} #brickfall`);
    await expectStatus(page, "watch");
  });

  test("the screen stays awake while a replay plays, and no longer", async ({ page }) => {
    await page.addInitScript(() => {
      window.locksHeld = 0;
      const request = async () => (window.locksHeld++, { release: async () => window.locksHeld-- });
      Object.defineProperty(navigator, "wakeLock", { value: { request } });
    });
    const locksHeld = () => page.evaluate(() => window.locksHeld);
    await open(page, `#${golden("modern-1-sprint").text}`);
    await expectStatus(page, "watch");
    await expect.poll(locksHeld).toBe(1);
    await press(page, "Escape");
    await expect.poll(locksHeld).toBe(0);
  });

  test("a device that cannot vibrate is not offered the setting", async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.vibrate);
    await open(page);
    await openMenu(page);
    await expect(page.getByLabel("Left-handed")).toBeVisible();
    await expect(page.getByLabel(/Vibrat/)).toHaveCount(0);
  });
});
