// Turns a panic into a bare trap, so that Binaryen can drop the code that only words its message.
// The check that panics stays. Rust's own way to do this needs a nightly compiler.

import { changeItems, Reader, sized } from "./sections.js";

/** The standard library's ways to panic. None returns, so only a crash can tell that they are gone. */
const PANICS = [
  /^core::panicking::(panic_const::)?\w+$/,
  /^core::(option|result)::(unwrap|expect)_failed$/,
  /^core::cell::(panic_already_\w+|lazy::panic_poisoned)$/,
  /^core::(slice|str)(::\w+)*::\w+_fail(_rt)?$/,
  /^alloc::raw_vec::(capacity_overflow|handle_error)$/,
  /^alloc::alloc::handle_alloc_error$/,
  /^std::thread::local::panic_access_error$/,
];
/** No locals, `unreachable`, `end`. */
const TRAP = Buffer.from([0, 0x00, 0x0b]);
const [CODE, FUNCTION_NAMES] = [10, 1];

/**
 * @param {WebAssembly.Module} module
 * @returns {string[]} The names of the functions that it defines, in order.
 */
function functionNames(module) {
  const [section] = WebAssembly.Module.customSections(module, "name");
  const subsection = section && new Reader(Buffer.from(section)).sections().find(({ id }) => id === FUNCTION_NAMES);
  if (!subsection) throw new Error("The module has no function names: leave `strip` out of its Cargo profile.");
  const reader = new Reader(subsection.content);
  const names = [];
  for (let left = reader.number(); left > 0; left--) names[reader.number()] = reader.sized().toString();
  return names.slice(WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length);
}

/** @param {string} name Demangled, with the hashes and type arguments that tell its copies apart. */
function isPanic(name) {
  const path = name.replace(/\[\w+\]|::h[0-9a-f]{16}$|::<.*>$/g, "");
  return PANICS.some((pattern) => pattern.test(path));
}

/** @param {Buffer<ArrayBuffer>} wasm */
export function withBarePanics(wasm) {
  const names = functionNames(new WebAssembly.Module(wasm));
  return changeItems(wasm, CODE, (reader, index) => {
    const body = reader.sized();
    return sized(isPanic(names[index] ?? "") ? TRAP : body);
  });
}
