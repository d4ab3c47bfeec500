//! The coach as a WebAssembly module of its own, which `web/coach.js` runs in a worker.

#[cfg(target_arch = "wasm32")]
thread_local! {
    static COACH: std::cell::RefCell<coach::Coach> = Default::default();
}

/// Answers one encoded question.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(question: &[u8]) -> Vec<u8> {
    COACH.with_borrow_mut(|coach| coach.answer_bytes(question))
}

fn main() {}
