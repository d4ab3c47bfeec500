// For `trunk serve` only, which leaves the parts in the main module: answers the imports that the
// splitter would have replaced. The import map in index.html has the glue load this file.

const PLACEHOLDER = "__wasm_split_placeholder__";
const LOADER = "__wasm_split_load_";
const EXPORT_SECTION = 7;
/** An export named `t` of the first table, which is that of function pointers. */
const TABLE_EXPORT = [1, "t".charCodeAt(0), 1, 0];

/**
 * A loader answers through a function pointer, but wasm-bindgen drops the table's export, and Trunk
 * cannot tell it not to.
 * @param {Uint8Array<ArrayBuffer>} wasm
 */
function withTableExport(wasm) {
  let at = 8;
  /** @returns {number} */
  const readNumber = () => (wasm[at] < 128 ? wasm[at++] : wasm[at++] - 128 + 128 * readNumber());
  /** @type {(number: number) => number[]} */
  const leb128 = (number) => (number < 128 ? [number] : [128 + (number % 128), ...leb128(number >>> 7)]);

  while (wasm[at++] !== EXPORT_SECTION) at = readNumber() + at;
  const before = wasm.subarray(0, at);
  const end = readNumber() + at;
  const section = [...leb128(readNumber() + 1), ...wasm.subarray(at, end), ...TABLE_EXPORT];
  return new Blob([before, Uint8Array.from([...leb128(section.length), ...section]), wasm.subarray(end)]).arrayBuffer();
}

/** @param {string} href */
async function addStyle(href) {
  if (document.querySelector(`link[href="${href}"]`)) return;
  // Trunk answers with the page where there is no such file.
  const response = await fetch(href);
  if (!response.headers.get("content-type")?.startsWith("text/css")) return;
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

/**
 * @param {string} name
 * @param {() => Record<string, any>} exports
 * @returns {(...values: any[]) => unknown}
 */
function standIn(name, exports) {
  if (!name.startsWith(LOADER)) return (...values) => exports()[name.replace("00_import_", "00_export_")](...values);
  return async (callback, data) => {
    const part = name.slice(LOADER.length);
    const sheets = [`src/screens/${part}/style.css`, `style/parts/${part}.css`];
    const [{ status }] = await Promise.allSettled([Promise.all(sheets.map(addStyle))]);
    exports().t.get(callback)(data, status === "fulfilled");
  };
}

// The imports' names change with the source, so no module can export them, and the glue has no hook.
const { instantiate } = WebAssembly;
Object.assign(WebAssembly, {
  /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>} */
  async instantiate(_, imports) {
    Object.assign(WebAssembly, { instantiate });
    const response = await fetch(new URL("wasm/brickfall_bg.wasm", import.meta.url));
    const module = await WebAssembly.compile(await withTableExport(new Uint8Array(await response.arrayBuffer())));
    const standIns = new Proxy({}, { get: (_, name) => standIn(String(name), () => instance.exports) });
    /** @type {WebAssembly.Instance} */
    const instance = await instantiate(module, { ...imports, [PLACEHOLDER]: standIns });
    return instance;
  },
});
