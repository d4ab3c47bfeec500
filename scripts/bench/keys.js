// Presses real keys, and times each from its keydown to the change of the matrix in the DOM.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a frame to be drawn with the key down and another with it up; too short to repeat. */
const HALF_PRESS_MS = 35;

/** @typedef {import("./visit.js").Page} Page */
/** @typedef {typeof window & {keyDownAt?: number}} StampedWindow */

/**
 * Opens a site and starts a game.
 * @param {import("./visit.js").Visit} visit
 * @param {import("./sites.js").Site} site
 * @param {string} [query]
 * @returns {Promise<() => Promise<number[]>>} Takes the times so far. A key that changed nothing has none.
 */
export async function startTimedGame({ page, url }, site, query = "") {
  await page.addInitScript(stampKeys);
  await page.goto(url + query, { waitUntil: "networkidle" });
  assert(await page.evaluate(() => crossOriginIsolated), "the page has only a coarse clock");
  for (let presses = 0; (await page.locator(site.falling).count()) === 0; presses++) {
    assert(presses < 100, "no piece fell");
    await page.keyboard.press("Space", { delay: 100 });
  }
  const times = await page.locator(site.matrix).evaluateHandle(timeChanges);
  return () => times.evaluate((times) => times.splice(0));
}

/** Runs in the page before its own scripts, so that the clock starts ahead of their listeners. */
function stampKeys() {
  const stamped = /** @type {StampedWindow} */ (window);
  addEventListener("keydown", () => (stamped.keyDownAt = performance.now()), true);
  addEventListener("keyup", () => (stamped.keyDownAt = undefined), true);
}

/**
 * Runs in the page.
 * @param {Element} matrix
 */
function timeChanges(matrix) {
  const stamped = /** @type {StampedWindow} */ (window);
  /** @type {number[]} */
  const times = [];
  new MutationObserver(() => {
    if (stamped.keyDownAt !== undefined) times.push(performance.now() - stamped.keyDownAt);
    stamped.keyDownAt = undefined;
  }).observe(matrix, { subtree: true, childList: true, attributes: true });
  return times;
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
export async function pressKeys(page, keys) {
  for (const key of keys) {
    await page.keyboard.press(key, { delay: HALF_PRESS_MS });
    await sleep(HALF_PRESS_MS);
  }
}

/**
 * @param {number} count
 * @returns {string[]} Moves to and fro, which never meet a wall.
 */
export const sideways = (count) =>
  Array.from({ length: count }, (_, index) => (index % 2 === 0 ? "ArrowLeft" : "ArrowRight"));
