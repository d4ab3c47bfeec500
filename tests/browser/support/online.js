// Rooms on a real relay, and a walk through their screens. It works in any language.

import { expect } from "@playwright/test";

import { startRelay } from "../../../scripts/relay.js";
import { test as base } from "./fixtures.js";
import { action, closeDialog, expectStatus, press, result } from "./game.js";
import { named, said } from "./languages.js";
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
export const roomCode = (page) => page.locator("[data-room-code]");
export const standings = (page) => page.locator("[data-standing]");
export const holdup = (page) => page.locator(".holdup");

/** A list that gains each WebSocket that the page opens from now on. */
export function socketsOf(page) {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  return sockets;
}

/** @returns {Promise<string>} The invitation. */
export async function openRoom(page, url, query = "first-to=1") {
  await page.goto(`${url}?mode=versus&opponent=online&${query}`);
  return inviteLink(page).inputValue();
}

export async function joinRoom(page, link) {
  await page.goto(link);
  await expect(action(page, "ready")).toBeVisible();
}

export async function joinByCode(page, url, typed) {
  await page.goto(`${url}#join`);
  await page.getByRole("textbox").fill(typed);
  await press(page, "Enter");
  await expect(action(page, "ready")).toBeVisible();
}

export async function nameSelf(page, nickname) {
  await page.locator(".nickname").fill(nickname);
  await press(page, "Enter");
}

export async function expectPlay(...pages) {
  for (const page of pages) {
    await expect(page.locator("[data-status=fall] .matrix .live").first()).toBeAttached(START_TIMEOUT);
  }
}

async function sayReady(page) {
  await expect(page.locator(".main:is([data-action=ready], [data-action=again]):not(.guarded *)")).toBeVisible();
  await press(page, "Space");
}

export async function startRound(...pages) {
  for (const page of pages) await sayReady(page);
  await expectPlay(...pages);
}

/** Piles pieces in the middle until the game ends. */
export async function lose(page) {
  while (["fall", "paused"].includes(await readStatus(page))) await page.keyboard.press("Space", { delay: 60 });
  await expect(result(page).or(page.locator(".stands"))).toBeVisible();
}

/** Yields each screen as `[name, the page that shows it]`. It has a relay and three devices of its own. */
export async function* onlineScreens(browser, rules, lang) {
  const [relay, errors] = [await startRelay(), []];
  const contexts = await Promise.all([1, 2, 3].map(() => browser.newContext()));
  try {
    for (const context of contexts) {
      context.setDefaultTimeout(START_TIMEOUT.timeout);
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

async function* roomScreens([host, guest, third], url, rules, lang) {
  const link = (await openRoom(host, url, `rules=${rules}&lang=${lang}`)).replace("#", `?lang=${lang}#`);
  yield ["invitation", host];
  await guest.goto(link.slice(0, -1));
  await expect(guest.locator(".complaint")).toBeVisible();
  yield ["a link that was cut", guest];
  await joinRoom(guest, link);
  await nameSelf(guest, "Wilhelmina Woods");
  await press(guest, "Space");
  await expect(host.locator(".is-ready")).toContainText("Wilhelmina Woods");
  yield ["room of the host", host];
  yield ["room of a guest who is ready", guest];
  await standings(host).getByRole("button").click();
  yield ["a member", host];
  await closeDialog(host);

  await startRound(host);
  await press(host, "p");
  await expect(holdup(guest)).toBeVisible();
  yield ["own pause", host];
  yield ["the other's pause", guest];
  await third.goto(link);
  await expectStatus(third, "watch");
  await expect(third.locator(".watching")).toBeVisible();
  yield ["watching", third];

  await press(host, "p");
  await lose(guest);
  for (const page of [guest, third]) await sayReady(page);
  await expect(host.locator(".awaited")).toBeVisible();
  yield ["result", host];
  yield ["result for a watcher", third];

  for (const kind of ["battle", "race"]) {
    await startRound(...(kind === "race" ? [guest, third, host] : [host]));
    await expectPlay(guest, third);
    // The others must stay in, however long these screens are looked at.
    await Promise.all([guest, third, host].map((page) => page.evaluate(holdClock, true)));
    yield [`playing a ${kind} of three`, guest];
    await Promise.all([guest, third, host].map((page) => page.evaluate(holdClock, false)));
    await quitRound(host);
    await expect(host.locator(".stands")).toBeVisible();
    await Promise.all([guest, third, host].map((page) => page.evaluate(holdClock, true)));
    yield [`watching a ${kind}`, host];
    await Promise.all([guest, third, host].map((page) => page.evaluate(holdClock, false)));
    for (const page of kind === "race" ? [guest, third] : [guest]) await quitRound(page);
    await expect(host.locator("[data-result]:not(.guarded)")).toBeVisible();
    yield [`result of a ${kind}`, host];
    await host.getByRole("button", { name: named("room") }).click();
    if (kind === "battle") await host.locator(".terms [aria-pressed=false]").click({ delay: 400 });
    yield [`room after a ${kind}`, host];
  }
  const second = await host.context().newPage();
  await second.goto(link);
  await expect(second.locator(".halt .main")).toBeVisible();
  yield ["a second tab", second];
  await third.goto(`./?rules=${rules}&lang=${lang}&mode=versus&opponent=online`);
  await expect(third.locator(".halt")).toContainText(said(lang, "no-relay"));
  yield ["no relay", third];
}

/** A page that was turned has paused already. */
async function quitRound(page) {
  await expect.poll(async () => ((await action(page, "quit").count()) || press(page, "p"))).toBeTruthy();
  await action(page, "quit").click();
}

/** Runs in the page. It stops the clock that the game reads, or lets it go on from there. */
function holdClock(isHeld) {
  const real = () => Performance.prototype.now.call(performance);
  const [shown, from] = [performance.now(), real()];
  performance.now = () => (isHeld ? shown : shown + real() - from);
}
