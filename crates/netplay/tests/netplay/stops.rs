//! What stops a battle of two, and how it goes on.

use engine::{Button, RuleSet};
use netplay::Ending::*;
use netplay::RoomStatus::*;
use netplay::{LEAD_MS, Request, RoomEvent, Stop};

use crate::world::{GUEST, HOST, World, battle};

fn playing() -> World {
    World::playing(battle(RuleSet::Modern, 1), 2)
}

fn times(world: &World) -> [u32; 2] {
    [HOST, GUEST].map(|tab| world.own_game(tab).now())
}

fn is_void(world: &World) -> bool {
    world.open_tabs().all(|tab| world.room(tab).round_state().unwrap().is_void)
}

#[test]
fn each_trouble_stops_both_with_a_word_on_why_and_ends_in_a_countdown() {
    use RoomEvent::{Connected, Hidden, Pause};
    for (trouble, remedy, stops) in [
        (Pause(true), Pause(false), [Stop::Paused(1); 2]),
        (Hidden(true), Hidden(false), [Stop::Hidden(1); 2]),
        (Connected(false), Connected(true), [Stop::Silent(1), Stop::OwnLine]),
    ] {
        let mut world = playing();
        world.tell(GUEST, RoomEvent::Press(Button::Left));
        world.tell(GUEST, trouble);
        world.run(3000);
        let stopped = times(&world);
        world.tell(HOST, Pause(false));
        world.tap(HOST, Button::HardDrop);
        world.run(600_000);
        assert_eq!((world.statuses(), times(&world)), (stops.map(Stopped).into(), stopped));
        assert!(!world.own_game(GUEST).is_held(Button::Left) && world.own_game(HOST).tally().pieces == 0);

        world.tell(GUEST, remedy);
        world.run(1000);
        assert!(
            world.statuses().iter().all(|status| matches!(status, Countdown { .. })),
            "{:?}",
            world.statuses()
        );
        world.run_until(|world| world.statuses() == [Playing; 2]);
    }
}

#[test]
fn the_side_whose_line_is_dead_never_blames_the_other() {
    for (dead, moment) in (0..20).map(|step| (step % 2, 50 * step as u64)) {
        let mut world = playing();
        world.run(moment);
        world.tabs[dead].is_in_tunnel = true;
        for _ in 0..1000 {
            world.step();
            assert!(matches!(world.status(dead), Playing | Stopped(Stop::OwnLine)));
            assert!([Playing, Stopped(Stop::Silent(dead))].contains(&world.status(1 - dead)));
        }
        assert_eq!(world.status(dead), Stopped(Stop::OwnLine));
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
fn a_reload_loses_no_move_that_the_other_has_seen() {
    let mut world = playing();
    for _ in 0..5 {
        world.tap(GUEST, Button::HardDrop);
        world.run(700);
    }
    world.tell(GUEST, RoomEvent::Press(Button::Right));
    world.run(300);
    let heard = world.room(HOST).game(1).unwrap().clone();
    world.reload(GUEST);
    let game = world.own_game(GUEST);
    assert!(game.now() >= heard.now() && game.board() == heard.board() && !game.is_held(Button::Right));
    assert!(!world.tabs[GUEST].room.take_events().locked);
    world.run_until(|world| world.statuses() == [Playing; 2]);
}

#[test]
fn the_game_that_ended_first_loses_whichever_was_heard_of_first() {
    let mut world = playing();
    world.tabs[GUEST].is_in_tunnel = true;
    world.top_out(GUEST);
    world.top_out(HOST);
    world.run(10_000);
    world.tabs[GUEST].is_in_tunnel = false;
    world.run(2000);
    assert_eq!(world.order_of_finish(), [(HOST, Some(ToppedOut)), (GUEST, Some(ToppedOut))]);
    assert_eq!(world.room(HOST).finished_round().unwrap().game().end(), None);
}

#[test]
fn whoever_pauses_and_then_leaves_or_gives_up_has_lost() {
    for (quitter, way_out) in [HOST, GUEST]
        .into_iter()
        .flat_map(|tab| [RoomEvent::Leave, RoomEvent::Request(Request::GiveUp)].map(|it| (tab, it)))
    {
        let mut world = playing();
        world.tell(quitter, RoomEvent::Pause(true));
        world.run(1500);
        // The other opens a dialog meanwhile, which does not make the stop theirs.
        world.tell(1 - quitter, RoomEvent::Pause(true));
        world.run(70_000);
        world.tell(quitter, way_out);
        world.run(1000);
        assert_eq!(world.order_of_finish(), [(1 - quitter, Some(Survived)), (quitter, Some(GaveUp))]);
    }
}

#[test]
fn after_a_minute_the_one_who_waits_may_claim_the_round_or_make_it_void() {
    for (waiting, request) in
        [(HOST, Request::Claim), (GUEST, Request::Claim), (HOST, Request::Void), (GUEST, Request::Void)]
    {
        for is_closed in [false, true] {
            let mut world = playing();
            if is_closed {
                world.close(1 - waiting)
            } else {
                world.tell(1 - waiting, RoomEvent::Pause(true))
            }
            world.run(58_000);
            world.tell(waiting, RoomEvent::Request(request));
            world.run(6000);
            world.tell(1 - waiting, RoomEvent::Request(request));
            world.run(500);
            assert!(world.room(waiting).is_under_way() && world.room(waiting).claim_in() == Some(0));
            world.tell(waiting, RoomEvent::Request(request));
            world.run(500);
            world.reload(1 - waiting);
            world.run(6000);
            assert_eq!(is_void(&world), request == Request::Void);
            assert_eq!(world.scores()[waiting], if is_void(&world) { (0, 0) } else { (1, 1) });
        }
    }
}

#[test]
fn leaving_during_the_others_stop_is_no_loss_but_does_not_undo_one() {
    for leaver in [HOST, GUEST] {
        let mut world = playing();
        world.tell(1 - leaver, RoomEvent::Pause(true));
        world.run(2000);
        world.tell(leaver, RoomEvent::Pause(true));
        world.tell(leaver, RoomEvent::Leave);
        world.run(1000);
        assert!(is_void(&world) && world.room(leaver).next_deadline().is_none());

        let mut world = playing();
        world.top_out(leaver);
        world.tell(leaver, RoomEvent::Leave);
        world.run(1000);
        assert_eq!(world.order_of_finish(), [(1 - leaver, Some(Survived)), (leaver, Some(ToppedOut))]);
    }
}

#[test]
fn a_host_who_watches_makes_the_round_void_when_both_players_have_gone() {
    let mut world = World::lobby(battle(RuleSet::Modern, 1), 3);
    world.tell(HOST, RoomEvent::Sit(false));
    (1..3).for_each(|tab| world.tell(tab, RoomEvent::Ready(true)));
    world.run(500);
    world.order(HOST, netplay::HostOrder::Start);
    world.run(5000);
    (1..3).for_each(|tab| world.close(tab));
    world.run(63_000);
    assert!(is_void(&world));
}

#[test]
fn presses_past_any_hands_rate_are_dropped() {
    let mut world = playing();
    (0..5000).for_each(|_| world.tap(GUEST, Button::Left));
    world.run(3000);
    assert_eq!(world.statuses(), [Playing; 2]);
    assert!((100..120).contains(&world.room(HOST).game(1).unwrap().tally().keys));
}
