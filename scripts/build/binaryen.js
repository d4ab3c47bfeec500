// Binaryen's programs, each of which rewrites a module in place.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { withPlacesAsNames } from "./order.js";

const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];
// Little inlining and merging leave gzip the most repeats to find.
const FOR_GZIP = [
  // Lets an added constant become a load's offset. Only a sum that wraps into the first kilobyte could tell.
  "--low-memory-unused",
  "--one-caller-inline-max-function-size=25",
  "--skip-pass=merge-similar-functions",
  "--skip-pass=memory-packing",
  "-Oz",
  "-Oz",
  "--reorder-functions-by-name",
];

/**
 * @param {string} tool
 * @param {string} file
 * @param {string[]} options
 */
function run(tool, file, options) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  // Its warnings are about names that it has no use for. A failure still shows all that it said.
  return execFileSync(tool, [file, "-o", file, ...features, ...options], { encoding: "utf8", stdio: "pipe" });
}

/** @param {string} file Keeps its functions' names. */
export const optimiseForSize = (file) => run("wasm-opt", file, [...FOR_GZIP, "--debuginfo"]);

/** @param {string} file */
export const optimiseForSpeed = (file) => run("wasm-opt", file, ["-O3"]);

/** @param {string} file Loses all that running it does not need. */
export const strip = (file) => run("wasm-opt", file, STRIP);

/** @param {string} file Already stripped. */
export function orderForGzip(file) {
  writeFileSync(file, withPlacesAsNames(readFileSync(file)));
  run("wasm-opt", file, ["--reorder-functions-by-name"]);
}

/**
 * Drops the other exports, and all that only they reach.
 * @param {string} file
 * @param {string[]} names
 */
export function keepOnlyExports(file, names) {
  const graph = `${file}.json`;
  writeFileSync(graph, JSON.stringify(names.map((name) => ({ name, export: name, root: true }))));
  run("wasm-metadce", file, ["--graph-file", graph, "--debuginfo"]);
  rmSync(graph);
}

/**
 * Most imports' names hold a hash, which gzip cannot shrink. All then come from one module, `a`.
 * @param {string} file
 * @returns {Map<string, string>} The new name of each import and export, by its old one.
 */
export function shortenNames(file) {
  const report = run("wasm-opt", file, ["--minify-imports-and-exports-and-modules"]);
  return new Map([...report.matchAll(/^(\S+) => (\S+)$/gm)].map(([, from, to]) => [from, to]));
}
