// The built site as a host and a browser meet it: its weight, its policy, and how it fails.

import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { parseRelayUrl } from "../../scripts/build/relay-url.js";
import { BUDGET, gzippedSizes, totalBytes } from "../../scripts/build/sizes.js";
import { DIST, ROOT } from "../../scripts/paths.js";
import { serve } from "../../scripts/server.js";
import { deriveSite, fileOf } from "./support/releases.js";

const gameIsUp = (page) => expect(page.locator("[data-status=ready]")).toBeVisible();

const pngSize = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;

test.describe("the first load", () => {
  test("keeps to the size budget", () => {
    expect(totalBytes(gzippedSizes(DIST).firstGame)).toBeLessThanOrEqual(BUDGET);
  });

  test("fetches the page, the game and its first words once each, and only the other words, the sound, the coach and the manifest's files besides", async ({ page }) => {
    const server = await serve({ "/": DIST }, { cacheControl: "no-store" });
    await page.goto(server.origin);
    await gameIsUp(page);
    await page.waitForLoadState("networkidle");
    await server.close();

    const counted = gzippedSizes(DIST).firstGame.map(({ name }) => `/${name.replace("index.html", "")}`);
    // The budget counts the largest language, which need not be this one.
    const stem = (path) => path.replace(/^\/messages-.*-first.*/, "messages");
    expect(server.requests.slice(0, 3).map(stem).sort()).toEqual(counted.map(stem).sort());
    expect(server.requests.slice(3).filter((path) => !/messages-en-rest|manifest|icon|lcd-|offline-|coach-|part-(sound|shared-[0-9a-f]{10}|commentary|answers)/.test(path))).toEqual([]);
  });

  test("asks for the game before anything else in the page", () => {
    const top = readFileSync(join(DIST, "index.html"), "utf8").slice(0, 200);
    expect(top).toContain(`rel="preload" as="fetch" href="${fileOf(DIST, /^game-/)}"`);
  });

  test("raises no error or warning", async ({ page }) => {
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => complaints.push(message.text()));
    await page.goto("./");
    await gameIsUp(page);
    expect(complaints.filter((text) => !text.includes("blocked by Playwright"))).toEqual([]);
    await expect(page.locator("#failure")).toBeHidden();
  });

  test("works on a host that does not know the type of WebAssembly", async ({ page }) => {
    await page.route("**/game-*.wasm", (route) =>
      route.fulfill({ path: join(DIST, fileOf(DIST, /^game-/)), contentType: "application/octet-stream" }),
    );
    await page.goto("./");
    await gameIsUp(page);
  });
});

test("no file names a folder of the machine that built it", () => {
  const folders = [join(ROOT, "src"), join(ROOT, "target"), join(ROOT, ".tools"), join(homedir(), ".rustup"), "registry/src"];
  for (const name of readdirSync(DIST)) {
    const content = readFileSync(join(DIST, name), "latin1");
    const found = folders.filter((path) => content.includes(path));
    expect(found, name).toEqual([]);
  }
});

test("the policy refuses other origins, and inline code that is not the build's", async ({ page }) => {
  const other = await serve({ "/": DIST });
  await page.goto("./");
  await gameIsUp(page);
  await page.evaluate((origin) => {
    window.refused = [];
    document.addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
    const add = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties));
    add("script", { textContent: "window.ran = true" });
    add("script", { src: `${origin}/service-worker.js` });
    add("style", { textContent: "body { display: none }" });
    add("img", { src: `${origin}/icon-192.png` });
    fetch(origin).catch(() => {});
  }, other.origin);
  await expect
    .poll(() => page.evaluate(() => window.refused.sort()))
    .toEqual(["connect-src", "img-src", "script-src-elem", "script-src-elem", "style-src-elem"]);
  await other.close();
  expect(other.requests).toEqual([]);
});

test("RELAY_URL names a relay in the page, and opens the policy to its origin alone", async ({ page }, info) => {
  const site = deriveSite(info.outputPath("site"), () => {}, undefined, parseRelayUrl(" wss://Relay.example.org "));
  await page.route("./", (route) => route.fulfill({ path: join(site, "index.html") }));
  await page.goto("./");
  await expect(page.locator("meta[name=relay]")).toHaveAttribute("content", "wss://relay.example.org/relay");
  await expect(page.locator("meta[http-equiv]")).toHaveAttribute("content", /; connect-src 'self' wss:\/\/relay\.example\.org;/);
  const refused = {
    "relay.example.org": "not a URL",
    "ws://relay.example.org": "wss://",
    "wss://*.example.org": "plain host",
    "wss://relay.example.org/?room=1": "query",
  };
  for (const [setting, cause] of Object.entries(refused)) expect(() => parseRelayUrl(setting)).toThrow(cause);
});

test("a shared link has a title, a description and a picture at an absolute address", async ({ page }, info) => {
  const site = deriveSite(info.outputPath("site"), () => {}, "https://example.org/games/brickfall");
  await page.route("./", (route) => route.fulfill({ path: join(site, "index.html") }));
  await page.goto("./");
  await expect(page).toHaveTitle(/Brickfall/);
  await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /falling-block/);
  await expect(page.locator("meta[property='og:image']")).toHaveAttribute(
    "content",
    "https://example.org/games/brickfall/preview.png",
  );
  expect(pngSize(readFileSync(join(site, "preview.png")))).toBe("1200x630");
});

test("the manifest is sound, stays in its sub-path, and has the icons that it names", async ({ page, baseURL }) => {
  await page.goto("./");
  await expect(page.locator("link[rel=manifest]")).toBeAttached();
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: baseURL, scope: baseURL });

  const { icons } = await (await page.request.get("manifest.json")).json();
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  const apple = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...icons, apple]) {
    expect(pngSize(await (await page.request.get(src)).body()), src).toBe(sizes);
  }
});

test.describe("a game that cannot start says why in the player's language, and leaves the save alone", () => {
  const withModule = (answer) => (page) => page.route("**/game-*.wasm", answer);
  const cases = {
    "no WebAssembly": [(page) => page.addInitScript(() => delete window.WebAssembly), /needs WebAssembly/],
    "a lost connection": [withModule((route) => route.abort()), /download failed/],
    "a missing file": [withModule((route) => route.fulfill({ status: 404 })), /download failed/],
    "a damaged file": [withModule((route) => route.fulfill({ body: "not a module" })), /damaged/],
  };
  for (const [name, [arrange, message]] of Object.entries(cases)) {
    test(name, async ({ page }) => {
      await page.addInitScript(() => localStorage.setItem("brickfall.game", "precious"));
      await arrange(page);
      await page.goto("./");
      await expect(page.getByRole("alert")).toHaveText(message);
      await expect(page.getByRole("alert")).toBeInViewport();
      expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "brickfall.game": "precious" });
    });
  }

  test("in the language of the address", async ({ page }) => {
    await page.route("**/game-*.wasm", (route) => route.abort());
    await page.goto("./?lang=zh");
    await expect(page.getByRole("alert")).toHaveText(/下载失败/);
    await expect(page.getByRole("alert")).toHaveAttribute("lang", "zh-CN");
  });

  test("in English and Chinese if no language has come either", async ({ page }) => {
    await page.route(/game-|messages-/, (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toHaveText(/无法继续.*cannot go on/);
  });
});
