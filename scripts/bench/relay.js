// The relay under load, beside a bare WebSocket echo. relay/examples/load.rs plays the matches.

import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { RELAY_BUILD, startNatsCluster, startProgram, startRelay } from "../relay.js";
import { ms, printTable, ratio, size } from "./table.js";

const LOAD = join(RELAY_BUILD, "examples/load");
const MATCHES = [200, 2000];
const SECONDS = 8;
/** Every player comes from one address. */
const RELAY = { site: null, args: ["--max-per-address", "10000"] };

const run = promisify(execFile);

/** @typedef {import("../relay.js").Program & {url: string}} Server */
/** @typedef {(servers: Server[]) => Promise<Figures>} Use */
/** @typedef {{median: number, p99: number, sent: number, lost: number, memory: number}} Figures */

/** @type {Record<string, (use: Use) => Promise<Figures>>} */
const SETUPS = {
  async "bare echo"(use) {
    const { program, found } = await startProgram(LOAD, ["echo"], [/ is at (\S+)\n/]);
    return use([{ ...program, url: found[0] }]);
  },
  "one relay": async (use) => use([await startRelay(RELAY)]),
  async "two relays, NATS"(use) {
    const { nodes, stop } = await startNatsCluster();
    try {
      return await use(await Promise.all(nodes.slice(0, 2).map(({ url }) => startRelay({ ...RELAY, nats: url }))));
    } finally {
      await stop();
    }
  },
};

/** @param {Server[]} servers */
async function residentBytes(servers) {
  const { stdout } = await run("ps", ["-o", "rss=", "-p", servers.map(({ pid }) => pid).join(",")]);
  return stdout.trim().split(/\s+/).reduce((sum, kibibytes) => sum + 1024 * Number(kibibytes), 0);
}

/**
 * Seats one player of each match at the first server and one at the last, and ends the servers.
 * @param {Server[]} servers
 * @param {number} matches
 * @returns {Promise<Figures>}
 */
async function play(servers, matches) {
  try {
    const seats = [servers[0], servers[servers.length - 1]].map(({ url }) => new URL(url).host);
    const playing = run(LOAD, ["play", String(matches), String(SECONDS), ...seats]);
    let memory = 0;
    for (;;) {
      const result = await Promise.race([playing, sleep(2000)]);
      if (result) return { ...JSON.parse(result.stdout), memory };
      memory = Math.max(memory, await residentBytes(servers));
    }
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
  }
}

export async function relay() {
  const rows = [];
  for (const matches of MATCHES) {
    /** @type {Figures | undefined} */
    let echo;
    for (const [name, setUp] of Object.entries(SETUPS)) {
      const figures = await setUp((servers) => play(servers, matches));
      echo ??= figures;
      const { memory, median, p99, lost, sent } = figures;
      const delays = [ms(median), ratio(median, echo.median), ms(p99), ratio(p99, echo.p99)];
      rows.push([matches.toLocaleString("en"), name, size(memory), ...delays, `${lost} of ${sent.toLocaleString("en")}`]);
    }
  }
  printTable(["relay: matches", "through", "memory", "median", "÷ echo", "99th percentile", "÷ echo", "frames lost"], rows);
}
