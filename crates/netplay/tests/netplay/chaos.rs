//! One seeded room, in which lines fail, tabs close and hosts leave. The tests play a few dozen of these, and
//! `./x bench rooms` plays a thousand through real relays.

use engine::RuleSet;
use netplay::{Ending, RaceMode, Request, RoomEvent, RoomSettings, RoomStatus, TimeLimit};
use strum::VariantArray;

use crate::players::{Hands, step};
use crate::world::{HOST, Network, Relay, World, battle, race};

/// Troubles begin only this early in a round.
const STORM_MS: u64 = 25_000;
const HUNG_MS: u64 = 400_000;

/// What happened, so that nothing passes for want of anything happening.
#[derive(Debug, Default)]
pub struct Seen {
    pub rounds: u32,
    pub void_rounds: u32,
    pub tabs_closed: u32,
    pub hosts_left: u32,
    pub lines_cut: u32,
    pub declared_out: u32,
    pub rows_risen: u32,
    /// Rounds that somebody called off in an empty room, and whose result reached them later.
    pub late_results: u32,
    pub most_sent: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    SocketDown,
    Tunnel,
    Hidden,
    Paused,
    Closed,
    Left,
}

/// Panics if a round hangs, if any two members are ever shown different orders, or if an honest player is
/// disqualified.
pub fn play_room(seed: u32, relay: Relay, seen: &mut Seen) {
    let pick = |count: usize| (seed as usize / 2 + seed as usize / 7) % count;
    let network = Network {
        delay_ms: [10, 60, 250, 700][seed as usize / 2 % 4],
        jitter: [0, 10, 40][seed as usize % 3],
        lost: [0, 10, 30, 3, 20][seed as usize % 5],
        repeated: 10,
    };
    let rule_set = RuleSet::VARIANTS[seed as usize / 3 % 3];
    let (settings, players) = match seed % 2 {
        0 => (battle(rule_set, 2), [2, 3, 2, 4, 2, 5, 8][pick(7)]),
        _ => {
            let (race_mode, time_limit) = (RaceMode::ALL[seed as usize / 2 % 4], TimeLimit::nearest(1));
            (
                RoomSettings { rule_set, race_mode, time_limit, ..race() },
                if seed % 100 == 21 { 30 } else { 2 + pick(5) },
            )
        }
    };
    let mut world = World::new(seed, settings, network, relay);
    (1..players).for_each(|_| _ = world.join());
    for _ in 0..1 + u32::from(seed.is_multiple_of(4)) {
        play_round(&mut world, seen);
    }
    seen.most_sent = world.tabs.iter().map(|tab| tab.sent.most_a_second).fold(seen.most_sent, usize::max);
}

