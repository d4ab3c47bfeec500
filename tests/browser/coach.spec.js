// The coach, which answers from a worker: hints, practice, finesse and its own play.

import { reviewBadGame } from "./support/analysis.js";
import { RULE_SETS, expect, test } from "./support/fixtures.js";
import {
  COUNTDOWN_MS, action, awaitNextPiece, button, closeDialog, dialog, drop, expectStatus, fact, giveUp,
  notice, offer, open, openMenu, press, result, start, startZen, stat, ticker,
} from "./support/game.js";
import { brief } from "./support/learning.js";
import { cellsOf, readGame, stackCells } from "./support/screen.js";

const KEYS = { Left: "ArrowLeft", Right: "ArrowRight", "Soft drop": "ArrowDown", "Hard drop": "Space", Rotate: "x", "Rotate CCW": "z", Hold: "c" };
const COACH_FILES = /\/coach[^/]*$/;

const awaitHint = (page) => expect(page.locator(".matrix .hint")).toHaveCount(4);

const keysOf = (steps) =>
  steps.map((step) => step.split("×")).flatMap(([name, times = 1]) => Array(Number(times)).fill(KEYS[name]));

/** The keys for advice such as "Rotate · Left×3 · Hard drop". */
const advisedKeys = async (page) => keysOf((await page.locator(".advice > :first-child").textContent()).split(" · "));

/** Runs the clock, while the worker answers in real time, until `read` gives a number above zero. */
async function runUntilPositive(page, read) {
  const step = async () => (await page.clock.runFor(500), read());
  await expect.poll(step, { intervals: [0], timeout: 30_000 }).toBeGreaterThan(0);
}

test("the coach is fetched ahead only while no piece is falling", async ({ page, context }) => {
  const fetched = [];
  context.on("request", (request) => COACH_FILES.test(request.url()) && fetched.push(request.url()));
  await start(page);
  await page.waitForLoadState("networkidle");
  await drop(page, 2);
  await page.clock.runFor(2000);
  expect([...fetched, ...page.workers()]).toEqual([]);
  await press(page, "p");
  await expect.poll(() => page.workers().length).toBe(1);
  await press(page, "p");
  await press(page, "h");
  await awaitHint(page);
  expect(page.workers()).toHaveLength(1);
});

for (const rules of RULE_SETS) {
  test(`${rules}: the keys shown take each piece to its hint`, async ({ page }) => {
    await start(page, `?rules=${rules}&seed=1`);
    await action(page, "hint").click();
    // Two pieces cannot fill a row, so both stay where they land.
    for (let piece = 0; piece < 2; piece++) {
      await awaitHint(page);
      const hinted = await cellsOf(page, ".hint");
      await press(page, ...(await advisedKeys(page)));
      await page.clock.runFor(rules === "colour" ? 1000 : 100);
      expect(await stackCells(page)).toEqual(expect.arrayContaining(hinted));
    }
  });
}

test("a hinted run stays marked when the hint is off, and out of the records", async ({ page }) => {
  await start(page, "");
  await press(page, "h");
  await awaitHint(page);
  await press(page, "h");
  expect(await cellsOf(page, ".hint")).toEqual([]);
  await drop(page, 2);
  await expect(ticker(page)).toContainText("Hinted");
  await giveUp(page);
  await expect(stat(page, "best")).toHaveText("0");
  await openMenu(page, "Records");
  await expect(dialog(page)).toContainText("No ranked games");
});

