//! The editor, fumen and perfect clears.

mod drawing;
mod exchange;
mod list;
#[path = "../../crates/fumen/tests/fumen/pages.rs"]
mod pages;
mod studying;
mod support;
#[allow(dead_code)]
#[path = "../state/tab.rs"]
mod tab;
mod visiting;
