//! The other side may send anything.

use engine::{Button, Garbage, Input, Ms, Random, RuleSet};
use netplay::RoomStatus::*;
use netplay::{LEAD_MS, LONGEST_ROUND_MS, RoomEvent, RoomReport, Slice, VoidCause};
use replay::Recording;

use crate::meddling::survive;
use crate::players::Hands;
use crate::world::{GUEST, HOST, Network, WATCHER, World, match_settings};

fn playing() -> World {
    World::playing(match_settings(RuleSet::Modern, 1), 20)
}

/// The guest's next frame, for a game that goes on as `play` has it from what the host holds.
fn forged(world: &World, play: impl FnOnce(&mut Recording), alter: impl FnOnce(&mut Slice)) -> Vec<u8> {
    let mut game = world.tabs[HOST].room.round().unwrap().seats()[1].recording().unwrap().clone();
    let offset = game.run().log.text().len();
    play(&mut game);
    let (text, end) = (game.run().log.text()[offset..].into(), Some((game.run().stop, game.run().digest)));
    let mut slice = Slice { is_guests: true, offset: offset as u32, text, end };
    alter(&mut slice);
    let (token, report) = world.next_report(GUEST);
    RoomReport { slices: vec![slice], ..report }.to_frame(token)
}

fn wait(game: &mut Recording, ms: Ms) {
    game.advance_to(game.game().now() + ms);
}

#[track_caller]
fn assert_voids(mut world: World, frame: &[u8], cause: VoidCause) {
    world.tell(HOST, RoomEvent::Frame(frame));
    world.run(1000);
    assert_eq!(world.statuses(), [Void(cause); 2]);
    assert_eq!(world.tabs[HOST].room.standing().unwrap().wins, [0, 0]);
}

#[test]
fn junk_from_the_other_player_voids_the_round() {
    let true_frame = forged(&playing(), |game| wait(game, 10), |_| {});
    let mut world = playing();
    world.tell(HOST, RoomEvent::Frame(&true_frame));
    assert_eq!(world.status(HOST), Playing);
    for frame in [
        true_frame[..true_frame.len() - 1].into(),
        true_frame[..8].into(),
        [&true_frame[..], &[0]].concat(),
        forged(&playing(), |_| {}, |slice| slice.text = "<script>".into()),
        forged(&playing(), |_| {}, |slice| slice.text = "A".repeat(5000)),
        forged(&playing(), |_| {}, |slice| (slice.text, slice.end) = ("é".repeat(20), None)),
    ] {
        assert_voids(playing(), &frame, VoidCause::Junk);
    }
}

#[test]
fn another_protocol_or_rule_revision_is_named_in_a_round_and_before_one() {
    for byte in [8, 9] {
        let mut frame = playing().tabs[GUEST].last_frame.clone();
        frame[byte] += 1;
        assert_voids(playing(), &frame, VoidCause::OtherVersion);

        let mut world = World::new(1, match_settings(RuleSet::Modern, 1), Network::default());
        world.tell(HOST, RoomEvent::Frame(&frame));
        assert_eq!(world.status(HOST), OtherVersion);
        world.run(5000);
        assert_eq!(world.status(HOST), WaitingForFriend);
    }
}

#[test]
fn a_digest_that_differs_voids_the_round() {
    let frame = forged(&playing(), |game| wait(game, 10), |slice| slice.end.as_mut().unwrap().1 ^= 1);
    assert_voids(playing(), &frame, VoidCause::DigestDiffers);
}

#[test]
fn a_log_that_no_game_could_have_left_voids_the_round() {
    let rows = Garbage::nearest(4);
    let world = playing();
    let top_out = |game: &mut Recording| (0..30).for_each(|_| game.apply(Input::Press(Button::HardDrop)));
    for frame in [
        forged(&world, |game| wait(game, 2 * LEAD_MS), |_| {}),
        forged(&world, |_| {}, |slice| slice.end = Some((Ms::MAX, 0))),
        forged(&world, |game| game.apply(Input::Receive(rows)), |_| {}),
        forged(&world, |game| game.apply(Input::ReceiveFromAfar(rows, 0)), |_| {}),
        forged(&world, |game| (0..500).for_each(|_| game.apply(Input::Press(Button::Left))), |_| {}),
        // A press at time 0, which is long past; a press after the end; time after the end.
        forged(&world, |_| {}, |slice| slice.text = "A".into()),
        forged(&world, top_out, |slice| slice.text.push('A')),
        forged(&world, top_out, |slice| slice.end.as_mut().unwrap().0 += 1),
    ] {
        assert_voids(playing(), &frame, VoidCause::ImpossibleLog);
    }
}

