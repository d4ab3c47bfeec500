//! The medals of the timed modes. `docs/playing/game.md` lists them.

use engine::{Mode, RuleSet};
use strum::VariantArray;

use super::Category;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Diamond,
}

impl Category {
    /// Each medal from bronze up, with the time or the score that earns it. Empty for an untimed mode.
    pub fn medals(self) -> Vec<(Medal, u64)> {
        let seconds = |times: [u64; 4]| times.map(|it| it * 1000);
        let figures = match (self.mode, self.rule_set) {
            (Mode::Sprint | Mode::Daily, RuleSet::Handheld) => seconds([240, 150, 100, 75]),
            (Mode::Sprint | Mode::Daily, RuleSet::Colour) => seconds([420, 270, 200, 170]),
            (Mode::Sprint | Mode::Daily, RuleSet::Modern) => seconds([210, 120, 70, 40]),
            (Mode::Dig, RuleSet::Handheld) => seconds([180, 100, 60, 40]),
            (Mode::Dig, RuleSet::Colour) => seconds([180, 120, 75, 55]),
            (Mode::Dig, RuleSet::Modern) => seconds([120, 60, 35, 20]),
            (Mode::Ultra, RuleSet::Handheld) => [400, 800, 1400, 2000],
            (Mode::Ultra, RuleSet::Colour) => [8, 14, 20, 26],
            (Mode::Ultra, RuleSet::Modern) => [2500, 6000, 14_000, 30_000],
            (Mode::Marathon | Mode::Zen | Mode::Versus, _) => return Vec::new(),
        };
        Medal::VARIANTS.iter().copied().zip(figures).collect()
    }

    /// The best that this time or score earns.
    pub fn medal_for(self, figure: u64) -> Option<Medal> {
        self.medals().into_iter().rfind(|&(_, needed)| !self.prefers(needed, figure)).map(|it| it.0)
    }

    /// The first that a player with this best has yet to earn.
    pub fn next_medal(self, best: Option<u64>) -> Option<(Medal, u64)> {
        self.medals().into_iter().find(|&(_, needed)| best.is_none_or(|best| self.prefers(needed, best)))
    }
}
