// What the page holds once its garbage is collected.

import assert from "node:assert/strict";

/**
 * Notes each module's memory for `memoryInUse`.
 * @param {import("./visit.js").Page} page Before it opens the site.
 */
export const watchMemory = (page) =>
  page.addInitScript(`
    window.memories = [];
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const instantiate = WebAssembly[name];
      WebAssembly[name] = async (...args) => {
        const made = await instantiate(...args);
        memories.push(...Object.values((made.instance ?? made).exports).filter((it) => it instanceof WebAssembly.Memory));
        return made;
      };
    }`);

/**
 * @param {import("./visit.js").Visit["devtools"]} devtools
 * @returns {Promise<{wasm: number, heap: number, nodes: number}>} Bytes, bytes and DOM nodes. WebAssembly's
 *   memory never shrinks, so that figure is its peak.
 */
export async function memoryInUse(devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize: heap } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");

  const expression = "[...new Set(memories)].reduce((sum, { buffer }) => sum + buffer.byteLength, 0)";
  const { result } = await devtools.send("Runtime.evaluate", { expression });
  assert(result.value > 0, "the page has no WebAssembly memory");
  return { wasm: result.value, heap, nodes };
}
