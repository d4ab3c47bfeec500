//! What holds in any round of versus, whatever the two seats press.

use brickfall::engine::{Button, Input, Mode, Ms, RuleSet, Setup};
use brickfall::replay::{FirstTo, Marks, Recording, Run, Scorecard};
use brickfall::round::{Decision, Round, versus};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use crate::common::bot::Bot;
use crate::common::games::{for_any, inputs_of};

fn round_of_two(rule_set: RuleSet, seed: u32) -> Round {
    let [own, other] =
        [1, 2].map(|id| Recording::new(id, Setup::new(rule_set, Mode::Versus, seed), Marks::empty()));
    let mut round = versus::round(own, other, Scorecard::new(None, FirstTo::nearest(1)));
    round.resume(0);
    round
}

/// The bot's inputs for a seat's next piece.
fn plan(round: &Round, seat: usize, key_ms: Ms) -> Vec<(Ms, Input)> {
    let mut trial = round.seats()[seat].recording().unwrap().clone();
    let (made, pieces) = (trial.run().log.end().count, trial.game().tally().pieces);
    Bot { key_ms, tricks: false }.play_until(&mut trial, |game| game.tally().pieces > pieces);
    inputs_of(&trial.run().log).split_off(made as usize)
}

/// Two bots play, with a stray press now and then, since random keys alone never attack.
fn play(round: &mut Round, key_ms: [Ms; 2], strays: &[(usize, Button)], check: impl Fn(&Round)) {
    let (mut plans, mut strays) = ([Vec::new(), Vec::new()], strays.iter());
    for step in 0..1500 {
        for seat in [0, 1].into_iter().filter(|&seat| plans[seat].is_empty()).collect::<Vec<_>>() {
            plans[seat] = plan(round, seat, key_ms[seat]);
        }
        let Some(seat) =
            [0, 1].into_iter().filter(|&it| !plans[it].is_empty()).min_by_key(|&it| plans[it][0].0)
        else {
            return;
        };
        let (time, input) = plans[seat].remove(0);
        round.go_to(time);
        if round.is_over() {
            return check(round);
        }
        round.apply_at(seat, input);
        if let Some(&(seat, button)) =
            (step % 90 == 89).then(|| strays.next()).flatten().filter(|_| !round.is_over())
        {
            round.apply_at(seat, Input::Press(button));
            round.apply_at(seat, Input::Release(button));
        }
        check(round);
    }
}

#[test]
fn every_row_sent_is_cancelled_waiting_or_risen_and_each_seat_replays_alone() {
    let seen = std::cell::Cell::new((0, 0));
    let strays = vec((0..2_usize, select(Button::VARIANTS)), 0..12);
    for_any(
        18,
        (select(RuleSet::VARIANTS), any::<u32>(), [15..60_u32, 15..60], strays),
        |(rule_set, seed, key_ms, strays)| {
            let mut round = round_of_two(rule_set, seed);
            play(&mut round, key_ms, &strays, |round| {
                let [own, other] = [0, 1].map(|seat| round.seats()[seat].game());
                assert_eq!(own.now(), other.now());
                for (from, to) in
                    [(own, other), (other, own)].into_iter().filter(|(_, to)| to.end().is_none())
                {
                    let (waiting, traffic) =
                        (to.meter().attacks().map(|(rows, _)| rows).sum::<u32>(), to.meter().traffic());
                    assert_eq!(from.meter().traffic().sent, traffic.cancelled + waiting + traffic.risen);
                }
            });
            let shared = Run::decode(&round.run().encode()).unwrap();
            for (run, seat) in
                [shared.clone(), shared.other_seat().unwrap().unwrap()].iter().zip(round.seats())
            {
                let (replayed, traffic) = (run.play().unwrap(), seat.game().meter().traffic());
                assert_eq!(
                    (replayed.digest(), replayed.meter()),
                    (seat.game().digest(), seat.game().meter())
                );
                seen.set((seen.get().0 + traffic.cancelled, seen.get().1 + traffic.risen));
            }
        },
    );
    assert!(seen.get().0 > 0 && seen.get().1 > 0, "rows were both cancelled and risen: {:?}", seen.get());
}

#[test]
fn two_losses_in_one_millisecond_are_a_draw() {
    for &rule_set in RuleSet::VARIANTS {
        let mut round = round_of_two(rule_set, 1);
        round.go_to(3_600_000);
        assert_eq!(round.outcome().decision(), Some(Decision::Drawn), "{rule_set:?}");
        assert!(round.has_next_round());
    }
}
