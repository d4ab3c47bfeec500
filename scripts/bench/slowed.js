// The slowest keys of a game on a slow device, locks and saves included.

import assert from "node:assert/strict";
import { playWithRealKeys } from "./bot.js";
import { assertPiecesLocked, MODERN_ZEN } from "./game.js";
import { pressKeys, sideways, startTimedGame } from "./keys.js";
import { BARE, OURS, SLOWDOWN } from "./sites.js";
import { median, percentile, worst } from "./statistics.js";
import { ms, printTable } from "./table.js";
import { visit } from "./visit.js";

const PIECES = 50;

/** @param {import("./visit.js").Browser} browser */
export async function slowed(browser) {
  const times = await visit(browser, OURS, async (game) => {
    const takeTimes = await startTimedGame(game, OURS, MODERN_ZEN);
    await game.devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const keys = await playWithRealKeys(game.page, PIECES);
    const times = await takeTimes();
    assert.equal(times.length, keys, "a key changed nothing");
    await assertPiecesLocked(game.page, PIECES);
    return times;
  });
  const bare = await visit(browser, BARE, async (game) => {
    const takeTimes = await startTimedGame(game, BARE);
    await game.devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await pressKeys(game.page, sideways(times.length));
    return takeTimes();
  });
  /** @param {number[]} samples */
  const spread = (samples) => [median(samples), percentile(samples, 99), worst(samples)].map(ms);
  /** @param {boolean} isDrop */
  const handlingOf = (isDrop) => times.filter(({ code }) => (code === "Space") === isDrop).map(({ handling }) => handling);
  printTable(
    [`${times.length} keys, CPU slowed ${SLOWDOWN} times`, "median", "99th percentile", "worst", "target"],
    [
      ["keydown until the matrix changes", ...spread(times.map(({ handling }) => handling)), "99th < 8 ms"],
      ["of those, the drops", ...spread(handlingOf(true))],
      ["of those, the other keys", ...spread(handlingOf(false))],
      ["with the wait for the main thread", ...spread(times.map(({ withWait }) => withWait))],
      ["as many moves in the bare page", ...spread(bare.map(({ handling }) => handling))],
    ],
  );
}
