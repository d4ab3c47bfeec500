// Other releases of the site, made without compiling: Trunk's output is changed and packed again.

import { appendFileSync, cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { finish } from "../../../scripts/build/finish.js";
import { TRUNK_OUTPUT } from "../../../scripts/paths.js";

/** Packs a site in `folder`, after `change` has been given the folder of its input. */
export function deriveSite(folder, change, siteUrl, relay) {
  const input = `${folder}-input`;
  cpSync(TRUNK_OUTPUT, input, { recursive: true });
  change(input);
  finish(input, folder, siteUrl, relay);
  return folder;
}

/** A release whose every piece of code differs: each module, and each part's style sheet, gains that name. */
export function deriveRelease(folder, name) {
  const section = Buffer.from([0, name.length + 1, name.length, ...Buffer.from(name)]);
  return deriveSite(folder, (input) => {
    for (const file of readdirSync(input, { recursive: true })) {
      if (file.endsWith(".wasm")) appendFileSync(join(input, file), section);
      if (/^(style\/parts\/\w+|src\/screens\/\w+\/style)\.css$/.test(file)) appendFileSync(join(input, file), `:root { --release: ${name} }`);
    }
  });
}

/** The name of the one file of `site` that matches `pattern`. */
export const fileOf = (site, pattern) => readdirSync(site).find((name) => pattern.test(name));
