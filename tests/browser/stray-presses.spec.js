// A press acts where it was meant to, and only there.

import { expect, PHONE, test } from "./support/fixtures.js";
import { action, button, dialog, drop, expectStatus, open, openMenu, press, result, startZen } from "./support/game.js";
import { cellsOf, pieceCells, shifted } from "./support/screen.js";
import { centreOf, touchscreen } from "./support/touch.js";

test("the second click of a double click does not act on the next screen", async ({ page }) => {
  await open(page, "?rules=modern#learn");
  await page.locator(".packs button").first().click();
  await page.locator(".numbers button").first().click();
  await action(page, "start").click();
  while ((await result(page).count()) === 0) await drop(page);
  const before = page.url();
  await action(page, "next").dblclick();
  await expect(page.locator(".brief")).toBeVisible();
  await expect(page.locator(".hub")).toHaveCount(0);
  expect(page.url()).not.toBe(before);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a palm that slides on the glass does not block the thumb", async ({ page }) => {
    await startZen(page);
    const [piece, touch, middle] = [await pieceCells(page), await touchscreen(page), await centreOf(page.locator(".matrix"))];
    const cell = (await page.locator(".matrix").boundingBox()).width / 10;
    await touch.down({ x: middle.x + 3 * cell, y: middle.y + 100 }, 1);
    await touch.move({ x: middle.x + 3.6 * cell, y: middle.y + 104 }, 1);
    await page.clock.runFor(1000);
    await touch.down(middle, 2);
    for (const cells of [1.2, 2.2]) await touch.move({ x: middle.x - cells * cell, y: middle.y }, 2);
    await touch.up(2);
    expect(await cellsOf(page, ".live")).toEqual(shifted(piece, 0, -2));
  });

  test("a palm on the side panel neither stops a drag nor turns the piece", async ({ page }) => {
    await startZen(page, "modern");
    const [piece, matrix, screen] = [await pieceCells(page), page.locator(".matrix"), await touchscreen(page)];
    const [from, cell] = [await centreOf(matrix), (await matrix.boundingBox()).width / 10];
    await screen.down(from);
    for (const columns of [1, 2, 3]) {
      await page.clock.runFor(150);
      await screen.move({ x: from.x - columns * cell, y: from.y });
      await screen.down(await centreOf(page.locator(".next")), 1);
      await screen.up(1);
    }
    await screen.up();
    expect(await pieceCells(page)).toEqual(shifted(piece, 0, -3));
  });

  test("a flick that resumes a pause drops nothing", async ({ page }) => {
    await startZen(page, "modern");
    const [piece, screen] = [await pieceCells(page), await touchscreen(page)];
    await press(page, "p");
    const { x, y } = await page.locator(".matrix").boundingBox();
    await screen.down({ x: x + 40, y: y + 20 });
    for (const step of [1, 2, 3, 4]) {
      await page.clock.runFor(16);
      await screen.move({ x: x + 40, y: y + 20 + 45 * step });
    }
    await screen.up();
    await expectStatus(page, "fall");
    expect(await pieceCells(page)).toEqual(piece);
  });

  test("the second tap of a double tap on Close presses nothing", async ({ page }) => {
    await startZen(page);
    await openMenu(page);
    await expect(page.locator(".tabs")).toBeVisible();
    const { x, y } = await centreOf(button(dialog(page), "Close"));
    await page.touchscreen.tap(x, y);
    await expect(dialog(page)).toBeHidden();
    await page.touchscreen.tap(x, y);
    await expectStatus(page, "paused");
    await page.clock.runFor(1000);
    await page.touchscreen.tap(x, y);
    await expectStatus(page, "fall");
  });
});
