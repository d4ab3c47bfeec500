//! The body of the fuzz target `online`: bytes as a script of things done to a running round.

use engine::{Button, RuleSet};
use netplay::{Invite, LONGEST_NICKNAME, Room, RoomEvent, RoomReport, RoomStatus};
use replay::Run;

use crate::world::{HOST, World, match_settings};

const BUTTONS: [Button; 6] =
    [Button::Left, Button::Right, Button::SoftDrop, Button::HardDrop, Button::RotateCw, Button::Hold];

/// Each step is a kind, a tab, a number and some bytes. Returns how the host stands at the end.
pub fn survive(script: &[u8]) -> RoomStatus {
    let rule_set = RuleSet::from_repr(script.len() % 3).unwrap();
    let mut world = World::playing(match_settings(rule_set, 2), 20);
    world.join();
    let mut rest = script;
    while let [kind, tab, number, tail @ ..] = rest {
        let bytes;
        (bytes, rest) = tail.split_at(usize::from(tab / 3 % 12).min(tail.len()));
        meddle(&mut world, *kind, usize::from(tab % 3), *number, bytes);
    }
    world.run(500);

    let page_load = world.page_load();
    let text = String::from_utf8_lossy(script);
    let _ = (Room::restore(&text, page_load), Invite::find(&text));
    for tab in &world.tabs {
        assert!(tab.most_bytes_a_second < 2000);
        assert!(tab.room.nicknames().iter().all(|nickname| nickname.chars().count() <= LONGEST_NICKNAME));
        assert_eq!(Room::restore(&tab.room.snapshot(), page_load).unwrap().seat(), tab.room.seat());
        for seat in tab.room.round().into_iter().flat_map(|round| round.seats()) {
            assert_eq!(
                Run::decode(&seat.run().encode()).unwrap().play().unwrap().board(),
                seat.game().board()
            );
        }
    }
    world.status(HOST)
}

fn meddle(world: &mut World, kind: u8, tab: usize, number: u8, bytes: &[u8]) {
    let (token, mut report) = world.next_report(tab);
    let frame = match kind % 12 {
        0 | 1 => return world.run(10 * u64::from(number)),
        2 | 3 => {
            return bytes.iter().for_each(|&byte| world.tap(tab, BUTTONS[usize::from(byte) % BUTTONS.len()]));
        }
        4 => return world.reload(tab),
        5 => {
            let is_on = number > 100;
            let events = [
                RoomEvent::Ready(true),
                RoomEvent::Abandon,
                RoomEvent::Pause(is_on),
                RoomEvent::Connected(is_on),
            ];
            return world.tell(tab, events[usize::from(number) % events.len()]);
        }
        6 => [&token[..usize::from(number % 9)], bytes].concat(),
        7 | 8 => {
            let mut frame = report.to_frame(token);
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
            report.to_frame(token)
        }
    };
    world.post(tab, &frame);
}

/// Changes that leave it a report, and so reach further than changed bytes do.
fn alter(report: &mut RoomReport, number: u8, bytes: &[u8]) {
    let large = bytes.iter().fold(0_u64, |large, &byte| large << 8 | u64::from(byte));
    let digits = bytes.iter().map(|&byte| char::from(b"ABCDEFGHIJ..gh_9"[usize::from(byte % 16)]));
    match (number % 8, report.slices.first_mut()) {
        (0 | 1, Some(slice)) => slice.text.extend(digits),
        (2, Some(slice)) => {
            slice.end = Some((slice.end.map_or(0, |end| end.0).saturating_add(large as u32), 0))
        }
        (3, Some(slice)) => (slice.offset, slice.is_guests) = (large as u32, number > 127),
        (4, _) => (report.held[0].bytes, report.is_recovering, report.gaps) = (large as u32, true, [true; 2]),
        (5, _) => report.life = report.life.saturating_add(large),
        (6, _) => {
            report.room_settings.edition = report.room_settings.edition.saturating_add(large);
            report
                .room_settings
                .round_setup
                .iter_mut()
                .for_each(|round_setup| round_setup.wins = [number; 2]);
        }
        _ => report.nickname = Some(String::from_utf8_lossy(bytes).repeat(number.into())),
    }
}
