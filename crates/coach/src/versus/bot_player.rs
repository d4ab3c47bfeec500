//! Answers the page's question of what a bot level does with its next piece.

use engine::{Ms, RuleSet};
use replay::{BotLevel, Recording, Run};

use super::{BotSeat, Network, Skill};
use crate::protocol::Answer;

/// It remembers no game, so a match outlives the worker.
#[derive(Default)]
pub struct BotPlayer {
    /// The last one used.
    network: Option<(RuleSet, Network)>,
}

impl BotPlayer {
    /// `None` if the text is not a run that replays to its recorded end.
    pub fn answer(&mut self, run: &str, bot_level: BotLevel) -> Option<Answer> {
        let mut recording = Recording::resume(Run::decode(run).ok()?).ok()?;
        while recording.game().piece().is_none() && !recording.is_over() {
            recording.advance_to(recording.game().next_deadline().unwrap_or(Ms::MAX));
        }
        let rule_set = recording.run().setup.rule_set();
        self.network.take_if(|(trained_for, _)| *trained_for != rule_set);
        let (_, network) = self.network.get_or_insert_with(|| (rule_set, Network::trained(rule_set)));

        let inputs =
            BotSeat { skill: Skill::of(bot_level), network }.inputs(recording.game()).unwrap_or_default();
        for &(time, input) in &inputs {
            recording.advance_to(time);
            recording.apply(input);
        }
        Some(Answer::Played { inputs, stop: recording.run().stop, digest: recording.run().digest })
    }
}
