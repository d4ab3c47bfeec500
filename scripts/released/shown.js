// Reads what the released page shows of a player's storage, each time in a browser that has only that.

import { dialog, expectStatus, list, newPlayer, open, openMenu, readGame } from "./page.js";

/** @typedef {import("./page.js").Page} Page */
/** @typedef {import("./page.js").Site} Site */
/** @typedef {import("./page.js").Stored} Stored */

/** When the page is read. The browser tests' clock stands at the same time. */
export const NOW = "2030-03-14T12:00:00Z";

/**
 * Each field's value, by its label.
 * @param {import("@playwright/test").Locator} scope
 */
const readFields = (scope) =>
  scope.locator("label").evaluateAll((labels) => {
    /** @param {any} field */
    const valueOf = (field) => {
      if (field.selectedOptions) return field.selectedOptions[0].textContent;
      return field.type === "checkbox" ? field.checked : Number(field.value);
    };
    return Object.fromEntries(labels.map((label) => [label.children[0].textContent, valueOf(label.children[1])]));
  });

/**
 * The two texts and the buttons of each line.
 * @param {import("@playwright/test").Locator} lines
 */
const readLines = (lines) =>
  lines.evaluateAll((lines) =>
    lines.map((line) => {
      const [label, note, ...buttons] = [...line.children].map((child) => child.textContent ?? "");
      return { label, note, buttons };
    }),
  );

/** @param {Page} page */
async function readControls(page) {
  await openMenu(page, "Controls");
  const lines = await readLines(dialog(page).locator(".binding"));
  // The first button is Add.
  return Object.fromEntries(
    lines.map(({ label, note, buttons }) => [label, { keys: buttons.slice(1), conflict: note || undefined }]),
  );
}

/** @param {Page} page */
async function readRecords(page) {
  await openMenu(page, "Records");
  const [rulesList, modeList] = [list(page, "Rules"), list(page, "Mode")];
  const records = [];
  let streak;
  for (const rules of await rulesList.locator("option").allTextContents()) {
    for (const mode of await modeList.locator("option").allTextContents()) {
      await rulesList.selectOption(rules);
      await modeList.selectOption(mode);
      const [best, ...rows] = await readLines(dialog(page).locator(".entry"));
      if (mode === "Daily") streak = Number(rows.shift()?.label.replace(/\D/g, ""));
      if (best.note !== "0" || rows.length > 0) records.push({ rules, mode, best: Number(best.note), rows });
    }
  }
  return { streak, records };
}

/**
 * The game on the screen, with the line under it that names its rules, mode and marks.
 * @param {Page} page
 */
async function readPausedGame(page) {
  await expectStatus(page, "paused");
  const [{ label: title, note: marks }] = await readLines(page.locator(".ticker > *"));
  return { title, marks, ...(await readGame(page)) };
}

/** @type {(site: Site, stored: Stored) => Promise<object>} */
export async function readProfile(site, stored) {
  const page = await newPlayer(site, NOW, stored);
  const gameInProgress = await readPausedGame(page);
  await openMenu(page, "Settings");
  const settings = await readFields(dialog(page));
  const controls = await readControls(page);
  const records = await readRecords(page);
  await openMenu(page, "Replays");
  const replays = await readLines(dialog(page).locator(".entry"));

  // The ready screen, and Continue, show only when no game is in progress.
  const withoutGame = Object.entries(stored).filter(([key]) => key !== "brickfall.game");
  const idle = await newPlayer(site, NOW, Object.fromEntries(withoutGame));
  const setup = await readFields(idle.locator(".screen"));
  await idle.keyboard.press("Enter");
  const behindContinue = await readPausedGame(idle);
  return { now: NOW, settings: { ...setup, ...settings }, controls, ...records, replays, gameInProgress, behindContinue };
}

/** @type {(site: Site, stored: Stored) => Promise<object>} */
export const readRace = async (site, stored) => readPausedGame(await newPlayer(site, NOW, stored));

/** @type {(site: Site, fragment: string) => Promise<object>} */
export async function readEndOfLink(site, fragment) {
  const page = await newPlayer(site, NOW);
  await open(page, fragment);
  await expectStatus(page, "watch");
  await page.keyboard.press("End");
  return readGame(page);
}
