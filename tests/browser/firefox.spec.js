// The main game in Firefox, over WebDriver BiDi: Playwright can drive only its own build of it.

import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../../scripts/browsers.js";
import { SPACE, clearALine } from "./support/bot.js";
import { expectPlay, holdup, openRoom, test as base } from "./support/online.js";
import { awaitNextPiece, expectStatus } from "./support/polling.js";
import { readGame, readStatus } from "./support/screen.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  firefox: async ({}, use) => {
    const browser = await puppeteer.launch({ browser: "firefox", executablePath: findBrowser("firefox") });
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    await browser.close();
    expect(errors, "errors in the page").toEqual([]);
  },
});

test.skip(!findBrowser("firefox"), "Firefox is not installed");

test("Firefox clears a line, survives a reload, and plays to the end", async ({ firefox: page, baseURL }) => {
  test.slow();
  // Time is real here, so the line is cleared in Zen, which waits for a slow machine.
  await page.goto(`${baseURL}?mode=zen&seed=1&lang=en`);
  await expectStatus(page, "ready");
  await page.keyboard.press(SPACE);
  await clearALine(page, awaitNextPiece);

  await page.keyboard.press("ArrowLeft");
  const game = await readGame(page);
  await page.reload();
  await expectStatus(page, "fall");
  expect(await readGame(page)).toEqual(game);

  await page.goto(`${baseURL}?mode=marathon&seed=1&lang=en`);
  await expectStatus(page, "ready");
  await page.keyboard.press(SPACE);
  await page.waitForSelector(".matrix .live");
  const dropOnce = async () => (await page.keyboard.press(SPACE), readStatus(page));
  await expect.poll(dropOnce, { intervals: [100], timeout: 60_000 }).toBe("over");
  await expectStatus(page, "ready");
  const { score } = await readGame(page);
  expect(score).toBeGreaterThan(0);
  expect(await page.$eval("[aria-live]", (region) => region.textContent)).toContain(`Game over. Score ${score}.`);
});

test("Firefox is back in its round soon after a relay that was away for 30 s", async ({ firefox, page: host, newRelay }, info) => {
  test.slow();
  const relay = await newRelay();
  await firefox.goto(await openRoom(host, relay.url));
  await firefox.waitForSelector("[data-action=ready]");
  await firefox.evaluate(() => {
    window.dialled = 0;
    window.WebSocket = new Proxy(WebSocket, { construct: (Socket, args) => (window.dialled++, new Socket(...args)) });
  });
  for (const side of [firefox, host]) await side.keyboard.press(SPACE);
  await expectStatus(firefox, "fall");

  await relay.kill();
  await expect(holdup(host)).toContainText("no connection");
  await host.waitForTimeout(30_000);
  // Each socket that failed would make Firefox hold back the next for longer.
  expect(await firefox.evaluate(() => window.dialled)).toBe(0);
  await newRelay({ port: relay.port });
  const backAt = Date.now();
  await expectStatus(firefox, "fall");
  info.annotations.push({ type: "playing again after", description: `${Date.now() - backAt} ms` });
  await expectPlay(host);
  expect(await firefox.evaluate(() => window.dialled)).toBe(1);
});
