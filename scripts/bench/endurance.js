// Whether a long game grows heavier or slower.

import assert from "node:assert/strict";
import { playAtFullSpeed } from "./bot.js";
import { assertPiecesLocked, lengthOfSave, MODERN_ZEN } from "./game.js";
import { pressKeys, sideways, startTimedGame } from "./keys.js";
import { memoryInUse, watchMemory } from "./memory.js";
import { OURS } from "./sites.js";
import { median } from "./statistics.js";
import { ms, printTable, ratio, size } from "./table.js";
import { visit } from "./visit.js";

/** So that the start is not measured on code that the browser has yet to optimise. */
const WARM_UP_PIECES = 200;
const PIECES = 10_000;
const MOVES = 40;

/** @param {import("./visit.js").Browser} browser */
export async function endurance(browser) {
  const [start, end] = await visit(browser, OURS, async (game) => {
    const { page, devtools } = game;
    await watchMemory(page);
    const takeTimes = await startTimedGame(game, OURS, MODERN_ZEN);
    const states = [];
    for (const pieces of [WARM_UP_PIECES, PIECES]) {
      await playAtFullSpeed(page, pieces);
      await takeTimes();
      await pressKeys(page, sideways(MOVES));
      const times = await takeTimes();
      assert.equal(times.length, MOVES, "a key did not move the piece");
      const saved = await lengthOfSave(page);
      assert(saved, "the game was not saved");
      states.push({ move: median(times.map(({ handling }) => handling)), saved, ...(await memoryInUse(devtools)) });
    }
    await assertPiecesLocked(page, WARM_UP_PIECES + PIECES);
    return states;
  });
  /**
   * @param {string} name
   * @param {keyof typeof start} figure
   * @param {(value: number) => string} unit
   */
  const row = (name, figure, unit) => [name, unit(start[figure]), unit(end[figure]), ratio(end[figure], start[figure])];
  printTable(
    [`${PIECES.toLocaleString("en")} pieces`, "start", "end", "end ÷ start"],
    [
      row("keydown until the matrix changes, median", "move", ms),
      row("WebAssembly memory", "wasm", size),
      row("JavaScript heap", "heap", size),
      row("DOM nodes", "nodes", String),
      row("the save, which holds the input log", "saved", size),
    ],
  );
}
