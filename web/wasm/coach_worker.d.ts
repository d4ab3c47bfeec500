// What the worker uses of the glue that wasm-bindgen generates under this name.

/** Downloads and instantiates the module. */
export default function init(): Promise<unknown>;
export function answer(question: Uint8Array): Uint8Array;
