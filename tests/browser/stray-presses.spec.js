// A press acts where it was meant to, and only there.

import { expect, PHONE, test } from "./support/fixtures.js";
import { action, button, closeDialog, drop, expectStatus, open, openMenu, press, result, startZen } from "./support/game.js";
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

test("Enter resumes a pause, and Quit is a few Tabs away", async ({ page }) => {
  await startZen(page);
  await press(page, "p", "Enter");
  await expectStatus(page, "fall");
  await press(page, "p");
  const isOnQuit = () => action(page, "quit").evaluate((it) => it === document.activeElement);
  let tabs = 0;
  for (; tabs < 20 && !(await isOnQuit()); tabs++) await press(page, "Tab");
  expect(tabs).toBeLessThan(4);
});

test("right Shift holds where the browser gives it no code", async ({ page }) => {
  const shift = async () => {
    for (const type of ["keydown", "keyup"]) {
      await page.evaluate((it) => document.activeElement.dispatchEvent(new KeyboardEvent(it, { key: "Shift", code: "", bubbles: true })), type);
    }
  };
  await open(page, "?rules=modern&mode=zen");
  await openMenu(page, "Controls");
  await button(page, "Add a key for Hold").click();
  await press(page, "ShiftRight");
  await closeDialog(page);
  await press(page, "Space");
  await expect(page.locator(".hold .c")).toHaveCount(0);
  await shift();
  await expect(page.locator(".hold .c")).toHaveCount(4);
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
});
