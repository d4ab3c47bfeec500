// The released page as a player uses it. The tests' own helpers follow today's page, so they cannot serve.

import { expect } from "@playwright/test";
import { chooseKeys } from "../bench/bot.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{browser: import("@playwright/test").Browser, origin: string}} Site */
/** @typedef {Record<string, string>} Stored */

const KEY_MS = 60;
const CURTAIN_MS = 1600;
export const COUNTDOWN_MS = 2000;

/** @type {(scope: Page | import("@playwright/test").Locator, name: string) => import("@playwright/test").Locator} */
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
/** @param {Page} page */
export const dialog = (page) => page.getByRole("dialog");
/** @type {(page: Page, name: string) => import("@playwright/test").Locator} */
export const list = (page, name) => page.getByRole("combobox", { name, exact: true });

/** @param {Page} page */
const readStatus = (page) => page.locator("[data-status]").getAttribute("data-status");
/** @type {(page: Page, status: string) => Promise<void>} */
export const expectStatus = (page, status) => expect(page.locator("[data-status]")).toHaveAttribute("data-status", status);

/**
 * A browser of its own, in UTC, whose clock moves only when it is told to.
 * @param {Site} site
 * @param {string} time
 * @param {Stored} [stored]
 */
export async function newPlayer({ browser, origin }, time, stored = {}) {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    baseURL: origin,
    locale: "en-GB",
    timezoneId: "UTC",
    serviceWorkers: "block",
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
  });
  await context.clock.install({ time: Date.parse(time) - 3_600_000 });
  await context.clock.pauseAt(time);
  const page = await context.newPage();
  await open(page);
  return page;
}

/** @param {Page} page */
export async function open(page, address = "") {
  await page.goto(`/${address}`);
  await page.locator("[data-status]").waitFor();
}

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.clock.runFor(KEY_MS);
  }
}

/** @type {(page: Page, tab: string) => Promise<void>} */
export async function openMenu(page, tab) {
  if (!(await dialog(page).isVisible())) await page.locator("[data-action=menu]:visible").click();
  await button(dialog(page), tab).click();
}

/** @param {Page} page */
export async function closeMenu(page) {
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
}

/** @type {(page: Page, query: string) => Promise<void>} */
export async function start(page, query) {
  await open(page, query);
  await press(page, "Space");
  await expectStatus(page, "fall");
}

/**
 * Plays well, until the game ends or `pieces` are down.
 * @param {Page} page
 * @param {number} pieces
 */
export async function play(page, pieces) {
  // A timed mode's "ready, go" takes no keys.
  while (await page.getByText(/^(Ready|Go!)$/).first().isVisible()) await page.clock.runFor(2 * KEY_MS);
  const bot = await page.evaluateHandle(chooseKeys, { pieces, keepsWell: false });
  while ((await readStatus(page)) === "fall") {
    const keys = await bot.evaluate((bot) => bot.next().value);
    if (!keys) return;
    await press(page, ...keys);
    if (keys.length === 0) await page.clock.runFor(2 * KEY_MS);
  }
}

/**
 * Drops every piece where it appears until the game ends, and waits for its summary.
 * @param {Page} page
 */
export async function topOut(page) {
  while ((await readStatus(page)) === "fall") {
    await page.keyboard.press("Space");
    await page.clock.runFor(1000);
  }
  await page.clock.runFor(CURTAIN_MS);
  await expectStatus(page, "ready");
}

/** @param {Page} page */
export async function giveUp(page) {
  await press(page, "r");
  await page.clock.runFor(CURTAIN_MS);
  await expectStatus(page, "ready");
}

/**
 * Runs the clock while the coach's worker answers in real time.
 * @param {Page} page
 * @param {() => Promise<boolean>} isDone
 */
export async function runUntil(page, isDone) {
  const step = async () => (await page.clock.runFor(250), isDone());
  await expect.poll(step, { intervals: [50], timeout: 60_000 }).toBe(true);
}

/**
 * The field's rows, top first (`#` stack, `@` falling piece, `.` empty), and the figures beside it.
 * @param {Page} page
 */
export const readGame = (page) =>
  page.evaluate(() => {
    /** @param {Element} cell */
    const mark = ({ classList }) => (classList.contains("live") ? "@" : classList.contains("c") ? "#" : ".");
    /** @param {string} name */
    const stat = (name) => Number(document.querySelector(`[data-stat=${name}]`)?.textContent);
    const field = [...document.querySelectorAll(".matrix > *")].map((row) => [...row.children].map(mark).join(""));
    return { field, score: stat("score"), lines: stat("lines"), level: stat("level") };
  });

/** @type {(page: Page) => Promise<Stored>} */
export const readStorage = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).sort()));
