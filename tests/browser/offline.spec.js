// The service worker: play with the server gone, and the arrival of a second release.

import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../../scripts/paths.js";
import { serve } from "../../scripts/server.js";
import { CHEESE, SOLO, awaitReview } from "./support/analysis.js";
import { test as base, expect } from "./support/fixtures.js";
import { button, closeDialog, dropFile, expectStatus, exportAll, openMenu, setHidden } from "./support/game.js";
import { golden } from "./support/golden.js";
import { deriveRelease, fileOf } from "./support/releases.js";
import { readGame } from "./support/screen.js";

const HOME = "/games/brickfall/";
/** Several of the page's retries: long enough for a release that was going to arrive. */
const PATIENCE_MS = 3500;

const test = base.extend({
  serviceWorkers: "allow",
  realTime: true,
  /** Serves the first release at `url`. Like GitHub Pages, it lets browsers keep a file ten minutes. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const sites = { [HOME]: DIST };
    const server = await serve(sites, { cacheControl: "max-age=600" });
    await use({ ...server, url: server.origin + HOME, publish: (site, path = HOME) => (sites[path] = site) });
    await server.close();
  },
  // eslint-disable-next-line no-empty-pattern -- as above
  second: ({}, use, info) => use(deriveRelease(info.outputPath("second"), "second")),
});

const releaseOf = (site) => readFileSync(join(site, "index.html"), "utf8").match(/"release" content="(\w+)"/)[1];

/**
 * If a request wakes the old worker just as the new one takes over, Chromium waits until it has been idle for 30 s.
 * Under DevTools, which drives these tests, that time never runs out.
 */
async function stopIdleWorkers(page) {
  if (!(await page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration())?.waiting))) return;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
}

/** A release must first be fetched and stored whole. `eachTry` runs again every few seconds. */
const expectRelease = (page, site, eachTry) =>
  expect(async () => {
    await eachTry?.();
    try {
      await expect(page.locator("meta[name=release]")).toHaveAttribute("content", releaseOf(site), { timeout: 4000 });
    } catch (error) {
      await stopIdleWorkers(page);
      throw error;
    }
  }).toPass({ timeout: 30_000 });
const cacheNames = (page) => page.evaluate(async () => (await caches.keys()).sort());

/** Opens the game and waits until its own worker has stored it. */
async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => {
    const worker = navigator.serviceWorker.controller;
    return worker?.state === "activated" && worker.scriptURL === new URL("service-worker.js", location).href;
  });
}

async function startGame(page) {
  await expectStatus(page, "ready");
  await page.keyboard.press("Space");
  await expect(page.locator(".matrix .live").first()).toBeVisible();
}

async function dropAPieceAndPause(page) {
  await startGame(page);
  await page.keyboard.press("Space");
  await expect(page.locator("[data-stat=score]")).not.toHaveText("0");
  await expect(page.locator(".matrix .red")).toHaveCount(0);
  await page.keyboard.press("p");
  await expectStatus(page, "paused");
}

/** Has the browser look for a release now, and resolves to how the install ended. */
const lookForRelease = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

async function expectReleaseToWait(page) {
  expect(await lookForRelease(page)).toBe("installed");
  await page.waitForTimeout(PATIENCE_MS);
  await expectRelease(page, DIST);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).waiting?.state)).toBe("installed");
}

async function expectAHint(page) {
  await startGame(page);
  await page.keyboard.press("h");
  await expect(page.locator(".matrix .hint").first()).toBeVisible();
}

/** From a game that is ready or paused. */
async function expectEveryPart(page) {
  await page.locator("[data-status]").waitFor();
  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  expect(await exportAll(page)).toContain("section=game");
  await closeDialog(page);
  await page.keyboard.press("r");
  await button(page, "Watch").click();
  await expect(button(page, "Take over")).toBeVisible();
  await button(page, "Review").click();
  await expect(page.getByText(/Accuracy \d+%/)).toBeVisible();
}

