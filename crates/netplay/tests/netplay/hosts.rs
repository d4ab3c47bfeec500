//! Who acts as the host while the founder is away.

use engine::RuleSet;
use netplay::Ending::*;
use netplay::{HostOrder, RoomEvent, RoomStatus};

use crate::world::{GUEST, HOST, THIRD, World, battle, race};

fn hosts(world: &World) -> Vec<usize> {
    world.open_tabs().filter(|&tab| world.room(tab).is_host()).collect()
}

#[test]
fn after_ten_seconds_the_longest_standing_member_is_the_host_until_the_founder_is_back() {
    let mut world = World::lobby(battle(RuleSet::Modern, 2), 3);
    world.close(HOST);
    world.run(8500);
    assert_eq!(hosts(&world), []);
    world.run(4000);
    assert_eq!(hosts(&world), [GUEST]);
    let newcomer = world.join_and_wait();
    world.run(8000);
    world.start_round();
    [GUEST, THIRD].into_iter().for_each(|tab| world.top_out(tab));
    world.run(1000);
    world.reload(HOST);
    world.run(6000);
    assert_eq!((hosts(&world), world.scores()), (vec![HOST], vec![(0, 0), (0, 0), (0, 1), (1, 2)]));
    assert_eq!(world.order_of_finish()[0], (newcomer, Some(Survived)));
}

#[test]
fn a_host_who_leaves_hands_over_at_once_and_can_come_back() {
    let mut world = World::lobby(race(), 3);
    world.tell(HOST, RoomEvent::Leave);
    world.run(300);
    world.order(GUEST, HostOrder::Remove(world.room(HOST).stamp()));
    world.order(GUEST, HostOrder::Lock(true));
    world.run(300);
    world.reload(HOST);
    world.run(5000);
    assert_eq!((hosts(&world), world.statuses()), (vec![HOST], vec![RoomStatus::Lobby; 3]));
    assert!(world.room(HOST).is_seated() && world.room(THIRD).state().unwrap().is_locked);
}

#[test]
fn a_member_whose_own_line_is_dead_takes_nothing_over_and_declares_nobody_out() {
    for cut_off in [&[HOST][..], &[GUEST], &[HOST, GUEST, THIRD]] {
        let mut world = World::playing(battle(RuleSet::Modern, 1), 3);
        cut_off.iter().for_each(|&tab| world.tabs[tab].is_in_tunnel = true);
        world.run(40_000);
        for &tab in cut_off {
            assert!(
                !world.room(tab).is_host()
                    && world.room(tab).standings().iter().all(|it| it.ending.is_none())
            );
            world.tabs[tab].is_in_tunnel = false;
        }
        world.run(8000);
        let out: Vec<_> =
            world.order_of_finish().into_iter().filter(|it| it.1 == Some(Away)).map(|it| it.0).collect();
        assert_eq!((hosts(&world), &out[..]), (vec![HOST], if cut_off.len() == 1 { cut_off } else { &[] }));
    }
}

#[test]
fn when_all_come_back_the_latest_state_holds() {
    let mut world = World::lobby(battle(RuleSet::Modern, 3), 3);
    world.tell(HOST, RoomEvent::Leave);
    world.run(1000);
    world.start_round();
    world.top_out(GUEST);
    world.run(1000);
    [GUEST, THIRD].into_iter().for_each(|tab| world.close(tab));
    world.run(60_000);
    [HOST, THIRD].into_iter().for_each(|tab| world.reload(tab));
    world.run(8000);
    assert_eq!((hosts(&world), world.scores()), (vec![HOST], vec![(0, 0), (0, 0), (1, 1)]));
}
