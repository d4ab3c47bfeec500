mod drawing;
mod exchange;
mod list;
#[path = "../../../../crates/fumen/tests/fumen/pages.rs"]
mod pages;
mod studying;
mod support;
mod visiting;
