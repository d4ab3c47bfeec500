//! Two bot levels in a real round of versus.

use std::collections::VecDeque;

use coach::versus::{BotSeat, Network, Skill};
use engine::{Ms, Setup};
use replay::{BotLevel, FirstTo, Marks, Recording, Scorecard};
use round::{Round, versus};

/// The round at its end, or at the game time `limit`.
pub fn round_of_bot_levels(setup: Setup, network: &Network, bot_levels: [u16; 2], limit: Ms) -> Round {
    let bots = bot_levels
        .map(|bot_level| BotSeat { skill: Skill::of(BotLevel::nearest(bot_level.into())), network });
    let [own, other] = [1, 2].map(|id| Recording::new(id, setup, Marks::COACH));
    let mut round = versus::round(own, other, Scorecard::new(None, FirstTo::nearest(1)));
    round.resume(0);
    let (mut plans, mut planned) = ([VecDeque::new(), VecDeque::new()], [None; 2]);
    while !round.is_over() && round.game().now() < limit {
        let mut next = limit;
        for (seat, game) in round.seats().iter().map(|seat| seat.game()).enumerate() {
            let piece = Some(game.tally().pieces);
            if plans[seat].is_empty()
                && planned[seat] != piece
                && let Some(inputs) = bots[seat].inputs(game)
            {
                (plans[seat], planned[seat]) = (inputs.into(), piece);
            }
            next = plans[seat]
                .front()
                .map(|&(time, _)| time)
                .into_iter()
                .chain(game.next_deadline())
                .fold(next, Ms::min);
        }
        round.go_to(next);
        for (seat, plan) in plans.iter_mut().enumerate() {
            while let Some((_, input)) = plan.pop_front_if(|(time, _)| *time <= next && !round.is_over()) {
                round.apply_at(seat, input);
            }
        }
    }
    round
}
