// A week of play on the released page, which leaves every kind of thing that it can store.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.js";
import {
  COUNTDOWN_MS, button, closeMenu, dialog, expectStatus, giveUp, open, openMenu, play, press, readGame, runUntil,
  start, topOut,
} from "./page.js";

/** @typedef {import("./page.js").Page} Page */

export const FIRST_DAY = "2030-03-09T09:00:00Z";
/** More than any goal takes. */
const TO_THE_END = 400;

const CHOICES = { "Language 语言": "English", "Shell colour": "Mint", "Handheld pace": "Original", "Play by ear": "Never" };
const SWITCHES = ["Sound", "Left-handed layout", "Vibration", "Patterns on pieces", "Ghost", "Show finesse"];
const NUMBERS = { Volume: 35, "Repeat delay": 110, "Repeat interval": 15, "Soft-drop factor": 12, "Ignore Drop": 40 };

/** @param {Page} page */
async function changeSettings(page) {
  await openMenu(page, "Settings");
  for (const [label, choice] of Object.entries(CHOICES)) await dialog(page).getByLabel(label).selectOption(choice);
  for (const label of SWITCHES) await dialog(page).getByLabel(label).click();
  for (const [label, number] of Object.entries(NUMBERS)) {
    await dialog(page).getByLabel(label).fill(String(number));
    await dialog(page).getByLabel(label).blur();
  }
  await closeMenu(page);
}

/** @type {(page: Page, index: number) => Promise<void>} */
async function tapPadButton(page, index) {
  for (const held of [-1, index, -1]) {
    await page.evaluate((held) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === held }));
      const pad = { index: 0, mapping: "standard", connected: true, axes: [0, 0], buttons };
      Object.assign(navigator, { getGamepads: () => [pad] });
      dispatchEvent(new Event("gamepadconnected"));
    }, held);
    await page.clock.runFor(50);
  }
}

/** @param {Page} page */
async function changeBindings(page) {
  await openMenu(page, "Controls");
  // X turns by default, so it is a conflict.
  for (const [action, key] of [["Left", "j"], ["Right", "l"], ["Hold", "Shift"], ["Share", "u"], ["Turn back", "x"]]) {
    await button(page, `Add a key for ${action}`).click();
    await press(page, key);
  }
  await button(page, "Add a key for Rewind").click();
  await tapPadButton(page, 6);
  await button(page, "Remove C from Hold").click();
  await button(page, "Remove S from Sound").click();
  await page.getByRole("button", { name: /^Remove Pad .* from Restart$/ }).click();
  await closeMenu(page);
}

/** @type {(page: Page, query: string, pieces: number) => Promise<void>} */
async function playOut(page, query, pieces) {
  await start(page, query);
  await play(page, pieces);
  await topOut(page);
}

/**
 * The link to the run on the screen.
 * @param {Page} page
 */
async function share(page) {
  await page.locator("[data-action=share]:visible").click();
  const link = await page.locator("[data-share-link]").inputValue();
  await closeMenu(page);
  return link;
}

/** @param {Page} page In the viewer. */
async function takeOver(page) {
  await button(page, "Take over").click();
  await page.clock.runFor(COUNTDOWN_MS);
  await expectStatus(page, "fall");
  await topOut(page);
}

/** @param {Page} page */
async function earnEachMark(page) {
  await playOut(page, "?rules=colour&mode=marathon&seed=7", 9);

  await start(page, "?rules=handheld&mode=marathon");
  await press(page, "h");
  await page.locator(".matrix .hint").first().waitFor();
  await press(page, "h");
  await topOut(page);

  await start(page, "?rules=modern&mode=zen");
  await play(page, 14);
  await press(page, "Backspace", "Backspace");
  await topOut(page);

  await openMenu(page, "Replays");
  await page.getByRole("button", { name: /^Watch Modern · Sprint/ }).click();
  await expectStatus(page, "watch");
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight");
  await takeOver(page);

  await open(page, `#${readFileSync(join(ROOT, "tests/golden/modern-1-marathon.txt"), "utf8").trim()}`);
  await expectStatus(page, "watch");
  await press(page, "ArrowRight", "ArrowRight");
  await takeOver(page);

  await open(page, "?rules=colour&mode=marathon");
  await openMenu(page, "Coach");
  await button(page, "Watch the coach").click();
  await runUntil(page, async () => (await readGame(page)).lines > 0);
  await takeOver(page);
}

/**
 * Ends paused in a game, with another behind Continue.
 * @param {Page} page
 * @returns {Promise<Record<string, string>>} The links that were shared on the way, by name.
 */
export async function playCareer(page) {
  /** @type {Record<string, string>} */
  const links = {};
  /** @param {number} day */
  const goToDay = (day) => page.clock.setSystemTime(Date.UTC(2030, 2, day, 9));

  await playOut(page, "?rules=handheld&mode=marathon", 12);
  await playOut(page, "?rules=modern&mode=marathon", 25);
  await playOut(page, "?rules=modern&mode=daily", TO_THE_END);
  await changeSettings(page);
  await changeBindings(page);

  await goToDay(12);
  await playOut(page, "?rules=modern&mode=daily", TO_THE_END);
  for (const pieces of [30, 6, 18]) await playOut(page, "?rules=handheld&mode=marathon", pieces);
  links["Handheld Marathon at the Original pace, topped out"] = await share(page);
  for (const pieces of [10, 28]) await playOut(page, "?rules=colour&mode=marathon", pieces);

  await goToDay(13);
  await playOut(page, "?rules=colour&mode=daily", TO_THE_END);
  await playOut(page, "?rules=modern&mode=dig", TO_THE_END);
  await playOut(page, "?rules=colour&mode=ultra", 20);
  await playOut(page, "?rules=handheld&mode=sprint", 5);

  await goToDay(14);
  await playOut(page, "?rules=modern&mode=daily", TO_THE_END);
  await playOut(page, "?rules=modern&mode=sprint", TO_THE_END);
  links["Modern Sprint with the player's own handling, finished"] = await share(page);
  await earnEachMark(page);
  links["Colour Marathon, taken over from the coach"] = await share(page);

  await start(page, "?rules=colour&mode=marathon&level=2&lines=1");
  await play(page, 11);
  await giveUp(page);

  await start(page, "?rules=modern&mode=marathon&level=3&lines=2");
  await play(page, 16);
  await press(page, "Shift", "j", "ArrowDown", "ArrowDown", "p");
  await expectStatus(page, "paused");
  links["Modern Marathon from level 3 with two start lines, unfinished"] = await share(page);
  return links;
}
