// Handling, Sprint 20, Survival, custom games and drills, as a practised player would use them.

import { PHONE, expect, test } from "./support/fixtures.js";
import {
  action, button, chooseMode, dialog, expectStatus, fact, list, notice, offer, open, press, reload, result, start, ticker, topOut,
} from "./support/game.js";
import { pieceCells, pieceColumn, stackCells } from "./support/screen.js";
import { WALL, buildTki } from "./support/training.js";

const headway = (page) => page.locator(".headway");

async function openTraining(page, name) {
  await offer(page, "Mode").click();
  await offer(dialog(page), name).click();
}

test("handling is typed in frames, tried at once, and passed on as a link that is kept only on request", async ({ page, otherDevice }) => {
  await open(page);
  await openTraining(page, "Handling");
  for (const [name, frames] of [["DAS", "6"], ["ARR", "0"], ["DCD", "1.5"]]) {
    await page.getByLabel(`${name} (frames)`).selectText();
    await page.keyboard.type(frames);
  }
  // A play key leaves the field, and already has the new value.
  await page.keyboard.down("ArrowLeft");
  await expect(page.getByLabel("DCD (ms)")).toHaveValue("25");
  await page.clock.runFor(100);
  await press(page, "Space");
  await page.clock.runFor(15);
  await page.keyboard.up("ArrowLeft");
  await page.clock.runFor(100);
  expect([(await stackCells(page)).some(([, x]) => x === 0), (await pieceColumn(page)) >= 3]).toEqual([true, true]);

  const link = await page.locator("[data-share-link]").inputValue();
  expect(link).toMatch(/\?das=100&arr=0&sdf=20&dcd=25#handling$/);
  for (const keeps of [false, true]) {
    await otherDevice.goto(link);
    await expect(otherDevice.getByLabel("DAS (ms)")).toHaveValue("100");
    if (keeps) await button(otherDevice, "Keep").click();
    await otherDevice.goto(link.replace(/\?.*#/, "?x#"));
    await expect(otherDevice.getByLabel("DAS (ms)")).toHaveValue(keeps ? "100" : "167");
  }
});

test("TKI is two presses from Home, five in a row are kept, and no try needs the network", async ({ page, context }) => {
  await open(page);
  await openTraining(page, "Openers");
  await expect(page.locator(".planned")).toHaveCount(28);
  await context.setOffline(true);
  for (let tries = 0; tries < 5; tries++) await buildTki(page);
  await expect(headway(page)).toHaveText("5 in a row · best 5 · 100% of 5");
  expect([(await pieceCells(page)).length > 0, await stackCells(page)]).toEqual([true, []]);
  await context.setOffline(false);

  await reload(page);
  await expect(page.locator(".planned")).toHaveCount(28);
  await press(page, "ArrowLeft", "ArrowLeft", "Space");
  await expect(page.locator(".remark")).toHaveText(/^The \w went in the wrong place/);
  await expect(headway(page)).toHaveText("0 in a row · best 5 · 83% of 6");
  await page.goBack();
  await expect(offer(page, "Mode")).toBeVisible();
});

test("a Sprint puts back a finesse fault, and its result counts them", async ({ page }) => {
  await open(page, "?rules=modern");
  await offer(page, "Mode").click();
  await page.getByLabel("Put back finesse faults").check();
  await offer(dialog(page), "Sprint 20").click();
  await press(page, "Space");
  await page.clock.runFor(2000);
  await press(page, "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Space");
  await expect(ticker(page)).toContainText("Left to the wall · Hard drop");
  expect(await stackCells(page)).toEqual([]);
  await topOut(page);
  await expect(fact(page, "Put back")).toHaveText("Put back1");
});

test("Survival shows what waits, and its result is a time", async ({ page }) => {
  await open(page);
  await chooseMode(page, "Survival");
  await press(page, "Space");
  await page.clock.runFor(6000);
  await expect(page.locator(".meter .coming")).toBeVisible();
  await topOut(page);
  await expect(result(page).locator(".figure")).toHaveText(/^0:\d\d\.\d{3}$/);
});

test("a custom game has the rules that were chosen, through a preset, a link and a reload", async ({ page, otherDevice }) => {
  await open(page, "?mode=custom");
  await list(dialog(page), "Goal").selectOption("Clear lines");
  await page.getByLabel("Lines to clear").fill("5000");
  await press(page, "Enter");
  await expect(notice(dialog(page), "from 1 to 1000")).toBeVisible();
  await expect(page.getByLabel("Lines to clear")).toHaveValue("40");
  await page.getByLabel("Lines to clear").fill("1");
  await page.getByLabel("Next pieces shown").fill("2");
  await page.getByLabel("Queue pattern").pressSequentially("[i]p2");
  await expect(dialog(page).locator(".fault")).toContainText("at most 1");
  await page.getByLabel("Queue pattern").fill("i");
  await page.getByLabel("Paste a fumen").fill(WALL);
  await page.getByLabel("Name", { exact: true }).pressSequentially("<b>I only");
  await button(page, "Save").click();
  await reload(page);
  await button(page, "Go back to the usual rules").click();
  await button(page, "<b>I only").click();

  await otherDevice.goto(await page.locator("[data-share-link]").inputValue());
  await offer(dialog(otherDevice), "Play").click();
  await otherDevice.clock.runFor(1000);
  await expect(otherDevice.locator(".next .c")).toHaveCount(8);
  await reload(otherDevice);
  await press(otherDevice, "p", "p", "ArrowRight", "ArrowRight", "ArrowRight", "Space");
  await otherDevice.clock.runFor(2000);
  await expect(result(otherDevice)).toContainText("custom rules have no records");
});

test("the editor's pattern and board become a drill of perfect clears", async ({ page }) => {
  await open(page, `#${WALL}`);
  await page.getByRole("button", { name: "Make a puzzle" }).click();
  await page.getByLabel("Queue", { exact: true }).pressSequentially("[io]!,o,o,o");
  await button(page, "Drill its perfect clear").click();
  await expect(page.locator(".brief")).toContainText("[IO]p2,O,O,O");
  await press(page, "ArrowLeft", "ArrowLeft", "Space");
  await expect(page.locator(".remark")).toContainText("This would have worked");
  await expect(page.locator(".planned")).toHaveCount(16);
  await button(page.locator(".brief"), "Try from here").click();
  await expectStatus(page, "fall");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a drill is played with the buttons, and the picked figures show", async ({ page }) => {
    await open(page);
    await openTraining(page, "Finesse");
    for (const name of ["left", "right", "left", "right", "left", "right", "drop"]) await action(page, name).tap();
    await expect(headway(page)).toHaveText("0 in a row · best 0 · 0% of 1");
    await button(page, "Done").tap();
    await action(page, "menu").tap();
    await page.getByLabel("Show them on a small screen too").check();
    await start(page, "?rules=modern");
    await expect(page.locator(".live-figures")).toBeVisible();
  });
});
