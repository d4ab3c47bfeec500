//! The ladder: how fast and how well each of the ten bot levels plays.

use engine::{Handling, Ms, Sdf};
use replay::BotLevel;

use super::Effort;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    /// The time that it means to take over a piece.
    pub period: Ms,
    /// `None`: it only keeps its stack low, one piece at a time, and knows nothing of attack or Hold.
    pub effort: Option<Effort>,
    /// Out of 100 pieces, those for which it overlooks the best-looking places.
    pub slips: u8,
}

const fn beginner(period: Ms, slips: u8) -> Skill {
    Skill { period, effort: None, slips }
}

const fn attacker(period: Ms, depth: usize, nodes: usize, slips: u8) -> Skill {
    Skill { period, effort: Some(Effort { depth, nodes }), slips }
}

const LADDER: [Skill; 10] = [
    beginner(3300, 45),
    beginner(2400, 25),
    beginner(1800, 10),
    attacker(1400, 1, 0, 8),
    attacker(1050, 2, 150, 6),
    attacker(800, 2, 300, 4),
    attacker(600, 3, 600, 3),
    attacker(450, 4, 1500, 2),
    attacker(340, 5, 4000, 1),
    attacker(250, Effort::FULL.depth, Effort::FULL.nodes, 0),
];

/// What the `ladder` example measures under Modern, and checks these against.
const ATTACK_A_MINUTE: [u32; 10] = [0, 1, 3, 18, 36, 53, 80, 120, 173, 246];
/// The same for the pace, which is not quite the one that [`Skill::period`] aims at.
const PIECES_IN_100_SECONDS: [u32; 10] = [38, 43, 56, 70, 93, 125, 167, 223, 294, 400];

impl Skill {
    pub fn attack_a_minute(bot_level: BotLevel) -> u32 {
        ATTACK_A_MINUTE[usize::from(bot_level.get()) - 1]
    }

    pub fn pieces_in_100_seconds(bot_level: BotLevel) -> u32 {
        PIECES_IN_100_SECONDS[usize::from(bot_level.get()) - 1]
    }

    pub fn of(bot_level: BotLevel) -> Self {
        LADDER[usize::from(bot_level.get()) - 1]
    }

    /// Like a person, a quick player has made the soft drop instant.
    pub fn handling(self) -> Handling {
        let factor = if self.period < 1000 { 0 } else { 40 };
        Handling { soft_drop: Sdf::nearest(factor), ..Handling::DEFAULT }
    }
}
