//! Rounds of versus between two bots.

use engine::{Button, Input, Ms, Setup};
use replay::{FirstTo, Marks, Recording, Scorecard};
use round::{Round, versus};

use crate::bot::Bot;
use crate::games::inputs_of;

pub fn round_of_two(setup: Setup) -> Round {
    let [own, other] = [1, 2].map(|id| Recording::new(id, setup, Marks::empty()));
    let mut round = versus::round(own, other, Scorecard::new(None, FirstTo::nearest(1)));
    round.resume(0);
    round
}

/// The bot's inputs for a seat's next piece, and then the time at which the one after it comes.
fn plan(round: &Round, seat: usize, key_ms: Ms) -> Vec<(Ms, Option<Input>)> {
    let mut trial = round.seats()[seat].recording().unwrap().clone();
    let (made, pieces) = (trial.run().log.end().count, trial.game().tally().pieces);
    Bot { key_ms, tricks: false }.play_until(&mut trial, |game| game.tally().pieces > pieces);
    let inputs = inputs_of(&trial.run().log).into_iter().skip(made as usize);
    inputs.map(|(time, input)| (time, Some(input))).chain([(trial.game().now(), None)]).collect()
}

/// Two bots play, with a stray press now and then, since random keys alone never attack.
pub fn play(round: &mut Round, key_ms: [Ms; 2], strays: &[(usize, Button)], check: impl Fn(&Round)) {
    let (mut plans, mut strays) = ([Vec::new(), Vec::new()], strays.iter());
    for step in 0..1500 {
        for seat in [0, 1].into_iter().filter(|&seat| plans[seat].is_empty()).collect::<Vec<_>>() {
            plans[seat] = plan(round, seat, key_ms[seat]);
        }
        let seat = usize::from(plans[1][0].0 < plans[0][0].0);
        let (time, input) = plans[seat].remove(0);
        round.go_to(time);
        if round.is_over() {
            return check(round);
        }
        input.into_iter().for_each(|input| round.apply_at(seat, input));
        if let Some(&(seat, button)) =
            (step % 90 == 89).then(|| strays.next()).flatten().filter(|_| !round.is_over())
        {
            round.apply_at(seat, Input::Press(button));
            round.apply_at(seat, Input::Release(button));
        }
        check(round);
    }
}
