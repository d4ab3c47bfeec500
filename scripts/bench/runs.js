// Long runs, written by examples/long_run.rs.

import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { ROOT } from "../paths.js";

const PROGRAM = join(resolve(ROOT, process.env.CARGO_TARGET_DIR || "target"), "release/examples/long_run");

/**
 * @param {number} minutes
 * @returns {string} The text of a Modern Zen run at two pieces a second.
 */
export const longRun = (minutes) =>
  execFileSync(PROGRAM, ["--minutes", String(minutes)], { encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" }).trim();
