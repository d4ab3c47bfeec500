// The sites that are measured, and how to read each one's page.

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { DIST } from "../paths.js";

/**
 * @typedef {object} Site
 * @property {string} name
 * @property {string} folder
 * @property {string} [query]
 * @property {string} matrix Selects the field.
 * @property {string} falling Matches once the first piece shows.
 */

/** @type {Site} */
export const OURS = { name: "ours", folder: DIST, matrix: ".matrix", falling: "[data-status=fall] .matrix .live" };

/** @type {Site} */
export const BARE = { ...OURS, name: "the bare page", folder: join(import.meta.dirname, "bare") };

/** react-tetris hashes its class names, so its field is known by its shape. */
const PEER_MATRIX = "div:has(> p:nth-child(20) > b:nth-child(10))";

/** @returns {Site[]} Ours, then the one in `PEER_DIST` if that is set. */
export function sitesToCompare() {
  if (!process.env.PEER_DIST) return [OURS];
  const folder = resolve(process.env.PEER_DIST);
  if (!existsSync(join(folder, "index.html"))) throw new Error(`PEER_DIST: ${folder} has no index.html`);
  // Its opening curtain fills whole rows; only a piece fills part of one.
  const falling = `${PEER_MATRIX} > p:has(> .c):has(> :not(.c))`;
  return [OURS, { name: "peer", folder, matrix: PEER_MATRIX, falling }];
}

/** A cheap phone is taken to be this many times slower than the machine that runs the benchmark. */
export const SLOWDOWN = 4;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
