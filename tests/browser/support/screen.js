// Reads the game through the page contract. Works with a Playwright page or a Puppeteer one.

/** The field's rows, top first (`#` stack, `@` falling piece, `.` empty), and the figures beside it. */
export const readGame = (page) =>
  page.evaluate(() => {
    const mark = ({ classList }) => (classList.contains("live") ? "@" : classList.contains("c") ? "#" : ".");
    const stat = (name) => Number(document.querySelector(`[data-stat=${name}]`).textContent);
    return {
      field: [...document.querySelector(".matrix").children].map((row) => [...row.children].map(mark).join("")),
      score: stat("score"),
      lines: stat("lines"),
      level: stat("level"),
    };
  });

export const readStatus = (page) => page.evaluate(() => document.querySelector("[data-status]")?.dataset.status);

/** The `[row, column]` of each cell of `board` that matches `selector`, in reading order. */
export const cellsOf = (page, selector, board = ".matrix") =>
  page.evaluate(
    ([wanted, within]) =>
      [...document.querySelector(within).children].flatMap((row, y) =>
        [...row.children].flatMap((cell, x) => (cell.matches(wanted) ? [[y, x]] : [])),
      ),
    [selector, board],
  );

export const pieceCells = (page) => cellsOf(page, ".live");
export const stackCells = (page) => cellsOf(page, ".c:not(.live)");

export const leftmost = (cells) => Math.min(...cells.map(([, column]) => column));
export const pieceColumn = async (page) => leftmost(await pieceCells(page));
export const shifted = (cells, rows, columns) => cells.map(([row, column]) => [row + rows, column + columns]);
