//! The page's entry point.

#[cfg(target_arch = "wasm32")]
fn main() {
    brickfall::run();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Brickfall runs in a browser: start it with ./x serve");
}
