//! The drawing in the board editor.
