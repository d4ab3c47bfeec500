// Leptos links wasm-streams for server functions, and its classes are exported whether or not anything
// uses them. Without those exports the splitter finds their code unreachable, and leaves it out.
// Binaryen cannot: it must keep whatever the table of functions holds.

import { changeItems, leb128, sized } from "./sections.js";

const CLASSES = /IntoUnderlying(Source|ByteSource|Sink)/i;
const EXPORTS = 7;

/** @param {Buffer} wasm As the linker wrote it. */
export function withoutStreamExports(wasm) {
  return changeItems(wasm, EXPORTS, (reader) => {
    const [name, kind, index] = [reader.sized(), reader.number(), reader.number()];
    if (CLASSES.test(name.toString())) return undefined;
    return Buffer.concat([sized(name), Buffer.from([kind, ...leb128(index)])]);
  });
}

/** @param {WebAssembly.ModuleImportDescriptor[]} imports To make one of the classes, Rust needs an import. */
export function checkStreamsAreUnused(imports) {
  if (imports.some(({ name }) => CLASSES.test(name))) {
    throw new Error("The game now uses wasm-streams, so the build must keep its exports: remove streams.js");
  }
}
