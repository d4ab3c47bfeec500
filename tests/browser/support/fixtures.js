// The `test` that every spec uses: time stands still until a test moves it, chance is fixed, and any error fails it.

import { test as base, expect } from "@playwright/test";

export { expect };

const NOON = Date.parse("2030-03-14T12:00:00Z");

/** Runs in the page. Each load on each device has numbers of its own, which are the same in every run. */
function fixChance(device) {
  if (location.protocol !== "http:") return;
  const loads = Number(document.cookie.match(/loads=(\d+)/)?.[1] ?? 0) + 1;
  document.cookie = `loads=${loads}; path=/`;
  let state = 1000 * device + loads;
  const nextByte = () => (state = Math.imul(state ^ (state >>> 15), 2246822519) + 1013904223) >>> 24;
  crypto.getRandomValues = (bytes) => (bytes.forEach((_, index) => (bytes[index] = nextByte())), bytes);
}

async function prepare(context, { pageErrors, realTime, device }) {
  await context.addInitScript(fixChance, device);
  // Chromium refuses a site that it has never seen, and the game then has something to say.
  await context.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => true));
  context.on("weberror", (event) => pageErrors.push(event.error().message));
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      reportError(new Error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`)),
    ),
  );
  if (realTime) return;
  await context.clock.install({ time: NOON - 3_600_000 });
  await context.clock.pauseAt(NOON);
}

export const test = base.extend({
  realTime: [false, { option: true }],

  /** A test that provokes an error takes it out of this list. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  pageErrors: async ({}, use) => {
    const errors = [];
    await use(errors);
    expect(errors, "errors in the page").toEqual([]);
  },

  context: async ({ context, pageErrors, realTime }, use) => {
    await prepare(context, { pageErrors, realTime, device: 1 });
    await use(context);
  },

  /** Opens a page that shares no storage with any other. */
  newDevice: async ({ browser, pageErrors, realTime }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      await prepare(context, { pageErrors, realTime, device: 1 + contexts.push(context) });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  otherDevice: async ({ newDevice }, use) => use(await newDevice()),
});

export const RULE_SETS = ["handheld", "colour", "modern"];
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
