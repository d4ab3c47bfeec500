// Records what the page does, from Chromium's own trace.

import assert from "node:assert/strict";
import { sum } from "./statistics.js";

export const FRAME_MS = 1000 / 60;
const START_MARK = "bench: start";
const END_MARK = "bench: end";
const OF_TASKS = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
const OF_FRAMES = ["disabled-by-default-devtools.timeline.frame"];

/**
 * Times are in microseconds. `dur` is by the clock on the wall, and `tdur` is the thread's CPU time.
 * @typedef {{name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number, ph: string, id2?: {local: string}}} TraceEvent
 */

/**
 * @param {import("./visit.js").Page} page
 * @param {() => Promise<unknown>} act
 * @returns {Promise<TraceEvent[]>} The main thread's events during `act`, each before those inside it.
 */
export async function traceMainThread(page, act) {
  const { events, mainThread } = await tracePage(page, OF_TASKS, act);
  return events.filter(({ tid }) => tid === mainThread).sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
}

/**
 * Asking for animation frames to count them would make the page draw frames that it has no need of.
 * @param {import("./visit.js").Page} page
 * @param {() => Promise<unknown>} act
 * @returns {Promise<{dropped: number, late: number}>} The frames that Chromium counts as dropped from an animation,
 *   and the refreshes that passed while the main thread was still making the frame before.
 */
export async function countMissedFrames(page, act) {
  const { events } = await tracePage(page, OF_FRAMES, act);
  /** @type {Map<string | undefined, number>} */
  const askedAt = new Map();
  /** @type {Map<number, number>} By when each was asked for, since the trace may report a frame twice. */
  const lengths = new Map();
  for (const { ph, id2, ts } of named(events, "SendBeginMainFrameToCommit").sort((a, b) => a.ts - b.ts)) {
    const start = askedAt.get(id2?.local);
    if (ph === "b") askedAt.set(id2?.local, ts);
    else if (start) lengths.set(start, (ts - start) / 1000);
  }
  assert(lengths.size > 0, "the trace has no frames");
  const late = sum([...lengths.values()].map((length) => Math.floor(length / FRAME_MS)));
  return { dropped: named(events, "DroppedFrame").length, late };
}

/**
 * @param {import("./visit.js").Page} page
 * @param {string[]} categories
 * @param {() => Promise<unknown>} act
 */
async function tracePage(page, categories, act) {
  const browser = page.context().browser();
  assert(browser);
  /** @param {string} name */
  const mark = (name) => page.evaluate((name) => void performance.mark(name), name);
  await browser.startTracing(page, { categories: [...categories, "blink.user_timing"] });
  await mark(START_MARK);
  await act();
  await mark(END_MARK);
  /** @type {TraceEvent[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const [start, end] = [START_MARK, END_MARK].map((name) => events.find((event) => event.name === name));
  assert(start && end, "the trace is incomplete");
  return { events: events.filter(({ pid, ts }) => pid === start.pid && ts > start.ts && ts < end.ts), mainThread: start.tid };
}

/**
 * @param {TraceEvent[]} events
 * @param {string} name
 */
export const named = (events, name) => events.filter((event) => event.name === name);

/**
 * @param {TraceEvent[]} events
 * @param {TraceEvent} first
 * @param {TraceEvent} last
 * @returns {number[]} The milliseconds of each task from the one that holds `first` to the one that holds `last`.
 */
export const taskLengths = (events, first, last) =>
  named(events, "RunTask")
    .filter(({ ts, dur = 0 }) => ts <= last.ts && ts + dur >= first.ts)
    .map(({ dur = 0 }) => dur / 1000);

/**
 * @param {TraceEvent[]} events
 * @param {Record<string, string[]>} kinds The names of the events that make up each kind of work.
 * @returns {Record<string, number>} CPU milliseconds by kind. Nested work counts only for the innermost.
 */
export function cpuByKind(events, kinds) {
  const totals = Object.fromEntries(Object.keys(kinds).map((kind) => [kind, 0]));
  /** @type {{kind: string, end: number}[]} */
  let enclosing = [];
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    const kind = Object.keys(kinds).find((kind) => kinds[kind].includes(name));
    if (!kind) continue;
    enclosing = enclosing.filter(({ end }) => end > ts);
    const parent = enclosing.at(-1);
    if (parent) totals[parent.kind] -= tdur / 1000;
    totals[kind] += tdur / 1000;
    enclosing.push({ kind, end: ts + dur });
  }
  return totals;
}
