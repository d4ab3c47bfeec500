//! The editor's faults and findings: why something cannot be done, and what a search found.

use coach::perfect::{ClearChance, ClearReport};
use engine::{Deal, PatternError, Position, Rules};
use fumen::{FumenError, MOST_COMMENT, MOST_PAGES, ROWS, Unwritable};

use crate::text::boards::{legible, why_no_pattern, why_unread, with_numbers};
use crate::text::{self, Lang};

/// Why the editor leaves a drawing as it is, or cannot play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    NotAPiece(char),
    LongQueue,
    Pattern(PatternError),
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

pub fn why_unedited(lang: Lang, error: EditError) -> String {
    match error {
        EditError::NotAPiece(letter) => lang.fill(text::NOT_A_PIECE, &[&legible(letter)]),
        EditError::LongQueue => with_numbers(lang, text::QUEUE_TOO_LONG, &[Position::MOST_PIECES]),
        EditError::Pattern(error) => why_no_pattern(lang, error),
        EditError::ManyHeld => lang.say(text::HOLD_ONLY_ONE).into(),
        EditError::NoHold => lang.say(text::RULES_WITHOUT_HOLD).into(),
        EditError::LongComment => with_numbers(lang, text::COMMENT_TOO_LONG, &[MOST_COMMENT]),
        EditError::TooManyPages => with_numbers(lang, text::TOO_MANY_PAGES, &[MOST_PAGES]),
        EditError::CellsOutside { page } => with_numbers(lang, text::CELLS_OUTSIDE, &[page]),
        EditError::NoQueue => lang.say(text::GOAL_NEEDS_QUEUE).into(),
        EditError::SpawnBlocked => lang.say(text::SPAWN_BLOCKED).into(),
    }
}

/// With what it takes for granted, on a line of its own.
pub fn clear_report(lang: Lang, report: &ClearReport, rules: &Rules) -> String {
    let finding = match report {
        ClearReport::Searching { .. } => return lang.say(text::CLEAR_SEARCHING).into(),
        ClearReport::Steps(steps) => return with_numbers(lang, text::CLEAR_FOUND, &[steps.len()]),
        ClearReport::NoClear { rows }
        | ClearReport::Chance(ClearChance { solved: 0, queues: 1, rows, assumed_bag: None, .. }) => {
            lang.count(text::CLEAR_NONE, *rows)
        }
        ClearReport::Chance(ClearChance { solved, queues, rows, in_10_000, .. }) => {
            let percent = text::ratio((*in_10_000).into(), 100, lang);
            lang.fill(
                text::CLEAR_CHANCE,
                &[&percent, &rows.to_string(), &solved.to_string(), &queues.to_string()],
            )
        }
    };
    let dealing = match report {
        ClearReport::Chance(ClearChance { assumed_bag: Some(bag), .. }) => {
            let letters: Vec<_> = bag.iter().map(|kind| kind.letter().to_string()).collect();
            Some(lang.fill(text::CLEAR_ASSUMES_BAG, &[&letters.join(" ")]))
        }
        ClearReport::Chance(ClearChance { queues: 2.., .. }) if rules.deal == Deal::Redrawn => {
            Some(lang.say(text::CLEAR_RARE_REPEATS).into())
        }
        _ => None,
    };
    let turning = rules.has_half_turn().then(|| lang.say(text::CLEAR_NO_HALF_TURNS).into());
    let assumed: Vec<String> = dealing.into_iter().chain(turning).collect();
    if assumed.is_empty() { finding } else { [finding, assumed.join(" ")].join("\n") }
}
