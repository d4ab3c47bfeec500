// Fetches the parts of the game that load later, and joins them to the running module.

/* global PARTS -- defined by the build */

/** Rust's callers share one attempt, so one that stalls must end before another can begin. */
const TIMEOUT_MS = 20_000;

/**
 * What the main module lends its parts: its memory, its stack and its table of functions.
 * @type {WebAssembly.ModuleImports}
 */
let shared;
/**
 * By file name. A file is added once, however many parts need it.
 * @type {Map<string, Promise<unknown>>}
 */
const added = new Map();
/** @type {Set<string>} */
const failedBefore = new Set();

/**
 * @param {string} file
 * @param {string} [integrity]
 */
export async function download(file, integrity) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), TIMEOUT_MS);
  try {
    // The HTTP cache may have kept a bad answer.
    const cache = failedBefore.has(file) ? "reload" : "default";
    const response = await fetch(file, { cache, integrity, signal: stop.signal });
    if (!response.ok) throw new Error(`${response.status} for ${file}`);
    return await response.arrayBuffer();
  } catch (error) {
    failedBefore.add(file);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {ArrayBuffer} bytes A module. That of the shared code carries more, in custom sections. */
async function addCode(bytes) {
  const module = await WebAssembly.compile(bytes);
  const carried = WebAssembly.Module.customSections(module, "module").map((it) => WebAssembly.compile(it));
  for (const each of [module, ...(await Promise.all(carried))]) {
    await WebAssembly.instantiate(each, { __wasm_split: shared });
  }
}

/** @param {PartFile} file */
async function add([name, integrity]) {
  const bytes = await download(name, integrity);
  if (name.endsWith(".wasm")) return addCode(bytes);
  // The page's policy lists this text's hash, and admits no linked style sheet.
  const style = document.createElement("style");
  style.textContent = new TextDecoder().decode(bytes);
  document.head.append(style);
}

/** @param {PartFile} file */
function addOnce(file) {
  const [name] = file;
  const attempt =
    added.get(name) ??
    add(file).catch((error) => {
      added.delete(name);
      failedBefore.add(name);
      throw error;
    });
  added.set(name, attempt);
  return attempt;
}

/** @param {WebAssembly.ModuleImports} exports */
export function shareWithParts(exports) {
  shared = exports;
}

/**
 * The import that `wasm_split` calls to load a part. It answers through a function pointer.
 * @param {string} part
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export const loaderOf = (part) => async (callback, data) => {
  // Every file is waited for, so that no later attempt inherits a failure from this one.
  const results = await Promise.allSettled(PARTS[part].map(addOnce));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) console.warn(failure.reason);
  const table = /** @type {WebAssembly.Table} */ (shared.__indirect_function_table);
  table.get(callback)(data, !failure);
};
