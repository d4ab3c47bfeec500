//! Fumen, the text in which players pass positions around. `docs/reference/formats.md` says what is read and written.
//!
//! Start at [`read`] and [`write()`], which turn a text into [`FumenPage`]s and back. This crate must
//! never know about the editor, or about a game in progress.
//!
//! ```
//! use engine::Tetromino;
//!
//! let pages = fumen::read("Try https://fumen.zui.jp/?v115@vhAVPJ next time.").unwrap();
//! assert_eq!(pages[0].piece.map(|piece| (piece.kind, piece.x, piece.y)), Some((Tetromino::T, 2, 0)));
//! assert_eq!(fumen::write(&pages).unwrap(), "v115@vhAVPJ");
//! ```

mod action;
mod comment;
mod digits;
mod page;
mod quiz;
mod reader;
mod writer;

use std::fmt;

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
pub enum FumenError {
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

impl fmt::Display for FumenError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => write!(f, "There is no fumen here. One starts with v115@."),
            Self::OldVersion(version) => {
                write!(f, "This fumen is of the old version v{version:03}. Only v110 and v115 can be read.")
            }
            Self::NewerVersion(version) => {
                write!(f, "This fumen is of the unknown version v{version}. Only v110 and v115 can be read.")
            }
            Self::Cut { page } => write!(f, "This fumen was cut short, in page {page}."),
            Self::Foreign { character, at } => write!(
                f,
                "This fumen has a “{}”, which does not belong in one, at character {at}.",
                character.escape_debug()
            ),
            Self::Damaged { page, at } => {
                write!(f, "This fumen is damaged in page {page}, at character {at}.")
            }
            Self::TooLong => write!(f, "A fumen can have at most {MOST_CHARACTERS} characters."),
            Self::TooManyPages => write!(f, "There can be at most {MOST_PAGES} pages."),
        }
    }
}

impl fmt::Display for Unwritable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "There is nothing to export."),
            Self::TooWide => write!(f, "Fumen is ten columns wide, so it cannot hold a Colour board."),
            Self::TooHigh { page } => write!(f, "Page {page} is higher than a fumen’s {ROWS} rows."),
            Self::LongComment { page } => write!(f, "The comment of page {page} is too long for a fumen."),
            Self::TooLong => FumenError::TooLong.fmt(f),
            Self::TooManyPages => FumenError::TooManyPages.fmt(f),
        }
    }
}

impl std::error::Error for FumenError {}
impl std::error::Error for Unwritable {}
