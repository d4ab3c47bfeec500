// A player for the benchmarks and the pictures. It knows the game only through the page contract.

import { pressKeys } from "./keys.js";

/** @typedef {import("./visit.js").Page} Page */
/** @typedef {{x: number, y: number}} Cell Rows count from the top. */

/**
 * Plays with real key presses, at a quick person's pace.
 * @param {Page} page
 * @param {number} pieces
 * @param {{keepsWell?: boolean}} [options] With the last column kept open, the stack grows.
 * @returns {Promise<number>} How many keys it pressed.
 */
export async function playWithRealKeys(page, pieces, { keepsWell = false } = {}) {
  const bot = await page.evaluateHandle(chooseKeys, { pieces, keepsWell });
  let pressed = 0;
  for (let keys; (keys = await bot.evaluate((bot) => bot.next().value)); pressed += keys.length) {
    await pressKeys(page, keys);
  }
  return pressed;
}

/**
 * Plays as fast as the page can, with key events made inside it.
 * @param {Page} page
 * @param {number} pieces
 * @param {{keepsWell?: boolean}} [options]
 */
export async function playAtFullSpeed(page, pieces, { keepsWell = false } = {}) {
  const bot = await page.evaluateHandle(chooseKeys, { pieces, keepsWell });
  await bot.evaluate(async (bot) => {
    // A timer would wait 4 ms.
    const { port1, port2 } = new MessageChannel();
    const nextTask = () => new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(null)));
    for (const keys of bot) {
      for (const code of keys) {
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
      }
      await nextTask();
    }
  });
  await bot.dispose();
}

/**
 * Runs in the page, so it holds all that it needs. It looks at the matrix again after each group of keys.
 * @param {{pieces: number, keepsWell: boolean, looksOnce?: boolean}} plan One that looks once gives all the keys
 *   of a piece together. It needs Modern, and sees the row above the matrix too.
 */
export function chooseKeys({ pieces, keepsWell, looksOnce = false }) {
  const SPAWN_ROWS = 4;
  const PATIENCE_MS = 5000;
  const rows = [...document.querySelectorAll(looksOnce ? ":is(.brim, .matrix) > *" : ".matrix > *")].map((row) => [...row.children]);
  const [width, height] = [rows[0].length, rows.length];

  const livePiece = () =>
    rows.flatMap((row, y) => row.flatMap((cell, x) => (cell.classList.contains("live") ? [{ x, y }] : [])));
  /** @param {Cell[]} cells */
  const leftOf = (cells) => Math.min(...cells.map(({ x }) => x));
  /** @param {Cell[]} cells */
  const shapeOf = (cells) => {
    const [left, top] = [leftOf(cells), Math.min(...cells.map(({ y }) => y))];
    return cells.map(({ x, y }) => ({ x: x - left, y: y - top })).sort((a, b) => a.y - b.y || a.x - b.x);
  };

  /**
   * Dellacherie's features, without the eroded cells, on rows of bits.
   * @param {number[]} stack
   * @param {Cell[]} landed
   */
  function worth(stack, landed) {
    const full = (1 << width) - 1;
    /** @param {number} bits @returns {number} */
    const count = (bits) => (bits ? 1 + count(bits & (bits - 1)) : 0);
    const after = [...stack];
    for (const { x, y } of landed) after[y] |= 1 << x;
    let [cost, above, roofs] = [landed.reduce((sum, { y }) => sum + (height - y) / 4, 0), 0, 0];
    for (const row of after.filter((row) => row !== full)) {
      const walled = (1 << (width + 1)) | (row << 1) | 1;
      const wells = ~row & walled & (walled >> 2) & full;
      cost += count((walled ^ (walled >> 1)) & (2 * full + 1)) + count(row ^ above);
      cost += 4 * count(roofs & ~row) + 1.5 * count(wells);
      [above, roofs] = [row, roofs | row];
    }
    return -cost - count(above ^ full);
  }

  /** @param {Cell[]} piece */
  function bestPlace(piece) {
    const stack = rows.map((row) =>
      row.reduce((bits, { classList: is }, x) => bits | (Number(is.contains("c") && !is.contains("live")) << x), 0),
    );
    let best = { shape: piece, turns: 0, left: 0, worth: -Infinity };
    for (let turns = 0, shape = shapeOf(piece); turns < 4; turns++) {
      for (let left = 0; shape.every(({ x }) => left + x < width - Number(keepsWell)); left++) {
        /** @param {number} top */
        const fits = (top) => shape.every(({ x, y }) => top + y < height && !((stack[top + y] >> (left + x)) & 1));
        let top = 0;
        while (fits(top + 1)) top++;
        const landed = shape.map(({ x, y }) => ({ x: left + x, y: top + y }));
        const place = { shape, turns, left, worth: worth(stack, landed) };
        if (place.worth > best.worth) best = place;
      }
      shape = shapeOf(shape.map(({ x, y }) => ({ x: -y, y: x })));
    }
    return best;
  }

  function* waitForPiece() {
    const deadline = performance.now() + PATIENCE_MS;
    while (!livePiece().some(({ y }) => y < SPAWN_ROWS)) {
      if (performance.now() > deadline) throw new Error("the bot was given no piece");
      yield [];
    }
  }

  /** @param {number} shift */
  const shiftAndDrop = (shift) => [...Array(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight"), "Space"];

  /** @param {Cell[]} piece As it spawns. */
  function allKeysFor(piece) {
    const { turns, left } = bestPlace(piece);
    // One turn to the right moves the left edge of an I two columns in, and that of any other piece one.
    const isI = piece.every(({ y }) => y === piece[0].y);
    const turned = leftOf(piece) + (turns === 1 ? 1 + Number(isI) : 0);
    return [...(turns === 3 ? ["KeyZ"] : Array(turns).fill("ArrowUp")), ...shiftAndDrop(left - turned)];
  }

  /** @returns {Generator<string[], undefined>} */
  function* play() {
    for (let played = 0; played < pieces; played++) {
      yield* waitForPiece();
      if (looksOnce) {
        yield allKeysFor(livePiece());
        continue;
      }
      // A new piece may be partly above the matrix.
      yield ["ArrowDown", "ArrowDown"];
      const { shape, left } = bestPlace(livePiece());
      for (let turns = 0; JSON.stringify(shapeOf(livePiece())) !== JSON.stringify(shape); turns++) {
        if (turns === 3) throw new Error("the bot's piece would not turn");
        yield ["ArrowUp"];
      }
      yield shiftAndDrop(left - leftOf(livePiece()));
    }
    yield* waitForPiece();
  }

  return play();
}
