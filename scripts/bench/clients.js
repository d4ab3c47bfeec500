// The relays and the protocol clients that the online sections share.

import { setPriority } from "node:os";
import { join } from "node:path";

import { RELAY_BUILD, startNatsCluster, startProgram, startRelay } from "../relay.js";

export const CLIENTS = join(RELAY_BUILD, "examples/clients");

/**
 * Runs `use` with one relay, or with two on a NATS cluster.
 * @template Result
 * @param {boolean} hasNats
 * @param {string[]} args More flags for each relay.
 * @param {(relays: {url: string, port: number}[]) => Promise<Result>} use
 */
export async function withRelays(hasNats, args, use) {
  const cluster = hasNats ? await startNatsCluster() : undefined;
  const nodes = cluster?.nodes.slice(0, 2).map(({ url }) => [url]) ?? [[]];
  const relays = await Promise.all(nodes.map((nats) => startRelay({ nats, args })));
  try {
    return await use(relays);
  } finally {
    await Promise.all([...relays.map((relay) => relay.kill()), cluster?.stop()]);
  }
}

/**
 * Seats bots in the room that the page is waiting in, and returns once all of them are ready.
 * @param {import("./visit.js").Page} page
 * @param {{url: string}[]} relays
 * @param {number} count
 * @returns {Promise<import("../relay.js").Program>} They play until it is killed.
 */
export async function fillRoom(page, relays, count) {
  const hosts = relays.map(({ url }) => new URL(url).host).reverse();
  const args = ["bots", await page.innerText("[data-room-code]"), String(count), ...hosts];
  const { program } = await startProgram(CLIENTS, args, [/(connected)/]);
  try {
    // They stand for other people's devices, and should not take this one's time.
    setPriority(program.pid, 19);
    await page.locator("[data-standing].is-ready").nth(count - 1).waitFor();
    return program;
  } catch (error) {
    await program.kill();
    throw error;
  }
}
