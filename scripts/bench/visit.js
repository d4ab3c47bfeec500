// A first visit to a site: its own server, an empty profile, and no way out of loopback.

import { chromium } from "@playwright/test";
import { CHROMIUM_LAUNCH } from "../browsers.js";
import { serve } from "../server.js";

const VIEWPORT = { width: 1280, height: 800 };
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 200_000 };
/** Intercepting requests instead would delay the ones that are timed. */
const LOOPBACK_ONLY = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
/** In an isolated page `performance.now()` steps by 5 µs, not by 100. */
const ISOLATION = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */

/**
 * @typedef {object} Visit
 * @property {Page} page Still blank, so that a measure can prepare it.
 * @property {import("@playwright/test").CDPSession} devtools
 * @property {string} url
 * @property {string[]} requests The paths that the server was asked for.
 */

export const launch = () => chromium.launch({ ...CHROMIUM_LAUNCH, args: [...CHROMIUM_LAUNCH.args, ...LOOPBACK_ONLY] });

/**
 * @template T
 * @param {Browser} browser
 * @param {import("./sites.js").Site} site
 * @param {(visit: Visit) => Promise<T>} measure
 * @param {{throttled?: boolean}} [options] A throttled visit is served as a plain host would serve it.
 *   Any other has the fine clock.
 * @returns {Promise<T>}
 */
export async function visit(browser, site, measure, { throttled = false } = {}) {
  const server = await serve({ "/": site.folder }, { extraHeaders: throttled ? {} : ISOLATION });
  // A service worker's downloads would escape the throttle, and count as the page's.
  const context = await browser.newContext({ viewport: VIEWPORT, locale: "en", serviceWorkers: "block" });
  try {
    const page = await context.newPage();
    /** @type {Error[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const devtools = await context.newCDPSession(page);
    if (throttled) {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    }
    const result = await measure({ page, devtools, url: `${server.origin}/`, requests: server.requests });
    if (errors.length > 0) throw new Error(`the page of ${site.name} failed`, { cause: errors[0] });
    return result;
  } finally {
    await context.close();
    await server.close();
  }
}
