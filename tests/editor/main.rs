//! The editor, fumen and perfect clears.

mod drawing;
mod exchange;
mod fumen;
mod perfect;
mod support;
