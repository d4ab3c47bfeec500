//! Answers the page's question of what a rung does with its next piece.

use super::{Contender, Network, Skill};
use crate::protocol::Answer;
use engine::{Ms, RuleSet};
use replay::{Recording, Run, Rung};

/// It remembers no game, so a match outlives the worker.
#[derive(Default)]
pub struct RungPlayer {
    /// The last one used.
    network: Option<(RuleSet, Network)>,
}

impl RungPlayer {
    /// `None` if the text is not a run that replays to its recorded end.
    pub fn answer(&mut self, run: &str, rung: Rung) -> Option<Answer> {
        let mut recording = Recording::resume(Run::decode(run).ok()?).ok()?;
        while recording.game().piece().is_none() && !recording.is_over() {
            recording.advance_to(recording.game().next_deadline().unwrap_or(Ms::MAX));
        }
        let rule_set = recording.run().setup.rule_set();
        self.network.take_if(|(trained_for, _)| *trained_for != rule_set);
        let (_, network) = self.network.get_or_insert_with(|| (rule_set, Network::trained(rule_set)));

        let inputs =
            Contender { skill: Skill::of(rung), network }.inputs(recording.game()).unwrap_or_default();
        for &(time, input) in &inputs {
            recording.advance_to(time);
            recording.apply(input);
        }
        Some(Answer::Played { inputs, stop: recording.run().stop, digest: recording.run().digest })
    }
}