/// The host has just made an attack that the guest has not heard of, and has stopped. Also its time and rows.
fn attacked() -> (World, Ms, i64) {
    let (mut world, mut hands) = (playing(), Hands::new(HOST, 30, u32::MAX));
    while world.game(HOST, 0).meter().traffic().sent == 0 {
        world.step();
        hands.play(&mut world);
    }
    let (at, rows) = (world.game(HOST, 0).now(), world.game(HOST, 0).meter().traffic().sent);
    world.tell(GUEST, RoomEvent::Connected(false));
    world.run(500);
    (world, at, rows.into())
}

#[test]
fn an_attack_must_be_received_once_whole_and_within_three_seconds() {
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
        let (mut world, ..) = attacked();
        let play = |game: &mut Recording| {
            for &(time, rows, seen) in &receipts {
                game.advance_to(time);
                game.apply(Input::ReceiveFromAfar(Garbage::nearest(rows), seen));
            }
            game.advance_to(at + LEAD_MS + 1);
        };
        let frame = forged(&world, play, |_| {});
        world.tell(HOST, RoomEvent::Frame(&frame));
        assert_eq!(
            world.status(HOST),
            if is_sound { Playing } else { Void(VoidCause::ImpossibleLog) },
            "{receipts:?}"
        );
    }
}

#[test]
fn a_round_that_nobody_loses_ends_after_an_hour() {
    // Colour's pieces are slow enough to steer at any level, and equal attacks cross.
    let mut world = World::playing(match_settings(RuleSet::Colour, 1), 400);
    let mut hands = [HOST, GUEST].map(|tab| Hands::new(tab, 20, u32::MAX));
    while world.statuses().contains(&Playing) {
        world.step();
        hands.iter_mut().for_each(|hands| hands.play(&mut world));
    }
    world.run(5000);
    assert_eq!(world.game(HOST, 0).now(), LONGEST_ROUND_MS);
    assert_eq!(world.statuses(), [Void(VoidCause::TooLong); 2]);
}

#[test]
fn nothing_that_a_watcher_says_in_its_own_name_touches_the_round() {
    let (mut world, mut random) = (playing(), Random::new(5, 0));
    world.join();
    let mut hands = [HOST, GUEST].map(|tab| Hands::new(tab, 60, u32::MAX));
    for _ in 0..2000 {
        world.step();
        hands.iter_mut().for_each(|hands| hands.play(&mut world));
        let (watcher, (_, mut report)) =
            (world.next_report(WATCHER).0, world.next_report(random.below(2).into()));
        (report.gaps, report.void) = ([true; 2], Some(VoidCause::Junk));
        report.room_settings.edition += 1;
        report.room_settings.guest = Some(watcher);
        report.held.iter_mut().for_each(|held| held.bytes = random.below(255).into());
        let mut frame = report.to_frame(watcher);
        let at = usize::from(random.below(frame.len().min(255) as u8));
        frame[at] = random.below(255);
        frame.truncate(frame.len() - usize::from(random.below(8) == 0) * at);
        world.post(WATCHER, &frame);
        assert_eq!(world.statuses()[..2], [Playing; 2]);
    }
}

#[test]
fn seeded_meddling_breaks_nothing() {
    let mut ends = Vec::new();
    let seeds = std::env::var("ONLINE_SEEDS").map_or(600, |seeds| 100 * seeds.parse::<u32>().unwrap());
    for seed in 0..seeds {
        let mut random = Random::new(seed, 0);
        let script: Vec<_> = (0..random.below(120)).map(|_| random.below(255) + random.below(2)).collect();
        ends.push(survive(&script));
    }
    let causes =
        [VoidCause::Junk, VoidCause::OtherVersion, VoidCause::ImpossibleLog, VoidCause::DigestDiffers];
    assert!(ends.contains(&Playing) && causes.iter().all(|&cause| ends.contains(&Void(cause))));
}
