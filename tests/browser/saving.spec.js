// The game is never lost: closed, killed, hidden, or open in two tabs.

import { RULE_SETS, expect, test } from "./support/fixtures.js";
import {
  COUNTDOWN_MS, awaitNextPiece, drop, expectStatus, giveUp, notice, open, press, reload, setFocused,
  setHidden, start, stat,
} from "./support/game.js";
import { readGame, stackCells } from "./support/screen.js";
import { plantStorage, readStorage } from "./support/storage.js";

async function openTab(context) {
  const tab = await context.newPage();
  await open(tab);
  return tab;
}

for (const rules of RULE_SETS) {
  test(`${rules}: a tab closed in mid-game reopens at the same piece, after a countdown`, async ({ page, context }) => {
    await start(page, `?rules=${rules}&seed=1`);
    await drop(page, 2);
    await press(page, "ArrowDown", "ArrowLeft", "ArrowUp");
    const game = await readGame(page);
    await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);

    const tab = await openTab(context);
    expect(await readGame(tab)).toEqual(game);
    for (const seconds of [2, 1]) {
      await expectStatus(tab, "paused");
      await expect(tab.getByText(`${seconds}Pause cancels`)).toBeVisible();
      await tab.clock.runFor(1000);
    }
    await expectStatus(tab, "fall");
    expect(await readGame(tab)).toEqual(game);
  });
}

test("a play key skips the countdown, and Pause cancels it for good", async ({ page }) => {
  await start(page);
  await reload(page);
  await press(page, "ArrowLeft");
  await expectStatus(page, "fall");
  await reload(page);
  await press(page, "p");
  await reload(page);
  await page.clock.runFor(2 * COUNTDOWN_MS);
  await expectStatus(page, "paused");
});

test("a browser killed with no event loses only the falling piece's moves", async ({ page, otherDevice }) => {
  await start(page);
  await drop(page, 3);
  await press(page, "ArrowLeft");
  // What is in storage now is all that a killed browser would leave.
  await plantStorage(otherDevice, await readStorage(page));
  await open(otherDevice);
  await expectStatus(otherDevice, "paused");
  await expect(stat(otherDevice, "score")).toHaveText("3");
  expect(await stackCells(otherDevice)).toEqual(await stackCells(page));
});

test("a hidden tab saves, and loses no rows however long it waits", async ({ page, otherDevice }) => {
  await start(page);
  await press(page, "ArrowLeft");
  const game = await readGame(page);
  await setHidden(page, true);
  await plantStorage(otherDevice, await readStorage(page));
  await open(otherDevice);
  expect(await readGame(otherDevice)).toEqual(game);

  await page.clock.runFor(60_000);
  await expectStatus(page, "paused");
  await setHidden(page, false);
  await page.clock.runFor(COUNTDOWN_MS);
  await expectStatus(page, "fall");
  expect(await readGame(page)).toEqual(game);
});

test.describe("when a second tab takes up the game", () => {
  let newer;
  test.beforeEach(async ({ page, context }) => {
    await start(page, "?mode=zen");
    await drop(page);
    newer = await openTab(context);
    await press(newer, "ArrowDown");
    await expectStatus(page, "paused");
    await awaitNextPiece(newer);
    await drop(newer, 2);
  });

  test("the first pauses, says why, and resumes from the newer game", async ({ page }) => {
    await expect(notice(page, "another tab")).toBeVisible();
    await press(newer, "p");
    await expect(async () => {
      await setFocused(page, true);
      expect(await readGame(page)).toEqual(await readGame(newer));
    }).toPass();
    await press(page, "ArrowDown");
    await expectStatus(page, "fall");
    await expect(stat(page, "score")).toHaveText("3");
  });

  test("hiding and closing the first does not write over it", async ({ page, context }) => {
    await press(newer, "p");
    const game = await readGame(newer);
    await setHidden(page, true);
    await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
    expect(await readGame(await openTab(context))).toEqual(game);
  });
});

test("a best score reaches other tabs, and a worse game there does not lower it", async ({ page, context }) => {
  const older = await openTab(context);
  await start(page, "");
  await drop(page, 3);
  await giveUp(page);
  await expect(stat(older, "best")).toHaveText("3");
  await press(older, "Space");
  await drop(older);
  await giveUp(older);
  await reload(page);
  await expect(stat(page, "best")).toHaveText("3");
});
