// What the page uses of the glue that wasm-bindgen generates under this name.

/** Instantiates the module and runs its `main`. */
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
