//! The editor, fumen and perfect clears.

mod drawing;
mod exchange;
mod fumen;
mod list;
mod perfect;
#[allow(dead_code)]
#[path = "../state/storage.rs"]
mod storage;
mod studying;
mod support;
#[allow(dead_code)]
#[path = "../state/tab.rs"]
mod tab;
mod visiting;
