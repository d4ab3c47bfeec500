// A small player that sees only the matrix and uses only the keyboard.

import { leftmost, pieceCells, readGame, shifted } from "./screen.js";

const MOST_PIECES = 30;
/** Puppeteer knows this key in Firefox only by its character. */
export const SPACE = " ";

async function pressTimes(page, key, times) {
  for (let pressed = 0; pressed < times; pressed++) await page.keyboard.press(key);
}

/** Low landings are good, and covered holes bad. */
function worth(field, cells) {
  const isFree = ([row, column]) => row < field.length && field[row][column] !== "#";
  let landed = cells;
  while (shifted(landed, 1, 0).every(isFree)) landed = shifted(landed, 1, 0);
  const isOwn = ([row, column]) => landed.some(([y, x]) => y === row && x === column);
  const holes = shifted(landed, 1, 0).filter((below) => isFree(below) && !isOwn(below));
  return landed.reduce((depth, [row]) => depth + row, 0) - 8 * holes.length;
}

/** Tries each turn on the screen, since the three rule sets turn their pieces differently. */
async function choosePlacement(page) {
  const { field } = await readGame(page);
  let best = { worth: -Infinity };
  for (let turns = 0; turns < 4; turns++) {
    const cells = await pieceCells(page);
    for (let column = 0; column < field[0].length; column++) {
      const moved = shifted(cells, 0, column - leftmost(cells));
      if (moved.some(([, x]) => x >= field[0].length)) break;
      const value = worth(field, moved);
      if (value > best.worth) best = { worth: value, turns, steps: column - leftmost(cells) };
    }
    await page.keyboard.press("ArrowUp");
  }
  return best;
}

/** `awaitNextPiece` resolves once the piece after a Drop is there. */
export async function clearALine(page, awaitNextPiece) {
  for (let piece = 0; piece < MOST_PIECES; piece++) {
    // A fresh piece can reach above the matrix.
    await pressTimes(page, "ArrowDown", 2);
    const { turns, steps } = await choosePlacement(page);
    await pressTimes(page, "ArrowUp", turns);
    await pressTimes(page, steps < 0 ? "ArrowLeft" : "ArrowRight", Math.abs(steps));
    await page.keyboard.press(SPACE);
    await awaitNextPiece(page);
    if ((await readGame(page)).lines > 0) return;
  }
  throw new Error(`No line was cleared in ${MOST_PIECES} pieces`);
}
