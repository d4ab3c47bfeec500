// The outermost layer of the WebAssembly format: enough to read or replace one section of a module.

const [CUSTOM, CODE] = [0, 10];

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

  /** Each is an id and a sized content. */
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
export const leb128 = (number) => (number < 128 ? [number] : [128 + (number % 128), ...leb128(number >>> 7)]);

/** @param {Buffer} bytes */
export const sized = (bytes) => Buffer.concat([Buffer.from(leb128(bytes.length)), bytes]);

/**
 * @param {string} name
 * @param {Buffer} content
 */
export const customSection = (name, content) =>
  Buffer.concat([Buffer.from([CUSTOM]), sized(Buffer.concat([sized(Buffer.from(name)), content]))]);

/** @param {Buffer} wasm */
export function functionBodies(wasm) {
  const code = new Reader(wasm.subarray(8)).sections().find(({ id }) => id === CODE);
  if (!code) return [];
  const reader = new Reader(code.content);
  return Array.from({ length: reader.number() }, () => reader.sized());
}

/**
 * @param {Buffer} wasm
 * @param {number} sectionId Of a section that is a list.
 * @param {(reader: Reader, index: number) => Buffer | undefined} change Reads an item, and gives its replacement.
 */
export function changeItems(wasm, sectionId, change) {
  const sections = new Reader(wasm.subarray(8)).sections().flatMap(({ id, content }) => {
    if (id === sectionId) {
      const reader = new Reader(content);
      const changed = Array.from({ length: reader.number() }, (_, index) => change(reader, index));
      const items = changed.filter((item) => item !== undefined);
      content = Buffer.concat([Buffer.from(leb128(items.length)), ...items]);
    }
    return [Buffer.from([id]), sized(content)];
  });
  return Buffer.concat([wasm.subarray(0, 8), ...sections]);
}
