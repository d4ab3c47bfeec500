// What the page holds once its garbage is collected.

import assert from "node:assert/strict";

/**
 * @param {import("./visit.js").Visit["devtools"]} devtools
 * @returns {Promise<{wasm: number, heap: number, nodes: number}>} Bytes, bytes and DOM nodes. WebAssembly's
 *   memory never shrinks, so that figure is its peak.
 */
export async function memoryInUse(devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize: heap } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");

  const prototype = await devtools.send("Runtime.evaluate", { expression: "WebAssembly.Memory.prototype" });
  const { objects } = await devtools.send("Runtime.queryObjects", {
    prototypeObjectId: String(prototype.result.objectId),
  });
  const { result } = await devtools.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) }",
  });
  assert(result.value > 0, "the page has no WebAssembly memory");
  return { wasm: result.value, heap, nodes };
}
