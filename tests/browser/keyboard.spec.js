// Keys, and the mouse on the console's buttons.

import { expect, test } from "./support/fixtures.js";
import {
  COUNTDOWN_MS, action, button, closeDialog, dialog, drop, expectStatus, list, open, openMenu, press, setFocused, start,
  startZen,
} from "./support/game.js";
import { leftmost, pieceCells, pieceColumn, shifted, stackCells } from "./support/screen.js";

/** At Handheld's level 1, a held key has repeated once after this long. */
const FIRST_REPEAT_MS = 150;

/** Playwright's own keyboard has only the US layout. */
async function typeKey(page, key) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { type, ...key });
}

/** Gives a function that lists the keys whose default the page has cancelled. */
async function watchCancelledKeys(page) {
  const cancelled = await page.evaluateHandle(() => {
    const codes = [];
    addEventListener("keydown", (event) => event.defaultPrevented && codes.push(event.code));
    return codes;
  });
  return () => cancelled.jsonValue();
}

test.describe("in a game", () => {
  let piece;
  test.beforeEach(async ({ page }) => {
    await startZen(page);
    piece = await pieceCells(page);
  });

  test("a button sinks with its key", async ({ page }) => {
    const top = async () => (await action(page, "left").boundingBox()).y;
    const atRest = await top();
    await page.keyboard.down("ArrowLeft");
    await expect.poll(top).toBeGreaterThan(atRest);
    await page.keyboard.up("ArrowLeft");
    await page.clock.runFor(120);
    await expect.poll(top).toBe(atRest);
  });

  test("losing the focus interrupts the game, and nothing is held on return", async ({ page }) => {
    await page.keyboard.down("ArrowLeft");
    await setFocused(page, false);
    await page.clock.runFor(2 * COUNTDOWN_MS);
    await expectStatus(page, "paused");
    await setFocused(page, true);
    await page.clock.runFor(COUNTDOWN_MS + 1000);
    await expectStatus(page, "fall");
    expect(await pieceCells(page)).toEqual(shifted(piece, 0, -1));
  });

  test("the later side key wins, and the earlier repeats again after it", async ({ page }) => {
    await page.keyboard.down("ArrowRight");
    await press(page, "ArrowLeft");
    expect(await pieceCells(page)).toEqual(piece);
    await page.clock.runFor(2 * FIRST_REPEAT_MS);
    expect(await pieceColumn(page)).toBeGreaterThan(leftmost(piece));
  });

  test("a turn does not stop a held key's repeat", async ({ page }) => {
    await page.keyboard.down("ArrowLeft");
    await press(page, "ArrowUp");
    await page.clock.runFor(1000);
    expect(await pieceColumn(page)).toBe(0);
  });

  test("the system's repeat does nothing, and the game's own acts", async ({ page }) => {
    for (let sent = 0; sent < 4; sent++) await page.keyboard.down("ArrowRight");
    expect(await pieceCells(page)).toEqual(shifted(piece, 0, 1));
    await page.clock.runFor(FIRST_REPEAT_MS);
    expect(await pieceCells(page)).toEqual(shifted(piece, 0, 2));
  });

  test("Drop, then Left in the same instant, drops first", async ({ page }) => {
    await press(page, "Space", "ArrowLeft");
    expect(leftmost(await stackCells(page))).toBe(leftmost(piece));
  });

  test("a play key resumes a pause, and does nothing else", async ({ page }) => {
    await press(page, "Escape");
    await expectStatus(page, "paused");
    await press(page, "Space");
    await expectStatus(page, "fall");
    expect(await pieceCells(page)).toEqual(piece);
  });

  test("on another layout a key works by its place, and the help names it as it is printed", async ({ page }) => {
    await typeKey(page, { code: "KeyZ", key: "y" });
    expect(await pieceCells(page)).not.toEqual(piece);
    await typeKey(page, { code: "KeyX", key: "ч" });
    expect(await pieceCells(page)).toEqual(piece);
    await typeKey(page, { code: "Minus", key: "?", modifiers: 8 });
    await expect(dialog(page)).toContainText("(CCW)Y");
  });

  test("keys work with an input method switched on", async ({ page }) => {
    await typeKey(page, { code: "KeyP", key: "Process", windowsVirtualKeyCode: 229 });
    await expectStatus(page, "paused");
  });

  test("with Ctrl, Alt or Meta a key is left to the browser", async ({ page }) => {
    const cancelled = await watchCancelledKeys(page);
    for (const modifier of ["Control", "Alt", "Meta"]) await press(page, `${modifier}+ArrowDown`, `${modifier}+x`);
    expect(await pieceCells(page)).toEqual(piece);
    expect(await cancelled()).toEqual([]);
  });

  test("Space and the arrows are kept from scrolling the page, also as they repeat", async ({ page }) => {
    const cancelled = await watchCancelledKeys(page);
    const keys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space"].flatMap((key) => [key, key]);
    for (const key of keys) await page.keyboard.down(key);
    expect(await cancelled()).toEqual(keys);
  });

  test("after a click on a button the keyboard goes on playing", async ({ page }) => {
    await action(page, "left").click();
    await press(page, "Enter", "Space");
    expect(leftmost(await stackCells(page))).toBe(leftmost(piece) - 1);
  });

  test("a button reached with Tab works with Enter", async ({ page }) => {
    await expect(async () => {
      await press(page, "Tab");
      expect(await page.evaluate(() => document.activeElement.dataset.action)).toBe("right");
    }).toPass({ intervals: [0] });
    await press(page, "Enter");
    await page.clock.runFor(1000);
    expect(await pieceCells(page)).toEqual(shifted(piece, 0, 1));
  });

  test("a mouse let go outside its button acts once", async ({ page }) => {
    await action(page, "right").hover();
    await page.mouse.down();
    await page.mouse.move(2, 2);
    await page.mouse.up();
    await page.clock.runFor(1000);
    expect(await pieceCells(page)).toEqual(shifted(piece, 0, 1));
  });
});

