// The JavaScript that joins the main module to the page. wasm-bindgen's `bundler` target exports
// each import as a function of its own, so esbuild can leave out all that the module does not use.

import { buildSync } from "esbuild";
import { LOADERS } from "./split.js";

const BINDINGS = "./brickfall_bg.js";
const START = "__wbindgen_start";

/**
 * @param {string} folder Holds wasm-bindgen's output.
 * @param {string} contents
 * @param {import("esbuild").BuildOptions} [options]
 */
function shake(folder, contents, options) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: folder },
    bundle: true,
    minify: true,
    format: "esm",
    external: ["../parts.js"],
    // Setting it on a class would keep the class, used or not.
    define: { "Symbol.dispose": "undefined" },
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * @param {WebAssembly.ModuleImportDescriptor} entry
 * @param {string} variable
 */
function declareImport({ module, name }, variable) {
  return module === LOADERS.module
    ? `const ${variable} = loaderOf("${name.slice(LOADERS.prefix.length)}");`
    : `import { ${name} as ${variable} } from "${module}";`;
}

/**
 * The exports that JavaScript can reach, from the module's start or from one of its imports.
 * @param {string} folder
 * @param {WebAssembly.Module} module
 */
export function usedExports(folder, module) {
  const imports = WebAssembly.Module.imports(module).filter(({ module }) => module !== LOADERS.module);
  const entry = imports.map(({ module, name }, index) => `export { ${name} as i${index} } from "${module}";`);
  const words = new Set([START, ...shake(folder, entry.join("\n")).split(/\W+/)]);
  return WebAssembly.Module.exports(module)
    .map(({ name }) => name)
    .filter((name) => words.has(name));
}

/**
 * A module whose default export starts the game, as that of wasm-bindgen's `web` target does.
 * @param {string} folder
 * @param {object} names As they were before they were shortened.
 * @param {WebAssembly.ModuleImportDescriptor[]} names.imports
 * @param {string[]} names.exports For the bindings.
 * @param {string[]} names.shared For the parts.
 * @param {Map<string, string>} short
 */
export function glue(folder, { imports, exports, shared }, short) {
  const entry = `
    import { loaderOf, shareWithParts } from "../parts.js";
    import { __wbg_set_wasm } from "${BINDINGS}";
    ${imports.map((entry, index) => declareImport(entry, `i${index}`)).join("\n")}

    export default async function init({ module_or_path }) {
      const a = { ${imports.map(({ name }, index) => `${short.get(name)}: i${index}`)} };
      const { exports } = await WebAssembly.instantiate(module_or_path, { a });
      __wbg_set_wasm({ ${exports.map((name) => `${name}: exports.${short.get(name)}`)} });
      shareWithParts({ ${shared.map((name) => `${name}: exports.${short.get(name)}`)} });
      exports.${short.get(START)}();
    }`;
  return shake(folder, entry, { mangleProps: /^(__wb|__externref|wasm_bindgen)/ });
}