test("Practise judges a move with the stack in view, leads back, and a miss returns the next day", async ({ page }) => {
  const stacks = await reviewBadGame(page, "handheld");
  await expect(page.locator(".accuracy")).toHaveText(/Accuracy \d+%: \w+/);
  const number = (await page.locator(".mistake").first().textContent()).match(/\d+/)[0];
  await action(page, "practise").click();
  await expect(brief(page)).toContainText("Find a better move");
  expect(await stackCells(page)).toEqual(stacks[number - 1]);
  await expect(page.locator(".pause, .matrix .hint, [data-action=share]")).toHaveCount(0);
  await press(page, "Space", "Space");
  await expect(result(page)).toHaveAttribute("data-result", "failed");
  await expect(result(page)).toContainText("This move ");

  await action(page, "show").click();
  await expect(brief(page)).toContainText("The better move ");
  const shown = await page.locator(".strokes li").allTextContents();
  await button(page, "Now you").click();
  await press(page, ...keysOf(shown));
  await expect(result(page)).toHaveAttribute("data-result", "solved");
  await action(page, "back").click();
  await expect(page.locator(".accuracy")).toBeVisible();

  await page.clock.fastForward(24 * 3_600_000);
  await open(page, "?mode=sprint");
  await offer(page, "Mistakes").filter({ hasText: "Some are due" }).click();
  await expect(brief(page)).toContainText("Practice (1/1)");
  expect(await stackCells(page)).toEqual(stacks[number - 1]);
});

test("finesse counts wasted keys, live and in the summary", async ({ page }) => {
  await open(page, "?rules=modern&seed=1");
  await openMenu(page);
  await page.getByLabel("Show finesse").check();
  await closeDialog(page);
  await press(page, "Space", "ArrowLeft", "ArrowRight", "ArrowRight", "Space");
  await expect(ticker(page)).toContainText("Keys 3, fewest 1");
  await press(page, "h");
  await expect(ticker(page)).toContainText("Keys 3, fewest 1 · This move ");
  await giveUp(page);
  await expect(fact(page, "Finesse")).toHaveText("Finesse0%");
  await expect(fact(page, "Faults")).toHaveText("Faults1");
});

test("the coach plays for the player to watch, and can be taken over", async ({ page }) => {
  await open(page, "?rules=modern");
  await openMenu(page, "Coach");
  await button(page, "Watch the coach").click();
  await expectStatus(page, "watch");
  await page.getByLabel("Speed").selectOption("8×");
  await runUntilPositive(page, async () => (await readGame(page)).lines);
  // A playing viewer is up to a frame past what it shows.
  await page.locator("[data-action=pause]").click();
  const shown = await readGame(page);
  await button(page, "Take over").click();
  await page.clock.runFor(COUNTDOWN_MS);
  await expectStatus(page, "fall");
  expect(await readGame(page)).toEqual(shown);
  await expect(ticker(page)).toContainText("Coach · Taken over");
});

test("in a race the coach pulls ahead of a player who waits", async ({ page }) => {
  await open(page, "?mode=zen");
  await openMenu(page, "Coach");
  await button(page, "Bot level 8: Expert 2.22 PPS · 120 APM").click();
  await expectStatus(page, "fall");
  await runUntilPositive(page, () => page.getByText(/^Behind \d+$/).count());
  await expect(page.locator(".rival")).toBeVisible();
});

test("the coach races on after its demo was watched", async ({ page }) => {
  const behind = async () => Number((await page.getByText(/^(Behind|Lead) \d+$/).textContent()).match(/\d+/)[0]);
  await open(page, "?mode=zen");
  await openMenu(page, "Coach");
  await button(page, "Bot level 8: Expert 2.22 PPS · 120 APM").click();
  await runUntilPositive(page, behind);
  await openMenu(page, "Coach");
  await button(page, "Watch the coach").click();
  await expectStatus(page, "watch");
  await press(page, "Escape", "p");
  await expectStatus(page, "fall");
  // Past all that the coach had played ahead.
  await page.clock.runFor(20_000);
  await page.waitForTimeout(1000);
  const before = await behind();
  await runUntilPositive(page, async () => (await behind()) - before);
});

for (const part of ["js", "wasm"]) {
  test(`when the coach's ${part} cannot be loaded there is a notice, and a later try works`, async ({ page, context }) => {
    const file = new RegExp(`/coach[^/]*\\.${part}$`);
    await context.route(file, (route) => route.abort());
    await startZen(page);
    await press(page, "h");
    await expect(notice(page, "The coach could not be loaded")).toBeVisible();
    await press(page, "Space");
    await awaitNextPiece(page);
    await expect(stat(page, "score")).toHaveText("1");

    await context.unroute(file);
    await press(page, "h");
    await awaitHint(page);
  });
}
