// Records what the page's main thread does, from Chromium's own trace.

import assert from "node:assert/strict";

const START_MARK = "bench: start";
const END_MARK = "bench: end";
const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline", "blink.user_timing"];

/**
 * Times are in microseconds. `dur` is by the clock on the wall, and `tdur` is the thread's CPU time.
 * @typedef {{name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number}} TraceEvent
 */

/**
 * @param {import("./visit.js").Page} page
 * @param {() => Promise<unknown>} act
 * @returns {Promise<TraceEvent[]>} The main thread's events during `act`, each before those inside it.
 */
export async function traceMainThread(page, act) {
  const browser = page.context().browser();
  assert(browser);
  /** @param {string} name */
  const mark = (name) => page.evaluate((name) => void performance.mark(name), name);
  await browser.startTracing(page, { categories: CATEGORIES });
  await mark(START_MARK);
  await act();
  await mark(END_MARK);
  /** @type {TraceEvent[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const [start, end] = [START_MARK, END_MARK].map((name) => events.find((event) => event.name === name));
  assert(start && end, "the trace is incomplete");
  return events
    .filter(({ pid, tid, ts }) => pid === start.pid && tid === start.tid && ts > start.ts && ts < end.ts)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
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
