// Zen is a complete game with a screen reader.

import { awaitAudio, recordTones, takeTones } from "./support/audio.js";
import { expect, test } from "./support/fixtures.js";
import { awaitNextPiece, drop, press, start, startZen, stat, topOut } from "./support/game.js";

const MOST_PIECES = 15;
const liveRegion = (page) => page.locator("[aria-live]");

async function listen(page) {
  const words = await liveRegion(page).textContent();
  const [left, right, row] = words.match(/columns (\d+) to (\d+), lands row (\d+)/).slice(1).map(Number);
  const count = (verb) => Number(words.match(`${verb} (\\d+)`)?.[1] ?? 0);
  return { left, right, cost: row + 10 * count("Covers") - 100 * count("Clears") };
}

async function slideTo(page, column) {
  const { left } = await listen(page);
  await press(page, ...Array(Math.abs(column - left)).fill(column < left ? "ArrowLeft" : "ArrowRight"));
}

/** Sweeps the field in each of the piece's turns, then drops it where it sounded best. */
async function placeByEar(page) {
  let best = { cost: Infinity };
  for (let turns = 0; turns < 4; turns++) {
    await slideTo(page, 1);
    for (;;) {
      const heard = await listen(page);
      if (heard.cost < best.cost) best = { ...heard, turns };
      if (heard.right === 10) break;
      await press(page, "ArrowRight");
    }
    // Against a wall there may be no room to turn.
    await slideTo(page, 5);
    await press(page, "ArrowUp");
  }
  await press(page, ...Array(best.turns).fill("ArrowUp"));
  await slideTo(page, best.left);
  await press(page, "Space");
  await awaitNextPiece(page);
}

test("a line is cleared using only the announced text", async ({ page }) => {
  test.slow();
  await start(page, "?mode=zen&seed=1");
  await expect(liveRegion(page)).toContainText("columns");
  for (let piece = 0; piece < MOST_PIECES && !(await liveRegion(page).textContent()).includes("Cleared"); piece++) {
    await placeByEar(page);
  }
  await expect(liveRegion(page)).toContainText("Cleared 1.");
  await expect(stat(page, "lines")).toHaveText("1");
});

test("the field takes the focus, a key reads the heights, and the end is announced", async ({ page }) => {
  await startZen(page);
  await expect(page.getByRole("application", { name: "Playing field" })).toBeFocused();
  await drop(page);
  await press(page, ".");
  await expect(liveRegion(page)).toHaveText(/^Heights 0, 0, 0, \d, [12], [12], \d, 0, 0, 0\. Next [IJLOSTZ]\. Score 1\./);
  await topOut(page);
  await expect(liveRegion(page)).toHaveText(/^Game over\. Score \d+\./);
});

test("a move is panned by its column and pitched by its landing height", async ({ page }) => {
  await recordTones(page);
  await startZen(page);
  await drop(page, 2);
  await awaitAudio(page);
  await slideTo(page, 1);
  await takeTones(page);
  const moves = [];
  while ((await listen(page)).right < 10) {
    await press(page, "ArrowRight");
    const row = Number((await liveRegion(page).textContent()).match(/row (\d+)/)[1]);
    moves.push({ row, ...(await takeTones(page))[0] });
  }
  const pans = moves.map(({ pan }) => pan);
  expect(pans).toEqual([...new Set(pans)].sort((a, b) => a - b));
  expect([Math.sign(pans[0]), Math.sign(pans.at(-1))]).toEqual([-1, 1]);
  expect(moves.map(({ cents }) => cents)).toEqual(moves.map(({ row }) => 100 * (row - 1)));
  expect(new Set(moves.map(({ row }) => row)).size).toBeGreaterThan(1);
});
