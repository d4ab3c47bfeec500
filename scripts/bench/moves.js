// What one sideways move costs: the time until the DOM changes, and the main thread's CPU.

import assert from "node:assert/strict";
import { pressKeys, sideways, startTimedGame } from "./keys.js";
import { inRounds } from "./rounds.js";
import { BARE, OURS, sitesToCompare } from "./sites.js";
import { median } from "./statistics.js";
import { ms, printComparison } from "./table.js";
import { cpuByKind, traceMainThread } from "./trace.js";
import { visit } from "./visit.js";

const WARM_UP_MOVES = 10;
const MOVES = 40;
const SINGLE_MOVES = 12;
/** Long enough for the button to rise by itself. */
const REST_MS = 200;
const WIDE = { ...OURS, query: "?rules=modern" };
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
  const rounds = await onEachSite(browser, [BARE, WIDE, ...sitesToCompare()], MOVES + SINGLE_MOVES, async (game) => ({
    move: await cpuForAKey(game, sideways(MOVES)),
    unused: await cpuForAKey(game, UNUSED_KEYS),
    single: await cpuForAKey(game, sideways(SINGLE_MOVES), REST_MS),
  }));
  const toDom = rounds.map((results) => median(results.flatMap(({ times }) => times)));
  /** @param {"move" | "unused" | "single"} key */
  const cpu = (key) => rounds.map((results) => median(results.map(({ result }) => result[key])));
  /** @type {(measure: string, values: number[], target?: string) => import("./table.js").Comparison[]} */
  const rowsOf = (measure, [bare, wide, usual, ...peer], target) => [
    { measure, values: [usual, ...peer], unit: ms, target },
    { measure: "the same in the wide layout", values: [wide, ...peer], unit: ms },
    { measure: "the same in the bare page", values: [bare, ...peer], unit: ms },
  ];
  printComparison("moves", [
    ...rowsOf("keydown until the matrix changes, median", toDom, "≤ 0.25"),
    ...rowsOf("main-thread CPU for a move", cpu("move"), "≤ 0.5"),
    ...rowsOf("CPU for a move with a rest after it", cpu("single")),
    ...rowsOf("CPU for a key that has no use", cpu("unused")),
  ]);
}

/**
 * Apart from `moves`, because tracing costs CPU of its own.
 * @param {import("./visit.js").Browser} browser
 */
export async function breakdown(browser) {
  const rounds = await onEachSite(browser, sitesToCompare(), MOVES, async ({ page }) =>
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
 * @param {import("./sites.js").Site[]} sites
 * @param {number} count How many moves `makeMoves` makes. The first `MOVES` are timed.
 * @param {(visit: Visit) => Promise<T>} makeMoves Is given a game that has warmed up.
 */
function onEachSite(browser, sites, count, makeMoves) {
  return inRounds(sites, (site) =>
    visit(browser, site, async (game) => {
      const takeTimes = await startTimedGame(game, site, site.query);
      await pressKeys(game.page, sideways(WARM_UP_MOVES));
      await takeTimes();
      const result = await makeMoves(game);
      const times = await takeTimes();
      assert.equal(times.length, count, `a key did not move the piece of ${site.name}`);
      return { result, times: times.slice(0, MOVES).map(({ handling }) => handling) };
    }),
  );
}

/**
 * @param {Visit} game
 * @param {string[]} keys
 * @param {number} [restMs] After each.
 */
async function cpuForAKey({ page, devtools }, keys, restMs = 0) {
  await devtools.send("Performance.enable");
  const before = await threadCpu(devtools);
  await pressKeys(page, keys, restMs);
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
