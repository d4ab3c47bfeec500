// Cuts the page's module into the main one and the parts that load later.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join, parse } from "node:path";

/** The module from which the main one imports a loader for each part, and how their names begin. */
export const LOADERS = { module: "./__wasm_split.js", prefix: "__wasm_split_load_" };

/**
 * Each part's modules, by their names without `.wasm`: its own, which is named as it is, and
 * `shared1`, `shared2` and so on for code that several parts need.
 * @typedef {Record<string, string[]>} Parts
 */

/**
 * @param {string} module With its relocations, and alone in its folder. The main module replaces it.
 * @param {string} partsFolder Receives the others.
 * @returns {Parts}
 */
export function split(module, partsFolder) {
  const { dir: folder, name: stem, base } = parse(module);
  execFileSync("wasm-split-cli", [module, folder, "--out-name", stem], { stdio: "inherit" });

  // The splitter says what needs what only in its own loader, which web/parts.js replaces.
  const loader = readFileSync(join(folder, LOADERS.module), "utf8");
  const chunks = new Map([...loader.matchAll(/^const __(chunk_\d+) =/gm)].map(([, chunk], index) => [chunk, `shared${index + 1}`]));
  for (const [chunk, name] of chunks) renameSync(join(folder, `${chunk}.wasm`), join(partsFolder, `${name}.wasm`));

  /** @type {Parts} */
  const parts = {};
  for (const definition of loader.split(`export const ${LOADERS.prefix}`).slice(1)) {
    const [part] = definition.split(" ");
    if (/^shared\d+$/.test(part)) throw new Error(`The name ${part} is kept for code that parts share`);
    parts[part] = [...chunks].filter(([chunk]) => new RegExp(`__${chunk}\\b`).test(definition)).map(([, name]) => name);
    // A part whose code is all shared has no module of its own.
    const own = join(folder, `split_${part}.wasm`);
    if (!existsSync(own)) continue;
    renameSync(own, join(partsFolder, `${part}.wasm`));
    parts[part].push(part);
  }

  const strays = readdirSync(folder).filter((name) => name.endsWith(".wasm") && name !== base);
  if (strays.length > 0) throw new Error(`No part loads ${strays.join(", ")}: has the splitter's output changed?`);
  return parts;
}
