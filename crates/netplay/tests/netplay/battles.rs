//! Battles: where attacks go, who is out, and what is kept.

use engine::RuleSet;
use netplay::Ending::*;
use netplay::RoomStatus::*;
use netplay::{LONGEST_ROUND_MS, Request, RoomEvent, Stop};
use replay::Run;
use round::Decision;

use crate::players::{Hands, step};
use crate::world::{GUEST, HOST, THIRD, World, battle};

fn playing(players: usize) -> World {
    World::playing(battle(RuleSet::Modern, 1), players)
}

fn received(world: &World, tab: usize) -> u32 {
    world.own_game(tab).meter().traffic().received
}

/// Plays the host until it has made one more attack, and returns its rows.
fn attack(world: &mut World) -> u32 {
    let sent = |world: &World| world.own_game(HOST).meter().traffic().sent;
    let (before, mut hands) = (sent(world), [Hands::new(20, u32::MAX)]);
    while sent(world) == before {
        assert_eq!(world.status(HOST), Playing);
        step(world, &mut hands);
    }
    world.run(300);
    sent(world) - before
}

fn aim(world: &World, tab: usize) -> usize {
    world.room(tab).standings().into_iter().find(|it| it.player == HOST).unwrap().aim.unwrap()
}

#[test]
fn attacks_go_round_the_living_opponents_one_at_a_time_as_every_page_shows() {
    let (mut world, mut targets) = (playing(5), Vec::new());
    world.top_out(THIRD);
    world.run(500);
    for _ in 0..6 {
        let (target, mut expected) = (aim(&world, HOST), [0, 1, 2, 3, 4].map(|tab| received(&world, tab)));
        assert!((0..5).all(|tab| aim(&world, tab) == target));
        expected[target] += attack(&mut world);
        assert_eq!([0, 1, 2, 3, 4].map(|tab| received(&world, tab)), expected);
        targets.push(target);
    }
    assert_eq!(targets[..3], targets[3..]);
    targets[..3].sort();
    assert_eq!(targets[..3], [1, 3, 4]);
}

#[test]
fn nobodys_pause_stops_the_rest_and_the_garbage_waits_for_a_player_who_comes_back() {
    let mut world = playing(3);
    let (target, other) = (aim(&world, HOST), 3 - aim(&world, HOST));
    world.close(target);
    let rows = attack(&mut world);
    world.tell(other, RoomEvent::Pause(true));
    world.run(500);
    assert_eq!([HOST, other].map(|tab| world.status(tab)), [Playing, Stopped(Stop::Paused(other))]);
    world.tell(other, RoomEvent::Pause(false));
    for _ in 0..2 {
        world.reload(target);
        world.run(12_000);
        assert_eq!((world.statuses(), received(&world, target)), (vec![Playing; 3], rows));
    }
}

