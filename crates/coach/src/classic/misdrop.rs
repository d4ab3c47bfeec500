//! Finds the bad moves that may be slips of the hand: those that leave a hole when a good place lies one key away.
//!
//! A hole that was made on purpose takes the same keys, so the page must never state a misdrop as a fact.

use engine::Piece;

use crate::Choice;
use crate::protocol::{LivePosition, Slip};
use crate::reasons::Facts;

/// Each of `choices` that the player may have been aiming for, and how `played` missed it. `pushing` is the
/// direction of a side key that was still down at the lock, or 0.
pub fn aims(position: &LivePosition, played: Choice, pushing: i8, choices: &[Choice]) -> Vec<(Choice, Slip)> {
    let does_harm = |choice| {
        let facts = Facts::of(position, choice);
        facts.tops_out || !facts.covers.is_empty()
    };
    if position.classic.is_none() || !does_harm(played) {
        return Vec::new();
    }
    let (rules, landed) = (position.setup.rules(), played.placement.piece);
    let slip = |aim: Piece| {
        let (columns, facings) = (aim.x - landed.x, rules.facings(aim.kind));
        let turns = (aim.facing + facings - landed.facing) % facings;
        match (turns, columns) {
            (0, _) if columns != 0 && columns.signum() == pushing => Some(Slip::Caught),
            (0, -1 | 1) => Some(Slip::Column),
            (1 | 3, 0) => Some(Slip::Turn),
            _ => None,
        }
    };
    let harmless = choices.iter().copied().filter(|&it| !does_harm(it));
    harmless.filter_map(|choice| Some((choice, slip(choice.placement.piece)?))).collect()
}
