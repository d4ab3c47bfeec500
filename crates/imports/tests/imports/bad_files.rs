//! Files that were saved again, cut, changed or made too large.

use imports::{ImportError, Limit, MOST_BYTES, MOST_EVENTS, read};
use imports::{MOST_NON_ASCII_BYTES, MOST_PLAYERS, MOST_ROUNDS};
use serde_json::{Value, json};

use crate::jstris_files::{CHEESE_10, jstris, packed};
use crate::rebuild;
use crate::tetrio_files::{in_old_layout, key, played, solo, taps, versus};

/// Every number in `value`, as a JSON pointer.
fn numbers(value: &Value, path: &str) -> Vec<String> {
    let under = |name: &dyn std::fmt::Display, value| numbers(value, &format!("{path}/{name}"));
    match value {
        Value::Number(_) => vec![path.into()],
        Value::Array(items) => items.iter().enumerate().flat_map(|(at, item)| under(&at, item)).collect(),
        Value::Object(fields) => fields.iter().flat_map(|(name, item)| under(name, item)).collect(),
        _ => Vec::new(),
    }
}

/// Checks every game that the file gives, and counts them.
fn sound_games(file: &[u8]) -> usize {
    let sides = read(file).into_iter().flat_map(|import| import.rounds).flatten();
    sides.filter_map(|side| side.game.ok()).inspect(|game| _ = rebuild(game)).count()
}

#[test]
fn a_file_saved_again_reads_the_same() {
    let (file, player) = played(20);
    for mut file in [in_old_layout(&file, &player), versus(&file, 2, 2), jstris(CHEESE_10).0] {
        let expected = read(file.to_string().as_bytes()).unwrap();
        for path in numbers(&file, "") {
            let number = file.pointer_mut(&path).unwrap();
            *number = json!(number.as_f64());
        }
        let text = format!("\u{feff}{file:#}\n").replace('\n', "\r\n");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        for bytes in [text.as_bytes(), &utf16(u16::to_le_bytes), &utf16(u16::to_be_bytes)] {
            assert_eq!(read(bytes).as_ref(), Ok(&expected));
        }
    }
}

#[test]
fn a_cut_file_is_called_cut() {
    for text in [played(2).0.to_string(), packed(&jstris(CHEESE_10).0)] {
        // The last letters of a code are padding.
        for length in 4..text.len() - 4 {
            assert_eq!(read(&text.as_bytes()[..length]), Err(ImportError::Cut), "{length}");
        }
    }
}

#[test]
fn a_foreign_file_is_told_apart() {
    for (file, error) in [
        (&b" \r\n"[..], ImportError::Empty),
        (b"\x1f\x8b\x08\0", ImportError::Archive),
        (b"PK\x03\x04", ImportError::Archive),
        (b"\x89PNG\r\n\x1a\n", ImportError::Foreign),
        (&[&b"{\""[..], &vec![0xff; MOST_NON_ASCII_BYTES + 1]].concat(), ImportError::Foreign),
        (b"[1, 2]", ImportError::Foreign),
        (br#"{"data": [1], "name": "x"}"#, ImportError::Foreign),
        (b"https://tetr.io/#R:abc", ImportError::Link),
        (b"jstris.jezevec10.com/replay/1", ImportError::Link),
        (b"bf3;section=settings,1;end;", ImportError::OwnFile),
    ] {
        assert_eq!(read(file), Err(error), "{}", file.escape_ascii());
    }
}

#[test]
fn each_limit_is_named() {
    let small = played(0).0;
    let events = vec![r#"{"frame":0,"type":"start"}"#; MOST_EVENTS + 1].join(",");
    for (file, limit) in [
        (" ".repeat(MOST_BYTES + 1), Limit::Bytes),
        (r#"{"a":"#.repeat(9999), Limit::Nesting),
        (versus(&small, MOST_ROUNDS + 1, 2).to_string(), Limit::Rounds),
        (versus(&small, 1, MOST_PLAYERS + 1).to_string(), Limit::Players),
        (format!(r#"{{"replay":{{"events":[{events}]}}}}"#), Limit::Events),
        (solo(taps(u32::MAX - 9, &["hold"]), 0, 0).to_string(), Limit::Frames),
    ] {
        assert_eq!(read(file.as_bytes()), Err(ImportError::TooLarge(limit)));
    }
}

#[test]
fn any_number_gives_a_sound_game_or_a_refusal() {
    let mut file = played(12).0;
    let events = file["replay"]["events"].as_array_mut().unwrap();
    events.splice(0..0, [key(0, "keydown", "softDrop"), key(0, "keyup", "softDrop")]);
    let options = "g gincrease locktime lockresets levelspeed levelgbase levelgspeed startinglevel garbagecap \
                   garbagemultiplier b2bcharge_at b2bcharge_base allclear_b2b allclear_garbage";
    options.split(' ').for_each(|name| file["replay"]["options"][name] = json!(9));
    file["replay"]["options"]["g"] = json!(0.02);
    file["replay"]["options"]["gincrease"] = json!(0.001);
    file["replay"]["options"]["startinglevel"] = json!(1);
    file["replay"]["options"]["hasgarbage"] = json!(true);
    let mut with_levels = file.clone();
    with_levels["replay"]["options"]["levels"] = json!(true);
    let mut games = 0;
    for file in [file, with_levels, jstris(CHEESE_10).0] {
        assert_eq!(sound_games(file.to_string().as_bytes()), 1);
        for path in numbers(&file, "") {
            for number in [0.0, -1.0, 1e-300, 1e18, 1e308, -1e308] {
                let mut file = file.clone();
                *file.pointer_mut(&path).unwrap() = json!(number);
                games += sound_games(file.to_string().as_bytes());
            }
        }
    }
    assert!(games > 100);
}

#[test]
fn any_changed_byte_gives_a_sound_game_or_a_refusal() {
    const LETTERS: &[u8] = b"0123456789AQgw+/-e.,\"{}[]";
    let (file, player) = played(12);
    let cheese = jstris(CHEESE_10).0;
    let mut state = 2026_u64;
    let mut below = |count: usize| {
        state = state * 48271 % 2_147_483_647;
        state as usize % count
    };
    let mut games = 0;
    for text in
        [in_old_layout(&file, &player).to_string(), file.to_string(), packed(&cheese), cheese.to_string()]
    {
        for _ in 0..1000 {
            let mut bytes = text.clone().into_bytes();
            for _ in 0..=below(3) {
                bytes[below(text.len())] = LETTERS[below(LETTERS.len())];
            }
            games += sound_games(&bytes);
        }
    }
    assert!(games > 100);
}
