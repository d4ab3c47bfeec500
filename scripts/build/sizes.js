// What the site weighs on the wire.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.js";
import { gzip } from "../server.js";

/** The most that a first game may fetch, in gzipped bytes. */
export const BUDGET = Number(readFileSync(join(ROOT, "scripts/size-budget"), "utf8"));

/** @typedef {{name: string, bytes: number}} FileSize */

/**
 * @param {string} site
 * @returns {{firstGame: FileSize[], parts: FileSize[], rest: FileSize[]}}
 */
export function gzippedSizes(site) {
  const names = readdirSync(site).filter((name) => !name.endsWith(".gz"));
  const files = names.map((name) => ({ name, bytes: gzip(readFileSync(join(site, name))).length }));
  // A visit fetches one language, so the largest counts.
  const [messages] = files.filter(({ name }) => /^messages-\w+-first/.test(name)).sort((a, b) => b.bytes - a.bytes);
  const firstGame = [...files.filter(({ name }) => name === "index.html" || name.startsWith("game-")), messages];
  const parts = files.filter(({ name }) => name.startsWith("part-"));
  return { firstGame, parts, rest: files.filter((file) => !firstGame.includes(file) && !parts.includes(file)) };
}

/** @param {FileSize[]} files */
export const totalBytes = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);
