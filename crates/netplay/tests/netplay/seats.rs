//! Who gets a seat, and the way from the lobby through a match.

use engine::{Button, Handling, RuleSet};
use netplay::RoomStatus::*;
use netplay::{Room, RoomEvent, Stall};
use replay::Marks;

use crate::world::{GUEST, HOST, Network, WATCHER, World, match_settings};

fn lobby() -> World {
    let mut world =
        World::new(1, match_settings(RuleSet::Modern, 2), Network { delay_ms: 20, ..Network::default() });
    assert_eq!(world.status(HOST), WaitingForFriend);
    world.join();
    assert_eq!(world.status(GUEST), Connecting);
    world.run(1000);
    world
}

fn seats(world: &World) -> Vec<Option<usize>> {
    world.tabs.iter().map(|tab| tab.room.seat()).collect()
}

#[test]
fn the_first_visitor_plays_and_later_ones_watch() {
    let mut world = lobby();
    world.join();
    for (tab, nickname) in ["Ada", " 小明\n", "Eve"].into_iter().enumerate() {
        world.tell(tab, RoomEvent::Nickname(nickname));
    }
    world.run(2000);
    assert_eq!((seats(&world), world.statuses()), (vec![Some(0), Some(1), None], vec![Lobby; 3]));
    let nicknames = [HOST, GUEST, WATCHER].map(|tab| world.tabs[tab].room.nicknames());
    assert_eq!(nicknames, [["Ada", "小明"], ["小明", "Ada"], ["Ada", "小明"]]);

    world.start_round();
    world.tap(WATCHER, Button::HardDrop);
    world.tell(WATCHER, RoomEvent::Pause(true));
    world.tell(WATCHER, RoomEvent::Leave);
    world.run(500);
    assert_eq!(world.statuses(), [Playing, Playing, Left]);
    assert_eq!(world.game(WATCHER, 0).tally().pieces, 0);
    assert_eq!(world.tabs[WATCHER].room.round().unwrap().seat().marks(), Marks::RECEIVED);
}

#[test]
fn a_late_watcher_catches_up_from_the_start() {
    let mut world = World::playing(match_settings(RuleSet::Modern, 1), 50);
    for _ in 0..600 {
        [Button::Left, Button::Right].into_iter().for_each(|button| world.tap(GUEST, button));
        world.run(100);
    }
    world.join();
    world.run(1500);
    assert_eq!(world.status(WATCHER), CatchingUp);
    world.run(10_000);
    assert_eq!((world.status(WATCHER), world.game(WATCHER, 1).tally().keys), (Playing, 1200));
}

#[test]
fn only_the_host_sets_the_match_settings_and_a_change_asks_both_again() {
    let mut world = lobby();
    world.tell(GUEST, RoomEvent::MatchSettings(match_settings(RuleSet::Handheld, 1)));
    world.tell(GUEST, RoomEvent::Ready(true));
    world.run(500);
    assert_eq!([HOST, GUEST].map(|tab| world.tabs[tab].room.ready()), [[false, true], [true, false]]);
    assert_eq!(world.tabs[GUEST].room.match_settings(), Some(match_settings(RuleSet::Modern, 2)));

    world.tell(HOST, RoomEvent::MatchSettings(match_settings(RuleSet::Colour, 3)));
    world.tell(HOST, RoomEvent::Ready(true));
    world.run(500);
    assert_eq!((world.statuses(), world.tabs[GUEST].room.ready()), (vec![Lobby; 2], [false, true]));
    world.tell(GUEST, RoomEvent::Ready(true));
    world.run(500);
    assert_eq!(world.statuses(), [Countdown { seconds: 2 }; 2]);
    assert_eq!(world.game(GUEST, 0).setup().rule_set(), RuleSet::Colour);
}

#[test]
fn a_key_acts_at_once_with_the_players_own_handling() {
    let mut world = World::playing(match_settings(RuleSet::Modern, 1), 900);
    let (handling, x) = (Handling::new(50, 0, 0).unwrap(), world.game(GUEST, 0).piece().unwrap().x);
    world.tell(GUEST, RoomEvent::Handling(handling));
    world.tell(GUEST, RoomEvent::Press(Button::Left));
    assert_eq!(world.game(GUEST, 0).piece().unwrap().x, x - 1);
    assert!(world.tabs[GUEST].room.take_events(0).moved);
    world.run(1200);
    assert_eq!([0, 1].map(|board| world.game(HOST, board).handling()), [Handling::DEFAULT, handling]);
    assert!(world.tabs[HOST].room.take_events(1).moved);
    let round = world.tabs[HOST].room.round().unwrap();
    assert!(round.is_running() && round.has_second_player() && round.run().scorecard().is_some());
}

