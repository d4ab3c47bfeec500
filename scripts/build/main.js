// The last step of `./x build`: writes dist/ and prints its size.

import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT, TRUNK_OUTPUT } from "../paths.js";
import { finish } from "./finish.js";
import { optimise } from "./optimise.js";
import { parseRelayUrl } from "./relay-url.js";
import { BUDGET, gzippedSizes, totalBytes } from "./sizes.js";

/**
 * @param {string} title
 * @param {import("./sizes.js").FileSize[]} files
 */
function printSizes(title, files) {
  const column = (/** @type {number} */ bytes) => bytes.toLocaleString("en").padStart(9);
  console.log(`${column(totalBytes(files))}  ${title}`);
  for (const { name, bytes } of files) console.log(`${column(bytes)}    ${name}`);
}

const { target_directory } = JSON.parse(
  execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { encoding: "utf8" }),
);
const linked = join(target_directory, "wasm32-unknown-unknown/site/brickfall.wasm");
optimise(linked, join(TRUNK_OUTPUT, "web/wasm"), join(ROOT, "target/optimised"));
cpSync(join(ROOT, "target/messages"), join(TRUNK_OUTPUT, "messages"), { recursive: true });
finish(TRUNK_OUTPUT, DIST, process.env.SITE_URL, parseRelayUrl(process.env.RELAY_URL));

const { firstGame, parts, rest } = gzippedSizes(DIST);
console.log("dist/, in gzipped bytes:");
printSizes(`for a first game (budget ${BUDGET.toLocaleString("en")})`, firstGame);
printSizes("the parts that load later", parts);
printSizes("the rest, fetched later or never", rest);
