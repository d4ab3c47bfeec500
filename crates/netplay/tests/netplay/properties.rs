//! What holds in any room, whatever the network does.

use engine::RuleSet;
use netplay::{RoomEvent, RoomStatus};

use crate::chaos::{Seen, play_room};
use crate::players::{Hands, step};
use crate::world::{HOST, World, battle, race, simulated_relay};

#[test]
fn every_member_ends_with_the_same_order_and_no_round_hangs() {
    let seeds = std::env::var("ONLINE_SEEDS").map_or(120, |seeds| seeds.parse().unwrap());
    let mut seen = Seen::default();
    for seed in 0..seeds {
        println!("seed {seed}");
        play_room(seed, simulated_relay(), &mut seen);
    }
    println!("{seen:?}");
    let counts = [seen.tabs_closed, seen.hosts_left, seen.lines_cut, seen.declared_out, seen.rows_risen];
    assert!(counts.iter().all(|&count| count > seeds / 8) && seen.void_rounds < seen.rounds / 8, "{seen:?}");
    assert!(seen.most_sent < 2000, "{seen:?}");
}

#[test]
fn the_fastest_hands_with_the_longest_names_keep_to_the_traffic_limits_while_watchers_catch_up() {
    for (settings, players) in
        [(battle(RuleSet::Modern, 1), 2), (battle(RuleSet::Modern, 1), 8), (race(), 30)]
    {
        let mut world = World::lobby(settings, players);
        (0..players).for_each(|tab| world.tell(tab, RoomEvent::Nickname(&"砖".repeat(99))));
        world.start_round();
        let mut hands: Vec<_> = (0..players).map(|tab| Hands::new(50 + tab as u64 % 4 * 10, 200)).collect();
        let start = world.now;
        while world.room(HOST).is_under_way() {
            if [10_000, 12_000, 20_000].contains(&(world.now - start)) {
                world.join();
            }
            step(&mut world, &mut hands);
        }
        world.run_until(|world| world.statuses().iter().all(|&status| status == RoomStatus::Lobby));
        let [sent, received] = [0, 1].map(|way| {
            world.tabs.iter().map(|tab| [&tab.sent, &tab.received][way].most_a_second).max().unwrap()
        });
        println!("{players} players: at most {sent} bytes sent in a second, and {received} received");
        assert!(world.tabs.len() > players && sent < 2000 && received < 20_000);
    }
}
