//! The coach as a WebAssembly module of its own, which `web/coach.js` runs in a worker.

/// Answers one encoded question.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(question: &[u8]) -> Vec<u8> {
    question.to_vec()
}

fn main() {}
