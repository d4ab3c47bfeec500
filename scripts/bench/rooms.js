// A thousand seeded rooms over bad lines, through one relay and through two on NATS.
// crates/netplay/examples/clients/ plays them.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";

import { CLIENTS, withRelays } from "./clients.js";
import { printTable } from "./table.js";

const ROOMS = process.env.ROOMS || "1000";
/** Simulated time passes far faster than the limits allow for, and every room comes from one address. */
const LIMITS = ["--max-rate", "1000000", "--max-per-address", "10000"];

export async function rooms() {
  /** @type {Record<string, number>[]} */
  const columns = [];
  for (const hasNats of [false, true]) {
    const { stdout, stderr } = await withRelays(hasNats, LIMITS, (relays) =>
      promisify(execFile)(CLIENTS, ["rooms", ROOMS, ...relays.map(({ url }) => new URL(url).host)]),
    );
    assert.equal(stderr, "");
    columns.push(JSON.parse(stdout));
  }
  const rows = Object.keys(columns[0]).map((name) => [name, ...columns.map((column) => String(column[name]))]);
  printTable([`rooms: ${ROOMS}`, "one relay", "two relays, NATS"], rows);
}
