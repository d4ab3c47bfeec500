// The frames that a slow phone misses in a minute of quick play, alone and in a battle.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { chooseKeys } from "./bot.js";
import { fillRoom, withRelays } from "./clients.js";
import { openPage } from "./game.js";
import { OURS, PHONE, SLOWDOWN } from "./sites.js";
import { sum, worst } from "./statistics.js";
import { ms, printTable } from "./table.js";

const MINUTE_MS = 60_000;
const FRAME_MS = 1000 / 60;
const PIECE_MS = 1000 / 3;
const TAP_MS = 10;
/** The touch button for each of the bot's keys. @type {Record<string, string>} */
const BUTTONS = { ArrowLeft: "left", ArrowRight: "right", ArrowDown: "down", ArrowUp: "rotate", Space: "drop" };
const CASES = [
  { name: "alone", query: "?rules=modern&seed=1", others: 0 },
  { name: "in a battle of 8", query: "?rules=modern&mode=versus&opponent=online&room=battle", others: 7 },
];

/** @typedef {import("./visit.js").Page} Page */
/** @typedef {{gaps: number[], pieces: number}} Played `gaps` are the times between one frame and the next. */

/** @param {import("./visit.js").Browser} browser */
export async function frames(browser) {
  const rows = [];
  for (const { name, query, others } of CASES) {
    /** @type {Played} */
    const all = { gaps: [], pieces: 0 };
    // A battle may be over for this player within the minute.
    for (let left = MINUTE_MS; left > PIECE_MS; left = MINUTE_MS - sum(all.gaps)) {
      const { gaps, pieces } = await withRelays(false, [], (relays) => playGame(browser, relays, { query, others }, left));
      assert(pieces > 0, "no piece was played");
      all.gaps.push(...gaps);
      all.pieces += pieces;
    }
    const due = Math.round(sum(all.gaps) / FRAME_MS);
    const missed = sum(all.gaps.map((gap) => Math.max(0, Math.round(gap / FRAME_MS) - 1)));
    const pace = (1000 * all.pieces) / sum(all.gaps);
    rows.push([name, pace.toFixed(1), `${missed} of ${due}`, `${((100 * missed) / due).toFixed(1)}%`, ms(worst(all.gaps)), "< 1%"]);
  }
  printTable([`a minute on a phone, CPU slowed ${SLOWDOWN} times`, "pieces a second", "frames missed", "share", "longest gap", "target"], rows);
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
    const gaps = await page.evaluateHandle(timeFrames);
    const pieces = await playAtPace(page, tap, mostMs);
    return { gaps: await gaps.jsonValue(), pieces };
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
    // A thumb does not wait for the page to take its touch.
    const down = devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [points[key]] });
    await sleep(TAP_MS);
    await Promise.all([down, devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })]);
  };
}

/**
 * @param {Page} page
 * @param {(key: string) => Promise<void>} tap
 * @param {number} mostMs
 * @returns {Promise<number>} The pieces that were played by then, or by the end of the game.
 */
async function playAtPace(page, tap, mostMs) {
  const bot = await page.evaluateHandle(chooseKeys, { pieces: Infinity, keepsWell: false });
  const start = performance.now();
  let pieces = 0;
  while (performance.now() - start < mostMs) {
    const keys = await bot.evaluate((bot) => document.querySelector("[data-status=fall]") && bot.next().value);
    if (!keys) break;
    for (const key of keys) await tap(key);
    if (keys.includes("Space")) await sleep(Math.max(0, start + ++pieces * PIECE_MS - performance.now()));
  }
  return pieces;
}

/** Runs in the page, until the player's game is over. */
function timeFrames() {
  const app = document.querySelector("[data-status]");
  /** @type {number[]} */
  const gaps = [];
  /** @param {number} last */
  const after = (last) =>
    requestAnimationFrame((now) => {
      if (app?.getAttribute("data-status") !== "fall") return;
      gaps.push(now - last);
      after(now);
    });
  requestAnimationFrame(after);
  return gaps;
}
