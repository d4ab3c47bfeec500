// Matches, against the coach and between two players.

import { PHONE, expect, test } from "./support/fixtures.js";
import {
  LEAD_IN_MS, action, awaitCurtain, button, closeDialog, drop, expectStatus, notice, offer, open, press, reload, result,
  startZen, stat, topOut,
} from "./support/game.js";
import { cellsOf, leftmost, pieceCells, pieceColumn, readGame, readStatus } from "./support/screen.js";
import { plantSettings } from "./support/storage.js";

const readRival = (page) =>
  page.locator(".rival").evaluate((board) => [...board.children].map((row) => [...row.children].map((cell) => cell.className)));
const rivalColumn = async (page) => leftmost(await cellsOf(page, ".live", ".rival"));

async function startMatch(page, address) {
  await open(page, `?mode=versus&seed=1&${address}`);
  await expectStatus(page, "ready");
  await press(page, "Space");
  await expectStatus(page, "fall");
  await expect(page.locator(".rival")).toBeVisible();
  await page.clock.runFor(LEAD_IN_MS);
}

/** The coach answers in real time, so the page's clock goes on in short steps. */
const runUntil = (page, isDone) =>
  expect(async () => {
    await page.clock.runFor(250);
    expect(await isDone()).toBe(true);
  }).toPass({ intervals: [10], timeout: 50_000 });

test("the coach's attacks wait in the meter, rise, and win; the round is then watched and shared", async ({ page, otherDevice }) => {
  test.slow();
  await startMatch(page, "rules=modern&opponent=coach&rung=9");
  await expect(page.locator(".matrix")).toHaveCount(1);
  expect((await readRival(page)).map((row) => row.length)).toEqual(Array(20).fill(10));
  await expect(page.locator(".opposite figcaption")).toHaveText("Bot level 9: Master");
  await runUntil(page, async () => (await stat(page, "incoming").textContent()) !== "0");
  await expect(page.locator(".field .meter .coming")).toBeVisible();
  await page.clock.runFor(500);
  await press(page, "Space");
  await expect(page.locator(".matrix > :last-child .c.garbage")).toHaveCount(9);
  await expect(stat(page, "sent")).toHaveText("0");

  await topOut(page);
  await expect(result(page)).toHaveAttribute("data-result", "lost");
  await expect(page.getByRole("row", { name: /^APM 0.00 [1-9]/ })).toBeVisible();
  await expect(action(page, "again")).toHaveAccessibleName("Rematch");
  await action(page, "share").click();
  await open(otherDevice, new URL(await page.locator("[data-share-link]").inputValue()).hash);
  await expect(otherDevice.locator(".about")).toHaveText("Someone else’s gameBot level 9: Master wins");
  await press(otherDevice, "End");
  await expect(otherDevice.locator(".rival")).toBeVisible();
  expect(await readRival(otherDevice)).toEqual(await readRival(page));
  await closeDialog(page);
  await action(page, "again").click();
  await expectStatus(page, "fall");
});

test("two players share the keyboard, survive a reload, and play first to two", async ({ page }) => {
  await startMatch(page, "rules=modern&opponent=local&first-to=2");
  const before = [await pieceColumn(page), await rivalColumn(page)];
  await press(page, "a", "ArrowRight", "ArrowRight");
  expect([await pieceColumn(page), await rivalColumn(page)]).toEqual([before[0] - 1, before[1] + 2]);
  await expect(page.locator(".seat-keys").last()).toContainText("Hard drop↑");
  await press(page, "w", "ArrowUp", "p");
  const boards = [await readGame(page), await readRival(page)];
  await reload(page);
  await expect(page.locator(".rival")).toBeVisible();
  expect([await readGame(page), await readRival(page)]).toEqual(boards);

  for (const [words, again] of [["Player 1 wins the round", "Next round"], ["Player 1 wins", "Rematch"]]) {
    await press(page, "Space");
    await page.clock.runFor(LEAD_IN_MS);
    while ((await readStatus(page)) === "fall") await press(page, "ArrowUp");
    await awaitCurtain(page);
    await expect(result(page).getByRole("heading")).toHaveText(words);
    await expect(action(page, "again")).toHaveAccessibleName(again);
  }
  await expect(page.locator(".figure")).toHaveText("2 – 0");
  await button(page, "Review 2").click();
  await expect(page.locator(".opposite figcaption")).toHaveText("Player 1");
  await expect(page.locator(".how-it-went")).toContainText("The rows of attack were");
});

test("the lobby is one press from home, and sets up the match", async ({ page }) => {
  await open(page);
  await offer(page, "Versus").click();
  await expect(button(page, "Bot level 1: Newcomer · Next up")).toHaveAttribute("aria-pressed", "true");
  await offer(page, "Bot level 7").click();
  await offer(page, "Handheld").click();
  await offer(page, "First to 1").click();
  await button(page, "Play").click();
  await expect(page.locator(".opposite figcaption")).toHaveText("Bot level 7: Veteran");
  await expect(page.locator(".ticker")).toHaveText("Colour · Versus");
  await expect(page.locator(".wins")).toHaveText("First to 20 – 0");
  const [own, rival] = await Promise.all([".matrix", ".rival"].map((it) => page.locator(it).boundingBox()));
  expect([rival.width, rival.height]).toEqual([own.width, own.height]);
  expect(own.height / page.viewportSize().height).toBeGreaterThanOrEqual(0.85);
});

test("a player's key is changed from the lobby", async ({ page }) => {
  await open(page, "?mode=versus&opponent=local");
  await offer(page, "Player 2").click();
  await button(page, "Player 2: ↑ Hard drop").click();
  await press(page, "k");
  await closeDialog(page);
  await expect(offer(page, "Player 2")).toContainText("← → ↓ K");
});

test("if the coach cannot be loaded the match says so, and does not start", async ({ page, context }) => {
  await context.route("**/coach-*", (route) => route.abort());
  await open(page, "?mode=versus");
  await press(page, "Space");
  await expect(notice(page, "coach")).toBeVisible();
  await expectStatus(page, "ready");
});

test("a saved match whose part does not come says so, and opens at the next try", async ({ page, context }) => {
  await startMatch(page, "opponent=coach");
  await drop(page, 2);
  await press(page, "p");
  const game = await readGame(page);
  await context.route("**/part-versus-*", (route) => route.abort());
  await reload(page);
  await expect(notice(page, "could not be loaded")).toBeVisible();
  await context.unroute("**/part-versus-*");
  await button(page, "Load it again").click();
  await expect.poll(() => readGame(page)).toEqual(game);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the rival's cells are large enough to read", async ({ page }) => {
    await open(page, "?mode=versus&rules=modern");
    await button(page, "Play").tap();
    await expect(page.locator(".rival")).toBeVisible();
    expect((await page.locator(".rival").boundingBox()).width).toBeGreaterThanOrEqual(100);
  });

  test("a setting adds a button for the half turn, which does what A does", async ({ page }) => {
    await startZen(page, "modern");
    await expect(action(page, "rotate")).toBeVisible();
    await expect(action(page, "rotate-180")).toHaveCount(0);
    await page.evaluate(() => localStorage.clear());
    await plantSettings(page, { "half-turn-button": 1 });
    await startZen(page, "modern");
    await press(page, "x", "x");
    const turned = await pieceCells(page);
    await press(page, "a");
    expect(await pieceCells(page)).not.toEqual(turned);
    await action(page, "rotate-180").tap();
    expect(await pieceCells(page)).toEqual(turned);
  });
});
