// Rooms on a real relay, and a walk through their screens. It works in either language.

import { expect } from "@playwright/test";

import { startRelay } from "../../../scripts/relay.js";
import { test as base } from "./fixtures.js";
import { action, expectStatus, press, result } from "./game.js";
import { readStatus } from "./screen.js";

/** The countdown, a reconnection before it, and time for a slow machine. */
const START_TIMEOUT = { timeout: 30_000 };

export const test = base.extend({
  realTime: [true, { option: true }],

  /** Starts a relay that ends with the test. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  newRelay: async ({}, use) => {
    const relays = [];
    await use(async (options) => relays[relays.push(await startRelay(options)) - 1]);
    await Promise.all(relays.map((relay) => relay.kill()));
  },

  relay: async ({ newRelay }, use) => use(await newRelay()),
});

export const inviteLink = (page) => page.locator("[data-invite-link]");
export const holdup = (page) => page.locator(".holdup");

/** @returns {Promise<string>} The invitation. */
export async function openRoom(page, url, query = "rules=modern") {
  await page.goto(`${url}?mode=versus&opponent=online&${query}`);
  return inviteLink(page).inputValue();
}

export async function join(page, link) {
  await page.goto(link);
  await expect(action(page, "ready")).toBeVisible();
}

export async function expectPlay(...pages) {
  for (const page of pages) {
    await expect(page.locator("[data-status=fall] .matrix .live").first()).toBeAttached(START_TIMEOUT);
  }
}

export async function startRound(...pages) {
  for (const page of pages) {
    await expect(page.locator(".main:is([data-action=ready], [data-action=again]):not(.guarded *)")).toBeVisible();
    await press(page, "Space");
  }
  await expectPlay(...pages);
}

/** Piles pieces in the middle until the round ends. */
export async function lose(page) {
  while (!["over", "ready"].includes(await readStatus(page))) await page.keyboard.press("Space", { delay: 60 });
  await expect(result(page)).toBeVisible();
}

/** Yields each screen as `[name, the page that shows it]`. It has a relay and three devices of its own. */
export async function* onlineScreens(browser, rules, lang) {
  const [relay, errors] = [await startRelay(), []];
  const contexts = await Promise.all([1, 2, 3].map(() => browser.newContext()));
  try {
    for (const context of contexts) {
      context.on("weberror", (event) => errors.push(event.error().message));
      // A phone has a share sheet, and so one more button.
      await context.addInitScript(() => (navigator.share = async () => {}));
    }
    yield* roomScreens(await Promise.all(contexts.map((context) => context.newPage())), relay.url, rules, lang);
    expect(errors, "errors in the pages").toEqual([]);
  } finally {
    await Promise.all([relay.kill(), ...contexts.map((context) => context.close())]);
  }
}

async function* roomScreens([host, guest, watcher], url, rules, lang) {
  const link = (await openRoom(host, url, `rules=${rules}&lang=${lang}&first-to=2`)).replace("#", `?lang=${lang}#`);
  yield ["invitation", host];
  await join(guest, link);
  await guest.locator(".company input").fill("Wilhelmina Woods");
  await press(guest, "Enter", "Space");
  await expect(host.locator(".company")).toContainText("Wilhelmina Woods");
  yield ["room of the host", host];
  yield ["room of a guest who is ready", guest];

  await startRound(host);
  await press(host, "p");
  await expect(action(guest, "quit")).toBeVisible();
  yield ["own pause", host];
  yield ["the other's pause", guest];
  await watcher.goto(link);
  await expectStatus(watcher, "watch");
  await expect(watcher.locator(".watching")).toBeVisible();
  yield ["watching", watcher];

  await press(host, "p");
  await lose(guest);
  await expect(guest.locator(".guarded")).toHaveCount(0);
  await press(guest, "Space");
  await expect(host.locator(".awaited")).toBeVisible();
  yield ["result", host];
  yield ["result for a watcher", watcher];

  await startRound(host);
  await press(guest, "p");
  await action(host, "quit").click();
  await expect(host.locator("[data-result=unfinished]:not(.guarded)")).toBeVisible();
  yield ["void round", host];
  await watcher.goto(`./?rules=${rules}&lang=${lang}&mode=versus&opponent=online`);
  await expect(watcher.locator(".halt")).toContainText(/relay|中继/);
  yield ["no relay", watcher];
}
