// Whether a match against the top rung slows the player's keys.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { pressKeys, sideways, startTimedGame } from "./keys.js";
import { inRounds } from "./rounds.js";
import { OURS } from "./sites.js";
import { median, percentile } from "./statistics.js";
import { ms, printTable } from "./table.js";
import { visit } from "./visit.js";

const GAMES = ["?rules=modern&mode=sprint&seed=1", "?rules=modern&mode=versus&opponent=coach&rung=10&seed=1"];
const WARM_UP = 10;
const MOVES = 60;

/** @param {import("./visit.js").Browser} browser */
export async function match(browser) {
  const rounds = await inRounds(GAMES, (query) => visit(browser, OURS, (game) => timeMoves(game, query)));
  const [solo, versus] = rounds.map((times) => times.flat());
  /** @param {string} name @param {(samples: number[]) => number} figure @param {string} target */
  const row = (name, figure, target) => [name, ms(figure(solo)), ms(figure(versus)), (figure(versus) / figure(solo)).toFixed(2), target];
  printTable(
    ["keydown until the matrix changes", "alone", "against bot level 10", "ratio", "target"],
    [row("median", median, "≤ 1.5"), row("95th percentile", (samples) => percentile(samples, 95), "")],
  );
}

/**
 * @param {import("./visit.js").Visit} game
 * @param {string} query
 */
async function timeMoves(game, query) {
  const takeTimes = await startTimedGame(game, OURS, query);
  await pressKeys(game.page, sideways(WARM_UP));
  await sleep(100);
  await takeTimes();
  await pressKeys(game.page, sideways(MOVES));
  const times = await takeTimes();
  assert.equal(times.length, MOVES, "a key changed nothing");
  if (query.includes("versus")) assert(await game.page.locator(".rival .c:not(.live)").count(), "the coach did not play");
  return times.map(({ handling }) => handling);
}
