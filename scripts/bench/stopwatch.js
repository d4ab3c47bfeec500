// Times, inside the page, from an event until an element shows.

import assert from "node:assert/strict";
import { worst } from "./statistics.js";
import { named, taskLengths } from "./trace.js";

const MARKS = { started: "stopwatch: started", drawn: "stopwatch: drawn" };
const GIVE_UP_MS = 60_000;

/**
 * @param {import("./visit.js").Page} page
 * @param {{from: string, until: string}} span The type of an event, and a selector.
 * @param {() => Promise<unknown>} act Causes the event.
 * @returns {Promise<number>}
 */
export async function stopwatch(page, span, act) {
  const watch = await page.evaluateHandle(arm, { ...span, marks: MARKS, giveUpMs: GIVE_UP_MS });
  await act();
  const time = await watch.evaluate(({ elapsed }) => elapsed);
  assert(time >= 0, `${span.until} showed before any ${span.from}`);
  return time;
}

/**
 * Runs in the page.
 * @param {{from: string, until: string, marks: typeof MARKS, giveUpMs: number}} span
 */
function arm({ from, until, marks, giveUpMs }) {
  if (document.querySelector(until)) throw new Error(`${until} shows already`);
  let start = NaN;
  addEventListener(from, () => (start = performance.mark(marks.started).startTime), { capture: true, once: true });
  /** @type {Promise<number>} */
  const elapsed = new Promise((resolve, reject) => {
    const giveUp = setTimeout(() => reject(new Error(`${until} never showed`)), giveUpMs);
    new MutationObserver((_, observer) => {
      if (!document.querySelector(until)) return;
      const time = performance.now() - start;
      observer.disconnect();
      clearTimeout(giveUp);
      requestAnimationFrame(() => {
        performance.mark(marks.drawn);
        resolve(time);
      });
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  return { elapsed };
}

/**
 * @param {import("./trace.js").TraceEvent[]} events
 * @returns {number[]} For each use of the stopwatch, the longest task up to the frame that drew the element.
 */
export function longestTasks(events) {
  const [starts, ends] = [named(events, MARKS.started), named(events, MARKS.drawn)];
  assert.equal(starts.length, ends.length, "the trace lacks a mark of the stopwatch");
  return starts.map((start, index) => worst(taskLengths(events, start, ends[index])));
}
