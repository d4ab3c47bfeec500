//! Keeps the page's relocations, which `./x build` needs to cut out the parts that load later.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if var("CARGO_CFG_TARGET_ARCH").as_deref() == Ok("wasm32") && var("PROFILE").as_deref() == Ok("release") {
        println!("cargo::rustc-link-arg-bin=brickfall=--emit-relocs");
    }
}
