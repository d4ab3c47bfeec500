// Learn's screens, and the keys that solve its lessons.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { action, closeDialog, dialog, expectStatus, open, press, result } from "./game.js";

const KEYS = { Left: "ArrowLeft", Right: "ArrowRight", SoftDrop: "ArrowDown", HardDrop: "Space", RotateCw: "x", RotateCcw: "z", Hold: "c" };
const SETTLED_MS = 1500;

/** Each position's name and keys, as `src/screens/learn/tests/lessons_played.rs` checks them. */
export const LESSON_KEYS = readFileSync(new URL("../../../src/screens/learn/tests/lesson-keys.txt", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" "));

/** A name that ends in `~` is kept down until the piece stops. */
export async function keyIn(page, names) {
  for (const name of names) {
    const key = KEYS[name.replace("~", "")];
    await page.keyboard.down(key);
    if (name.endsWith("~")) await page.clock.runFor(SETTLED_MS);
    await page.keyboard.up(key);
    if (name === "HardDrop") await page.clock.runFor(SETTLED_MS);
  }
}

export const brief = (page) => page.locator(".brief");

/** Yields the name of each screen of Learn on the console. */
export async function* learnScreens(page, rules, lang) {
  const visit = async (fragment, shown) => {
    await open(page, `?rules=${rules}&lang=${lang}${fragment}`);
    await expect(page.locator(shown)).toBeVisible();
  };
  await visit("#learn", ".hub");
  yield "hub";
  await visit(rules === "handheld" ? "#lesson-flat-3" : "#lesson-hold-4", ".brief");
  yield "lesson";
  await press(page, "Space");
  await expectStatus(page, "fall");
  yield "lesson in play";
  await press(page, "Space");
  await expect(result(page)).toBeVisible();
  yield "lesson failed";
  await action(page, "show").click();
  await expect(page.locator(".strokes li").first()).toBeVisible();
  yield "lesson shown";
  await visit("#lesson-finesse-3", ".brief");
  await press(page, "z", "Space");
  await expect(page.locator(".stars")).toBeVisible();
  yield "lesson solved";
}

/** And of each of its pages in the dialog. */
export async function* learnPages(page, lang) {
  await open(page, `?lang=${lang}#practice`);
  await expect(dialog(page).locator(".aside").first()).toBeVisible();
  yield "no practice";
  await closeDialog(page);
  await page.locator(".packs button").first().press("Enter");
  await expect(page.locator(".numbers")).toBeVisible();
  yield "pack";
  await page.locator(".numbers button").first().press("Enter");
  await action(page, "share").press("Enter");
  await expect(page.locator("[data-share-link]")).toBeVisible();
  yield "a puzzle's link";
}
