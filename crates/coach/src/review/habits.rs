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
    pub fn add(&mut self, habit: Habit, weight: f32) {
        self.0[habit as usize] += weight;
    }

    pub fn add_finesse(&mut self, faults: u32) {
        self.add(Habit::Finesse, FINESSE_FAULT * faults as f32);
    }

    pub fn worst(&self) -> Option<Habit> {
        let named = Habit::VARIANTS.iter().zip(self.0).filter(|&(_, weight)| weight >= WORTH_NAMING);
        named.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(&habit, _)| habit)
    }

    /// In tenths of a blunder, for a game of this many moves.
    pub fn for_100_moves(&self, moves: u32) -> Vec<u16> {
        self.0.iter().map(|weight| (1000.0 * weight / moves.max(1) as f32).round() as u16).collect()
    }
}

/// `None` for a possible misdrop, which may say nothing of how the player thinks.
pub fn habit_behind(played: &Move, better: Choice, choices: &[Choice], reason: Reason) -> Option<Habit> {
    let Move { position, choice, .. } = played;
    let with_same_piece = choices.iter().copied().filter(|other| other.hold == choice.hold);
    Some(match reason {
        Reason::Misdrop(_) => return None,
        Reason::CoversHoles(_) if better.hold != choice.hold && all_cover(position, with_same_piece) => {
            Habit::Hold
        }
        Reason::NoPlaceFor(_) | Reason::SuitsQueue => Habit::ReadPreview,
        Reason::MissesCancel(_) => Habit::Blocking,
        Reason::BlocksWell
        | Reason::SpendsRows(_)
        | Reason::MissesClear(4)
        | Reason::BreaksBackToBack
        | Reason::MissesAttack(_)
        | Reason::LessAttack { .. } => Habit::WellAndQuads,
        Reason::MissesClear(_) if position.board.holes() > 0 => Habit::Digging,
        Reason::BuriesHoles(_) | Reason::BuildsInDanger(_) => Habit::Digging,
        Reason::MissesTuck => Habit::Tucks,
        Reason::MissesSpin | Reason::LosesSlot | Reason::WastesT => Habit::SpinDouble,
        Reason::TopsOut
        | Reason::CoversHoles(_)
        | Reason::CoversMore(_)
        | Reason::MissesClear(_)
        | Reason::DigsPit(_)
        | Reason::StacksHigher(_)
        | Reason::Rougher(_)
        | Reason::LandsHigher(_) => Habit::FlatStack,
    })
}
