// One thumb on the field.

import { PHONE, expect, test } from "./support/fixtures.js";
import { action, dialog, press, startZen } from "./support/game.js";
import { cellsOf, pieceCells, shifted, stackCells } from "./support/screen.js";
import { centreOf, touchscreen } from "./support/touch.js";

test.use(PHONE);

const [SLOW_MS, FAST_MS] = [200, 16];

let piece;
test.beforeEach(async ({ page }) => {
  await startZen(page, "modern");
  piece = await pieceCells(page);
});

/** Takes `steps` steps of `across` and `down` cells. Events are stamped by the test's clock, so speeds are exact. */
async function stroke(page, { across = 0, down = 0, steps, stepMs, end = "up" }) {
  const matrix = page.locator(".matrix");
  const [from, cell] = [await centreOf(matrix), (await matrix.boundingBox()).width / 10];
  const screen = await touchscreen(page);
  await screen.down(from);
  for (let step = 1; step <= steps; step++) {
    await page.clock.runFor(stepMs);
    await screen.move({ x: from.x + step * across * cell, y: from.y + step * down * cell });
  }
  await screen[end]();
}

test("the piece follows a sideways drag column by column", async ({ page }) => {
  await stroke(page, { across: 1, steps: 3, stepMs: SLOW_MS });
  expect(await pieceCells(page)).toEqual(shifted(piece, 0, 3));
  await stroke(page, { across: -2, steps: 2, stepMs: FAST_MS });
  expect(await pieceCells(page)).toEqual(shifted(piece, 0, -1));
});

test("a tap turns the piece", async ({ page }) => {
  await stroke(page, { steps: 0 });
  expect(await pieceCells(page)).not.toEqual(piece);
  await press(page, "z");
  expect(await pieceCells(page)).toEqual(piece);
});

test("a slow drag down lowers the piece", async ({ page }) => {
  await stroke(page, { down: 1, steps: 4, stepMs: SLOW_MS });
  expect(await pieceCells(page)).toEqual(shifted(piece, 4, 0));
});

test("a flick down drops the piece in its column, though it drifts sideways", async ({ page }) => {
  const landing = await cellsOf(page, ".ghost");
  await stroke(page, { across: 0.6, down: 1.5, steps: 4, stepMs: FAST_MS });
  expect(await stackCells(page)).toEqual(landing);
});

test("a slow drag down that drifts keeps the column", async ({ page }) => {
  await stroke(page, { across: -0.4, down: 1, steps: 5, stepMs: SLOW_MS });
  expect(await pieceCells(page)).toEqual(shifted(piece, 5, 0));
});

test("a flick up holds the piece", async ({ page }) => {
  const held = page.locator(".hold .mini .c");
  await expect(held).toHaveCount(0);
  await stroke(page, { down: -1.5, steps: 3, stepMs: FAST_MS });
  await expect(held).toHaveCount(4);
});

test("a flick that the system cancels drops nothing", async ({ page }) => {
  await stroke(page, { down: 1.5, steps: 3, stepMs: FAST_MS, end: "cancel" });
  expect(await stackCells(page)).toEqual([]);
});

for (const surface of [".matrix", ".next"]) {
  test(`the tap after a flick on ${surface} is not lost`, async ({ page }) => {
    const screen = await touchscreen(page);
    await screen.fling(await centreOf(page.locator(surface)), 0, 160);
    await action(page, "pause").tap();
    await action(page, "menu").tap();
    await expect(dialog(page)).toBeVisible();
  });
}
