// The page contract: the names that tests, user styles and outside scripts rely on.

import { RULE_SETS, expect, test } from "./support/fixtures.js";
import { action, awaitCurtain, drop, expectStatus, open, press, start, startZen } from "./support/game.js";
import { golden } from "./support/golden.js";
import { cellsOf, pieceCells, readGame, shifted, stackCells } from "./support/screen.js";

const SIZES = { handheld: [20, 10], colour: [25, 15], modern: [20, 10] };

async function expectContract(page, status, rules) {
  await expectStatus(page, status);
  await expect(page.locator(".matrix")).toHaveCount(1);
  const [rows, columns] = SIZES[rules];
  expect((await readGame(page)).field.map((row) => row.length)).toEqual(Array(rows).fill(columns));
  await expect(page.locator("[data-stat]")).toHaveText(Array(4).fill(/^\d+$/));
  const names = (selector, key) => page.locator(selector).evaluateAll((all, it) => all.map((one) => one.dataset[it]), key);
  expect((await names("[data-stat]", "stat")).sort()).toEqual(["best", "level", "lines", "score"]);
  const actions = await names("[data-action]:visible", "action");
  expect(actions).toEqual([...new Set(actions)]);
  await expect(action(page, "sound")).toHaveAttribute("aria-pressed", "true");
  expect(await cellsOf(page, ".live:not(.c), .c.ghost, .c.hint")).toEqual([]);
}

for (const rules of RULE_SETS) {
  test(`${rules} keeps the contract in every status`, async ({ page }) => {
    await open(page, `?rules=${rules}&seed=1`);
    await expectContract(page, "ready", rules);
    await press(page, "Space");
    await drop(page);
    await expectContract(page, "fall", rules);
    for (const name of ["left", "right", "down", "drop", "rotate", "pause", "restart", "rewind", "hint"]) {
      await expect(action(page, name)).toBeVisible();
    }
    for (const name of ["hold", "rotate-ccw"]) await expect(action(page, name)).toHaveCount(rules === "modern" ? 1 : 0);
    await press(page, "p");
    await expectContract(page, "paused", rules);
    await expect(action(page, "share")).toBeVisible();
    await press(page, "r");
    await expectContract(page, "over", rules);
    await awaitCurtain(page);
    await expectContract(page, "ready", rules);
    await expect(action(page, "share")).toBeVisible();
    await expect(action(page, "continue")).toBeVisible();
    await open(page, `#${golden(`${rules}-1-zen`).text}`);
    await expectContract(page, "watch", rules);
  });
}

test("a locked piece is red for 300 ms, then plain stack", async ({ page }) => {
  await start(page);
  await press(page, "Space");
  const locked = await stackCells(page);
  expect(locked).toHaveLength(4);
  await page.clock.runFor(299);
  expect(await cellsOf(page, ".red")).toEqual(locked);
  await page.clock.runFor(1);
  expect(await cellsOf(page, ".red")).toEqual([]);
  expect(await stackCells(page)).toEqual(locked);
});

test("the ghost is where the piece lands", async ({ page }) => {
  await startZen(page, "modern");
  const ghost = await cellsOf(page, ".ghost");
  expect(ghost).toHaveLength(4);
  await press(page, "Space");
  expect(await stackCells(page)).toEqual(ghost);
});

test("the curtain fills the field from the bottom", async ({ page }) => {
  await start(page);
  await press(page, "r");
  await page.clock.runFor(4 * 30);
  expect((await readGame(page)).field.slice(-6)).toEqual([".".repeat(10), ...Array(5).fill("#".repeat(10))]);
});

test("a move changes only the cells that differ", async ({ page }) => {
  await startZen(page);
  const before = await pieceCells(page);
  await page.evaluate(() => {
    window.touched = [];
    const indexOf = (node) => [...node.parentNode.children].indexOf(node);
    const note = (records) => window.touched.push(...records.map(({ target }) => `${indexOf(target.parentNode)},${indexOf(target)}`));
    const everything = { subtree: true, attributes: true, childList: true, characterData: true };
    new MutationObserver(note).observe(document.querySelector(".matrix"), everything);
  });
  await press(page, "ArrowLeft");
  const [from, to] = [before, shifted(before, 0, -1)].map((cells) => cells.map(String));
  const differing = [...from, ...to].filter((cell) => from.includes(cell) !== to.includes(cell));
  expect((await page.evaluate(() => window.touched)).sort()).toEqual(differing.sort());
});

test("no timer or frame callback runs while the game is ready or paused", async ({ page }) => {
  await open(page, "?mode=sprint");
  // One timer, soon after the load, warms the coach.
  await expect.poll(async () => (await page.clock.runFor(2000), page.workers())).toHaveLength(1);
  await page.evaluate(() => {
    window.callbacks = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const schedule = window[name];
      window[name] = (callback, ...rest) => schedule((...values) => (window.callbacks++, callback(...values)), ...rest);
    }
  });
  const callbacksIn = async (ms) => {
    await page.clock.runFor(1);
    await page.evaluate(() => (window.callbacks = 0));
    await page.clock.runFor(ms);
    return page.evaluate(() => window.callbacks);
  };
  await press(page, "ArrowRight");
  expect(await callbacksIn(60_000)).toBe(0);
  await press(page, "Space");
  expect(await callbacksIn(2000)).toBeGreaterThan(0);
  await press(page, "p");
  expect(await callbacksIn(60_000)).toBe(0);
});
