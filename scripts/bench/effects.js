// What a four-row clear costs a slow device, with its effects and the music.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { playAtFullSpeed } from "./bot.js";
import { openPage, startGame } from "./game.js";
import { pressKeys } from "./keys.js";
import { OURS, PHONE, SLOWDOWN } from "./sites.js";
import { median, worst } from "./statistics.js";
import { ms, printTable } from "./table.js";
import { named, traceMainThread } from "./trace.js";
import { visit } from "./visit.js";

const CLEARS = 8;
/** Longer than any effect. */
const WATCH_MS = 1700;
/** By then a well that has not come about is buried. */
const MOST_PIECES = 24;
const WIDE = { width: 1280, height: 800 };
const CASES = [
  { name: "wide", size: WIDE, hasEffects: true },
  { name: "phone", size: PHONE.viewport, hasEffects: true },
  { name: "wide, with effects off (the control)", size: WIDE, hasEffects: false },
];

/** @param {import("./visit.js").Browser} browser */
export async function effects(browser) {
  const rows = [];
  for (const { name, size, hasEffects } of CASES) {
    const longest = await visit(browser, OURS, async (game) => {
      await game.page.setViewportSize(size);
      if (!hasEffects) await switchEffectsOff(game);
      const tasks = [];
      for (let seed = 1; tasks.length < CLEARS; seed++) {
        await startGame(game.page, `${game.url}?rules=modern&seed=${seed}`);
        if (await buildWell(game.page)) tasks.push(await longestTaskOfClear(game, hasEffects));
      }
      return tasks;
    });
    rows.push([name, ms(median(longest)), ms(worst(longest)), "≤ 16 ms"]);
  }
  printTable([`the longest task of a four-row clear, CPU slowed ${SLOWDOWN} times`, "median", "worst", "target"], rows);
}

/**
 * @param {import("./visit.js").Page} page
 * @returns {Promise<boolean>} Whether an I now stands over a well that is four rows deep.
 */
async function buildWell(page) {
  const isReady = () => {
    const lowest = [...document.querySelectorAll(".matrix > *")].slice(-4);
    const lacksOne = (/** @type {Element} */ row) => row.querySelectorAll(".c").length === row.children.length - 1;
    return lowest.every(lacksOne) && document.querySelector(".matrix .live.p1") !== null;
  };
  for (let piece = 0; piece < MOST_PIECES; piece++) {
    if (await page.evaluate(isReady)) {
      await pressKeys(page, ["ArrowUp", ...Array(4).fill("ArrowRight")]);
      return true;
    }
    await playAtFullSpeed(page, 1, { keepsWell: true });
  }
  return false;
}

/** @param {import("./visit.js").Visit} game */
async function switchEffectsOff({ page, url }) {
  await openPage(page, url);
  await page.click("[data-action=menu]");
  await page.getByLabel("Effects", { exact: true }).uncheck();
}

/**
 * @param {import("./visit.js").Visit} game
 * @param {boolean} hasEffects
 */
async function longestTaskOfClear({ page, devtools }, hasEffects) {
  const lines = async () => Number(await page.locator("[data-stat=lines]").textContent());
  const linesBefore = await lines();
  // Or the last piece's flash would hold this one's back.
  await sleep(500);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const trace = await traceMainThread(page, async () => {
    await page.keyboard.press("Space");
    await sleep(WATCH_MS);
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  assert.equal((await lines()) - linesBefore, 4, "four rows did not clear");
  assert.equal(await page.locator(".burst .flash").count(), hasEffects ? 1 : 0, "the effects were not as set");
  return worst(named(trace, "RunTask").map(({ dur = 0 }) => dur / 1000));
}