#[test]
fn a_player_has_fifteen_seconds_to_come_back_and_is_then_out_at_the_time_their_game_had_reached() {
    for (away_ms, is_out) in [(14_500, false), (20_000, true)] {
        for trouble in
            [None, Some(RoomEvent::Pause as fn(bool) -> RoomEvent<'static>), Some(RoomEvent::Hidden)]
        {
            let mut world = playing(3);
            match trouble {
                Some(trouble) => world.tell(GUEST, trouble(true)),
                None => world.close(GUEST),
            }
            world.run(away_ms);
            let reached = world.room(THIRD).game(GUEST).unwrap().now();
            match trouble {
                Some(trouble) => world.tell(GUEST, trouble(false)),
                None => world.reload(GUEST),
            }
            world.run(6000);
            assert_eq!(world.statuses(), [Playing, if is_out { Watching } else { Playing }, Playing]);
            let last = world.room(GUEST).standings().pop().unwrap();
            assert_eq!(
                (last.player, last.ending, last.progress.time) == (GUEST, Some(Away), reached),
                is_out
            );
        }
    }
}

#[test]
fn the_order_is_by_game_time_and_not_by_when_the_news_came() {
    let mut world = playing(3);
    world.tell(THIRD, RoomEvent::Pause(true));
    world.run(10_000);
    [HOST, GUEST].into_iter().for_each(|tab| world.top_out(tab));
    world.tell(THIRD, RoomEvent::Pause(false));
    world.run(2500);
    world.top_out(THIRD);
    world.run(1000);
    assert_eq!(world.order_of_finish(), [GUEST, HOST, THIRD].map(|tab| (tab, Some(ToppedOut))));
    assert_eq!(world.scores(), [(0, 1), (1, 2), (0, 0)]);
}

#[test]
fn each_player_keeps_a_replay_with_its_names_against_the_best_of_the_others() {
    for players in [2, 3] {
        let mut world = playing(players);
        (0..players).for_each(|tab| world.tell(tab, RoomEvent::Nickname(["Ada", "小明", "Eve"][tab])));
        attack(&mut world);
        (1..players).rev().for_each(|tab| world.top_out(tab));
        world.run(1000);
        for (tab, names) in
            [["Ada", "小明"], ["小明", "Ada"], ["Eve", "Ada"]].into_iter().enumerate().take(players)
        {
            let round = world.room(tab).finished_round().unwrap();
            assert_eq!(round.outcome().decision().and_then(Decision::winner), Some(usize::from(tab != HOST)));
            let run = Run::decode(&round.run().encode()).unwrap();
            assert_eq!(
                (run.names(), run.play().unwrap().board()),
                (names.map(String::from), round.game().board())
            );
            assert_eq!(
                run.other_seat().unwrap().unwrap().play().unwrap().board(),
                round.rival().unwrap().game().board()
            );
        }
    }
}

#[test]
fn a_forfeit_leaves_both_games_up_to_the_earlier_end_and_names_no_winner() {
    for (players, loser, stays_away) in
        [(2, HOST, false), (2, GUEST, false), (2, HOST, true), (2, GUEST, true), (3, GUEST, false)]
    {
        let mut world = playing(players);
        attack(&mut world);
        world.tell(loser, RoomEvent::Pause(true));
        if stays_away {
            world.run(70_000);
            world.tell(1 - loser, RoomEvent::Request(Request::Claim));
        } else {
            world.tell(loser, RoomEvent::Request(Request::GiveUp));
        }
        world.run(2000);
        for tab in [HOST, GUEST].into_iter().filter(|&tab| players == 2 || tab == loser) {
            let round = world.room(tab).finished_round().unwrap();
            let run = Run::decode(&round.run().encode()).unwrap();
            let [own, other] = [run.play().unwrap(), run.other_seat().unwrap().unwrap().play().unwrap()];
            assert!(own.now() == other.now() && own.tally().pieces + other.tally().pieces > 0);
            assert_eq!((own.end(), other.end(), round.outcome().decision()), (None, None, None));
        }
    }
}

#[test]
fn two_games_that_end_in_one_millisecond_are_a_draw() {
    let mut world = World::playing(battle(RuleSet::Handheld, 1), 2);
    world.run(600_000);
    assert_eq!(
        (world.order_of_finish(), world.scores()),
        (vec![(HOST, Some(ToppedOut)), (GUEST, Some(ToppedOut))], vec![(0, 0); 2])
    );
}

#[test]
fn a_round_that_nobody_loses_is_a_draw_after_an_hour() {
    // Colour's pieces are slow enough to steer at any level, and equal attacks cross.
    let mut world = World::lobby(battle(RuleSet::Colour, 1), 2);
    (world.network.delay_ms, world.saves) = (400, false);
    world.start_round();
    let mut hands = [HOST, GUEST].map(|_| Hands::new(20, u32::MAX));
    while world.statuses().contains(&Playing) {
        step(&mut world, &mut hands);
    }
    world.run(5000);
    assert_eq!(world.own_game(HOST).now(), LONGEST_ROUND_MS);
    assert_eq!(world.order_of_finish(), [(HOST, Some(TimeUp)), (GUEST, Some(TimeUp))]);
}
