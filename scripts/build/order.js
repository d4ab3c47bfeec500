// Orders a module's functions so that each follows those that it most resembles. Gzip finds a repeat
// only within 32 KB, and codes a near one in fewer bits.

import { customSection, functionBodies, leb128, sized } from "./sections.js";

const FUNCTION_NAMES = 1;
/** About the shortest repeat that is worth finding. */
const RUN = 4;
/** A resemblance counts for half once this many bytes lie between. */
const HALF_DISTANCE = 8000;

/** @param {Buffer} body */
const runsOf = (body) => new Set(Array.from(body.subarray(RUN - 1), (_, at) => body.readIntLE(at, RUN)));

/**
 * @param {Buffer[]} bodies
 * @returns {number[]} The place of each.
 */
function placesByLikeness(bodies) {
  const functions = bodies.map((body) => ({ size: body.length, runs: runsOf(body), likeness: 0, place: 0 }));
  /** @type {Map<number, typeof functions>} */
  const byRun = new Map();
  for (const it of functions) {
    for (const run of it.runs) byRun.set(run, [...(byRun.get(run) ?? []), it]);
  }

  let waiting = functions;
  while (waiting.length > 0) {
    const next = waiting.reduce((best, it) => (it.likeness > best.likeness ? it : best));
    next.place = functions.length - waiting.length;
    waiting = waiting.filter((it) => it !== next);
    const fading = 0.5 ** (next.size / HALF_DISTANCE);
    for (const it of waiting) it.likeness *= fading;
    for (const run of next.runs) {
      const sharers = byRun.get(run) ?? [];
      // A common run is near at hand in any order, so a rare one counts for more.
      for (const it of sharers) it.likeness += 1 / (sharers.length * it.runs.size);
    }
  }
  return functions.map(({ place }) => place);
}

/**
 * Binaryen takes no list of places, but it can sort functions by name.
 * @param {Buffer<ArrayBuffer>} wasm With no names.
 */
export function withPlacesAsNames(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const names = placesByLikeness(functionBodies(wasm)).map((place, index) =>
    Buffer.concat([Buffer.from(leb128(first + index)), sized(Buffer.from(String(place).padStart(6, "0")))]),
  );
  const list = Buffer.concat([Buffer.from(leb128(names.length)), ...names]);
  return Buffer.concat([wasm, customSection("name", Buffer.concat([Buffer.from([FUNCTION_NAMES]), sized(list)]))]);
}
