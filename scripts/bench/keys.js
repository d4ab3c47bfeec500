// Presses real keys, and times each from its keydown to the change of the matrix in the DOM.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a frame to be drawn with the key down and another with it up; too short to repeat. */
const HALF_PRESS_MS = 35;

/** @typedef {import("./visit.js").Page} Page */
/** @typedef {typeof window & {keyDown?: {code: string, sentAt: number, heardAt: number}}} StampedWindow */

/**
 * @typedef {object} KeyTime
 * @property {string} code
 * @property {number} handling From the page's first listener.
 * @property {number} withWait From when the browser got the key, so with any task that was in its way.
 */

/**
 * Opens a site and starts a game.
 * @param {import("./visit.js").Visit} visit
 * @param {import("./sites.js").Site} site
 * @param {string} [query]
 * @returns {Promise<() => Promise<KeyTime[]>>} Takes the times so far. A key that changed nothing has none.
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
export function stampKeys() {
  const stamped = /** @type {StampedWindow} */ (window);
  /** @param {KeyboardEvent} event */
  const stamp = ({ code, timeStamp }) => {
    // Gravity may change the matrix while any key is down, so only the play keys count.
    if (/^(Arrow|Space)/.test(code)) stamped.keyDown = { code, sentAt: timeStamp, heardAt: performance.now() };
  };
  addEventListener("keydown", stamp, true);
  addEventListener("keyup", () => (stamped.keyDown = undefined), true);
}

/**
 * Runs in the page.
 * @param {Element} matrix
 */
export function timeChanges(matrix) {
  const stamped = /** @type {StampedWindow} */ (window);
  /** @type {KeyTime[]} */
  const times = [];
  new MutationObserver(() => {
    const [now, key] = [performance.now(), stamped.keyDown];
    if (key) times.push({ code: key.code, handling: now - key.heardAt, withWait: now - key.sentAt });
    stamped.keyDown = undefined;
  }).observe(matrix, { subtree: true, childList: true, attributes: true });
  return times;
}

/**
 * @param {Page} page
 * @param {string[]} keys
 * @param {number} [restMs] More time after each.
 */
export async function pressKeys(page, keys, restMs = 0) {
  for (const key of keys) {
    await page.keyboard.press(key, { delay: HALF_PRESS_MS });
    await sleep(HALF_PRESS_MS + restMs);
  }
}

/**
 * @param {number} count
 * @returns {string[]} Moves to and fro, which never meet a wall.
 */
export const sideways = (count) =>
  Array.from({ length: count }, (_, index) => (index % 2 === 0 ? "ArrowLeft" : "ArrowRight"));
