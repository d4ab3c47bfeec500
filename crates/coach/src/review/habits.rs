//! What cost the most over a whole game.

use strum::VariantArray;

use super::moves::Move;
use crate::Choice;
use crate::protocol::{Habit, Reason};
use crate::reasons::all_cover;

/// In blunders, like the weights. It is small, so that stacking comes before keys.
const FINESSE_FAULT: f32 = 0.04;
const WORTH_NAMING: f32 = 0.2;

/// By [`Habit`].
#[derive(Default)]
pub struct HabitTally([f32; Habit::VARIANTS.len()]);

impl HabitTally {
    pub fn note(&mut self, played: &Move, better: Choice, choices: &[Choice], reason: Reason, weight: f32) {
        let Move { position, choice, .. } = played;
        let with_same_piece = choices.iter().copied().filter(|other| other.hold == choice.hold);
        let habit = match reason {
            Reason::CoversHoles(_) if better.hold != choice.hold && all_cover(position, with_same_piece) => {
                Habit::Hold
            }
            Reason::NoPlaceFor(_) | Reason::SuitsQueue => Habit::ReadPreview,
            Reason::BlocksWell | Reason::SpendsRows(_) | Reason::MissesClear(4) => Habit::WellAndQuads,
            Reason::MissesClear(_) if position.board.holes() > 0 => Habit::Digging,
            Reason::BuriesHoles(_) => Habit::Digging,
            Reason::MissesTuck => Habit::Tucks,
            Reason::MissesSpin | Reason::LosesSlot => Habit::SpinDouble,
            Reason::TopsOut
            | Reason::CoversHoles(_)
            | Reason::CoversMore(_)
            | Reason::MissesClear(_)
            | Reason::DigsPit(_)
            | Reason::StacksHigher(_)
            | Reason::Rougher(_)
            | Reason::LandsHigher(_) => Habit::FlatStack,
        };
        self.0[habit as usize] += weight;
    }

    pub fn worst(&self, finesse_faults: u32) -> Option<Habit> {
        let mut weights = self.0;
        weights[Habit::Finesse as usize] = FINESSE_FAULT * finesse_faults as f32;
        let named = Habit::VARIANTS.iter().zip(weights).filter(|&(_, weight)| weight >= WORTH_NAMING);
        named.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(&habit, _)| habit)
    }
}
