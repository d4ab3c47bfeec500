// Whole games by keyboard, under each rule set and in each mode.

import { clearALine } from "./support/bot.js";
import { RULE_SETS, expect, test } from "./support/fixtures.js";
import {
  LEAD_IN_MS, awaitCurtain, awaitNextPiece, button, chooseMode, drop, expectStatus, fact, giveUp, offer, open, press,
  reload, start, startZen, stat, ticker, topOut,
} from "./support/game.js";
import { pieceCells, readGame, shifted, stackCells } from "./support/screen.js";

const LOCK_DELAY_MS = 500;
const readout = (page, label) => page.locator(".readout").filter({ hasText: label });

for (const rules of RULE_SETS) {
  test(`${rules}: a line is cleared, the stack tops out, and the next game starts clean`, async ({ page }) => {
    await start(page, `?rules=${rules}&seed=1`);
    await clearALine(page, awaitNextPiece);
    await topOut(page);
    const { score, lines } = await readGame(page);
    expect(score).toBeGreaterThan(0);
    await expect(page.locator(".figure")).toHaveText(`Score ${score}`);
    await expect(page.locator(".final-boards .c").first()).toBeVisible();
    await expect(fact(page, "Lines")).toHaveText(`Lines${lines}`);
    await expect(fact(page, "Time")).toHaveText(/0:\d\d\.\d{3}$/);
    await expect(fact(page, "PPS")).toHaveText(/\d\.\d\d$/);
    await expect(fact(page, "Keys/piece")).toHaveText(/\d\.\d\d$/);
    await expect(page.getByText(/(Single|Double)\s×1/)).toBeVisible();

    await press(page, "Space");
    await expectStatus(page, "fall");
    await expect(stat(page, "score")).toHaveText("0");
    expect(await stackCells(page)).toEqual([]);
  });
}

test("the ready screen's choices start the game, and are remembered", async ({ page }) => {
  await open(page);
  await press(page, "ArrowRight", "ArrowRight", "ArrowUp");
  await offer(page, "Modern").click();
  await chooseMode(page, "Zen");
  await reload(page);
  await button(page, "Play").click();
  await expect(ticker(page)).toHaveText("Modern · Zen");
  const { field, level } = await readGame(page);
  expect(level).toBe(3);
  expect(field.filter((row) => row.includes("#"))).toHaveLength(1);
});

test("a game that nobody plays ends by itself", async ({ page }) => {
  await start(page, "?seed=1&level=9&lines=10");
  await page.clock.runFor(10_000);
  await expectStatus(page, "ready");
  await expect(page.locator(".figure")).toHaveText(/Score [1-9]/);
});

test("a stall of the machine costs one row at most", async ({ page }) => {
  await start(page);
  const piece = await pieceCells(page);
  await page.clock.fastForward(60_000);
  expect(await pieceCells(page)).toEqual(shifted(piece, 1, 0));
});

test("Continue brings back a game lost to Restart", async ({ page }) => {
  await start(page);
  await drop(page, 2);
  const game = await readGame(page);
  await giveUp(page);
  await press(page, "Enter");
  await expectStatus(page, "paused");
  expect(await readGame(page)).toEqual(game);
});

test("Modern holds a piece and gives it back", async ({ page }) => {
  await startZen(page, "modern");
  const first = await pieceCells(page);
  await press(page, "c", "ArrowDown", "ArrowDown", "ArrowDown");
  expect(await pieceCells(page)).not.toEqual(first);
  await press(page, "Space", "c", "ArrowDown", "ArrowDown", "ArrowDown");
  expect(await pieceCells(page)).toEqual(first);
});

test("Modern ignores a Drop just after a piece has locked by itself", async ({ page }) => {
  await start(page, "?rules=modern&seed=1");
  await press(page, ...Array(19).fill("ArrowDown"));
  await page.clock.runFor(LOCK_DELAY_MS);
  await press(page, "Space");
  expect(await stackCells(page)).toHaveLength(4);
  await page.clock.runFor(200);
  await press(page, "Space");
  expect(await stackCells(page)).toHaveLength(8);
});

test("Zen has no gravity", async ({ page }) => {
  await startZen(page);
  const game = await readGame(page);
  await page.clock.runFor(30_000);
  expect(await readGame(page)).toEqual(game);
});

for (const [mode, lines] of [["sprint", 40], ["dig", 10], ["daily", 40]]) {
  test(`${mode} shows its clock and what is left, and Restart retries at once`, async ({ page }) => {
    await start(page, `?mode=${mode}`);
    await expect(page.getByText("Ready", { exact: true })).toBeVisible();
    await page.clock.runFor(LEAD_IN_MS + 1234);
    await expect(readout(page, "To go")).toHaveText(`To go${lines}`);
    await expect(readout(page, "Time")).toHaveText("Time0:01.2");
    await press(page, "p");
    await expect(readout(page, "Time")).toHaveText("Time0:01.234");
    await press(page, "r");
    await expectStatus(page, "fall");
    await expect(readout(page, "Time")).toHaveText("Time0:00.0");
  });
}

test("Ultra counts down, and ends at two minutes exactly", async ({ page }) => {
  await start(page, "?mode=ultra&seed=1");
  await page.clock.runFor(LEAD_IN_MS + 500);
  await expect(readout(page, "Time left")).toHaveText("Time left1:59.5");
  // A held side key halves gravity, so the stack stays low.
  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(119_500);
  await expectStatus(page, "over");
  await awaitCurtain(page);
  await expect(fact(page, "Time")).toHaveText("Time2:00.000");
});

test("Daily deals everyone the same pieces, whatever the seed", async ({ page, otherDevice }) => {
  for (const [device, seed] of [[page, 1], [otherDevice, 2]]) {
    await start(device, `?mode=daily&seed=${seed}`);
    await device.clock.runFor(LEAD_IN_MS);
    await drop(device, 4);
  }
  expect(await stackCells(page)).toHaveLength(16);
  expect(await readGame(otherDevice)).toEqual(await readGame(page));
});
