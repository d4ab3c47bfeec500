// Turns a panic into a bare trap, so that Binaryen can drop the code that only words its message.
// The check that panics stays. Rust's own way to do this needs a nightly compiler.

/** Functions that never return, and ones that only they or nothing at all can reach. */
const SNIPPED = [
  /^core(\[\w+\])?::panicking::/,
  /^(core|alloc|std|hashbrown|<alloc).*::(panic_\w+|\w+_failed|\w+_fail|capacity_overflow|handle_error)(::h\w+|::<.*)?$/,
  // Only panics print with `{:?}`; `./x lint` keeps it out of this crate.
  / as core(\[\w+\])?::fmt::Debug>::fmt/,
  // Leptos links this crate for server functions, and its tables keep it alive.
  /wasm_streams::|::future_to_promise/,
];
/** Its size, no locals, `unreachable`, `end`. */
const TRAP = Buffer.from([3, 0, 0x00, 0x0b]);
const [CODE, DATA, FUNCTION_NAMES] = [10, 11, 1];

/** Reads LEB128 numbers, and the byte strings that they measure. */
class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @returns {number} */
  number() {
    const [byte] = this.rest;
    this.rest = this.rest.subarray(1);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  sized() {
    const length = this.number();
    const bytes = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return bytes;
  }

  /** Sections and name subsections are both an id and a sized content. */
  sections() {
    const sections = [];
    while (this.rest.length > 0) sections.push({ id: this.number(), content: this.sized() });
    return sections;
  }
}

/**
 * @param {number} number
 * @returns {number[]}
 */
const leb128 = (number) => (number < 128 ? [number] : [128 + (number % 128), ...leb128(number >>> 7)]);

/** @param {Buffer} bytes */
const sized = (bytes) => Buffer.concat([Buffer.from(leb128(bytes.length)), bytes]);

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

/**
 * @param {Buffer} code
 * @param {string[]} names
 */
function withTraps(code, names) {
  const reader = new Reader(code);
  const bodies = Array.from({ length: reader.number() }, (_, index) => {
    const body = reader.sized();
    return SNIPPED.some((pattern) => pattern.test(names[index] ?? "")) ? TRAP : sized(body);
  });
  return Buffer.concat([Buffer.from(leb128(bodies.length)), ...bodies]);
}

/**
 * Blanks the source paths, which only a panic's message reads. The compiler ends each with a zero.
 * @param {Buffer} data
 */
function withoutSourcePaths(data) {
  const blank = (/** @type {string} */ path) => "\0".repeat(path.length);
  return Buffer.from(data.toString("latin1").replace(/(?<=\0)[\w/.-]+\.rs(?=\0)/g, blank), "latin1");
}

/** @param {Buffer<ArrayBuffer>} wasm */
export function snip(wasm) {
  const names = functionNames(new WebAssembly.Module(wasm));
  const sections = new Reader(wasm.subarray(8)).sections().flatMap(({ id, content }) => {
    if (id === CODE) content = withTraps(content, names);
    if (id === DATA) content = withoutSourcePaths(content);
    return [Buffer.from([id]), sized(content)];
  });
  return Buffer.concat([wasm.subarray(0, 8), ...sections]);
}
