//! A member may send anything, but only under its own stamp.

use engine::{Button, Garbage, Input, Ms, Random, RuleSet};
use netplay::Ending::*;
use netplay::RoomStatus::*;
use netplay::{Duty, Frame, LEAD_MS, Logs, Presence, Report, Request, Role, RoomEvent, Slice, Stop};
use replay::Recording;

use crate::meddling::survive;
use crate::players::{Hands, step};
use crate::world::{GUEST, HOST, THIRD, World, battle, race};

fn playing() -> World {
    World::playing(battle(RuleSet::Modern, 1), 2)
}

/// The guest's next report, for a game that goes on as `play` has it from what the host holds.
fn forged(world: &World, play: impl FnOnce(&mut Recording), alter: impl FnOnce(&mut Slice)) -> Report {
    let mut game = world.room(HOST).round().unwrap().seats()[1].recording().unwrap().clone();
    let offset = game.run().log.text().len();
    play(&mut game);
    let (text, end) = (game.run().log.text()[offset..].into(), Some((game.run().stop, game.run().digest)));
    let mut slice = Slice { offset: offset as u32, text, end };
    alter(&mut slice);
    let report = world.next_report(GUEST);
    Report { logs: report.logs.clone().map(|logs| Logs { latest: Some(slice), ..logs }), ..report }
}

fn wait(game: &mut Recording, ms: Ms) {
    game.advance_to(game.game().now() + ms);
}

fn is_disqualified_for(mut world: World, report: Report) -> bool {
    world.close(GUEST);
    world.post_report(GUEST, report);
    world.run(100);
    world.order_of_finish() == [(HOST, Some(Survived)), (GUEST, Some(Disqualified))]
}

#[test]
fn a_log_that_no_game_could_have_left_loses_the_round_and_does_not_void_it() {
    let (world, rows) = (playing(), Garbage::nearest(4));
    assert!(!is_disqualified_for(playing(), forged(&world, |game| wait(game, 10), |_| {})));
    let top_out = |game: &mut Recording| (0..30).for_each(|_| game.apply(Input::Press(Button::HardDrop)));
    let reports = [
        forged(&world, |game| wait(game, 10), |slice| slice.end.as_mut().unwrap().1 ^= 1),
        forged(&world, |_| {}, |slice| slice.text = "<script>".into()),
        forged(&world, |_| {}, |slice| slice.text = ">1".repeat(100)),
        forged(&world, |_| {}, |slice| (slice.text, slice.end) = ("é".repeat(20), None)),
        forged(&world, |game| game.apply(Input::Receive(rows)), |_| {}),
        forged(&world, |game| game.apply(Input::ReceiveFromAfar(rows, 0)), |_| {}),
        forged(&world, |game| (0..500).for_each(|_| game.apply(Input::Press(Button::Left))), |_| {}),
        // A press at time 0, which is long past; a press after the end; time after the end.
        forged(&world, |_| {}, |slice| slice.text = "A".into()),
        forged(&world, top_out, |slice| slice.text.push('A')),
        forged(&world, top_out, |slice| slice.end.as_mut().unwrap().0 += 1),
    ];
    for (index, report) in reports.into_iter().enumerate() {
        let mut world = playing();
        world.close(GUEST);
        world.run(300);
        assert!(is_disqualified_for(world, Report { serial: u32::MAX, ..report }), "{index}");
    }
}

/// The host has just made an attack that the guest has not heard of. Also its time and rows.
fn attacked() -> (World, Ms, i64) {
    let (mut world, mut hands) = (playing(), [Hands::new(30, u32::MAX)]);
    while world.own_game(HOST).meter().traffic().sent == 0 {
        step(&mut world, &mut hands);
    }
    let (at, rows) = (world.own_game(HOST).now(), world.own_game(HOST).meter().traffic().sent);
    world.close(GUEST);
    world.run(500);
    (world, at, rows.into())
}

#[test]
fn in_a_battle_of_two_an_attack_must_be_received_once_whole_and_within_three_seconds() {
    let (_, at, rows) = attacked();
    for (receipts, is_sound) in [
        (vec![(at, rows, 0)], true),
        (vec![(at + LEAD_MS, rows, 0)], true),
        (vec![], false),
        (vec![(at + LEAD_MS + 1, rows, 0)], false),
        (vec![(at, rows + 1, 0)], false),
        (vec![(at, rows, 1)], false),
        (vec![(at, rows, 0); 2], false),
    ] {
        let (world, ..) = attacked();
        let play = |game: &mut Recording| {
            for &(time, rows, seen) in &receipts {
                game.advance_to(time);
                game.apply(Input::ReceiveFromAfar(Garbage::nearest(rows), seen));
            }
            game.advance_to(at + LEAD_MS + 1);
        };
        let report = forged(&world, play, |_| {});
        assert_eq!(is_disqualified_for(world, report), !is_sound, "{receipts:?}");
    }
}

