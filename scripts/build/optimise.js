// Runs Binaryen over the two modules that Trunk wrote: the game for size, the coach for speed.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { snip } from "./snip.js";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];
// Little inlining, and like functions side by side, leave gzip the most repeats to find.
const FOR_GZIP = [
  "--zero-filled-memory",
  "--one-caller-inline-max-function-size=40",
  "-Oz",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--reorder-functions-by-name",
];

/**
 * Rewrites a module in place.
 * @param {string} tool
 * @param {string} file
 * @param {string[]} options
 */
function binaryen(tool, file, options) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  return execFileSync(tool, [file, "-o", file, ...features, ...options], { encoding: "utf8" });
}

/** @param {string} file */
const compile = (file) => new WebAssembly.Module(readFileSync(file));

/**
 * Leptos links wasm-streams, whose classes are exported whether or not anything uses them.
 * @param {string} glue
 */
const withoutStreamClasses = (glue) =>
  glue
    .replace(/^export class IntoUnderlying.*?^}\n/gms, "")
    .replace(/^if \(Symbol\.dispose\) IntoUnderlying.*\n/gm, "")
    .replace(/^const IntoUnderlying\w+Finalization = .*?;\n/gms, "");

/**
 * Drops the exports that the glue never names, and all that only they reach.
 * @param {string} file
 * @param {string} glue
 */
function dropUnusedExports(file, glue) {
  const named = new Set(glue.match(/(?<=\bwasm\.)\w+/g));
  const roots = WebAssembly.Module.exports(compile(file))
    .filter(({ name }) => named.has(name))
    .map(({ name }) => ({ name, export: name, root: true }));
  const graph = `${file}.json`;
  writeFileSync(graph, JSON.stringify(roots));
  binaryen("wasm-metadce", file, ["--graph-file", graph, "--debuginfo"]);
  rmSync(graph);
}

/**
 * Each import's name holds a hash, which gzip cannot shrink, in both the module and its glue.
 * @param {string} file
 * @param {string} glue
 * @returns {string} The glue for the short names, less the imports that are gone.
 */
function shortenNames(file, glue) {
  const sources = new Set(WebAssembly.Module.imports(compile(file)).map(({ module }) => module));
  // Binaryen would merge the imports of a JavaScript snippet with the glue's.
  if (sources.size > 1) return glue;

  const report = binaryen("wasm-opt", file, ["--minify-imports-and-exports-and-modules", ...STRIP]);
  const short = new Map([...report.matchAll(/^(\S+) => (\S+)$/gm)].map(([, from, to]) => [from, to]));
  const [{ module: source }] = WebAssembly.Module.imports(compile(file));
  return glue
    .replace(`"${[...sources][0]}":`, `"${source}":`)
    .replace(/\bwasm\.(\w+)/g, (use, name) => (short.has(name) ? `wasm.${short.get(name)}` : use))
    .replace(/^ {8}(__wb\w+)(: function.*?^ {8}}[^\n]*\n)/gms, (_, name, body) =>
      short.has(name) ? short.get(name) + body : "",
    );
}

/** @param {string} folder */
function optimiseGame(folder) {
  const file = join(folder, "brickfall_bg.wasm");
  const glueFile = join(folder, "brickfall.js");
  const glue = withoutStreamClasses(readFileSync(glueFile, "utf8"));
  writeFileSync(file, snip(readFileSync(file)));
  dropUnusedExports(file, glue);
  binaryen("wasm-opt", file, [...FOR_GZIP, ...STRIP]);
  writeFileSync(glueFile, shortenNames(file, glue));
}

/**
 * @param {string} folder Holds the modules and their glue, and is changed in place.
 * @param {string} cache Keeps the last result, so that a change of style does not wait for Binaryen.
 */
export function optimise(folder, cache) {
  const inputs = ["brickfall.js", "brickfall_bg.wasm", "coach_worker.js", "coach_worker_bg.wasm"];
  const hash = createHash("sha256").update(readFileSync(import.meta.filename));
  hash.update(readFileSync(join(import.meta.dirname, "snip.js")));
  for (const name of inputs) hash.update(readFileSync(join(folder, name)));
  const cached = join(cache, hash.digest("hex"));

  if (existsSync(cached)) {
    for (const name of inputs) cpSync(join(cached, name), join(folder, name));
    return;
  }
  optimiseGame(folder);
  binaryen("wasm-opt", join(folder, "coach_worker_bg.wasm"), ["-O3", ...STRIP]);
  rmSync(cache, { recursive: true, force: true });
  cpSync(folder, cached, { recursive: true });
}
