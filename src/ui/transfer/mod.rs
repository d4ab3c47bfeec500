//! The dialogs by which games leave the page and come into it.

mod import;
mod share;

pub use import::ImportScreen;
pub use share::ShareScreen;
