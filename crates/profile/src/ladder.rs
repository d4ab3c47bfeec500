//! The bot levels that a player has beaten. Each is a field of the records, so they merge as a set.

use engine::RuleSet;
use replay::BotLevel;

use super::Records;
use crate::Named;

const BEATEN: &str = "beaten";

impl Records {
    pub fn has_beaten(&self, rule_set: RuleSet, bot_level: BotLevel) -> bool {
        self.extra.iter().any(|field| field == (BEATEN, &value(rule_set, bot_level)))
    }

    pub fn add_beaten(&mut self, rule_set: RuleSet, bot_level: BotLevel) {
        self.extra.keep(BEATEN, &value(rule_set, bot_level));
    }

    /// The one above the highest that is beaten.
    pub fn next_bot_level(&self, rule_set: RuleSet) -> Option<BotLevel> {
        let highest = BotLevel::RANGE
            .rev()
            .find(|&bot_level| self.has_beaten(rule_set, BotLevel::nearest(bot_level.into())));
        BotLevel::new(i64::from(highest.unwrap_or(0)) + 1)
    }
}

fn value(rule_set: RuleSet, bot_level: BotLevel) -> String {
    format!("{},{}", rule_set.name(), bot_level.get())
}
