// Moving and sizing the touch buttons.

import { PHONE, expect, test } from "./support/fixtures.js";
import { action, button, dialog, expectStatus, list, offer, open, openMenu, reload } from "./support/game.js";
import { pieceCells, shifted } from "./support/screen.js";
import { centreOf, touchscreen } from "./support/touch.js";

test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

async function drag(page, name, to) {
  const screen = await touchscreen(page);
  const from = await centreOf(action(page, name));
  await screen.down(from);
  for (const share of [0.3, 0.6, 1]) await screen.move({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  await screen.up();
}

async function expectAt(page, name, { x, y }) {
  const found = await centreOf(action(page, name));
  expect(Math.hypot(found.x - x, found.y - y)).toBeLessThan(3);
}

test("on a phone the settings begin with touch, and lead here and back", async ({ page }) => {
  await open(page);
  await openMenu(page);
  await expect(dialog(page).locator("h3").first()).toHaveText("Touch");
  await offer(dialog(page), "Arrange the buttons").tap();
  await expect(page).toHaveURL(/#arrange$/);
  await button(page, "Done").tap();
  await expect(button(page, "Play")).toBeVisible();
});

test("a button that is dragged across the others stays there in a game, and the field gives way to it", async ({ page }) => {
  const [there, rightAtFirst] = [{ x: 60, y: 470 }, { x: 137, y: 566 }];
  await open(page, "?rules=modern&mode=zen#arrange");
  await expect(page.locator(".arrange")).toBeVisible();
  await drag(page, "drop", there);
  await expectAt(page, "right", rightAtFirst);
  await expect(list(page, "Button")).toHaveValue("drop");
  const { height } = await action(page, "drop").boundingBox();
  await button(page, "Make it larger").tap();
  await button(page, "Done").tap();
  await reload(page);
  await button(page, "Play").tap();
  await expectStatus(page, "fall");
  await expectAt(page, "drop", there);
  const [field, drop] = [await page.locator(".matrix").boundingBox(), await action(page, "drop").boundingBox()];
  expect(drop.height).toBeGreaterThan(height + 3);
  expect(field.y + field.height).toBeLessThan(drop.y);
});

test("landscape has places of its own, and Reset undoes only the one in hand", async ({ page }) => {
  await open(page, "#arrange");
  await expect(page.locator(".arrange")).toBeVisible();
  await drag(page, "hold", { x: 330, y: 460 });
  await page.setViewportSize({ width: 844, height: 390 });
  const usual = await centreOf(action(page, "hold"));
  await drag(page, "hold", { x: 60, y: 180 });
  await expectAt(page, "hold", { x: 60, y: 180 });
  await button(page, "Reset").tap();
  await expectAt(page, "hold", usual);
  await page.setViewportSize({ width: 390, height: 664 });
  await expectAt(page, "hold", { x: 330, y: 460 });
});

test("it says when two buttons overlap", async ({ page }) => {
  await open(page, "#arrange");
  await expect(page.locator(".arrange")).toBeVisible();
  await drag(page, "left", await centreOf(action(page, "right")));
  await expect(page.getByText("Two buttons overlap")).toBeVisible();
});

test("Try plays with the buttons, and with a tap on either half", async ({ page }) => {
  await open(page, "#arrange");
  await button(page, "Try").tap();
  for (let row = 0; row < 3; row++) await action(page, "down").tap();
  const piece = await pieceCells(page);
  await action(page, "left").tap();
  expect(await pieceCells(page)).toEqual(shifted(piece, 0, -1));
  await page.locator(".matrix").tap({ position: { x: 30, y: 300 } });
  await action(page, "rotate").tap();
  await page.locator(".matrix").tap({ position: { x: 200, y: 300 } });
  expect(await pieceCells(page)).not.toEqual(shifted(piece, 0, -1));
  await action(page, "rotate-ccw").tap();
  expect(await pieceCells(page)).toEqual(shifted(piece, 0, -1));
});
