//! The page's entry point.

#[cfg(all(target_arch = "wasm32", feature = "page"))]
fn main() {
    brickfall::run();
}

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
fn main() {
    eprintln!("Brickfall runs in a browser: start it with ./x serve");
}
