//! The body of the fuzz target `online`: bytes as a script of things done to a running round.

use engine::{Button, RuleSet};
use netplay::{
    Duty, Ending, Frame, HostOrder, Report, Request, Room, RoomCode, RoomEvent, RoomSettings, clean_nickname,
};
use replay::Run;

use crate::world::{HOST, World, battle, race};

const BUTTONS: [Button; 6] =
    [Button::Left, Button::Right, Button::SoftDrop, Button::HardDrop, Button::RotateCw, Button::Hold];

/// Each step is a kind, a tab, a number and some bytes. Returns the players' endings as the host has them.
pub fn survive(script: &[u8]) -> Vec<Option<Ending>> {
    let rule_set = RuleSet::from_repr(script.len() % 3).unwrap();
    let (settings, players) =
        [(battle(rule_set, 2), 2), (battle(rule_set, 2), 3), (RoomSettings { rule_set, ..race() }, 3)]
            [script.len() / 3 % 3];
    let mut world = World::playing(settings, players);
    (players..3).for_each(|_| _ = world.join_and_wait());
    let mut rest = script;
    while let [kind, tab, number, tail @ ..] = rest {
        let bytes;
        (bytes, rest) = tail.split_at(usize::from(tab / 3 % 12).min(tail.len()));
        meddle(&mut world, *kind, usize::from(tab % 3), *number, bytes);
    }
    world.run(500);

    let text = String::from_utf8_lossy(script);
    let _ =
        (Room::restore(&text, Some(&text), world.page_load()), RoomCode::read(&text), Frame::read(script));
    for tab in 0..3 {
        world.save_logs(tab);
        assert_eq!(world.restored(tab).stamp(), world.room(tab).stamp());
        let room = world.room(tab);
        assert!(room.scoreboard().iter().all(|it| clean_nickname(&it.name.nickname) == it.name.nickname));
        for seat in
            [room.finished_round(), room.copy_of_round()].iter().flatten().flat_map(|round| round.seats())
        {
            assert_eq!(
                Run::decode(&seat.run().encode()).unwrap().play().unwrap().board(),
                seat.game().board()
            );
        }
    }
    world.room(HOST).standings().iter().map(|standing| standing.ending).collect()
}

fn meddle(world: &mut World, kind: u8, tab: usize, number: u8, bytes: &[u8]) {
    let mut report = world.next_report(tab);
    let frame = match kind % 12 {
        0 | 1 => return world.run(10 * u64::from(number) * u64::from(kind / 64 + 1)),
        2 | 3 => {
            return bytes.iter().for_each(|&byte| world.tap(tab, BUTTONS[usize::from(byte) % BUTTONS.len()]));
        }
        4 => return world.reload(tab),
        5 => {
            let (is_on, stamp) = (number > 100, world.room(bytes.len() % 3).stamp());
            let events = [
                RoomEvent::Ready(true),
                RoomEvent::Request(Request::GiveUp),
                RoomEvent::Pause(is_on),
                RoomEvent::Connected(is_on),
                RoomEvent::Sit(is_on),
                RoomEvent::Leave,
                RoomEvent::Host(HostOrder::Start),
                RoomEvent::Host(HostOrder::EndRound),
                RoomEvent::Host(HostOrder::Remove(stamp)),
            ];
            return world.tell(tab, events[usize::from(number) % events.len()]);
        }
        6 => [&Frame::Occupied { nonce: 0 }.to_bytes()[..usize::from(number % 4)], bytes].concat(),
        7 | 8 => {
            report.state = world.room(tab).state().cloned().filter(|_| kind % 12 == 8);
            report.state.iter_mut().for_each(|state| state.edition.tag ^= 1);
            let mut frame = Frame::Report(Box::new(report)).to_bytes();
            let at = usize::from(number) % frame.len();
            frame[at..]
                .iter_mut()
                .zip(bytes)
                .take(usize::from(kind / 12 % 4) + 1)
                .for_each(|(old, new)| *old = *new);
            frame
        }
        _ => {
            alter(&mut report, number, bytes);
            Frame::Report(Box::new(report)).to_bytes()
        }
    };
    world.post(tab, &frame);
}

/// Changes that leave it a report, and so reach further than changed bytes do.
fn alter(report: &mut Report, number: u8, bytes: &[u8]) {
    let large = bytes.iter().fold(0_u32, |large, &byte| large << 8 | u32::from(byte));
    let digits = bytes.iter().map(|&byte| char::from(b"ABCDEFG<>1..gh_9"[usize::from(byte % 16)]));
    match (number % 8, report.logs.as_mut().and_then(|logs| logs.latest.as_mut())) {
        (0 | 1, Some(slice)) => slice.text.extend(digits),
        (2, Some(slice)) => slice.end = Some((slice.end.map_or(0, |end| end.0).saturating_add(large), 0)),
        (3, Some(slice)) => slice.offset = large,
        (4, _) => report
            .logs
            .iter_mut()
            .for_each(|logs| logs.wants = bytes.iter().map(|&it| (it % 4, large)).collect()),
        (5, _) => report.life = report.life.saturating_add(large),
        (6, _) => report.duty = [Duty::Behind, Duty::Member, Duty::Host][bytes.len() % 3],
        _ => report.nickname = Some((None, String::from_utf8_lossy(bytes).repeat(number.into()))),
    }
}
