// Whether playing online slows the player's own keys, on a quick line and on a slow one, and what it sends.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { startRelay } from "../relay.js";
import { pressKeys, sideways, stampKeys, timeChanges } from "./keys.js";
import { inRounds } from "./rounds.js";
import { OURS } from "./sites.js";
import { median, percentile, sum, worst } from "./statistics.js";
import { ms, printTable } from "./table.js";

const SLOW_LINE_MS = 400;
const WARM_UP = 10;
const MOVES = 60;
/** In an isolated page `performance.now()` steps by 5 µs, not by 100. */
const ISOLATION = "cross-origin-opener-policy: same-origin\r\ncross-origin-embedder-policy: require-corp\r\n";

/** @typedef {typeof window & {sent: [number, number][]}} CountingWindow */
/** @typedef {{keys: number[], busiestSecond: number}} Sample */

/** @param {import("./visit.js").Browser} browser */
export async function online(browser) {
  const relay = await startRelay();
  try {
    const rounds = await inRounds([undefined, 0, SLOW_LINE_MS], (delay) => measure(browser, relay.port, delay));
    const [solo, ...lines] = rounds.map((samples) => samples.flatMap(({ keys }) => keys));
    /** @param {string} name @param {(samples: number[]) => number} figure @param {string} target */
    const row = (name, figure, target) => [
      name,
      ms(figure(solo)),
      ...lines.map((keys) => `${ms(figure(keys))} (× ${(figure(keys) / figure(solo)).toFixed(2)})`),
      target,
    ];
    const bytes = rounds.slice(1).map((samples) => `${worst(samples.map((it) => it.busiestSecond))} B`);
    printTable(
      ["online", "alone", "no delay", `${SLOW_LINE_MS} ms each way`, "target"],
      [
        row("keydown until the matrix changes, median", median, "≤ × 1.5"),
        row("95th percentile", (samples) => percentile(samples, 95), ""),
        ["sent in the busiest second", "", ...bytes, "< 2,000 B"],
      ],
    );
  } finally {
    await relay.stop();
  }
}

/**
 * @param {import("./visit.js").Browser} browser
 * @param {number} relayPort
 * @param {number} [delay] Between the timed player and the relay. Without one, the player is alone.
 * @returns {Promise<Sample>}
 */
async function measure(browser, relayPort, delay) {
  const proxy = await startProxy(relayPort, delay ?? 0);
  const options = { viewport: { width: 1280, height: 800 }, locale: "en", serviceWorkers: /** @type {const} */ ("block") };
  const [page, friend] = [await browser.newPage(options), await browser.newPage(options)];
  try {
    await page.addInitScript(stampKeys);
    await page.addInitScript(countBytes);
    await page.goto(`${proxy.url}?rules=modern&${delay === undefined ? "mode=sprint" : "mode=versus&opponent=online"}`);
    assert(await page.evaluate(() => crossOriginIsolated), "the page has only a coarse clock");
    await page.waitForSelector("[data-status=ready]");
    if (delay !== undefined) {
      const { hash } = new URL(await page.inputValue("[data-invite-link]"));
      await friend.goto(`http://127.0.0.1:${relayPort}/${hash}`);
      await friend.click("[data-action=ready]");
    }
    await page.keyboard.press("Space");
    await page.waitForSelector(OURS.falling);
    const times = await page.locator(OURS.matrix).evaluateHandle(timeChanges);
    if (delay !== undefined) await friend.keyboard.press("Space", { delay: 500 }).then(() => friend.keyboard.press("Space"));
    await pressKeys(page, sideways(WARM_UP));
    await sleep(100);
    await times.evaluate((times) => times.splice(0));
    await pressKeys(page, sideways(MOVES));
    const keys = (await times.jsonValue()).map(({ handling }) => handling);
    assert.equal(keys.length, MOVES, "a key changed nothing");
    if (delay === undefined) return { keys, busiestSecond: 0 };
    assert(await page.locator(".rival .c:not(.live)").count(), "the friend's pieces did not come");
    const sent = await page.evaluate(() => /** @type {CountingWindow} */ (window).sent);
    const inSecondFrom = (/** @type {number} */ start) => sent.filter(([at]) => at >= start && at < start + 1000);
    return { keys, busiestSecond: worst(sent.map(([at]) => sum(inSecondFrom(at).map(([, bytes]) => bytes)))) };
  } finally {
    await Promise.all([page.close(), friend.close()]);
    proxy.close();
  }
}

/** Runs in the page. */
function countBytes() {
  const [{ send }, sent] = [WebSocket.prototype, /** @type {[number, number][]} */ ([])];
  Object.assign(window, { sent });
  WebSocket.prototype.send = function (/** @type {string | Uint8Array<ArrayBuffer>} */ frame) {
    sent.push([performance.now(), frame.length]);
    send.call(this, frame);
  };
}

/**
 * Stands before the relay: it holds back a WebSocket's bytes, and isolates the page.
 * @param {number} port
 * @param {number} delay
 */
async function startProxy(port, delay) {
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    let isSocket = false;
    /** @param {import("node:net").Socket} to @param {Buffer} bytes */
    const pass = (to, bytes) => void (isSocket && delay > 0 ? setTimeout(() => to.write(bytes), delay) : to.write(bytes));
    near.on("data", (bytes) => {
      isSocket ||= bytes.toString("latin1").startsWith("GET /relay ");
      pass(far, bytes);
    });
    far.on("data", (bytes) => {
      pass(near, Buffer.from(bytes.toString("latin1").replace(/^HTTP\/1.1 200 OK\r\n/, `$&${ISOLATION}`), "latin1"));
    });
    for (const [one, other] of [[near, far], [far, near]]) one.on("error", () => {}).on("close", () => other.end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port: own } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${own}/`, close: () => server.close() };
}
