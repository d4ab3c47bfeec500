//! Who is in a room, who has a seat, and the way from the lobby through a match.

use engine::{Button, Handling, RuleSet};
use netplay::RoomStatus::*;
use netplay::{Attendance, HostOrder, MOST_MEMBERS, Room, RoomCode, RoomEvent};

use crate::world::{GUEST, HOST, THIRD, World, battle, race};

fn seats(world: &World) -> Vec<bool> {
    world.open_tabs().map(|tab| world.room(tab).is_seated()).collect()
}

fn lose_round(world: &mut World, loser: usize) {
    world.start_round();
    world.top_out(loser);
    world.run(1000);
}

#[test]
fn a_match_goes_from_round_to_round_and_only_its_own_score_starts_again() {
    let mut world = World::lobby(battle(RuleSet::Modern, 2), 2);
    for (loser, scores, is_over) in [
        (HOST, [(0, 0), (1, 1)], false),
        (GUEST, [(1, 1), (1, 1)], false),
        (GUEST, [(2, 2), (1, 1)], true),
        (HOST, [(0, 2), (1, 2)], false),
    ] {
        lose_round(&mut world, loser);
        assert_eq!((world.statuses(), world.scores()), (vec![Lobby; 2], scores.into()));
        assert_eq!(world.room(GUEST).round_state().unwrap().decides_match(), is_over);
        assert_eq!(world.room(HOST).finished_round().unwrap().has_next_round(), !is_over);
    }
}

#[test]
fn a_change_of_the_matchs_length_keeps_the_score() {
    let mut world = World::lobby(battle(RuleSet::Modern, 2), 2);
    lose_round(&mut world, HOST);
    for (asked, first_to) in [(3, 3), (1, 3), (2, 2)] {
        world.order(HOST, HostOrder::Settings(battle(RuleSet::Colour, asked)));
        world.run(500);
        assert_eq!(world.room(GUEST).state().unwrap().settings, battle(RuleSet::Colour, first_to));
        assert_eq!(world.scores(), [(0, 0), (1, 1)]);
    }
}

#[test]
fn only_the_host_changes_the_settings_and_a_change_asks_everybody_again() {
    let mut world = World::lobby(battle(RuleSet::Modern, 2), 2);
    world.order(GUEST, HostOrder::Settings(race()));
    world.tell(GUEST, RoomEvent::Ready(true));
    world.run(500);
    assert_eq!(world.room(HOST).scoreboard()[1].attendance, Attendance::Ready);
    assert!(world.room(GUEST).state().unwrap().settings.is_battle());
    world.order(HOST, HostOrder::Settings(race()));
    world.tell(HOST, RoomEvent::Ready(true));
    world.run(500);
    assert_eq!(world.statuses(), [Lobby; 2]);
    world.tell(GUEST, RoomEvent::Ready(true));
    world.run(500);
    assert_eq!(world.statuses(), [Countdown { seconds: 2 }; 2]);
}

#[test]
fn whoever_closes_the_tab_gets_the_seat_and_the_score_back_hours_later() {
    for closed in [&[HOST][..], &[GUEST], &[GUEST, HOST]] {
        let mut world = World::lobby(battle(RuleSet::Modern, 2), 2);
        lose_round(&mut world, HOST);
        closed.iter().for_each(|&tab| world.close(tab));
        world.run(30_000);
        world.now += 5 * 3_600_000;
        closed.iter().for_each(|&tab| world.reload(tab));
        world.run(6000);
        assert_eq!((seats(&world), world.scores()), (vec![true; 2], vec![(0, 0), (1, 1)]));
        assert_eq!([HOST, GUEST].map(|tab| world.room(tab).is_host()), [true, false]);
        world.start_round();
    }
}

#[test]
fn a_second_tab_takes_nothing_until_it_is_told_to() {
    let mut world = World::playing(battle(RuleSet::Modern, 1), 2);
    let second = world.restored(HOST).knocking(false);
    world.open(second);
    world.run(3000);
    assert_eq!(world.statuses(), [Playing, Playing, OpenElsewhere]);

    let third = world.restored(HOST).knocking(true);
    let third = world.open(third);
    world.tap(HOST, Button::HardDrop);
    world.run(100);
    // They are tabs of one browser.
    world.tabs[third].saved = world.tabs[HOST].saved.clone();
    world.run(5000);
    assert_eq!(world.statuses(), [OpenElsewhere, Playing, OpenElsewhere, Playing]);
    assert!(world.room(third).is_host());
}

#[test]
fn a_watcher_sits_only_by_asking() {
    let mut world = World::lobby(battle(RuleSet::Modern, 1), 9);
    assert_eq!(seats(&world), [[true; 8].as_slice(), &[false]].concat());
    world.tell(8, RoomEvent::Sit(true));
    world.run(1000);
    world.tell(GUEST, RoomEvent::Leave);
    world.tell(THIRD, RoomEvent::Sit(false));
    world.run(30_000);
    assert_eq!([THIRD, 8].map(|tab| world.room(tab).is_seated()), [false; 2]);
    [THIRD, 8].into_iter().for_each(|tab| world.tell(tab, RoomEvent::Sit(true)));
    world.run(1000);
    world.reload(GUEST);
    world.run(5000);
    assert_eq!([GUEST, THIRD, 8].map(|tab| world.room(tab).is_seated()), [false, true, true]);
}

