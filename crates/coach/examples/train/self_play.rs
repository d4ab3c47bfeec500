//! One game of a network against itself, turned into lessons by TD(λ).

use coach::versus::sparring::{SparringSeat, deliver};
use coach::versus::{DISCOUNT, VersusBot};
use engine::{Random, RuleSet};

use crate::learner::Lesson;

const MOST_TURNS: usize = 300;
/// How much of a lesson comes from what happened later, and not from the network's next opinion.
const LAMBDA: f32 = 0.6;
/// The worth of a top-out, in rows of attack.
const TOP_OUT: f32 = -30.0;
/// One move in this many is a slip, so that the network also meets the stacks that it would avoid.
const SLIP_ODDS: u8 = 25;
const SLIP_AMONG: usize = 12;

#[derive(Default)]
pub struct Played {
    pub lessons: Vec<Lesson>,
    pub attack: u32,
    pub top_outs: u32,
}

struct Step {
    /// It holds the network's own opinion.
    lesson: Lesson,
    reward: f32,
    is_slip: bool,
}

/// `usual` is taken from every reward, to keep worths near 0. The seats use `seed` and the one after.
pub fn play(rule_set: RuleSet, versus_bot: VersusBot, seed: u32, usual: f32) -> Played {
    // With the same pieces, two copies of one player would only ever cancel each other.
    let mut seats = [seed, seed + 1].map(|seed| SparringSeat::new(rule_set, seed));
    let (mut steps, mut is_out) = ([Vec::new(), Vec::new()], [false; 2]);
    let (mut played, mut random) = (Played::default(), Random::new(seed, 9));
    while steps[0].len() < MOST_TURNS && is_out == [false; 2] {
        let sent = [0, 1].map(|seat| {
            let situation = seats[seat].situation();
            let (choices, coming) = (situation.position.choices(), situation.coming().to_vec());
            let is_slip = random.below(SLIP_ODDS) == 0;
            let choice = if is_slip {
                let ranked = versus_bot.at_a_glance(situation, &choices);
                ranked.get(random.below(ranked.len().clamp(1, SLIP_AMONG) as u8) as usize).map(|it| it.choice)
            } else {
                versus_bot.best(situation, &choices)
            };
            let Some((prospect, exchange)) = choice.and_then(|choice| seats[seat].play(choice)) else {
                is_out[seat] = true;
                return 0;
            };
            let worth = versus_bot.network.worth(rule_set.latest(), &prospect, &coming);
            let lesson = Lesson { prospect, coming, worth };
            steps[seat].push(Step { lesson, reward: exchange.reward() - usual, is_slip });
            played.attack += exchange.sent + exchange.cancelled;
            exchange.sent
        });
        deliver(&mut seats, sent);
    }
    for (steps, is_out) in steps.into_iter().zip(is_out) {
        played.top_outs += u32::from(is_out);
        let mut outcome = is_out.then_some(TOP_OUT);
        for Step { lesson, reward, is_slip } in steps.into_iter().rev() {
            let later = outcome.map_or(lesson.worth, |worth| LAMBDA * worth + (1.0 - LAMBDA) * lesson.worth);
            played.lessons.extend(outcome.map(|worth| Lesson { worth, ..lesson }));
            // What follows a slip says nothing of the prospect before it.
            outcome = (!is_slip).then_some(reward + DISCOUNT * later);
        }
    }
    played
}
