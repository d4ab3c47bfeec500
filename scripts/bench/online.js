// Whether playing online slows the player's own keys, in rooms of each size, and what it sends and receives.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { fillRoom, withRelays } from "./clients.js";
import { pressKeys, sideways, stampKeys, timeChanges } from "./keys.js";
import { inRounds } from "./rounds.js";
import { OURS } from "./sites.js";
import { median, percentile, sum, worst } from "./statistics.js";
import { ms, printTable, ratio } from "./table.js";

const WARM_UP = 10;
const MOVES = 60;
/** In an isolated page `performance.now()` steps by 5 µs, not by 100. */
const ISOLATION = "cross-origin-opener-policy: same-origin\r\ncross-origin-embedder-policy: require-corp\r\n";

/** @typedef {typeof window & {traffic: [number, number][][]}} CountingWindow */
/** @typedef {{keys: number[], busiestSeconds: number[]}} Sample */
/** @typedef {{name: string, players: number, room?: string, hasNats?: boolean, delay?: number}} Setup */

/** @type {Setup[]} */
const SETUPS = [
  { name: "alone", players: 1 },
  { name: "battle of 2", players: 2, room: "battle" },
  { name: "battle of 2, 400 ms each way", players: 2, room: "battle", delay: 400 },
  { name: "battle of 8", players: 8, room: "battle" },
  { name: "battle of 8, NATS", players: 8, room: "battle", hasNats: true },
  { name: "race of 30", players: 30, room: "race" },
  { name: "race of 30, NATS", players: 30, room: "race", hasNats: true },
];

/** @param {import("./visit.js").Browser} browser */
export async function online(browser) {
  const rounds = await inRounds(SETUPS, (setup) => withRelays(setup.hasNats ?? false, [], (relays) => measure(browser, relays, setup)));
  const keys = rounds.map((samples) => samples.flatMap((sample) => sample.keys));
  const rows = SETUPS.map(({ name, room }, index) => [
    name,
    ms(median(keys[index])),
    ratio(median(keys[index]), median(keys[0])),
    ms(percentile(keys[index], 95)),
    ...[0, 1].map((way) => (room ? `${worst(rounds[index].map((sample) => sample.busiestSeconds[way]))} B` : "")),
  ]);
  printTable(
    ["online", "key to DOM, median", "÷ alone", "95th", "sent, busiest second", "received"],
    [...rows, ["target", "", "≤ 1.5", "", "< 2,000 B", "< 20,000 B"]],
  );
}

/**
 * The timed player is the host, which has the most to do.
 * @param {import("./visit.js").Browser} browser
 * @param {{url: string, port: number}[]} relays
 * @param {Setup} setup
 * @returns {Promise<Sample>}
 */
async function measure(browser, relays, { players, room, delay = 0 }) {
  const proxy = await startProxy(relays[0].port, delay);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en", serviceWorkers: "block" });
  /** @type {import("../relay.js").Program | undefined} */
  let bots;
  try {
    await page.addInitScript(stampKeys);
    await page.addInitScript(countBytes);
    await page.goto(`${proxy.url}?rules=modern&${room ? `mode=versus&opponent=online&room=${room}` : "mode=sprint"}`);
    assert(await page.evaluate(() => crossOriginIsolated), "the page has only a coarse clock");
    await page.waitForSelector("[data-status=ready]");
    if (room) bots = await fillRoom(page, relays, players - 1);
    await page.keyboard.press("Space");
    await page.waitForSelector(OURS.falling);
    const times = await page.locator(OURS.matrix).evaluateHandle(timeChanges);
    await pressKeys(page, sideways(WARM_UP));
    await sleep(1000);
    await times.evaluate((times) => times.splice(0));
    await pressKeys(page, sideways(MOVES));
    const keys = (await times.jsonValue()).map(({ handling }) => handling);
    assert.equal(keys.length, MOVES, "a key changed nothing");
    if (room === "battle") assert.equal(await page.locator(".rival:has(.c:not(.live))").count(), players - 1, "the others' pieces did not come");
    if (room === "race") assert.equal(await page.locator("[data-standing]", { hasText: /[1-9]\d* of 40/ }).count(), players - 1, "the others' lines did not come");
    if (!room) return { keys, busiestSeconds: [] };
    return { keys, busiestSeconds: (await page.evaluate(() => /** @type {CountingWindow} */ (window).traffic)).map(busiestSecond) };
  } finally {
    await Promise.all([page.close(), bots?.kill()]);
    proxy.close();
  }
}

/** @param {[number, number][]} frames The time and the size of each. */
function busiestSecond(frames) {
  const inSecondFrom = (/** @type {number} */ start) => frames.filter(([at]) => at >= start && at < start + 1000);
  return worst(frames.map(([at]) => sum(inSecondFrom(at).map(([, bytes]) => bytes))));
}

/** Runs in the page. */
function countBytes() {
  const [{ send }, [sent, received]] = [WebSocket.prototype, /** @type {[number, number][][]} */ ([[], []])];
  Object.assign(window, { traffic: [sent, received] });
  WebSocket.prototype.send = function (/** @type {string | Uint8Array<ArrayBuffer>} */ frame) {
    // The one frame of text is a socket's first.
    if (typeof frame === "string") this.addEventListener("message", ({ data }) => received.push([performance.now(), data.byteLength]));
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
