//! Invitations, nicknames and snapshots as text.

use encoding::envelope::{MAX_BYTES, ReadError};
use engine::RuleSet;
use netplay::{Invite, Room, clean_nickname};

use crate::world::{HOST, World, match_settings};

const ID: &str = "000102030405060708090a0b0c0d0eff";

#[test]
fn an_invitation_is_found_in_whatever_text_brings_it() {
    let invite = Invite::new([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 255]);
    assert_eq!((invite.room_id(), invite.fragment()), (ID.into(), format!("#bf2.i.{ID}")));
    let (start, end) = ID.split_at(11);
    for text in [
        invite.fragment(),
        format!("来玩吧：https://example.org/play/#bf2.i.{ID}。快点"),
        format!("\u{feff} https://example.org/?to=#bf2.i.{ID}\r\n").to_uppercase(),
        format!("https://example.org/out?TO=BF2.I.{ID}"),
        format!("https://example.org/out?to=x%23bf2%2Ei%2E{ID}&from=mail"),
        format!("> see <https://example.org/#bf2.i.{start}\r\n> {end}>"),
        format!("＃ｂｆ２．ｉ．{start}\u{200b}{end}"),
        format!("not bf2.i.12, sorry: [this](#bf2.i.{ID}) dad"),
    ] {
        assert_eq!(Invite::find(&text), Ok(invite), "{text}");
    }
}

#[test]
fn text_without_a_whole_invitation_is_refused_by_its_cause() {
    let link = format!("https://example.org/#bf2.i.{ID}");
    for length in link.len() - ID.len() - 1..link.len() {
        assert_eq!(Invite::find(&link[..length]), Err(ReadError::Cut), "{length}");
    }
    assert_eq!(Invite::find(&format!("{}… join me", &link[..40])), Err(ReadError::Cut));
    assert_eq!(Invite::find(&link.replace("bf2", "bf3")), Err(ReadError::Newer));
    assert_eq!(Invite::find(&link.repeat(MAX_BYTES / 32)), Err(ReadError::TooLarge));
    for text in [
        "",
        "hello",
        ID,
        "#bf2.c.AAAA.00000000",
        include_str!("../../../../tests/golden/modern-1-sprint.txt"),
    ] {
        assert_eq!(Invite::find(text), Err(ReadError::Foreign));
    }
}

#[test]
fn a_nickname_is_one_short_visible_line() {
    for (typed, clean) in [
        ("\u{feff}  Ada\r\n\tLovelace ", "Ada Lovelace"),
        ("小\u{202e}明\0\u{7f}\u{3164}", "小明"),
        ("<b>x</b>", "<b>x</b>"),
        ("👩\u{200d}💻 ❤\u{fe0f}", "👩\u{200d}💻 ❤\u{fe0f}"),
        ("علی\u{200c}رضا", "علی\u{200c}رضا"),
        ("ශ්\u{200d}රී 葛\u{e0100}城", "ශ්\u{200d}රී 葛\u{e0100}城"),
        (&"👩\u{200d}💻".repeat(17), &"👩\u{200d}💻".repeat(16)),
        // Each of these takes 18 bytes, so the limit on bytes comes first.
        (&"👨\u{200d}👩\u{200d}👧".repeat(17), &"👨\u{200d}👩\u{200d}👧".repeat(10)),
        ("\u{200d}\u{fe0f}", ""),
        ("fifteen letters and more", "fifteen letters"),
        (&"砖".repeat(2000), &"砖".repeat(16)),
    ] {
        assert_eq!(clean_nickname(typed), clean);
    }
}

#[test]
fn a_snapshot_that_is_cut_or_altered_is_refused() {
    let mut world = World::playing(match_settings(RuleSet::Modern, 1), 20);
    let (snapshot, page_load) = (world.tabs[HOST].room.snapshot(), world.page_load());
    let error = |text: &str| Room::restore(text, page_load).err();
    assert_eq!(error(&snapshot), None);
    for at in 6..snapshot.len() {
        assert_eq!(error(&snapshot[..at]), Some(ReadError::Cut));
        assert!(error(&[&snapshot[..at], "é", &snapshot[at + 1..]].concat()).is_some());
    }
    assert_eq!(error(&snapshot.replacen("bf2", "bf3", 1)), Some(ReadError::Newer));
    assert_eq!(error("bf2;end;"), Some(ReadError::Foreign));
}