test("where the browser knows the layout, the help names keys before they are pressed", async ({ page }) => {
  await page.addInitScript(() => (navigator.keyboard.getLayoutMap = async () => new Map([["KeyZ", "w"]])));
  await open(page);
  await action(page, "help").click();
  await expect(dialog(page)).toContainText("(CCW)W");
});

test("a side key that is held through a restart moves the new piece", async ({ page }) => {
  await start(page, "?rules=modern&mode=sprint");
  await page.keyboard.down("ArrowLeft");
  await press(page, "r");
  await page.clock.runFor(3000);
  expect(await pieceColumn(page)).toBe(0);
});

test("a focused list gets its letters, and a focused button its Space", async ({ page }) => {
  await open(page);
  await openMenu(page, "Coach");
  await list(page, "Mode").focus();
  await press(page, "s");
  await expect(list(page, "Mode").locator(":checked")).toHaveText("Sprint 20");
  await expect(action(page, "sound")).toHaveAttribute("aria-pressed", "true");
  await closeDialog(page);
  await action(page, "help").focus();
  await press(page, "Space");
  await expect(dialog(page)).toBeVisible();
  await expectStatus(page, "ready");
});

test("the focus that a closed menu leaves on its button swallows no play key", async ({ page }) => {
  await open(page);
  await action(page, "menu").focus();
  await press(page, "Enter");
  await expect(dialog(page)).toBeVisible();
  await closeDialog(page);
  await press(page, "Space");
  await expectStatus(page, "fall");
  await drop(page);
  expect(await stackCells(page)).toHaveLength(4);
});

test("a click with a count and no press, as from Firefox's screen readers, moves the piece once", async ({ page }) => {
  await startZen(page);
  const piece = await pieceCells(page);
  await action(page, "left").dispatchEvent("click", { detail: 1 });
  expect(await pieceCells(page)).toEqual(shifted(piece, 0, -1));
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
