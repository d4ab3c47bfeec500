// The relays and the protocol clients that the online sections share.

import { join } from "node:path";

import { RELAY_BUILD, startNatsCluster, startRelay } from "../relay.js";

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
