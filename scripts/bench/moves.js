// What one sideways move costs: the time until the DOM changes, and the main thread's CPU.

import assert from "node:assert/strict";
import { pressKeys, sideways, startTimedGame } from "./keys.js";
import { inRounds } from "./rounds.js";
import { sitesToCompare } from "./sites.js";
import { median } from "./statistics.js";
import { ms, printComparison } from "./table.js";
import { cpuByKind, traceMainThread } from "./trace.js";
import { visit } from "./visit.js";

const WARM_UP_MOVES = 10;
const MOVES = 40;
const UNUSED_KEYS = Array(15).fill("KeyQ");
const KINDS_OF_WORK = {
  script: ["FunctionCall", "RunMicrotasks", "TimerFire", "FireAnimationFrame"],
  style: ["UpdateLayoutTree"],
  layout: ["Layout"],
  "pre-paint": ["PrePaint"],
  paint: ["Paint"],
  "layers and commit": ["Layerize", "Commit"],
  "the rest": ["RunTask"],
};

/** @typedef {import("./visit.js").Visit} Visit */

/** @param {import("./visit.js").Browser} browser */
export async function moves(browser) {
  const rounds = await onEachSite(browser, async (game) => ({
    move: await cpuForAKey(game, sideways(MOVES)),
    unused: await cpuForAKey(game, UNUSED_KEYS),
  }));
  const toDom = rounds.map((results) => median(results.flatMap(({ times }) => times)));
  /** @param {"move" | "unused"} key */
  const cpu = (key) => rounds.map((results) => median(results.map(({ result }) => result[key])));
  printComparison("moves", [
    { measure: "keydown until the matrix changes, median", values: toDom, unit: ms, target: "≤ 0.3" },
    { measure: "main-thread CPU for a move", values: cpu("move"), unit: ms, target: "≤ 0.5" },
    { measure: "the same for a key that has no use", values: cpu("unused"), unit: ms },
  ]);
}

/**
 * Apart from `moves`, because tracing costs CPU of its own.
 * @param {import("./visit.js").Browser} browser
 */
export async function breakdown(browser) {
  const rounds = await onEachSite(browser, async ({ page }) =>
    cpuByKind(await traceMainThread(page, () => pressKeys(page, sideways(MOVES))), KINDS_OF_WORK),
  );
  printComparison(
    "CPU for a move, traced",
    Object.keys(KINDS_OF_WORK).map((kind) => ({
      measure: kind,
      values: rounds.map((results) => median(results.map(({ result }) => result[kind] / MOVES))),
      unit: ms,
    })),
  );
}

/**
 * @template T
 * @param {import("./visit.js").Browser} browser
 * @param {(visit: Visit) => Promise<T>} makeMoves Is given a game that has warmed up.
 */
function onEachSite(browser, makeMoves) {
  return inRounds(sitesToCompare(), (site) =>
    visit(browser, site, async (game) => {
      const takeTimes = await startTimedGame(game, site);
      await pressKeys(game.page, sideways(WARM_UP_MOVES));
      await takeTimes();
      const result = await makeMoves(game);
      const times = await takeTimes();
      assert.equal(times.length, MOVES, `a key did not move the piece of ${site.name}`);
      return { result, times: times.map(({ handling }) => handling) };
    }),
  );
}

/**
 * @param {Visit} game
 * @param {string[]} keys
 */
async function cpuForAKey({ page, devtools }, keys) {
  await devtools.send("Performance.enable");
  const before = await threadCpu(devtools);
  await pressKeys(page, keys);
  return ((await threadCpu(devtools)) - before) / keys.length;
}

/**
 * @param {Visit["devtools"]} devtools
 * @returns {Promise<number>} The CPU milliseconds that the main thread has used.
 */
async function threadCpu(devtools) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  const seconds = metrics.find(({ name }) => name === "ThreadTime")?.value;
  assert(seconds, "Chromium reports no thread time");
  return seconds * 1000;
}
