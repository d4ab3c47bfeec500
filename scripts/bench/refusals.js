// How soon a file past the limits is refused. Each breaks its limit only at its very end.

import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { dropFile, openPage } from "./game.js";
import { longRun } from "./runs.js";
import { OURS } from "./sites.js";
import { ms, printTable, size } from "./table.js";
import { visit } from "./visit.js";

const MAX_BYTES = 10 << 20;
const MAX_INPUTS = 2_000_000;
/** An input at no delay, padded so that two million of them nearly fill a file. */
const PADDED_INPUT = "ggggA";
const INPUT_AFTER_89_HOURS = "ggggggD";
const NOTICE = ".notice";

/** @param {import("./visit.js").Browser} browser */
export async function refusals(browser) {
  const run = longRun(1);
  const lateLog = PADDED_INPUT.repeat(MAX_INPUTS - 2) + INPUT_AFTER_89_HOURS.repeat(2);
  const files = [
    { name: "one byte too many", text: run.padEnd(MAX_BYTES + 1, "A"), cause: /too large/ },
    { name: "one input too many", text: withLog(run, PADDED_INPUT.repeat(MAX_INPUTS + 1)), cause: /too long/ },
    { name: "too many hours", text: withLog(run, lateLog), cause: /too long/ },
  ];
  const rows = [];
  for (const { name, text, cause } of files) {
    const time = await visit(browser, OURS, async ({ page, url }) => {
      await openPage(page, url);
      const time = await dropFile(page, text, NOTICE);
      assert.match(await page.locator(NOTICE).innerText(), cause);
      return time;
    });
    rows.push([name, size(text.length), ms(time), "< 1000 ms"]);
  }
  printTable(["a file with", "size", "refused in", "target"], rows);
}

/**
 * @param {string} run
 * @param {string} log
 * @returns {string} The run with another log, and the length and checksum that go with that.
 */
function withLog(run, log) {
  const [tag, oldHeader, oldLog] = run.split(".");
  // The log's length is the header's last field.
  const otherFields = Buffer.from(oldHeader, "base64url").subarray(0, -varint(oldLog.length).length);
  const header = Buffer.from([...otherFields, ...varint(log.length)]).toString("base64url");
  return [tag, header, log, crc32(log + header + tag).toString(16).padStart(8, "0")].join(".");
}

/**
 * @param {number} value
 * @returns {number[]}
 */
const varint = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...varint(value >> 7)]);
