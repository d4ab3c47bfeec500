// The frames that a slow phone misses in a minute of quick play, alone and in a battle.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { chooseKeys } from "./bot.js";
import { fillRoom, withRelays } from "./clients.js";
import { openPage } from "./game.js";
import { OURS, PHONE, SLOWDOWN } from "./sites.js";
import { printTable } from "./table.js";
import { countMissedFrames, FRAME_MS } from "./trace.js";

const MINUTE_MS = 60_000;
const PIECE_MS = 1000 / 3;
const TAP_MS = 30;
const LEAST_GAP_MS = 40;
/** The touch button for each of the bot's keys. @type {Record<string, string>} */
const BUTTONS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "rotate", KeyZ: "rotate-ccw", Space: "drop" };
const CASES = [
  { name: "alone", query: "?rules=modern&seed=1", others: 0 },
  { name: "in a battle of 8", query: "?rules=modern&mode=versus&opponent=online&room=battle", others: 7 },
];

/** @typedef {import("./visit.js").Page} Page */
/** @typedef {{ms: number, pieces: number, dropped: number, late: number}} Played */

/** @param {import("./visit.js").Browser} browser */
export async function frames(browser) {
  const rows = [];
  for (const { name, query, others } of CASES) {
    const all = { ms: 0, pieces: 0, dropped: 0, late: 0 };
    // A battle may be over for this player within the minute.
    while (all.ms < MINUTE_MS) {
      const game = await withRelays(false, [], (relays) => playGame(browser, relays, { query, others }, MINUTE_MS - all.ms));
      assert(game.pieces > 0, "no piece was played");
      all.ms += game.ms;
      all.pieces += game.pieces;
      all.dropped += game.dropped;
      all.late += game.late;
    }
    const share = (/** @type {number} */ frames) => `${((100 * frames * FRAME_MS) / all.ms).toFixed(1)}%`;
    rows.push([name, ((1000 * all.pieces) / all.ms).toFixed(1), share(all.dropped), share(all.late), "< 1%"]);
  }
  printTable([`a minute on a phone, CPU slowed ${SLOWDOWN} times`, "pieces a second", "frames dropped", "frames late", "target"], rows);
}

/**
 * @param {import("./visit.js").Browser} browser
 * @param {{url: string}[]} relays
 * @param {{query: string, others: number}} game
 * @param {number} mostMs
 * @returns {Promise<Played>}
 */
async function playGame(browser, relays, { query, others }, mostMs) {
  const page = await browser.newPage({ ...PHONE, locale: "en", serviceWorkers: "block" });
  /** @type {import("../relay.js").Program | undefined} */
  let bots;
  try {
    await openPage(page, `${relays[0].url}${query}&touch=buttons`);
    if (others > 0) bots = await fillRoom(page, relays, others);
    await page.locator("[data-action=drop], [data-action=ready]").filter({ visible: true }).tap();
    await page.waitForSelector(OURS.falling);
    await page.waitForSelector(".full .callouts");
    assert.equal(await page.locator(".rival").count(), others, "the others' boards are not shown");
    const devtools = await page.context().newCDPSession(page);
    const tap = await thumb(page, devtools);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    let played = { ms: 0, pieces: 0 };
    const missed = await countMissedFrames(page, async () => (played = await playAtPace(page, tap, mostMs)));
    return { ...played, ...missed };
  } finally {
    await Promise.all([page.close(), bots?.kill()]);
  }
}

/**
 * @param {Page} page
 * @param {import("./visit.js").Visit["devtools"]} devtools
 * @returns {Promise<(key: string) => Promise<void>>} Taps the button that stands for a key.
 */
async function thumb(page, devtools) {
  /** @type {Record<string, {x: number, y: number}>} */
  const points = {};
  for (const [key, name] of Object.entries(BUTTONS)) {
    const box = await page.locator(`[data-action=${name}]`).boundingBox();
    assert(box, `there is no ${name} button`);
    points[key] = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
  return async (key) => {
    const down = devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [points[key]] });
    await sleep(TAP_MS);
    await Promise.all([down, devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })]);
  };
}

/**
 * @param {Page} page
 * @param {(key: string) => Promise<void>} tap
 * @param {number} mostMs
 * @returns {Promise<{ms: number, pieces: number}>} What was played by then, or by the end of the game.
 */
async function playAtPace(page, tap, mostMs) {
  const bot = await page.evaluateHandle(chooseKeys, { pieces: Infinity, keepsWell: false, looksOnce: true });
  const start = performance.now();
  let pieces = 0;
  while (pieces === 0 || performance.now() - start < mostMs) {
    const keys = await bot.evaluate((bot) => document.querySelector("[data-status=fall]") && bot.next().value);
    if (!keys) break;
    if (keys.length === 0) continue;
    // The taps are spread over the piece's time. A thumb does not wait for the page to take each one.
    const gap = Math.max(LEAST_GAP_MS, (start + ++pieces * PIECE_MS - performance.now()) / keys.length);
    await Promise.all(keys.map((key, index) => sleep(index * gap).then(() => tap(key))).concat(sleep(keys.length * gap)));
  }
  return { ms: performance.now() - start, pieces };
}
