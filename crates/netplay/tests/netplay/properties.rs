//! Whole matches over bad lines, with reloads, hidden tabs and a late watcher.

use engine::{Handling, Input, RuleSet};
use netplay::{LEAD_MS, RoomEvent, RoomStatus};
use replay::{Log, Run};
use round::{Decision, Round};
use strum::VariantArray;

use crate::players::Hands;
use crate::world::{GUEST, HOST, Network, WATCHER, World, match_settings};

const SEEDS: u32 = 16;

/// So that a test cannot pass for want of anything happening.
#[derive(Debug, Default)]
struct Seen {
    rounds: u32,
    reloads: u32,
    sent: u32,
    crossed: u32,
    risen: u32,
}

#[derive(Clone, Copy)]
enum ConnectionError {
    SocketDown,
    Tunnel,
    Hidden,
    Paused,
}

fn set(world: &mut World, tab: usize, trouble: ConnectionError, is_on: bool) {
    match trouble {
        ConnectionError::SocketDown => world.tell(tab, RoomEvent::Connected(!is_on)),
        ConnectionError::Hidden => world.tell(tab, RoomEvent::Hidden(is_on)),
        ConnectionError::Paused => world.tell(tab, RoomEvent::Pause(is_on)),
        ConnectionError::Tunnel => {}
    }
    if matches!(trouble, ConnectionError::SocketDown | ConnectionError::Tunnel) {
        world.tabs[tab].is_in_tunnel = is_on;
    }
}

fn is_over(status: RoomStatus) -> bool {
    matches!(status, RoomStatus::RoundOver { .. } | RoomStatus::MatchOver { .. })
}

/// Until all three tabs show the result of a round other than that of the seed `last`.
fn play_round(world: &mut World, last: Option<u32>, seen: &mut Seen) {
    // At one pace attacks cross, and at two they land.
    let key_ms = [30, 30 + 10 * u64::from(world.below(3))];
    let mut hands = [HOST, GUEST].map(|tab| Hands::new(tab, key_ms[tab], 80 + u32::from(world.below(60))));
    let (start, mut troubles) = (world.now, Vec::<(u64, usize, ConnectionError)>::new());
    let is_new =
        |world: &World, tab: usize| world.tabs[tab].room.round().map(|it| it.run().setup.seed()) != last;
    while !(0..3).all(|tab| tab < world.tabs.len() && is_new(world, tab) && is_over(world.status(tab))) {
        assert!(world.now < start + 1_200_000, "stuck at {:?}", world.statuses());
        world.step();
        hands.iter_mut().for_each(|hands| hands.play(world));
        for (_, tab, trouble) in
            troubles.extract_if(.., |(until, ..)| *until <= world.now).collect::<Vec<_>>()
        {
            set(world, tab, trouble, false);
        }
        if !world.now.is_multiple_of(250) {
            continue;
        }
        for tab in [HOST, GUEST].into_iter().filter(|&tab| !is_new(world, tab)).collect::<Vec<_>>() {
            world.tell(tab, RoomEvent::Ready(true));
        }
        if world.tabs.len() == 2 && world.now > 25_000 && is_new(world, GUEST) {
            world.join();
        }
        let tab = usize::from(world.below(world.tabs.len() as u8));
        match world.below(200) {
            // Each reload sends the watcher back to the start, so on the worst lines it needs a quiet spell.
            _ if world.now > start + 200_000 => {}
            luck @ 0..4 => {
                let trouble = [
                    ConnectionError::SocketDown,
                    ConnectionError::Tunnel,
                    ConnectionError::Hidden,
                    ConnectionError::Paused,
                ][luck as usize];
                troubles.push((world.now + 100 * u64::from(world.below(60)), tab, trouble));
                set(world, tab, trouble, true);
            }
            4..7 => {
                world.reload(tab);
                seen.reloads += 1;
            }
            7 => {
                world.reload(HOST);
                let wait = world.below(100);
                world.run(10 * u64::from(wait));
                world.reload(GUEST);
            }
            8..24 => world.save(tab),
            _ => {}
        }
        for tab in [HOST, GUEST] {
            assert!(!matches!(world.status(tab), RoomStatus::Void(_)), "{:?}", world.statuses());
            // A stale snapshot may bring back a pause that has ended.
            if !troubles.iter().any(|it| matches!(it, (_, paused, ConnectionError::Paused) if *paused == tab))
            {
                world.tell(tab, RoomEvent::Pause(false));
            }
            if world.status(tab) == RoomStatus::Playing {
                assert!(world.game(tab, 0).now() <= world.game(tab, 1).now() + LEAD_MS);
            }
        }
    }
    troubles.into_iter().for_each(|(_, tab, trouble)| set(world, tab, trouble, false));
}

/// The rows of all the attacks in a seat's log, before any crossed.
fn rows_that_came(run: &Run) -> u32 {
    let rows = |(_, input)| if let Input::ReceiveFromAfar(rows, _) = input { rows.get().into() } else { 0 };
    Log::inputs_in(run.log.text(), 0).map(rows).sum()
}