/** Stops the server and empties the HTTP cache, so that only the service worker can answer. */
async function goOffline(page, host) {
  await host.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test.describe("after one visit, with the server gone", () => {
  for (const path of ["/", HOME, "/my%20games/方块/"]) {
    test(`the game and its coach work under ${path}`, async ({ page, host }) => {
      const url = new URL(path, host.origin);
      host.publish(DIST, url.pathname);
      await visit(page, url.href);
      await goOffline(page, host);
      await page.goto(`${url}?seed=7&utm_source=friend`);
      await expectAHint(page);
    });
  }

  test("every part that loads later works", async ({ page, host }) => {
    await visit(page, host.url);
    await goOffline(page, host);
    await page.reload();
    await expectEveryPart(page);
  });

  test("the importer works once it has been used, and is not fetched before", async ({ page, host }) => {
    const hasImporter = () =>
      page.evaluate(async () => {
        const files = await (await caches.open((await caches.keys())[0])).keys();
        return files.filter(({ url }) => url.includes("/importer-")).length === 2;
      });
    await visit(page, host.url);
    expect(await hasImporter()).toBe(false);
    await dropFile(page, SOLO);
    await awaitReview(page);
    await expect.poll(hasImporter).toBe(true);
    await goOffline(page, host);
    await page.goto(host.url);
    await dropFile(page, CHEESE);
    await expect(page.locator(".ticker")).toContainText("From Jstris");
  });

  test("Learn and the editor work", async ({ page, host }) => {
    await visit(page, host.url);
    await goOffline(page, host);
    await page.goto(`${host.url}?mode=puzzle`);
    await expect(page.locator(".brief")).toBeVisible();
    await page.keyboard.press("Space");
    await expectStatus(page, "fall");
    await page.goto(`${host.url}#v115@vhAVPJ`);
    await expectStatus(page, "edit");
  });

  test("the game opens as index.html too", async ({ page, host }) => {
    await visit(page, host.url);
    await goOffline(page, host);
    await page.goto(`${host.url}index.html?lang=zh`);
    await expectStatus(page, "ready");
  });
});

test.describe("a cache that a neighbouring site deleted", () => {
  const deleteCaches = (page) => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  const storedFiles = (page) =>
    page.evaluate(async (cacheName) => {
      const requests = (await caches.has(cacheName)) ? await (await caches.open(cacheName)).keys() : [];
      return requests.map(({ url }) => url.split("/").pop()).sort();
    }, `brickfall ${HOME} ${releaseOf(DIST)}`);

  async function expectToComeBack(page, host) {
    // Of the languages, only the one that has been used.
    const release = readdirSync(DIST).filter((name) => !/^preview|^service-worker|^importer|^messages-(?!en-)|\.gz$/.test(name));
    await expect.poll(() => storedFiles(page)).toEqual(release.sort());
    await goOffline(page, host);
    await page.reload();
    await expectRelease(page, DIST);
  }

  test.beforeEach(({ page, host }) => visit(page, host.url));

  test("comes back whole at the next visit", async ({ page, host }) => {
    await deleteCaches(page);
    await page.reload();
    await expectToComeBack(page, host);
    await expectEveryPart(page);
  });

  test("comes back whole when an open tab asks for a part", async ({ page, host }) => {
    await deleteCaches(page);
    await openMenu(page, "Data");
    await expectToComeBack(page, host);
    await expectAHint(page);
  });

  test("takes no file that is not the release's own, and tries again later", async ({ page, host }, info) => {
    const spoiled = info.outputPath("spoiled");
    cpSync(DIST, spoiled, { recursive: true });
    writeFileSync(join(spoiled, fileOf(spoiled, /^coach-.*wasm/)), "\0asm");
    host.publish(spoiled);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    // Only now, since any request of the page's would bring back the good files.
    await deleteCaches(page);
    await page.reload();
    await page.waitForTimeout(PATIENCE_MS);
    expect(await storedFiles(page)).toEqual([]);

    host.publish(DIST);
    await page.reload();
    await expectToComeBack(page, host);
    await expectAHint(page);
  });

  test("is not filled from a newer release", async ({ page, host, second }) => {
    await dropAPieceAndPause(page);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    host.publish(second);
    await deleteCaches(page);
    await page.reload();
    await expectRelease(page, second);
    await expect.poll(() => cacheNames(page)).toContain(`brickfall ${HOME} ${releaseOf(second)}`);
    await page.waitForTimeout(PATIENCE_MS);
    // The old cache may be back, empty, if the worker was about to open it when it was deleted.
    expect(await storedFiles(page)).toEqual([]);
  });
});

for (const method of ["match", "keys"]) {
  test(`when caches.${method} fails, the game comes from the network`, async ({ page, context, host }) => {
    await visit(page, host.url);
    await context.serviceWorkers()[0].evaluate((name) => {
      caches[name] = () => Promise.reject(new DOMException("Unexpected internal error.", "UnknownError"));
    }, method);
    await page.reload();
    await expectAHint(page);
    expect(await page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  });
}

test("a first visit downloads the game once, and does not reload", async ({ page, host }) => {
  let loads = 0;
  page.on("load", () => loads++);
  await visit(page, host.url);
  await page.waitForTimeout(PATIENCE_MS);
  expect(loads).toBe(1);
  expect(host.requests.filter((path) => path.includes("/game-"))).toHaveLength(1);
});

test("a game that never came up installs no worker", async ({ page, host, second }) => {
  rmSync(join(second, fileOf(second, /^game-/)));
  host.publish(second);
  await page.goto(host.url);
  await expect(page.locator("#failure")).toBeVisible();
  await page.waitForLoadState("networkidle");
  expect(host.requests).not.toContain(`${HOME}service-worker.js`);
});

test.describe("a new release", () => {
  test.beforeEach(({ page, host }) => visit(page, host.url));

  test("arrives by itself at the next visit, whole", async ({ page, host, second }) => {
    host.publish(second);
    await page.reload();
    await expectRelease(page, second);
    await goOffline(page, host);
    await page.reload();
    await expectRelease(page, second);
    await expectAHint(page);
  });

  test("arrives in a tab that is shown again", async ({ page, host, second }) => {
    await setHidden(page, true);
    host.publish(second);
    await setHidden(page, false);
    await expectRelease(page, second);
  });

  test("waits for the game, then for its result to be out of sight", async ({ page, host, second }) => {
    await dropAPieceAndPause(page);
    host.publish(second);
    await expectReleaseToWait(page);

    await page.keyboard.press("r");
    await expect(page.locator("[data-result]")).toBeVisible();
    await expectReleaseToWait(page);

    await setHidden(page, true);
    await expectRelease(page, second);
  });

  test("waits for an open dialog", async ({ page, host, second }) => {
    await page.keyboard.press("Shift+?");
    await expect(page.locator("dialog[open]")).toBeVisible();
    host.publish(second);
    await expectReleaseToWait(page);
    await page.keyboard.press("Escape");
    await expectRelease(page, second);
  });

  test("is not put off by a paused game in another tab, which comes back whole", async ({ page, context, host, second }) => {
    const playing = await context.newPage();
    await visit(playing, host.url);
    await dropAPieceAndPause(playing);
    const game = await readGame(playing);
    // Another setup, so that this tab stays ready and does not take up the saved game.
    await visit(page, `${host.url}?rules=modern`);
    await expectStatus(page, "ready");
    host.publish(second);
    await lookForRelease(page);
    await expectRelease(page, second);
    await expectRelease(playing, second);
    await expectStatus(playing, "paused");
    expect(await readGame(playing)).toEqual(game);
  });

  test("reaches a player who is always in mid-game, with the game intact", async ({ page, context, host, second }) => {
    await dropAPieceAndPause(page);
    const game = await readGame(page);
    host.publish(second);
    const arrived = context.waitForEvent("serviceworker");
    await expectReleaseToWait(page);
    await page.close();
    const worker = await arrived;
    await expect.poll(() => worker.evaluate(() => self.serviceWorker.state)).toBe("activated");

    const reopened = await context.newPage();
    await reopened.goto(host.url);
    await expectRelease(reopened, second);
    await expectStatus(reopened, "paused");
    expect(await readGame(reopened)).toEqual(game);
    expect(await cacheNames(reopened)).toEqual([`brickfall ${HOME} ${releaseOf(second)}`]);
  });

  test("leaves the old release its own coach while it waits", async ({ page, host, second }) => {
    await dropAPieceAndPause(page);
    host.publish(second);
    await expectReleaseToWait(page);
    await page.keyboard.press("p");
    await expectStatus(page, "fall");
    await page.keyboard.press("h");
    await expect(page.locator(".matrix .hint").first()).toBeVisible();
  });

  test("leaves the old release its own parts while it waits", async ({ page, host, second }) => {
    await dropAPieceAndPause(page);
    host.publish(second);
    await expectReleaseToWait(page);
    const fetched = [];
    page.on("request", (request) => fetched.push(new URL(request.url()).pathname.replace(HOME, "")));
    await expectEveryPart(page);
    const parts = fetched.filter((name) => name.startsWith("part-"));
    expect(parts.length).toBeGreaterThan(4);
    expect(readdirSync(DIST)).toEqual(expect.arrayContaining(parts));
    expect(readdirSync(second).filter((name) => parts.includes(name))).toEqual([]);
  });

  test("is given the link that the old release could not open", async ({ page, host, second }) => {
    const link = `#${golden("modern-1-dig").text.replace("bf1", "bf9")}`;
    host.publish(second);
    await page.goto("about:blank");
    await page.goto(host.url + link);
    await expectRelease(page, second);
    expect(new URL(page.url()).hash).toBe(link);
  });

  const halfUploads = {
    "its page is still the old one": (site) => copyFileSync(join(DIST, "index.html"), join(site, "index.html")),
    "a file is missing": (site) => rmSync(join(site, fileOf(site, /^coach-.*wasm/))),
    "a file is cut short": (site) => writeFileSync(join(site, fileOf(site, /^game-/)), "\0asm"),
  };
  for (const [name, spoil] of Object.entries(halfUploads)) {
    test(`is refused while ${name}, and taken once it is whole`, async ({ page, host, second }, info) => {
      spoil(second);
      host.publish(second);
      expect(await lookForRelease(page)).toBe("redundant");
      await page.reload();
      await expectStatus(page, "ready");
      await expectRelease(page, DIST);

      const whole = deriveRelease(info.outputPath("whole"), "second");
      host.publish(whole);
      await expectRelease(page, whole, () => setHidden(page, false));
    });
  }

  test("leaves other copies on the origin alone, a nested one too", async ({ page, context, host, second }) => {
    const others = ["/games/brickfall-old/", `${HOME}beta/`];
    const other = await context.newPage();
    for (const path of others) {
      host.publish(DIST, path);
      await visit(other, host.origin + path);
    }
    await dropAPieceAndPause(other);

    await visit(page, `${host.url}?rules=modern`);
    host.publish(second);
    await setHidden(page, false);
    await expectRelease(page, second);

    await goOffline(other, host);
    for (const path of others) {
      await other.goto(host.origin + path);
      await expect(other.locator(".matrix")).toBeVisible();
      await expectRelease(other, DIST);
    }
  });
});
