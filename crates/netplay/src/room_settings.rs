//! What the host decides: who has the second seat, the match settings, and the round that is being played.

use engine::{Mode, Random, RuleSet, Setup};
use replay::{FirstTo, Scorecard};
use serde::{Deserialize, Serialize};

use super::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchSettings {
    pub rule_set: RuleSet,
    pub first_to: FirstTo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomSettings {
    /// The date of its last change in milliseconds, so that it rises also across a reload. The later one holds.
    pub edition: u64,
    pub guest: Option<Token>,
    /// Of the next round. If they are not those of the last, it starts a new match.
    pub match_settings: MatchSettings,
    pub round_setup: Option<RoundSetup>,
}

/// One round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundSetup {
    pub match_settings: MatchSettings,
    pub seed: u32,
    /// Before this round, the host's first.
    pub wins: [u8; 2],
}

impl RoomSettings {
    /// What a visitor has until the host is heard.
    pub(super) fn unknown() -> Self {
        let match_settings = MatchSettings { rule_set: RuleSet::default(), first_to: FirstTo::nearest(1) };
        Self { edition: 0, guest: None, match_settings, round_setup: None }
    }
}

impl RoundSetup {
    /// Both seats start with the default handling, and each logs its own.
    pub fn setup(&self) -> Setup {
        Setup::new(self.match_settings.rule_set, Mode::Versus, self.seed)
    }

    /// With the wins of the seat `first` first.
    pub(super) fn scorecard(&self, first: usize) -> Scorecard {
        Scorecard {
            wins: [self.wins[first], self.wins[1 - first]],
            ..Scorecard::new(None, self.match_settings.first_to)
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
