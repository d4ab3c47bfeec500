//! Fumen, the text in which players pass positions around. `docs/editor.md` says what is read and written.
//!
//! ```
//! use brickfall::engine::Kind;
//! use brickfall::fumen;
//!
//! let pages = fumen::read("Try https://fumen.zui.jp/?v115@vhAVPJ next time.").unwrap();
//! assert_eq!(pages[0].piece.map(|piece| (piece.kind, piece.x, piece.y)), Some((Kind::T, 2, 0)));
//! assert_eq!(fumen::write(&pages).unwrap(), "v115@vhAVPJ");
//! ```

mod action;
mod comment;
mod digits;
mod page;
mod quiz;
mod reader;
mod writer;

pub use digits::is_in;
pub use page::{FumenCell, FumenField, FumenPage};
pub use quiz::Quiz;
pub use reader::read;
pub use writer::write;

pub const MOST_CHARACTERS: usize = 100_000;
pub const MOST_PAGES: usize = 10_000;
/// Of a comment, once it is escaped.
pub const MOST_COMMENT: usize = 4095;
pub const WIDTH: usize = 10;
/// Above the floor.
pub const ROWS: usize = 23;

/// Pages and characters count from 1, the characters from the `v` of `v115@`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FumenFault {
    Missing,
    OldVersion(u8),
    NewerVersion(u8),
    Cut {
        page: usize,
    },
    Foreign {
        character: char,
        at: usize,
    },
    /// A cell, a piece or a comment that no fumen can have.
    Damaged {
        page: usize,
        at: usize,
    },
    TooLong,
    TooManyPages,
}

/// Why something has no fumen. Pages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unwritable {
    Empty,
    TooWide,
    /// A cell or the piece lies outside fumen's field.
    TooHigh {
        page: usize,
    },
    LongComment {
        page: usize,
    },
    TooLong,
    TooManyPages,
}
