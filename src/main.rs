//! The page's entry point.

#[cfg(all(target_arch = "wasm32", feature = "page"))]
fn main() {
    use leptos::prelude::*;
    leptos::mount::mount_to_body(|| view! { <main data-status="ready">"Brickfall"</main> });
}

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
fn main() {
    eprintln!("Brickfall runs in a browser: start it with ./x serve");
}
