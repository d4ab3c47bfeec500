//! The games that most of these tests start from.

use engine::{Game, RuleSet, Setup, StartLevel};
use testing::script::{marathon, stage};

pub fn marathon_at(rule_set: RuleSet, level: u8) -> Setup {
    marathon(rule_set).with_level(StartLevel::nearest(level.into()))
}

/// A Marathon on the pictured `stack`, whose first pieces are the given letters.
pub fn modern(pieces: &str, stack: &str) -> Game {
    stage(marathon(RuleSet::Modern), pieces, stack)
}
