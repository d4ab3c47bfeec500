//! Attacks that pass each other on the network.

use std::collections::VecDeque;

use engine::{Game, Garbage, Input, Mode, Random, RuleSet, Setup};
use replay::{Marks, Recording, Run};
use testing::bot::Bot;

use crate::players::{Hands, step};
use crate::world::{GUEST, HOST, World, battle};

fn new_game(seed: u32) -> Recording {
    Recording::new(0, Setup::new(RuleSet::Modern, Mode::Versus, seed), Marks::empty())
}

fn sent(game: &Game) -> u32 {
    game.meter().traffic().sent
}

#[test]
fn an_attack_cancels_only_the_rows_that_its_sender_had_not_seen_and_each_once() {
    let mut recording = new_game(3);
    Bot::INSTANT.play_until(&mut recording, |game| sent(game) >= 5);
    let all = sent(recording.game());
    for (rows, seen, received) in [(2, all - 3, 0), (4, all - 3, 3), (1, 0, 4), (2, u32::MAX, 6)] {
        recording.apply(Input::ReceiveFromAfar(Garbage::nearest(rows), seen));
        assert_eq!(recording.game().meter().traffic().waiting(), received);
    }
    let replayed = Run::decode(&recording.run().encode()).unwrap().play().unwrap();
    assert_eq!(replayed.meter(), recording.game().meter());
}

#[test]
fn both_sides_cancel_as_many_rows_in_whatever_order_attacks_are_made_and_arrive() {
    let mut all_crossed = 0;
    for seed in 0..30 {
        let (mut random, mut games) = (Random::new(seed, 7), [new_game(seed), new_game(seed + 100)]);
        let (mut flying, mut came) = ([VecDeque::new(), VecDeque::new()], [0; 2]);
        for turn in 0..40 {
            let side = if turn < 20 { usize::from(random.below(2)) } else { turn % 2 };
            if turn < 20 && random.below(3) > 0 {
                let (mut trial, before) = (games[side].clone(), sent(games[side].game()));
                Bot::INSTANT.play_until(&mut trial, |game| sent(game) > before);
                if !trial.is_over() {
                    let rows = Garbage::nearest((sent(trial.game()) - before).into());
                    flying[1 - side].push_back((rows, came[side]));
                    games[side] = trial;
                }
                continue;
            }
            let arriving = if turn < 20 { flying[side].len().min(1) } else { flying[side].len() };
            for (rows, seen) in flying[side].drain(..arriving) {
                games[side].apply(Input::ReceiveFromAfar(rows, seen));
                came[side] += u32::from(rows.get());
            }
        }
        let crossed = [0, 1].map(|side| came[side] - games[side].game().meter().traffic().received);
        assert_eq!((crossed[0], came), (crossed[1], [1, 0].map(|side| sent(games[side].game()))), "{seed}");
        all_crossed += crossed[0];
    }
    assert!(all_crossed > 30);
}

#[test]
fn two_who_play_alike_over_a_slow_network_get_no_garbage_at_all() {
    let mut world = World::playing(battle(RuleSet::Modern, 1), 2);
    world.network.delay_ms = 400;
    let mut hands = [HOST, GUEST].map(|_| Hands::new(30, u32::MAX));
    for _ in 0..3000 {
        step(&mut world, &mut hands);
    }
    for tab in [HOST, GUEST] {
        let traffic = world.own_game(tab).meter().traffic();
        assert!(traffic.sent >= 5 && traffic.received == 0, "{traffic:?}");
    }
}
