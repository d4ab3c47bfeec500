// Races on the released page, each left paused half-way.

import { button, closeMenu, expectStatus, open, openMenu, play, press, runUntil, start, topOut } from "./page.js";

/** @typedef {import("./page.js").Page} Page */

/** @param {Page} page */
async function raceAWhile(page) {
  await expectStatus(page, "fall");
  await play(page, 6);
  await runUntil(page, async () => (await page.locator(".rival .mini .c:not(.live)").count()) > 0);
  await press(page, "p");
  await expectStatus(page, "paused");
}

/** @param {Page} page */
export async function raceTheCoach(page) {
  await open(page, "?rules=modern&mode=sprint");
  await openMenu(page, "Coach");
  await button(page, "Steady").click();
  await raceAWhile(page);
}

/**
 * This player has also bound A, which the released game leaves free.
 * @param {Page} page
 */
export async function raceAReplay(page) {
  await openMenu(page, "Controls");
  await button(page, "Add a key for Left").click();
  await press(page, "a");
  await closeMenu(page);
  await start(page, "?rules=colour&mode=marathon");
  await play(page, 30);
  await topOut(page);
  await openMenu(page, "Records");
  await page.getByRole("button", { name: /^Race 1\./ }).click();
  await raceAWhile(page);
}