fn check_round(world: &World, seen: &mut Seen) {
    let [host, guest, watcher]: [Round; 3] =
        [HOST, GUEST, WATCHER].map(|tab| world.tabs[tab].room.finished_round().unwrap());
    for seat in 0..2 {
        let own = &host.seats()[seat];
        for copy in [&guest.seats()[1 - seat], &watcher.seats()[seat]] {
            assert_eq!((&own.run().log, own.game()), (&copy.run().log, copy.game()));
        }
    }
    let winners =
        [&host, &guest, &watcher].map(|round| round.outcome().decision().map(Decision::winner).unwrap());
    assert_eq!(winners, [winners[0], winners[0].map(|seat| 1 - seat), winners[0]]);

    // Saved, it holds both seats, and each replays alone.
    let saved = Run::decode(&guest.run().encode()).unwrap();
    assert_eq!(saved.play().unwrap().board(), guest.game().board());
    assert_eq!(saved.other_seat().unwrap().unwrap().play().unwrap().board(), host.game().board());

    let [own, other] =
        [0, 1].map(|seat| (host.seats()[seat].game().meter(), rows_that_came(host.seats()[seat].run())));
    let [crossed, other_crossed] = [own, other].map(|(meter, came)| came - meter.traffic().received);
    let on_the_way = [own.0.traffic().sent - other.1, other.0.traffic().sent - own.1];
    // Each side counts a crossing when the other's rows reach it.
    assert!(crossed <= other_crossed + on_the_way[0] && other_crossed <= crossed + on_the_way[1]);
    for (meter, _) in [own, other] {
        let (traffic, waiting) = (meter.traffic(), meter.attacks().map(|(rows, _)| rows).sum::<u32>());
        assert_eq!(traffic.received, traffic.cancelled + traffic.risen + waiting);
        (seen.sent, seen.risen) = (seen.sent + traffic.sent, seen.risen + traffic.risen);
    }
    (seen.rounds, seen.crossed) = (seen.rounds + 1, seen.crossed + crossed);
}

fn play_match(rule_set: RuleSet, seed: u32, seen: &mut Seen) {
    let network = Network {
        delay_ms: [10, 60, 250, 700][seed as usize % 4],
        jitter: [0, 10, 40][seed as usize % 3],
        lost: [0, 10, 30, 3, 20][seed as usize % 5],
        repeated: 10,
    };
    let mut world = World::new(seed, match_settings(rule_set, 1 + i64::from(seed % 4 == 1)), network);
    // Even a page that fails to save when it should must end up agreeing.
    world.saves_when_due = seed % 5 != 2;
    world.join();
    world.tell(GUEST, RoomEvent::Handling(Handling::new(100, 0, 0).unwrap()));
    let (mut last, mut wins) = (None, [0; 2]);
    while !matches!(world.status(HOST), RoomStatus::MatchOver { .. }) {
        play_round(&mut world, last, seen);
        check_round(&world, seen);
        let round = world.tabs[HOST].room.round().unwrap();
        last = Some(round.run().setup.seed());
        round.outcome().decision().and_then(Decision::winner).into_iter().for_each(|seat| wins[seat] += 1);
        let standings = [HOST, GUEST, WATCHER].map(|tab| world.tabs[tab].room.standing().unwrap().wins);
        assert_eq!(standings, [wins, [wins[1], wins[0]], wins]);
        (0..3).for_each(|tab| world.save(tab));
    }
    assert!(world.tabs.iter().all(|tab| tab.most_bytes_a_second < 2000));
}

#[test]
fn all_agree_on_every_board_and_on_the_winner_whatever_the_network_does() {
    let seeds = std::env::var("ONLINE_SEEDS").map_or(SEEDS, |seeds| seeds.parse().unwrap());
    for &rule_set in RuleSet::VARIANTS {
        let mut seen = Seen::default();
        for seed in 0..seeds {
            println!("{rule_set:?}, seed {seed}");
            play_match(rule_set, seed, &mut seen);
        }
        println!("{seen:?}");
        assert!(seen.rounds > seeds && seen.reloads > seeds, "{seen:?}");
        assert!(seen.sent > seeds && seen.risen > seeds / 2 && seen.crossed > seeds, "{seen:?}");
    }
}

#[test]
fn the_fastest_hands_send_under_two_kilobytes_a_second_while_a_watcher_catches_up() {
    for delay_ms in [20, 1000] {
        let mut world = World::playing(match_settings(RuleSet::Modern, 1), delay_ms);
        let mut hands = [HOST, GUEST].map(|tab| Hands::new(tab, 30, u32::MAX));
        [HOST, GUEST].into_iter().for_each(|tab| world.tell(tab, RoomEvent::Nickname(&"🧱".repeat(99))));
        for step in 0..6000 {
            if step == 3000 {
                world.join();
            }
            world.step();
            hands.iter_mut().for_each(|hands| hands.play(&mut world));
        }
        let tab = &world.tabs[HOST];
        println!(
            "{delay_ms} ms: {} bytes a second, at most {}",
            tab.bytes as u64 * 1000 / world.now,
            tab.most_bytes_a_second
        );
        assert!(world.game(HOST, 0).tally().keys > 500 && world.game(WATCHER, 0).now() > 10_000);
        assert!(tab.most_bytes_a_second < 2000);
    }
}
