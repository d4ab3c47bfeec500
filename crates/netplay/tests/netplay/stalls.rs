//! What stops a round, and how it goes on.

use engine::{Button, RuleSet};
use netplay::RoomStatus::*;
use netplay::{LEAD_MS, RoomEvent, Stall, VoidCause};

use crate::world::{GUEST, HOST, World, match_settings};

fn playing() -> World {
    World::playing(match_settings(RuleSet::Modern, 1), 20)
}

fn times(world: &World) -> [u32; 2] {
    [HOST, GUEST].map(|tab| world.game(tab, 0).now())
}

#[test]
fn each_trouble_stops_both_with_a_word_on_why_and_ends_in_a_countdown() {
    use RoomEvent::{Connected, Hidden, Pause};
    for (trouble, remedy, stalls) in [
        (Pause(true), Pause(false), [Stall::Paused(1), Stall::Paused(0)]),
        (Hidden(true), Hidden(false), [Stall::Hidden(1), Stall::Hidden(0)]),
        (Connected(false), Connected(true), [Stall::Silent(1), Stall::SocketDown]),
    ] {
        let mut world = playing();
        world.tell(GUEST, RoomEvent::Press(Button::Left));
        world.tell(GUEST, trouble);
        world.run(3000);
        let stopped = times(&world);
        world.tell(HOST, Pause(false));
        world.tap(HOST, Button::HardDrop);
        world.run(600_000);
        assert_eq!((world.statuses(), times(&world)), (stalls.map(Stalled).into(), stopped));
        assert!(!world.game(GUEST, 0).is_held(Button::Left) && world.game(HOST, 0).tally().pieces == 0);

        world.tell(GUEST, remedy);
        world.run(600);
        assert!(world.statuses().iter().all(|status| matches!(status, Countdown { .. })));
        world.run_until(|world| world.statuses() == [Playing; 2]);
    }
}

#[test]
fn the_side_that_is_behind_starts_first_and_the_other_joins_it_level() {
    let mut world = playing();
    world.tell(GUEST, RoomEvent::Connected(false));
    world.run(5000);
    let [host, guest] = times(&world);
    assert!((guest + 1500..=guest + LEAD_MS).contains(&host));
    world.tell(GUEST, RoomEvent::Connected(true));
    world.run_until(|world| world.status(GUEST) == Playing);
    assert_eq!(world.status(HOST), Countdown { seconds: 2 });
    world.run_until(|world| world.status(HOST) == Playing);
    assert!(times(&world)[HOST].abs_diff(times(&world)[GUEST]) <= 200);
}

#[test]
fn a_reload_takes_back_the_moves_and_the_time_that_were_not_saved() {
    let mut world = playing();
    for _ in 0..5 {
        world.tap(GUEST, Button::HardDrop);
        world.run(700);
    }
    world.tell(GUEST, RoomEvent::Press(Button::Right));
    world.run(300);
    let heard = world.game(HOST, 1).clone();
    world.reload(GUEST);
    assert_eq!((world.game(GUEST, 0).now(), world.status(GUEST)), (0, Stalled(Stall::Silent(1))));
    world.run(30);
    assert_eq!(world.status(HOST), Stalled(Stall::Returning(1)));
    world.run(1000);
    let game = world.game(GUEST, 0);
    assert!(game.now() >= heard.now() && game.board() == heard.board() && !game.is_held(Button::Right));
    assert!(!world.tabs[GUEST].room.take_events(0).locked);
    world.run_until(|world| world.statuses() == [Playing; 2]);
}

#[test]
fn the_game_that_ended_first_loses_whichever_was_heard_of_first() {
    let mut world = playing();
    world.tabs[GUEST].is_in_tunnel = true;
    world.top_out(GUEST);
    world.top_out(HOST);
    world.run(10_000);
    assert_eq!(world.statuses(), [Stalled(Stall::Silent(1)); 2]);
    world.tabs[GUEST].is_in_tunnel = false;
    world.run(1000);
    assert_eq!(world.statuses(), [MatchOver { winner: 0 }, MatchOver { winner: 1 }]);
    assert_eq!(world.game(HOST, 0).end(), None);
}

#[test]
fn only_a_stalled_round_can_be_given_up_and_it_counts_for_nobody() {
    let mut world = playing();
    world.tell(HOST, RoomEvent::Abandon);
    assert_eq!(world.status(HOST), Playing);
    world.tabs[GUEST].is_in_tunnel = true;
    world.run(3000);
    world.tell(HOST, RoomEvent::Abandon);
    world.tabs[GUEST].is_in_tunnel = false;
    world.reload(HOST);
    world.run(1000);
    assert_eq!(world.statuses(), [Void(VoidCause::Abandoned); 2]);
    assert!(world.tabs.iter().all(|tab| tab.room.finished_round().is_none()));
    world.start_round();
    assert_eq!(world.tabs[GUEST].room.standing().unwrap().wins, [0, 0]);
}

#[test]
fn leaving_voids_a_round_but_does_not_undo_a_loss() {
    for (has_lost, status) in [(false, Void(VoidCause::Left)), (true, MatchOver { winner: 0 })] {
        let mut world = playing();
        if has_lost {
            world.top_out(GUEST);
        }
        world.tell(GUEST, RoomEvent::Leave);
        world.run(1000);
        assert_eq!(world.statuses(), [status, Left]);
        assert_eq!(world.tabs[HOST].room.stall(), Some(Stall::Left(1)));
        assert_eq!(world.tabs[GUEST].room.next_deadline(), None);
    }
}

#[test]
fn presses_past_any_hands_rate_are_dropped_and_do_not_void_the_round() {
    let mut world = playing();
    (0..5000).for_each(|_| world.tap(GUEST, Button::Left));
    world.run(2000);
    assert_eq!(world.statuses(), [Playing; 2]);
    assert!((100..120).contains(&world.game(HOST, 1).tally().keys));
}
