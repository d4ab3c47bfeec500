//! Codes, invitations, nicknames and snapshots as text.

use encoding::envelope::{MAX_BYTES, ReadError};
use engine::RuleSet;
use netplay::{CodeError, PageLoad, Room, RoomCode, Secret, Stamp, clean_nickname};

use crate::world::{HOST, World, battle};

fn code() -> RoomCode {
    RoomCode::of_founder(Stamp([0x00, 0x44, 0x3d, 0xef, 0x12, 0xd8, 0, 0]))
}

#[test]
fn a_stamp_is_the_one_that_the_relays_tests_expect() {
    let secret = Secret::new(0x0001_0203_0405_0607_0809_0a0b_0c0d_0e0f);
    assert_eq!(secret.stamp(), Stamp(0xbe45_cb26_05bf_36be_u64.to_be_bytes()));
}

#[test]
fn a_code_is_read_however_it_is_typed() {
    let (whole, check) = (code().to_string(), code().to_string().pop().unwrap());
    assert_eq!(whole, format!("0123V-VRJV{check}"));
    for typed in [
        "0123V-VRJV",
        "o123vvrjv",
        " OI23U VRJU",
        "0l23v – vrjv",
        "０１２３Ｖ－ＶＲＪＶ",
        "0 1 2 3 v, v r j v ",
    ] {
        assert_eq!(RoomCode::read(&format!("{typed}{check}.\n")), Ok(code()), "{typed}");
    }
    assert_eq!(
        [&whole[..10], &format!("{whole}7"), "", "这不是一个房间的代码"].map(RoomCode::read),
        [CodeError::TooShort, CodeError::TooLong, CodeError::TooShort, CodeError::Mistyped].map(Err)
    );
    assert_eq!(RoomCode::read(&whole.repeat(MAX_BYTES / 10)), Err(CodeError::TooLong));
}

#[test]
fn any_one_wrong_character_and_any_two_that_changed_places_are_caught() {
    for secret in 0..50 {
        let code = RoomCode::of_founder(Secret::new(secret).stamp());
        let characters: Vec<_> = code.to_string().replace('-', "").chars().collect();
        let wrong = (0..10).flat_map(|at| RoomCode::CHARACTERS.chars().map(move |c| (at, c)));
        let wrong = wrong.map(|(at, c)| [&characters[..at], &[c], &characters[at + 1..]].concat());
        let swapped = (0..100).map(|pair| {
            let mut swapped = characters.clone();
            swapped.swap(pair / 10, pair % 10);
            swapped
        });
        for typed in wrong.chain(swapped) {
            let expected = if typed == characters { Ok(code) } else { Err(CodeError::Mistyped) };
            let typed = String::from_iter(typed);
            assert_eq!(
                (RoomCode::read(&typed), RoomCode::in_link(&format!("#bf3.i.{typed}"))),
                (expected, Some(expected))
            );
        }
    }
}

#[test]
fn an_invitation_is_found_in_whatever_text_brings_it() {
    let whole = code().to_string();
    let (start, end) = whole.split_at(4);
    for text in [
        code().fragment(),
        format!("来玩吧：https://example.org/play/#bf3.i.{whole}。快点"),
        format!("\u{feff} https://example.org/?to=#bf3.i.{whole}\r\n").to_uppercase(),
        format!("https://example.org/out?to=x%23bf3%2Ei%2E{whole}&from=mail").to_lowercase(),
        format!("> see <https://example.org/#bf3.i.{start}\r\n> {end}> at six"),
        format!("＃ｂｆ３．ｉ．{start}\u{200b}{end}"),
        format!("not bf3.i.12, sorry: [this](#bf3.i.{whole}) dad"),
    ] {
        assert_eq!(
            (RoomCode::in_link(&text), RoomCode::read(&text)),
            (Some(Ok(code())), Ok(code())),
            "{text}"
        );
    }
}

#[test]
fn text_without_a_sound_invitation_is_refused_by_its_cause() {
    let link = code().fragment();
    for length in "#bf3.i".len()..link.len() {
        assert_eq!(RoomCode::in_link(&link[..length]), Some(Err(CodeError::TooShort)), "{length}");
    }
    assert_eq!(RoomCode::in_link("#bf2.i.000102030405060708090a0b0c0d0eff"), Some(Err(CodeError::Old)));
    let run = include_str!("../../../../tests/golden/modern-1-sprint.txt");
    for text in
        ["", "hello", "#bf2.c.AAAA.00000000", run, &link.replace("bf3", "bf4"), &link.repeat(MAX_BYTES / 16)]
    {
        assert_eq!(RoomCode::in_link(text), None);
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
    let mut world = World::playing(battle(RuleSet::Modern, 1), 2);
    let (snapshot, page_load) = (world.tabs[HOST].saved.0.clone(), world.page_load());
    let error = |text: &str| Room::restore(text, Some(text), page_load).err();
    assert_eq!(error(&snapshot), None);
    for at in 6..snapshot.len() {
        assert_eq!(error(&snapshot[..at]), Some(ReadError::Cut));
        assert!(error(&[&snapshot[..at], "é", &snapshot[at + 1..]].concat()).is_some());
    }
    assert_eq!(error(&snapshot.replacen("bf3", "bf4", 1)), Some(ReadError::Newer));
    assert_eq!(error("bf3;end;"), Some(ReadError::Foreign));
}

#[test]
fn a_seat_of_format_version_3_opens_whole() {
    let (snapshot, logs) =
        include_str!("../../../../tests/formats/3/room.txt").trim().split_once('\n').unwrap();
    let room = Room::restore(snapshot, Some(logs), PageLoad { now: 0, unix_ms: 0, random: 0 }).unwrap();
    let scores = room.scoreboard().into_iter().map(|it| (it.name.nickname, it.name.is_own, it.member.wins));
    assert_eq!(scores.collect::<Vec<_>>(), [("小明".into(), true, 1), ("".into(), false, 0)]);
    assert_eq!([0, 1].map(|player| room.game(player).unwrap().tally().pieces), [1, 2]);
    assert!(room.is_in_play() && room.state().unwrap().settings == battle(RuleSet::Modern, 2));
}
