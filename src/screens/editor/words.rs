//! The editor's faults and findings: why something cannot be done, and what a search found.

use coach::perfect::{ClearReport, Unsearchable};
use engine::Position;
use fumen::{FumenError, MOST_CHARACTERS, MOST_COMMENT, MOST_PAGES, ROWS, Unwritable};

use crate::text::{self, Lang, Text};

/// Why the editor leaves a drawing as it is, or cannot play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    NotAPiece(char),
    LongQueue,
    ManyHeld,
    NoHold,
    LongComment,
    TooManyPages,
    /// Counted from 1.
    CellsOutside {
        page: usize,
    },
    NoQueue,
    SpawnBlocked,
}

fn with_numbers(lang: Lang, text: Text, numbers: &[usize]) -> String {
    let numbers: Vec<_> = numbers.iter().map(usize::to_string).collect();
    lang.fill(text, &numbers.iter().map(String::as_str).collect::<Vec<_>>())
}

/// A control character has no picture, so it is named by its number.
fn legible(character: char) -> String {
    if character.is_control() { format!("U+{:04X}", character as u32) } else { character.into() }
}

pub fn why_unread(lang: Lang, error: FumenError) -> String {
    match error {
        FumenError::Missing => lang.say(text::FUMEN_MISSING).into(),
        FumenError::OldVersion(version) => lang.fill(text::FUMEN_OLD, &[&format!("{version:03}")]),
        FumenError::NewerVersion(version) => lang.count(text::FUMEN_NEWER, version),
        FumenError::Cut { page } => with_numbers(lang, text::FUMEN_CUT, &[page]),
        FumenError::Foreign { character, at } => {
            lang.fill(text::FUMEN_FOREIGN, &[&legible(character), &at.to_string()])
        }
        FumenError::Damaged { page, at } => with_numbers(lang, text::FUMEN_DAMAGED, &[page, at]),
        FumenError::TooLong => with_numbers(lang, text::FUMEN_TOO_LONG, &[MOST_CHARACTERS]),
        FumenError::TooManyPages => with_numbers(lang, text::TOO_MANY_PAGES, &[MOST_PAGES]),
    }
}

pub fn why_unwritable(lang: Lang, cause: Unwritable) -> String {
    match cause {
        Unwritable::Empty => lang.say(text::FUMEN_EMPTY).into(),
        Unwritable::TooWide => lang.say(text::FUMEN_TOO_WIDE).into(),
        Unwritable::TooHigh { page } => with_numbers(lang, text::FUMEN_TOO_HIGH, &[page, ROWS]),
        Unwritable::LongComment { page } => with_numbers(lang, text::FUMEN_LONG_COMMENT, &[page]),
        Unwritable::TooLong => why_unread(lang, FumenError::TooLong),
        Unwritable::TooManyPages => why_unread(lang, FumenError::TooManyPages),
    }
}

pub fn why_unsearchable(lang: Lang, cause: Unsearchable) -> String {
    match cause {
        Unsearchable::Malformed => lang.say(text::BOARD_MALFORMED).into(),
        Unsearchable::TooHigh { most_rows } => lang.count(text::CLEAR_TOO_HIGH, most_rows),
        Unsearchable::TooFewPieces { missing } => lang.count(text::CLEAR_TOO_FEW, missing),
        Unsearchable::TooManyQueues { missing } => lang.count(text::CLEAR_TOO_MANY, missing),
    }
}

pub fn why_unedited(lang: Lang, error: EditError) -> String {
    match error {
        EditError::NotAPiece(letter) => lang.fill(text::NOT_A_PIECE, &[&legible(letter)]),
        EditError::LongQueue => with_numbers(lang, text::QUEUE_TOO_LONG, &[Position::MOST_PIECES]),
        EditError::ManyHeld => lang.say(text::HOLD_ONLY_ONE).into(),
        EditError::NoHold => lang.say(text::RULES_WITHOUT_HOLD).into(),
        EditError::LongComment => with_numbers(lang, text::COMMENT_TOO_LONG, &[MOST_COMMENT]),
        EditError::TooManyPages => with_numbers(lang, text::TOO_MANY_PAGES, &[MOST_PAGES]),
        EditError::CellsOutside { page } => with_numbers(lang, text::CELLS_OUTSIDE, &[page]),
        EditError::NoQueue => lang.say(text::GOAL_NEEDS_QUEUE).into(),
        EditError::SpawnBlocked => lang.say(text::SPAWN_BLOCKED).into(),
    }
}

pub fn clear_report(lang: Lang, report: &ClearReport) -> String {
    match *report {
        ClearReport::Searching { .. } => lang.say(text::CLEAR_SEARCHING).into(),
        ClearReport::Steps(ref steps) => with_numbers(lang, text::CLEAR_FOUND, &[steps.len()]),
        ClearReport::NoClear { rows } | ClearReport::Chance { solved: 0, queues: 1, rows } => {
            lang.count(text::CLEAR_NONE, rows)
        }
        ClearReport::Chance { solved, queues, rows } => {
            let hundredths = (10_000 * u64::from(solved) + u64::from(queues / 2)) / u64::from(queues.max(1));
            let percent = format!("{}.{:02}", hundredths / 100, hundredths % 100);
            lang.fill(
                text::CLEAR_CHANCE,
                &[&percent, &rows.to_string(), &solved.to_string(), &queues.to_string()],
            )
        }
    }
}
