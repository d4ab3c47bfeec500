// How long the save after a lock and a rewind take, in a new game and in a very long one.

import assert from "node:assert/strict";
import { playWithRealKeys } from "./bot.js";
import { dropFile, GAME_KEYS, lengthOfSave, openPage, SCRUBBER } from "./game.js";
import { pressKeys } from "./keys.js";
import { longRun } from "./runs.js";
import { OURS } from "./sites.js";
import { median, worst } from "./statistics.js";
import { ms, printTable, size } from "./table.js";
import { named, taskLengths, traceMainThread } from "./trace.js";
import { visit } from "./visit.js";

const GAMES = { "one minute": 1, "three hours": 180 };
const PIECES = 12;
const SAVE = { key: GAME_KEYS, mark: "saved" };

/** @param {import("./visit.js").Browser} browser */
export async function saves(browser) {
  const rows = [];
  for (const [name, minutes] of Object.entries(GAMES)) {
    const { bytes, tasks, rewinds } = await visit(browser, OURS, async (game) => ({
      ...(await timeSaves(game, longRun(minutes))),
      rewinds: await timeRewinds(game),
    }));
    rows.push([name, size(bytes), ...[tasks, rewinds].flatMap((times) => [ms(median(times)), ms(worst(times))])]);
  }
  printTable(["after", "size", "a save, median", "worst", "a rewind, median", "worst"], rows);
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
  const tasks = await timeSavingTasks(page, () => playWithRealKeys(page, PIECES));
  assert(tasks.length >= PIECES, "a lock was not saved");
  const bytes = await lengthOfSave(page);
  assert(bytes > run.length, "the save does not hold the whole game");
  return { bytes, tasks };
}

/**
 * A rewind saves in the task of its key, so the same mark finds it.
 * @param {import("./visit.js").Visit} game
 */
async function timeRewinds({ page }) {
  const tasks = await timeSavingTasks(page, () => pressKeys(page, Array(PIECES).fill("Backspace")));
  assert.equal(tasks.length, PIECES, "a piece was not taken back");
  return tasks;
}

/**
 * @param {import("./visit.js").Page} page
 * @param {() => Promise<unknown>} act
 */
async function timeSavingTasks(page, act) {
  const events = await traceMainThread(page, act);
  return named(events, SAVE.mark).map((mark) => worst(taskLengths(events, mark, mark)));
}

/**
 * Runs in the page.
 * @param {typeof SAVE} save
 */
function markSaves(save) {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    setItem.call(this, key, value);
    if (key.startsWith(save.key)) performance.mark(save.mark);
  };
}