#[test]
fn a_latecomer_watches_and_plays_in_the_next_round() {
    let mut world = World::playing(battle(RuleSet::Modern, 2), 2);
    for _ in 0..300 {
        [Button::Left, Button::Right].into_iter().for_each(|button| world.tap(GUEST, button));
        world.run(100);
    }
    world.join_and_wait();
    world.tap(THIRD, Button::HardDrop);
    world.tell(THIRD, RoomEvent::Pause(true));
    world.run(500);
    assert!(world.room(THIRD).is_catching_up());
    world.run(10_000);
    assert_eq!(world.statuses(), [Playing, Playing, Watching]);
    assert_eq!(world.room(THIRD).game(1).unwrap().tally().keys, 600);
    world.top_out(HOST);
    world.run(1000);
    world.start_round();
    assert_eq!(world.statuses(), [Playing; 3]);
}

#[test]
fn a_host_who_only_watches_starts_the_round_with_those_who_are_ready() {
    let mut world = World::lobby(race(), 4);
    world.tell(HOST, RoomEvent::Sit(false));
    world.tell(GUEST, RoomEvent::Ready(true));
    world.run(1000);
    assert!(!world.room(HOST).may_start());
    (2..4).for_each(|tab| world.tell(tab, RoomEvent::Ready(true)));
    world.run(5000);
    world.tell(3, RoomEvent::Ready(false));
    world.run(500);
    assert_eq!(world.statuses(), [Lobby; 4]);
    world.order(HOST, HostOrder::Start);
    world.run(3000);
    assert_eq!(world.statuses(), [Watching, Playing, Playing, Watching]);
}

#[test]
fn the_host_frees_a_seat_removes_a_member_and_locks_the_room() {
    let mut world = World::lobby(race(), 3);
    let [guest, third] = [GUEST, THIRD].map(|tab| world.room(tab).stamp());
    [HostOrder::FreeSeat(guest), HostOrder::Remove(third), HostOrder::Lock(true)]
        .into_iter()
        .for_each(|it| world.order(HOST, it));
    world.join_and_wait();
    world.reload(THIRD);
    world.reload(GUEST);
    world.run(3000);
    assert_eq!(
        (world.statuses(), world.room(GUEST).is_seated()),
        (vec![Lobby, Lobby, Removed, Locked], false)
    );
    world.order(HOST, HostOrder::Lock(false));
    world.run(2000);
    assert_eq!(
        (world.statuses(), world.room(HOST).scoreboard().len()),
        (vec![Lobby, Lobby, Removed, Lobby], 3)
    );
}

#[test]
fn a_full_room_says_so_until_somebody_leaves() {
    let mut world = World::lobby(race(), MOST_MEMBERS + 1);
    assert_eq!((world.status(MOST_MEMBERS), world.room(HOST).state().unwrap().seats_taken()), (Full, 30));
    world.tell(GUEST, RoomEvent::Leave);
    world.run(3000);
    assert_eq!(world.status(MOST_MEMBERS), Lobby);
}

#[test]
fn a_room_with_nobody_in_it_says_so() {
    let mut world = World::lobby(race(), 1);
    world.close(HOST);
    let room = Room::join(RoomCode::of_founder(world.secret().stamp()), world.secret(), world.page_load());
    world.open(room);
    world.run(4000);
    assert_eq!(world.statuses(), [Empty]);
}

#[test]
fn a_newcomer_learns_the_names_of_those_who_are_away_too() {
    let mut world = World::lobby(race(), 3);
    for (tab, nickname) in ["Ada", " 小明\n", "Ada"].into_iter().enumerate() {
        world.tell(tab, RoomEvent::Nickname(nickname));
    }
    world.run(500);
    world.close(GUEST);
    world.run(10_000);
    let newcomer = world.join();
    world.run(4000);
    let names = world.room(newcomer).scoreboard().into_iter().map(|it| (it.name.nickname, it.name.is_shared));
    assert_eq!(
        names.take(3).collect::<Vec<_>>(),
        [("Ada".into(), true), ("小明".into(), false), ("Ada".into(), true)]
    );
}

#[test]
fn a_key_acts_at_once_with_the_players_own_handling() {
    let mut world = World::playing(battle(RuleSet::Modern, 1), 2);
    world.network.delay_ms = 900;
    let (handling, x) = (Handling::new(50, 0, 0).unwrap(), world.own_game(GUEST).piece().unwrap().x);
    world.tell(GUEST, RoomEvent::Handling(handling));
    world.tell(GUEST, RoomEvent::Press(Button::Left));
    assert_eq!(world.own_game(GUEST).piece().unwrap().x, x - 1);
    assert!(world.tabs[GUEST].room.take_events().moved);
    world.run(1200);
    assert_eq!(
        [0, 1].map(|player| world.room(HOST).game(player).unwrap().handling()),
        [Handling::DEFAULT, handling]
    );
}
