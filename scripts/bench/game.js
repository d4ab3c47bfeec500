// Steps through our own page that several measures share.

import assert from "node:assert/strict";
import { OURS } from "./sites.js";
import { stopwatch } from "./stopwatch.js";

/** With no gravity, a game lasts as long as a measure needs. */
export const MODERN_ZEN = "?rules=modern&mode=zen&seed=1";
/** It shows only once the whole run has been checked. */
export const SCRUBBER = ".transport input[type=range]";

/** How the key of each saved game starts. */
export const GAME_KEYS = "brickfall.v2.game.";

/** @typedef {import("./visit.js").Page} Page */

/** @param {Page} page With one saved game. */
export const lengthOfSave = (page) =>
  page.evaluate((start) => Object.entries(localStorage).find(([key]) => key.startsWith(start))?.[1].length ?? 0, GAME_KEYS);

/**
 * @param {Page} page
 * @param {string} url
 */
export async function openPage(page, url) {
  await page.goto(url);
  await page.waitForSelector("[data-status=ready]");
}

/**
 * @param {Page} page
 * @param {string} url
 */
export async function startGame(page, url) {
  await openPage(page, url);
  await page.keyboard.press("Space");
  await page.waitForSelector(OURS.falling);
}

/**
 * @param {Page} page
 * @param {string} text
 * @param {string} outcome A selector.
 * @returns {Promise<number>} The milliseconds from the drop until the outcome shows.
 */
export async function dropFile(page, text, outcome) {
  const files = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "run.txt"));
    return transfer;
  }, text);
  return stopwatch(page, { from: "drop", until: outcome }, () =>
    files.evaluate((dataTransfer) => document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }))),
  );
}

/**
 * Every cell that was dealt is in a cleared row or in the stack.
 * @param {Page} page
 * @param {number} pieces
 */
export async function assertPiecesLocked(page, pieces) {
  const lines = Number(await page.locator("[data-stat=lines]").textContent());
  const width = await page.locator(".matrix > :first-child > *").count();
  const stacked = await page.locator(".matrix .c:not(.live)").count();
  assert.equal((lines * width + stacked) / 4, pieces, "the pieces were not all played");
}