fn play_round(world: &mut World, seen: &mut Seen) {
    let seed_at = |world: &World, tab| world.room(tab).round_state().map(|round| round.seed);
    let (last, start) = (seed_at(world, HOST), world.now);
    let mut hands: Vec<_> = (0..32)
        .map(|_| Hands::new(40 + 10 * u64::from(world.below(4)), 20 + u32::from(world.below(80))))
        .collect();
    let (mut troubles, mut storm_from, mut shown) = (Vec::<(u64, usize, Trouble)>::new(), None, Vec::new());
    loop {
        step(world, &mut hands);
        if !world.now.is_multiple_of(250) {
            continue;
        }
        assert!(world.now < start + HUNG_MS, "it hangs at {:?}", world.statuses());
        for (_, tab, trouble) in
            troubles.extract_if(.., |(until, ..)| *until <= world.now).collect::<Vec<_>>()
        {
            set(world, tab, trouble, false);
        }
        let has_result =
            |world: &World, tab| seed_at(world, tab) != last && world.status(tab) == RoomStatus::Lobby;
        for tab in world.open_tabs().collect::<Vec<_>>() {
            let is_admitted = |it| world.status(it) == RoomStatus::Lobby;
            let is_ready = seed_at(world, tab) == last && (tab != HOST || world.open_tabs().all(is_admitted));
            world.tell(tab, RoomEvent::Ready(is_ready));
            world.tell(tab, RoomEvent::Request(Request::Claim));
            world.tell(
                tab,
                RoomEvent::Pause(troubles.iter().any(|it| (it.1, it.2) == (tab, Trouble::Paused))),
            );
            let result = world.room(tab).round_state().filter(|_| has_result(world, tab));
            shown.extend(result.filter(|&result| !shown.contains(result)).cloned());
        }
        if world.open_tabs().all(|tab| seed_at(world, tab) != last) {
            storm_from.get_or_insert(world.now);
        }
        let is_stormy = storm_from.is_some_and(|from| world.now < from + STORM_MS);
        if is_stormy && !world.open_tabs().all(|tab| has_result(world, tab)) {
            troubles.extend(make_trouble(world, &troubles, seen));
        } else if troubles.is_empty()
            && (0..world.tabs.len())
                .all(|tab| has_result(world, tab) && world.room(tab).state() == world.room(HOST).state())
        {
            break;
        }
    }
    let is_void = world.room(HOST).round_state().unwrap().is_void;
    // A round that was called off has no order.
    let order = if is_void { Vec::new() } else { world.order_of_finish() };
    let endings: Vec<_> = order.into_iter().map(|(_, ending)| ending).collect();
    assert!(!endings.contains(&Some(Ending::Disqualified)) && !endings.contains(&None), "{endings:?}");
    let results = shown.iter().filter(|round| !round.is_void).count();
    assert_eq!(results, usize::from(!is_void), "a result was taken back: {shown:?}");
    seen.rounds += 1;
    seen.void_rounds += u32::from(is_void);
    seen.late_results += u32::from(!is_void && shown.len() > 1);
    seen.declared_out += endings.iter().filter(|&&ending| ending == Some(Ending::Away)).count() as u32;
    seen.rows_risen += world.open_tabs().map(|tab| world.own_game(tab).meter().traffic().risen).sum::<u32>();
}

fn make_trouble(
    world: &mut World,
    troubles: &[(u64, usize, Trouble)],
    seen: &mut Seen,
) -> Option<(u64, usize, Trouble)> {
    let anybody = usize::from(world.below(world.tabs.len() as u8));
    let host = world.open_tabs().find(|&tab| world.room(tab).is_host()).unwrap_or(HOST);
    let (tab, trouble) = match world.below(160) {
        0 => (anybody, Trouble::SocketDown),
        1 => (anybody, Trouble::Tunnel),
        2 => (anybody, Trouble::Hidden),
        3 => (anybody, Trouble::Paused),
        4 | 5 => (anybody, Trouble::Closed),
        6 => (host, Trouble::Closed),
        7 => (host, Trouble::Left),
        8 if world.tabs.len() < 6 => return (world.join(), None).1,
        9..30 => return (world.save_logs(anybody), None).1,
        _ => return None,
    };
    if troubles.iter().any(|it| it.1 == tab) || world.tabs[tab].saved.0.is_empty() {
        return None;
    }
    seen.lines_cut += u32::from(matches!(trouble, Trouble::SocketDown | Trouble::Tunnel));
    seen.tabs_closed += u32::from(trouble == Trouble::Closed);
    seen.hosts_left += u32::from(trouble == Trouble::Left);
    set(world, tab, trouble, true);
    let longest = [3, 12, 30, 90][usize::from(world.below(4))];
    Some((
        world.now + 100 * u64::from(world.below(10)) + 1000 * u64::from(world.below(longest)),
        tab,
        trouble,
    ))
}

fn set(world: &mut World, tab: usize, trouble: Trouble, is_on: bool) {
    world.tabs[tab].is_in_tunnel = is_on && matches!(trouble, Trouble::SocketDown | Trouble::Tunnel);
    match trouble {
        Trouble::SocketDown => world.tell(tab, RoomEvent::Connected(!is_on)),
        Trouble::Hidden => world.tell(tab, RoomEvent::Hidden(is_on)),
        Trouble::Paused | Trouble::Tunnel => {}
        Trouble::Closed | Trouble::Left if !is_on => world.reload(tab),
        Trouble::Closed => world.close(tab),
        Trouble::Left => world.tell(tab, RoomEvent::Leave),
    }
}