#[test]
fn a_match_goes_from_round_to_round_and_a_rematch_starts_from_nought() {
    let mut world = lobby();
    for (loser, statuses, wins) in [
        (HOST, [RoundOver { winner: Some(1) }, RoundOver { winner: Some(0) }], [0, 1]),
        (GUEST, [RoundOver { winner: Some(0) }, RoundOver { winner: Some(1) }], [1, 1]),
        (GUEST, [MatchOver { winner: 0 }, MatchOver { winner: 1 }], [2, 1]),
        (HOST, [RoundOver { winner: Some(1) }, RoundOver { winner: Some(0) }], [0, 1]),
    ] {
        world.start_round();
        world.top_out(loser);
        assert_eq!(world.status(loser), Deciding);
        assert_eq!(world.tabs[loser].room.round().unwrap().outcome().decision(), None);
        world.run(600);
        assert_eq!(world.statuses(), statuses);
        assert_eq!(world.tabs[HOST].room.standing().unwrap().wins, wins);
        assert_eq!(world.tabs[HOST].room.finished_round().unwrap().has_next_round(), wins[0] < 2);
    }
}

#[test]
fn two_games_that_end_in_one_millisecond_are_a_draw() {
    let mut world = World::playing(match_settings(RuleSet::Handheld, 1), 150);
    (0..60).for_each(|_| world.run(10_000));
    assert_eq!(world.statuses(), [RoundOver { winner: None }; 2]);
}

#[test]
fn the_second_seat_passes_on_once_its_holder_is_gone_but_not_in_a_match() {
    let mut world = lobby();
    world.join();
    world.start_round();
    world.top_out(HOST);
    world.run(600);
    world.tabs[GUEST].is_in_tunnel = true;
    world.run(30_000);
    assert_eq!(seats(&world), [Some(0), Some(1), None]);
    assert_eq!(world.tabs[HOST].room.stall(), Some(Stall::Silent(1)));

    world.tell(HOST, RoomEvent::MatchSettings(match_settings(RuleSet::Modern, 1)));
    world.run(2000);
    world.tabs[GUEST].is_in_tunnel = false;
    world.run(2000);
    assert_eq!((seats(&world), world.statuses()), (vec![Some(0), None, Some(1)], vec![Lobby; 3]));

    world.tell(GUEST, RoomEvent::Leave);
    world.tell(WATCHER, RoomEvent::Leave);
    world.run(500);
    assert_eq!(world.status(HOST), FriendLeft);
    let next = world.join();
    world.run(500);
    assert_eq!(world.tabs[next].room.seat(), Some(1));
}

#[test]
fn a_host_whose_snapshot_is_older_than_the_guest_keeps_the_guest_and_the_round() {
    let mut world =
        World::new(1, match_settings(RuleSet::Modern, 1), Network { delay_ms: 20, ..Network::default() });
    world.saves_when_due = false;
    world.join();
    world.start_round();
    world.tap(HOST, Button::HardDrop);
    world.run(300);
    world.reload(HOST);
    world.join();
    world.run(4000);
    assert_eq!((seats(&world), world.statuses()), (vec![Some(0), Some(1), None], vec![Playing; 3]));
    assert_eq!(world.game(HOST, 0).tally().pieces, 1);
}

#[test]
fn a_host_who_reloads_alone_can_still_be_joined() {
    let mut world = World::new(1, match_settings(RuleSet::Modern, 1), Network::default());
    world.reload(HOST);
    world.join();
    world.run(5000);
    assert_eq!(world.statuses(), [Lobby; 2]);
}

#[test]
fn a_copy_of_a_tab_takes_its_place() {
    let mut world = World::playing(match_settings(RuleSet::Modern, 1), 20);
    let page_load = world.page_load();
    world.open(Room::restore(&world.tabs[GUEST].saved, page_load).unwrap());
    world.run(4000);
    assert_eq!(world.statuses(), [Playing, Replaced, Playing]);
}
