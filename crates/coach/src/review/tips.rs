//! The one tip that names something which the player never used, at a moment when it would have helped.

use super::finesse::fewest_keys;
use super::moves::Move;
use super::weighing::{NEAR_BEST, best_move};
use crate::evaluation::judge_for;
use crate::protocol::{Means, MeansTip};
use crate::{Choice, Verdict};
use engine::{Kind, Spin};

/// The half turn is worth learning for this many saved keys.
const LEAST_SAVED: u32 = 10;
/// Looking for a use of Hold takes a whole search.
const MOST_SEARCHES: u32 = 30;

pub struct TipFinder {
    means: Means,
    hold: Option<MeansTip>,
    searches: u32,
    spin: Option<MeansTip>,
    saved_by_half_turn: u32,
}

impl TipFinder {
    pub fn new(means: Means) -> Self {
        Self { means, hold: None, searches: 0, spin: None, saved_by_half_turn: 0 }
    }

    pub fn note_move(&mut self, played: &Move) {
        let Move { position, choice, .. } = played;
        let rules = position.setup.rules();
        let spins =
            |it: Choice| !it.hold && it.placement.spin == Spin::Full && position.outcome(it).cleared > 0;
        if !self.means.spin
            && self.spin.is_none()
            && position.piece.kind == Kind::T
            && position.sound_choices().into_iter().any(spins)
        {
            self.spin = Some(MeansTip::Spin { index: played.index() });
        }
        if !self.means.half_turn && rules.has_half_turn() && choice.placement.piece.facing == 2 {
            let keys = |half_turns| fewest_keys(rules, &position.board, choice.placement, half_turns);
            self.saved_by_half_turn += u32::from(keys(true) < keys(false));
        }
    }

    /// For a move that fell short of `best`, which is the best within the player's means.
    pub fn note_slip(&mut self, played: &Move, best: Verdict) {
        let position = &played.position;
        if self.means.hold || !position.may_hold || self.hold.is_some() || self.searches == MOST_SEARCHES {
            return;
        }
        self.searches += 1;
        let means = Means { hold: true, ..self.means };
        let to_beat = best.value + NEAR_BEST * judge_for(&position.setup).blunder();
        let with_hold = best_move(position, means, &position.choices_within(means));
        if with_hold.is_some_and(|it| it.choice.hold && it.value >= to_beat) {
            self.hold = Some(MeansTip::Hold { index: played.index() });
        }
    }

    /// The easiest to learn comes first.
    pub fn tip(&self) -> Option<MeansTip> {
        let pieces = self.saved_by_half_turn;
        self.hold.or(self.spin).or((pieces >= LEAST_SAVED).then_some(MeansTip::HalfTurn { pieces }))
    }
}
