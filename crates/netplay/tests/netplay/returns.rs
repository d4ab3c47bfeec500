//! Members who come back with less than the others know: after a crash, or to a room that has emptied.

use engine::{Button, RuleSet};
use netplay::Ending::*;
use netplay::RoomEvent;
use netplay::RoomStatus::*;

use crate::world::{GUEST, HOST, THIRD, World, battle, race};

/// The tab plays on for some seconds, and then crashes and loses all that it saved in them.
fn crash(world: &mut World, tab: usize) {
    let saved = world.tabs[tab].saved.clone();
    for _ in 0..8 {
        world.tap(tab, Button::Left);
        world.run(1000);
    }
    world.close(tab);
    world.tabs[tab].saved = saved;
    world.run(1000);
    world.reload(tab);
}

#[test]
fn a_player_whose_browser_lost_their_last_moves_is_out_where_they_had_got_to() {
    for (settings, players) in [(battle(RuleSet::Modern, 1), 2), (battle(RuleSet::Modern, 1), 3), (race(), 3)]
    {
        for crashed in [HOST, GUEST] {
            let mut world = World::playing(settings, players);
            crash(&mut world, crashed);
            for _ in 0..100 {
                world.tap(crashed, Button::Right);
                world.run(100);
            }
            let endings = world.order_of_finish();
            assert!(endings.contains(&(crashed, Some(Away))), "{endings:?}");
            assert!(endings.iter().all(|it| it.1 != Some(Disqualified)), "{endings:?}");
            assert!(
                world.room(HOST).round_state().unwrap().players[crashed].finish.unwrap().progress.time > 8000
            );
        }
    }
}

#[test]
fn a_racer_who_plays_past_the_lost_moves_before_being_heard_is_not_disqualified() {
    let mut world = World::playing(race(), 3);
    crash(&mut world, GUEST);
    // Its knock is answered, and then the relay fails before its first report.
    world.run(510);
    world.network.lost = 100;
    for _ in 0..130 {
        world.tap(GUEST, Button::Right);
        world.run(100);
    }
    assert!(world.own_game(GUEST).now() > world.room(HOST).game(GUEST).unwrap().now());
    assert!(world.room(HOST).standings().iter().all(|it| it.ending.is_none()));
    world.network.lost = 0;
    world.run(8000);
    assert!(world.order_of_finish().contains(&(GUEST, Some(Away))));
}

#[test]
fn whoever_comes_back_to_an_empty_room_does_not_win_a_round_that_they_had_lost() {
    for (players, absent) in [(2, HOST), (2, GUEST), (3, HOST), (3, GUEST)] {
        let mut world = World::playing(battle(RuleSet::Modern, 1), players);
        world.close(absent);
        world.run(65_000);
        let other = 1 - absent;
        if players == 2 {
            world.tell(other, RoomEvent::Request(netplay::Request::Claim));
        } else {
            world.top_out(THIRD);
        }
        world.run(2000);
        let (order, scores) = (world.order_of_finish(), world.scores());
        assert_eq!(order[0], (other, Some(Survived)));
        (0..players).for_each(|tab| world.close(tab));

        world.reload(absent);
        while world.status(absent) != Lobby {
            assert_eq!(world.room(absent).claim_in(), None);
            world.run(1000);
        }
        assert!(world.room(absent).round_state().unwrap().is_void);

        world.reload(other);
        world.run(15_000);
        assert_eq!((world.order_of_finish(), world.scores()), (order, scores));
    }
}

#[test]
fn a_race_that_is_finished_in_an_empty_room_is_kept_but_not_ranked() {
    let mut world = World::playing(race(), 2);
    [HOST, GUEST].into_iter().for_each(|tab| world.close(tab));
    world.run(60_000);
    world.reload(HOST);
    world.run(30_000);
    world.top_out(HOST);
    world.run(1000);
    assert_eq!((world.status(HOST), world.scores()), (Lobby, vec![(0, 0); 2]));
    assert!(world.room(HOST).finished_round().unwrap().game().end().is_some());
}

#[test]
fn a_founder_who_is_back_first_does_not_erase_the_rounds_that_were_played_without_them() {
    let mut world = World::lobby(battle(RuleSet::Modern, 3), 3);
    world.tell(HOST, RoomEvent::Leave);
    world.run(1000);
    world.start_round();
    world.top_out(GUEST);
    world.run(1000);
    [GUEST, THIRD].into_iter().for_each(|tab| world.close(tab));
    world.run(60_000);
    world.reload(HOST);
    world.run(60_000);
    world.reload(THIRD);
    world.run(8000);
    assert!(world.room(HOST).is_host());
    assert_eq!(world.scores(), [(0, 0), (0, 0), (1, 1)]);
}
