// How long the save after a lock holds the main thread, in a new game and in a very long one.

import assert from "node:assert/strict";
import { playWithRealKeys } from "./bot.js";
import { dropFile, openPage, SCRUBBER } from "./game.js";
import { longRun } from "./runs.js";
import { OURS } from "./sites.js";
import { median, worst } from "./statistics.js";
import { ms, printTable, size } from "./table.js";
import { named, taskLengths, traceMainThread } from "./trace.js";
import { visit } from "./visit.js";

const GAMES = { "one minute": 1, "three hours": 180 };
const PIECES = 12;
const SAVE = { key: "brickfall.game", mark: "saved" };

/** @param {import("./visit.js").Browser} browser */
export async function saves(browser) {
  const rows = [];
  for (const [name, minutes] of Object.entries(GAMES)) {
    const { bytes, tasks } = await visit(browser, OURS, (game) => timeSaves(game, longRun(minutes)));
    rows.push([name, size(bytes), ms(median(tasks)), ms(worst(tasks))]);
  }
  printTable(["the task that saves, after", "size", "median", "worst"], rows);
}

/**
 * @param {import("./visit.js").Visit} game
 * @param {string} run Is taken over at its end.
 */
async function timeSaves({ page, url }, run) {
  await openPage(page, url);
  await dropFile(page, run, SCRUBBER);
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  await page.waitForSelector(OURS.falling);
  await playWithRealKeys(page, 1);

  await page.evaluate(markSaves, SAVE);
  const events = await traceMainThread(page, () => playWithRealKeys(page, PIECES));
  const tasks = named(events, SAVE.mark).map((mark) => worst(taskLengths(events, mark, mark)));
  assert(tasks.length >= PIECES, "a lock was not saved");
  const bytes = await page.evaluate((key) => localStorage.getItem(key)?.length ?? 0, SAVE.key);
  assert(bytes > run.length, "the save does not hold the whole game");
  return { bytes, tasks };
}

/**
 * Runs in the page.
 * @param {typeof SAVE} save
 */
function markSaves(save) {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    setItem.call(this, key, value);
    if (key === save.key) performance.mark(save.mark);
  };
}
