//! What the host decides: who has the second seat, the terms, and the round that is being played.

use serde::{Deserialize, Serialize};

use super::Token;
use engine::{Mode, Random, RuleSet, Setup};
use replay::{FirstTo, Scorecard};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub rule_set: RuleSet,
    pub first_to: FirstTo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Programme {
    /// The date of its last change in milliseconds, so that it rises also across a reload. The later one holds.
    pub edition: u64,
    pub guest: Option<Token>,
    /// Of the next round. If they are not those of the last, it starts a new match.
    pub terms: Terms,
    pub fixture: Option<Fixture>,
}

/// One round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub terms: Terms,
    pub seed: u32,
    /// Before this round, the host's first.
    pub wins: [u8; 2],
}

impl Programme {
    /// What a visitor has until the host is heard.
    pub(super) fn unknown() -> Self {
        let terms = Terms { rule_set: RuleSet::default(), first_to: FirstTo::nearest(1) };
        Self { edition: 0, guest: None, terms, fixture: None }
    }
}

impl Fixture {
    /// Both seats start with the default handling, and each logs its own.
    pub fn setup(&self) -> Setup {
        Setup::new(self.terms.rule_set, Mode::Versus, self.seed)
    }

    /// With the wins of the seat `first` first.
    pub(super) fn scorecard(&self, first: usize) -> Scorecard {
        Scorecard {
            wins: [self.wins[first], self.wins[1 - first]],
            ..Scorecard::new(None, self.terms.first_to)
        }
    }

    /// It is the same after a reload, so a round enters the records once.
    pub(super) fn run_id(&self, seat: usize) -> u32 {
        draw(&mut Random::new(self.seed, RUN_ID_STREAM + seat as u32))
    }
}

/// Past the engine's own streams.
const RUN_ID_STREAM: u32 = 16;

pub(super) fn draw(random: &mut Random) -> u32 {
    (0..5).fold(0, |number: u32, _| number << 7 | u32::from(random.below(128)))
}