#[test]
fn a_player_who_says_all_is_well_and_never_moves_can_be_claimed_against() {
    let mut world = playing();
    let report = world.next_report(GUEST);
    world.close(GUEST);
    for serial in 0..300 {
        let wishes = netplay::Wishes {
            request: Some((report.logs.as_ref().unwrap().seed, Request::Void)),
            ..report.wishes
        };
        world.post_report(GUEST, Report { serial: report.serial + serial, wishes, ..report.clone() });
        world.run(250);
    }
    assert_eq!((world.status(HOST), world.room(HOST).claim_in()), (Stopped(Stop::Silent(1)), Some(0)));
}

#[test]
fn nothing_that_a_member_sends_can_void_a_round_take_a_seat_or_silence_a_player() {
    let (mut world, mut random) = (playing(), Random::new(5, 0));
    world.join_and_wait();
    world.run(1000);
    world.close(THIRD);
    let (before, mut hands) =
        (world.room(HOST).round_state().cloned(), [HOST, GUEST].map(|_| Hands::new(80, u32::MAX)));
    for serial in 1000..3000 {
        step(&mut world, &mut hands);
        let victim = usize::from(random.below(2));
        let mut state = world.room(HOST).state().unwrap().clone();
        state.edition.number += 1;
        state.members[GUEST].role = Role::Removed;
        state.round.iter_mut().for_each(|round| round.is_void = true);
        let mut report = Report {
            life: u32::MAX,
            serial,
            duty: Duty::Host,
            state: Some(state),
            ..world.next_report(victim)
        };
        report.edition = report.state.as_ref().map(|state| state.edition);
        report.nickname = Some((Some(world.room(victim).stamp()), "Forged".into()));
        report.wishes.request = before.as_ref().map(|round| (round.seed, Request::GiveUp));
        report.wishes.presence = [Presence::Left, Presence::Paused][victim];
        let mut frame = match random.below(4) {
            0 => Frame::Knock { nonce: 0, takes_over: true }.to_bytes(),
            _ => Frame::Report(Box::new(report)).to_bytes(),
        };
        if random.below(2) == 0 {
            let at = usize::from(random.below(frame.len().min(255) as u8));
            frame[at] = random.below(255);
        }
        world.post(THIRD, &frame);
        if serial == 2000 {
            world.reload(HOST);
        }
        assert!(serial >= 2000 || world.statuses() == [Playing; 2]);
    }
    assert_eq!(world.statuses(), [Playing; 2]);
    for tab in [HOST, GUEST] {
        assert_eq!(world.room(tab).round_state(), before.as_ref());
        assert!(world.room(tab).scoreboard().iter().take(2).all(|it| it.name.nickname.is_empty()));
    }
}

#[test]
fn a_member_cannot_jump_the_queue_to_be_the_host() {
    let mut world = World::lobby(race(), 4);
    let mut state = world.room(3).state().unwrap().clone();
    (state.edition.number, state.is_locked) = (1000, true);
    let report =
        Report { duty: Duty::Host, edition: Some(state.edition), state: Some(state), ..world.next_report(3) };
    [HOST, 3].into_iter().for_each(|tab| world.close(tab));
    for serial in 0..200 {
        world.post_report(3, Report { serial: report.serial + serial, ..report.clone() });
        world.run(200);
        if serial == 100 {
            world.reload(HOST);
        }
        assert!(world.open_tabs().all(|tab| !world.room(tab).state().unwrap().is_locked));
    }
}

#[test]
fn a_room_of_another_release_is_named_as_such() {
    for byte in [0, 1] {
        let mut world = World::lobby(race(), 1);
        let mut frame = Frame::Report(Box::new(world.next_report(HOST))).to_bytes();
        frame[byte] += 1;
        world.close(HOST);
        world.join();
        world.post(HOST, &frame);
        world.run(100);
        assert_eq!(world.statuses(), [OtherVersion]);
        world.tell(GUEST, RoomEvent::Tick);
        world.run(5000);
        assert_eq!(world.statuses(), [Empty]);
    }
}

#[test]
fn seeded_meddling_breaks_nothing() {
    let mut ends = Vec::new();
    let seeds = std::env::var("ONLINE_SEEDS").map_or(600, |seeds| 10 * seeds.parse::<u32>().unwrap());
    for seed in 0..seeds {
        let mut random = Random::new(seed, 0);
        let script: Vec<_> = (0..random.below(120)).map(|_| random.below(255) + random.below(2)).collect();
        ends.extend(survive(&script));
    }
    assert!(
        [None, Some(Disqualified), Some(GaveUp), Some(Survived)].iter().all(|ending| ends.contains(ending))
    );
}
