// Opening and seeking runs, each ten times as long as the one before.

import assert from "node:assert/strict";
import { dropFile, openPage, SCRUBBER } from "./game.js";
import { memoryInUse, watchMemory } from "./memory.js";
import { inRounds } from "./rounds.js";
import { longRun } from "./runs.js";
import { OURS } from "./sites.js";
import { median, worst } from "./statistics.js";
import { stopwatch } from "./stopwatch.js";
import { ms, printTable, ratio, size } from "./table.js";
import { visit } from "./visit.js";

const LENGTHS = { "18 min": 18, "3 h": 180, "30 h": 1800 };
const LONGEST_ADDRESS = 2 * 1024 * 1024;
/** Steps of the golden ratio spread evenly over a run, and jump both ways. */
const SEEK_SHARES = Array.from({ length: 30 }, (_, index) => ((index + 1) * 0.618034) % 1);

/** @typedef {import("./visit.js").Visit} Visit */

/** @param {import("./visit.js").Browser} browser */
export async function replays(browser) {
  const runs = Object.values(LENGTHS).map(longRun);
  const files = await inRounds(runs, (run) => visit(browser, OURS, (viewer) => openFileAndSeek(viewer, run)));
  const linkable = runs.filter((run) => run.length < LONGEST_ADDRESS);
  const links = await inRounds(linkable, (run) => visit(browser, OURS, (viewer) => openLink(viewer, run)));

  const seeks = files.map((rounds) => rounds.flatMap(({ seeks }) => seeks));
  /** @param {"opening" | "memory"} figure */
  const medians = (figure) => files.map((rounds) => median(rounds.map((round) => round[figure])));
  const names = Object.keys(LENGTHS);
  const steps = names.slice(1).map((name, index) => `${name} ÷ ${names[index]}`);
  printTable(
    ["replays", ...names, ...steps, "target at 3 h"],
    [
      row("size", runs.map((run) => run.length), size),
      [...row("open a file", medians("opening"), ms), "< 300 ms"],
      [...row("open a link", links.map(median), ms), "< 300 ms"],
      [...row("seek, median", seeks.map(median), ms), "< 16 ms"],
      [...row("seek, worst", seeks.map(worst), ms), "< 16 ms"],
      row("WebAssembly memory added", medians("memory"), size),
    ],
  );
}

/**
 * @param {string} name
 * @param {number[]} values From the shortest run, as far as they go.
 * @param {(value: number) => string} unit
 */
function row(name, values, unit) {
  const columns = [...Object.keys(LENGTHS).keys()];
  const figures = columns.map((column) => (column in values ? unit(values[column]) : ""));
  const steps = columns.slice(1).map((column) => (column in values ? ratio(values[column], values[column - 1]) : ""));
  return [name, ...figures, ...steps];
}

/**
 * @param {Visit} viewer
 * @param {string} run
 */
async function openLink({ page, url }, run) {
  await openPage(page, url);
  const link = await page.evaluateHandle((run) => `#${run}`, run);
  // The page hears `hashchange` before a later listener could, so the watch starts on an event of our own.
  return stopwatch(page, { from: "follow", until: SCRUBBER }, () =>
    link.evaluate((link) => {
      dispatchEvent(new Event("follow"));
      location.hash = link;
    }),
  );
}

/**
 * @param {Visit} viewer
 * @param {string} run
 */
async function openFileAndSeek({ page, devtools, url }, run) {
  await watchMemory(page);
  await openPage(page, url);
  const before = await memoryInUse(devtools);
  const opening = await dropFile(page, run, SCRUBBER);
  await page.keyboard.press("Space");
  const scrubber = await page.waitForSelector(SCRUBBER);
  const seeks = [];
  for (const share of SEEK_SHARES) {
    const { elapsed, wanted, shown } = await scrubber.evaluate(seek, share);
    const seconds = shown.split(" / ")[0].split(":").reduce((total, part) => total * 60 + Number(part), 0);
    assert.equal(seconds, Math.floor(wanted / 1000), "the viewer did not go to the time that was asked for");
    seeks.push(elapsed);
  }
  return { opening, seeks, memory: (await memoryInUse(devtools)).wasm - before.wasm };
}

/**
 * Runs in the page. A seek ends with the last change of the DOM before the next frame.
 * @param {Element} element
 * @param {number} share
 */
async function seek(element, share) {
  const scrubber = /** @type {HTMLInputElement} */ (element);
  const wanted = Math.floor(Number(scrubber.max) * share);
  let changedAt = NaN;
  const observer = new MutationObserver(() => (changedAt = performance.now()));
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  scrubber.value = String(wanted);
  const start = performance.now();
  scrubber.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise(requestAnimationFrame);
  observer.disconnect();
  const shown = document.querySelector(".transport .position > :nth-child(2)")?.textContent ?? "";
  return { elapsed: changedAt - start, wanted, shown };
}
