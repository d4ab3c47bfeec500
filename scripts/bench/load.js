// What a first game fetches, and how soon it starts on a slow network.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzip } from "../server.js";
import { inRounds } from "./rounds.js";
import { sitesToCompare } from "./sites.js";
import { median, sum } from "./statistics.js";
import { ms, printComparison, size } from "./table.js";
import { visit } from "./visit.js";

const PRESS_EVERY_MS = 15;
const GIVE_UP_MS = 30_000;

/** @typedef {import("./sites.js").Site} Site */

/** @param {import("./visit.js").Browser} browser */
export async function load(browser) {
  const sites = sitesToCompare();
  const rounds = await inRounds(sites, (site) =>
    visit(browser, site, (first) => loadOnce(first, site), { throttled: true }),
  );
  /** @param {keyof typeof rounds[0][0]} figure */
  const medians = (figure) => rounds.map((results) => median(results.map((result) => result[figure])));
  printComparison("load", [
    { measure: "bytes before the game is up, gzipped", values: medians("needed"), unit: size, target: "≤ 1.15, aim 1.0" },
    { measure: "bytes that a first game goes on to fetch", values: medians("later"), unit: size },
    { measure: "the rest of the site, gzipped", values: medians("rest"), unit: size },
    { measure: "navigation until a piece is falling", values: medians("falling"), unit: ms, target: "≤ 0.45" },
    { measure: "navigation until the first paint", values: medians("painted"), unit: ms },
  ]);
}

/**
 * @param {import("./visit.js").Visit} first
 * @param {Site} site
 */
async function loadOnce({ page, url, requests }, site) {
  await page.addInitScript(markFirstMatch, site.falling);
  await page.goto(url, { waitUntil: "commit" });
  const falling = await pressSpaceUntilMarked(page);
  for (const key of ["ArrowLeft", "ArrowUp", "Space"]) await page.keyboard.press(key, { delay: 100 });
  await page.waitForLoadState("networkidle");
  const painted = await page.evaluate(() => performance.getEntriesByName("first-paint")[0]?.startTime);
  const needed = await page.evaluate(fetchedBefore, falling);
  return { falling, painted, ...weigh(site.folder, requests, needed) };
}

/**
 * Runs in the page.
 * @param {number} time
 * @returns The paths of the files that had arrived by then.
 */
function fetchedBefore(time) {
  const entries = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
  return ["/", ...entries.filter(({ responseEnd }) => responseEnd <= time).map(({ name }) => new URL(name).pathname)];
}

/**
 * Runs in the page.
 * @param {string} selector
 */
function markFirstMatch(selector) {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    performance.mark("matched");
    observer.disconnect();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/**
 * @param {import("./visit.js").Page} page
 * @returns {Promise<number>} The time of the mark, from the start of the navigation.
 */
async function pressSpaceUntilMarked(page) {
  const deadline = Date.now() + GIVE_UP_MS;
  for (;;) {
    await Promise.all([page.keyboard.press("Space"), sleep(PRESS_EVERY_MS)]);
    const time = await page.evaluate(() => performance.getEntriesByName("matched")[0]?.startTime);
    if (time) return time;
    assert(Date.now() < deadline, "no piece fell");
  }
}

/**
 * @param {string} folder
 * @param {string[]} requests A file that is fetched twice counts twice.
 * @param {string[]} early Those of them that came before the first piece.
 */
function weigh(folder, requests, early) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (name) => statSync(join(folder, name)).isFile() && !/\.(map|gz)$/.test(name),
  );
  /** @param {string[]} paths */
  const named = (paths) => paths.map((path) => path.slice(1) || "index.html").filter((name) => files.includes(name));
  const fetched = named(requests);
  /** @param {string[]} names */
  const bytes = (names) => sum(names.map((name) => gzip(readFileSync(join(folder, name))).length));
  const needed = bytes(named(requests.filter((path) => early.includes(path))));
  return { needed, later: bytes(fetched) - needed, rest: bytes(files.filter((name) => !fetched.includes(name))) };
}
