//! The one tip that names something which the player never used, at a moment when it would have helped.

use engine::{Spin, Tetromino};

use super::finesse::fewest_keys;
use super::moves::Move;
use super::weighing::{BestMove, NEAR_BEST};
use crate::evaluation::judge_for;
use crate::protocol::{TechniqueTip, Techniques};
use crate::{Choice, Search};

/// The 180 rotation is worth learning for this many saved keys.
const LEAST_SAVED: u32 = 10;
/// Looking for a use of Hold takes a whole search.
const MOST_SEARCHES: u32 = 30;

pub struct TipFinder {
    techniques: Techniques,
    hold: Option<TechniqueTip>,
    searches: u32,
    spin: Option<TechniqueTip>,
    saved_by_half_turn: u32,
}

impl TipFinder {
    pub fn new(techniques: Techniques) -> Self {
        Self { techniques, hold: None, searches: 0, spin: None, saved_by_half_turn: 0 }
    }

    pub fn note_move(&mut self, played: &Move) {
        let Move { position, choice, .. } = played;
        let rules = position.setup.rules();
        let spins =
            |it: Choice| !it.hold && it.placement.spin == Spin::Full && position.outcome(it).cleared > 0;
        if !self.techniques.spin
            && self.spin.is_none()
            && position.piece.kind == Tetromino::T
            && position.sound_choices().into_iter().any(spins)
        {
            self.spin = Some(TechniqueTip::Spin { index: played.index });
        }
        if !self.techniques.half_turn && rules.has_half_turn() && choice.placement.piece.facing == 2 {
            let keys = |half_turns| fewest_keys(rules, &position.board, choice.placement, half_turns);
            self.saved_by_half_turn += u32::from(keys(true) < keys(false));
        }
    }

    /// For a move that fell short of `best`, which is the best within the player's techniques.
    pub fn note_slip(&mut self, played: &Move, best: BestMove) {
        let (position, Some(best_value)) = (&played.position, best.value) else { return };
        if self.techniques.hold || !position.may_hold || self.hold.is_some() || self.searches == MOST_SEARCHES
        {
            return;
        }
        self.searches += 1;
        let techniques = Techniques { hold: true, ..self.techniques };
        let to_beat = best_value + NEAR_BEST * judge_for(&position.setup).blunder();
        let with_hold = Search::within(&position.setup, techniques).best_within(
            position,
            &position.choices_within(techniques),
            techniques,
        );
        if with_hold.is_some_and(|it| it.choice.hold && it.value >= to_beat) {
            self.hold = Some(TechniqueTip::Hold { index: played.index });
        }
    }

    /// The easiest to learn comes first.
    pub fn tip(&self) -> Option<TechniqueTip> {
        let pieces = self.saved_by_half_turn;
        self.hold.or(self.spin).or((pieces >= LEAST_SAVED).then_some(TechniqueTip::HalfTurn { pieces }))
    }
}
