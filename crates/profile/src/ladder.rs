//! The rungs that a player has beaten. Each is a field of the records, so they merge as a set.

use super::Records;
use crate::Named;
use engine::RuleSet;
use replay::Rung;

const BEATEN: &str = "beaten";

impl Records {
    pub fn has_beaten(&self, rule_set: RuleSet, rung: Rung) -> bool {
        self.extra.iter().any(|field| field == (BEATEN, &value(rule_set, rung)))
    }

    pub fn add_beaten(&mut self, rule_set: RuleSet, rung: Rung) {
        self.extra.keep(BEATEN, &value(rule_set, rung));
    }

    /// The one above the highest that is beaten.
    pub fn next_rung(&self, rule_set: RuleSet) -> Option<Rung> {
        let highest = Rung::RANGE.rev().find(|&rung| self.has_beaten(rule_set, Rung::nearest(rung.into())));
        Rung::new(i64::from(highest.unwrap_or(0)) + 1)
    }
}

fn value(rule_set: RuleSet, rung: Rung) -> String {
    format!("{},{}", rule_set.name(), rung.get())
}
