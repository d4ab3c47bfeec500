//! A bot level at the controls of one seat.

use engine::{Button, Game, Input, Ms, Random, Repeats};

use super::{Network, Situation, Skill, VersusBot};
use crate::play::inputs_for;
use crate::{Choice, Search, SurvivalJudge};

/// A slip overlooks up to this many of the moves that look best at a glance.
const MOST_OVERLOOKED: u8 = 4;
/// Each piece of each skill has its own stream from here up, so a slip needs no memory of the others.
const FIRST_SLIP_STREAM: u32 = 1 << 16;

#[derive(Clone, Copy)]
pub struct BotSeat<'a> {
    pub skill: Skill,
    /// That of the game's rule set.
    pub network: &'a Network,
}

impl BotSeat<'_> {
    /// The timed inputs that place the falling piece, if there is one. They depend on the game alone.
    ///
    /// Garbage rises only at a lock, so they stay good whatever arrives meanwhile.
    pub fn inputs(&self, game: &Game) -> Option<Vec<(Ms, Input)>> {
        let handling = self.skill.handling();
        if game.rules().repeats == Repeats::Handling && game.handling() != handling {
            let (mut game, change) = (game.clone(), Input::SetHandling(handling));
            game.apply(game.now(), change);
            return Some([vec![(game.now(), change)], self.steering(&game)?].concat());
        }
        self.steering(game)
    }

    fn steering(&self, game: &Game) -> Option<Vec<(Ms, Input)>> {
        let situation = Situation::of(game)?;
        let mut choices = situation.position.sound_choices();
        if self.skill.effort.is_none() {
            choices.retain(|&choice| is_plain(&situation, choice));
        }
        let stream = FIRST_SLIP_STREAM + 128 * game.tally().pieces + u32::from(self.skill.slips);
        let mut random = Random::new(game.setup().seed(), stream);
        if random.below(100) < self.skill.slips {
            for _ in 0..=random.below(MOST_OVERLOOKED) {
                let best = self.best(&situation, &choices, true).filter(|_| choices.len() > 1);
                choices.retain(|&choice| Some(choice) != best);
            }
        }
        // The wait between pieces is part of the period, but never all of it.
        let since = game.last_lock().map_or(0, |lock| lock.at);
        let due = (since + self.skill.period).max(game.now() + self.skill.period / 2);
        while let Some(best) = self.best(&situation, &choices, false) {
            if let Some(inputs) = inputs_for(game, best, due) {
                return Some(inputs);
            }
            choices.retain(|&choice| choice != best);
        }
        Some(vec![(game.now(), Input::Press(Button::HardDrop))])
    }

    fn best(&self, situation: &Situation, choices: &[Choice], at_a_glance: bool) -> Option<Choice> {
        let Some(effort) = self.skill.effort else {
            let search = Search { judge: &SurvivalJudge::TUNED, width: 1, depth: 1 };
            return Some(search.best(&situation.position, choices)?.choice);
        };
        let versus_bot = VersusBot { network: self.network, effort };
        if at_a_glance {
            return Some(versus_bot.at_a_glance(situation, choices).first()?.choice);
        }
        versus_bot.best(situation, choices)
    }
}

/// No Hold, no tuck and no spin.
fn is_plain(situation: &Situation, choice: Choice) -> bool {
    let is_straight = |keys: &[(Button, u8)]| keys.iter().all(|key| key.0 != Button::SoftDrop);
    !choice.hold && situation.position.route(choice).is_some_and(|route| is_straight(&route.keys))
}
