// The game in WebKit, the engine of every iPhone. Time is real, so most of it is played in Zen.

import { test as base, expect } from "@playwright/test";
import { findBrowser } from "../../scripts/browsers.js";
import { SPACE, clearALine } from "./support/bot.js";
import { SLOW, awaitNextPiece, expectStatus } from "./support/polling.js";
import { cellsOf, pieceCells, readGame, readStatus, shifted, stackCells } from "./support/screen.js";
import { withWebKit } from "./support/webkit.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  webkit: ({}, use) => withWebKit(use),
});

test.skip(!findBrowser("webkit"), "WebKit needs webkit2gtk-driver and xvfb");
test.slow();

const textOf = (page, selector) => page.evaluate((wanted) => document.querySelector(wanted)?.innerText ?? "", selector);
const tap = (page, action) => page.click(`.deck [data-action=${action}]`);

async function start(page, address) {
  await page.goto(`${address}&seed=1&lang=en`);
  await expectStatus(page, "ready");
  await page.keyboard.press(SPACE);
  await expectStatus(page, "fall");
}

test("WebKit clears a line by keys, and survives a reload", async ({ webkit: page, baseURL }) => {
  await start(page, `${baseURL}?mode=zen`);
  await clearALine(page, awaitNextPiece);
  await page.keyboard.press("ArrowLeft");
  const game = await readGame(page);
  expect(game.lines).toBeGreaterThan(0);
  await page.reload();
  await expectStatus(page, "fall");
  expect(await readGame(page)).toEqual(game);
});

test("WebKit plays a game to its result by buttons", async ({ webkit: page, baseURL }) => {
  await start(page, `${baseURL}?rules=modern&mode=zen`);
  for (let row = 0; row < 3; row++) await tap(page, "down");
  // On a busy machine the driver's tap can last long enough to repeat, so only the direction is known.
  let before = await pieceCells(page);
  for (const [action, step] of [["left", -1], ["right", 1]]) {
    const places = [1, 2, 3, 4, 5, 6, 7].map((columns) => shifted(before, 0, step * columns));
    await tap(page, action);
    await expect(async () => expect(places).toContainEqual(await pieceCells(page))).toPass(SLOW);
    before = await pieceCells(page);
  }
  await tap(page, "rotate");
  await expect.poll(() => pieceCells(page)).not.toEqual(before);
  const landing = await cellsOf(page, ".ghost");
  expect(landing).toHaveLength(4);
  await tap(page, "drop");
  await expect.poll(() => stackCells(page)).toEqual(landing);

  await start(page, `${baseURL}?rules=handheld&mode=marathon`);
  const dropOnce = async () => (await tap(page, "drop"), readStatus(page));
  await expect.poll(dropOnce, { intervals: [100], timeout: 60_000 }).toBe("over");
  await expectStatus(page, "ready");
  const { score } = await readGame(page);
  expect(score).toBeGreaterThan(0);
  await expect.poll(() => textOf(page, "[data-result]"), SLOW).toContain(String(score));
});

test("WebKit draws the ghost, Hold and Next, and gets a hint from the coach", async ({ webkit: page, baseURL }) => {
  await start(page, `${baseURL}?rules=modern&mode=zen`);
  await tap(page, "hold");
  for (const selector of [".matrix .ghost", ".hold .c", ".next .c"]) {
    const isDrawn = (wanted) => {
      const cell = document.querySelector(wanted);
      return cell?.offsetWidth > 5 && cell.offsetHeight > 5 && getComputedStyle(cell).boxShadow !== "none";
    };
    await expect.poll(() => page.evaluate(isDrawn, selector), selector).toBe(true);
  }
  await tap(page, "hint");
  await expect.poll(() => cellsOf(page, ".hint"), SLOW).toHaveLength(4);
});

test("WebKit loads the menu, with its styles", async ({ webkit: page, baseURL }) => {
  await start(page, `${baseURL}?mode=zen`);
  await tap(page, "menu");
  await expect.poll(() => textOf(page, "dialog[open]"), SLOW).toMatch(/Controls.*Data/s);
  expect(await page.evaluate(() => getComputedStyle(document.querySelector("dialog nav")).display)).not.toBe("block");
  await page.keyboard.press("Escape");
  await expect.poll(() => page.evaluate(() => document.querySelector("dialog").open)).toBe(false);
});
