// The analysis screen and the imported games.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { button, drop, dropFile, giveUp, open, press, start } from "./game.js";
import { golden } from "./golden.js";
import { named } from "./languages.js";
import { stackCells } from "./screen.js";

const read = (path) => readFileSync(join(import.meta.dirname, "../../..", path), "utf8");

export const SOLO = read("tests/data/solo.ttr");
export const CHEESE = read("fuzz/seeds/jstris/cheese.txt");

/** Two rounds in which both sides play the solo game. */
export function matchOf(names) {
  const round = names.map((username) => ({ username, replay: JSON.parse(SOLO).replay }));
  return JSON.stringify({ version: 1, gamemode: null, replay: { rounds: [round, round] } });
}

export const panel = (page) => page.locator(".analysis");
export const awaitReview = (page) => expect(page.locator(".analysis .accuracy")).toBeVisible();

/** Piles pieces in the middle and opens the review. Returns the stack that each piece came to. */
export async function reviewBadGame(page, rules) {
  await start(page, `?rules=${rules}&mode=zen&seed=1`);
  const stacks = [];
  for (let piece = 0; piece < 7; piece++) {
    stacks.push(await stackCells(page));
    await drop(page);
  }
  await giveUp(page);
  await button(page, "Review").click();
  await awaitReview(page);
  return stacks;
}

/** Yields the name of each state as it is reached. It works in any language. */
export async function* analysisScreens(page, rules, lang) {
  await open(page, `?lang=${lang}#${golden(`${rules}-1-mashed-keys`).text}`);
  await page.getByRole("button", { name: named("review") }).click();
  await awaitReview(page);
  await press(page, "End");
  yield "summary";
  await press(page, "h");
  await expect(page.locator(".move .lines")).toBeVisible();
  yield "mistake";
  await page.locator(".move .lines button").first().click();
  yield "line";
  await page.locator(".analysis .close").click();
  await dropFile(page, matchOf(["a_long_player_name_with_no_space", "bo"]));
  await expect(page.locator(".sides-of-round")).toHaveCount(2);
  yield "rounds";
  await page.locator(".sides-of-round button").first().click();
  await expect(page.locator(".rival")).toBeVisible();
  await awaitReview(page);
  yield "imported match";
  await page.locator(".analysis .close").click();
  await page.locator("dialog .close").click();
  await expect(page.locator("[data-imported-game]")).toHaveCount(1);
  yield "imported games";
}
