// Thumbs on the console's buttons.

import { clearALine } from "./support/bot.js";
import { PHONE, expect, test } from "./support/fixtures.js";
import {
  action, awaitNextPiece, closeDialog, dialog, drop, expectStatus, open, openMenu, press, startZen, stat,
} from "./support/game.js";
import { pieceCells, pieceColumn, shifted } from "./support/screen.js";
import { centreOf, touchscreen } from "./support/touch.js";

test.use(PHONE);

test("a game is started, played and paused by taps", async ({ page }) => {
  await open(page, "?seed=1");
  await action(page, "drop").tap();
  const piece = await pieceCells(page);
  for (const name of ["left", "left", "right", "down"]) await action(page, name).tap();
  expect(await pieceCells(page)).toEqual(shifted(piece, 1, -1));
  await action(page, "drop").tap();
  await awaitNextPiece(page);
  await expect(stat(page, "score")).toHaveText("1");
  await action(page, "pause").tap();
  await expectStatus(page, "paused");
});

test("the help is one tap away", async ({ page }) => {
  await open(page);
  await action(page, "help").tap();
  await expect(dialog(page)).toContainText("Flick down to hard drop");
});

test("two thumbs act at once, and are released one by one", async ({ page }) => {
  await startZen(page);
  await press(page, "ArrowUp");
  const turned = await pieceCells(page);
  await press(page, "z");
  const screen = await touchscreen(page);
  await screen.down(await centreOf(action(page, "right")), 0);
  await screen.down(await centreOf(action(page, "rotate")), 1);
  await screen.up(1);
  await expect.poll(() => pieceCells(page)).toEqual(shifted(turned, 0, 1));
  await page.clock.runFor(150);
  await screen.up(0);
  await page.clock.runFor(1000);
  expect(await pieceCells(page)).toEqual(shifted(turned, 0, 2));
});

test("a cancelled touch is released", async ({ page }) => {
  await startZen(page);
  const piece = await pieceCells(page);
  const screen = await touchscreen(page);
  await screen.down(await centreOf(action(page, "left")));
  await screen.cancel();
  await page.clock.runFor(1000);
  expect(await pieceCells(page)).toEqual(shifted(piece, 0, -1));
});

test("fast taps and a long press neither zoom, scroll, select nor open a menu", async ({ page }) => {
  await startZen(page);
  await page.evaluate(() => {
    window.menus = 0;
    addEventListener("contextmenu", (event) => (window.menus += !event.defaultPrevented));
  });
  const session = await page.context().newCDPSession(page);
  const tap = async (target, how) =>
    session.send("Input.synthesizeTapGesture", { ...(await centreOf(target)), gestureSourceType: "touch", ...how });
  for (const target of [action(page, "left"), page.locator(".matrix")]) {
    await tap(target, { tapCount: 2, duration: 20 });
    await tap(target, { duration: 1200 });
  }
  expect(await pieceColumn(page)).toBeLessThan(3);
  const disturbance = () => [visualViewport.scale, visualViewport.pageTop, String(getSelection()), window.menus];
  expect(await page.evaluate(disturbance)).toEqual([1, 0, "", 0]);
});

test("the phone vibrates once that is switched on: on a lock, and longer on a clear", async ({ page }) => {
  await page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (ms) => window.buzzes.push(ms);
  });
  const buzzes = () => page.evaluate(() => window.buzzes);
  await startZen(page);
  await drop(page);
  expect(await buzzes()).toEqual([]);
  await openMenu(page);
  await page.getByLabel("Vibration").check();
  await closeDialog(page);
  await press(page, "p");
  await clearALine(page, awaitNextPiece);
  const felt = await buzzes();
  expect(felt.at(-1)).toBeGreaterThan(felt[0]);
});

test("turning the phone pauses, and the game waits for the player", async ({ page }) => {
  await startZen(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await expectStatus(page, "paused");
  await page.clock.runFor(5000);
  await expectStatus(page, "paused");
});
