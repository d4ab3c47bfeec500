// Thumbs on the buttons.

import { clearALine } from "./support/bot.js";
import { PHONE, expect, test } from "./support/fixtures.js";
import {
  action, awaitNextPiece, closeDialog, dialog, drop, expectStatus, open, openMenu, press, start, startZen, stat,
} from "./support/game.js";
import { pieceCells, pieceColumn, readGame, shifted } from "./support/screen.js";
import { centreOf, touchscreen } from "./support/touch.js";
import { holdGameTime } from "./support/tour.js";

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

for (const rules of ["handheld", "modern"]) {
  test(`${rules}: while a piece falls Pause is the only tool, and no tool is ever near a thumb`, async ({ page }) => {
    await open(page, `?rules=${rules}`);
    await action(page, "drop").tap();
    const tools = page.locator(".tools > :visible");
    await expect(tools).toHaveText(["Pause"]);
    await action(page, "pause").tap();
    await expect(tools).toHaveCount(7);
    const edges = (selector, side) => page.locator(selector).evaluateAll((all, it) => all.map((one) => one.getBoundingClientRect()[it]), side);
    expect(Math.min(...(await edges(".spot > :visible", "top"))) - Math.max(...(await edges(".tools > :visible", "bottom")))).toBeGreaterThan(200);
  });
}

test("a thumb that slides to the next button presses that one, and lets the first go", async ({ page }) => {
  await startZen(page, "modern");
  const piece = await pieceCells(page);
  const screen = await touchscreen(page);
  await screen.down(await centreOf(action(page, "left")));
  await screen.move(await centreOf(action(page, "right")));
  expect(await pieceCells(page)).toEqual(piece);
  await page.clock.runFor(1000);
  await screen.up();
  expect(Math.max(...(await pieceCells(page)).map(([, column]) => column))).toBe(9);
});

test.describe("in real time", () => {
  test.use({ realTime: true });

  /** For each piece, the left thumb's two buttons and the right thumb's. Each thumb slides from its first to its second. */
  const PIECES = Array.from({ length: 12 }, (_, piece) => [
    [["left", "right"], ["right", "left"], ["left", "down"], ["right", "down"]][piece % 4],
    [["rotate", "drop"], ["hold", "drop"], ["rotate-ccw", "drop"]][piece % 3],
  ]);
  const KEYS = { left: "ArrowLeft", right: "ArrowRight", down: "ArrowDown", rotate: "x", "rotate-ccw": "z", hold: "c", drop: "Space" };
  const PIECE_MS = 333;

  test("two thumbs that slide between buttons at three pieces a second lose no press", async ({ page, otherDevice }) => {
    // With the game's clock held, a slow machine cannot make a key repeat, and only the presses decide the board.
    for (const device of [page, otherDevice]) {
      await holdGameTime(device);
      await start(device, "?rules=modern&mode=zen&seed=1");
    }
    const places = Object.fromEntries(await Promise.all(Object.keys(KEYS).map(async (name) => [name, await centreOf(action(page, name))])));
    const session = await page.context().newCDPSession(page);
    const touch = (type, names) => session.send("Input.dispatchTouchEvent", { type, touchPoints: names.map((name, id) => ({ id, ...places[name] })) });
    const began = Date.now();
    for (const [index, [left, right]] of PIECES.entries()) {
      await page.waitForTimeout(Math.max(0, began + index * PIECE_MS - Date.now()));
      await touch("touchStart", [left[0], right[0]]);
      await touch("touchMove", [left[1], right[0]]);
      await touch("touchMove", [left[1], right[1]]);
      await touch("touchEnd", []);
    }
    for (const [left, right] of PIECES) await press(otherDevice, ...[left[0], right[0], left[1], right[1]].map((name) => KEYS[name]));
    const byKeys = await readGame(otherDevice);
    expect(byKeys.field.join("").match(/#/g).length).toBeGreaterThanOrEqual(32);
    await expect.poll(() => readGame(page)).toEqual(byKeys);
  });
});
