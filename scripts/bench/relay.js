// The relay under load, beside a bare WebSocket echo. relay/examples/load.rs plays the matches.

import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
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
/** @typedef {(servers: Server[], nodes?: Server[]) => Promise<Figures>} Use */
/** @typedef {{median: number, p99: number, sent: number, lost: number, memory: number, cpu: number[]}} Figures */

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
      const relays = await Promise.all(nodes.slice(0, 2).map(({ url }) => startRelay({ ...RELAY, nats: url })));
      return await use(relays, nodes);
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
 * Linux counts a process's time in hundredths of a second, and `ps` only in whole ones.
 * @param {Server[]} servers
 */
function cpuMicroseconds(servers) {
  const fields = servers.flatMap(({ pid }) => readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15));
  return fields.reduce((sum, hundredths) => sum + 10_000 * Number(hundredths), 0);
}

/**
 * Seats one player of each match at the first server and one at the last, and ends the servers.
 * @param {Server[]} servers
 * @param {Server[] | undefined} nodes The cluster behind them.
 * @param {number} matches
 * @returns {Promise<Figures>}
 */
async function play(servers, nodes, matches) {
  try {
    const seats = [servers[0], servers[servers.length - 1]].map(({ url }) => new URL(url).host);
    const playing = run(LOAD, ["play", String(matches), String(SECONDS), ...seats]);
    let memory = 0;
    for (;;) {
      const result = await Promise.race([playing, sleep(2000)]);
      if (result) {
        const timed = existsSync("/proc") ? [servers, ...(nodes ? [nodes] : [])] : [];
        return { ...JSON.parse(result.stdout), memory, cpu: timed.map(cpuMicroseconds) };
      }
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
      const figures = await setUp((servers, nodes) => play(servers, nodes, matches));
      echo ??= figures;
      const { memory, cpu, median, p99, lost, sent } = figures;
      const delays = [ms(median), ratio(median, echo.median), ms(p99), ratio(p99, echo.p99)];
      const costs = [size(memory), cpu.map((time) => `${(time / sent).toFixed(0)} µs`).join(" + ")];
      rows.push([matches.toLocaleString("en"), name, ...costs, ...delays, `${lost} of ${sent.toLocaleString("en")}`]);
    }
  }
  printTable(["relay: matches", "through", "memory", "CPU a frame", "median", "÷ echo", "99th", "÷ echo", "lost"], rows);
}
