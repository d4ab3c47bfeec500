//! Jstris's replay codes.

use imports::{Feature, ImportError, Limit, MOST_CODE_BYTES, Mode, Refusal, Source, read};
use serde_json::json;

use crate::jstris_files::{CHEESE_10, SPRINT_20, jstris, packed};
use crate::{game_of, rebuild};

#[test]
fn a_sprint_and_a_cheese_race_give_their_placements() {
    for (number, mode, start_rows) in [(SPRINT_20, Mode::Sprint, 0), (CHEESE_10, Mode::Dig, 3)] {
        let (replay, player) = jstris(number);
        let import = read(packed(&replay).as_bytes()).unwrap();
        assert_eq!((import.source, import.mode), (Source::Jstris, mode));
        assert_eq!(read(replay.to_string().as_bytes()), Ok(import));
        let game = game_of(&replay).unwrap();
        assert_eq!(game.moves.iter().map(|made| made.piece).collect::<Vec<_>>(), player.placed);
        assert_eq!((rebuild(&game), game.start.len()), (player.board, start_rows));
        assert_eq!(replay["c"]["gameEnd"], 5000 + game.duration_ms);
    }
}

#[test]
fn a_code_survives_being_pasted() {
    let replay = jstris(SPRINT_20).0;
    let code = packed(&replay);
    assert!(code.contains('+'));
    let expected = read(code.as_bytes()).unwrap();
    let wrapped = |text: &str, gap| {
        text.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(gap)
    };
    for text in [
        format!(" \"{code}\"\r\n"),
        format!("“{code}”"),
        wrapped(&code, "\r\n> "),
        wrapped(&code, " "),
        code.replace('+', " "),
        code.replace('+', "%2B"),
        wrapped(&replay.to_string(), "\n"),
        format!("```json\n{replay}\n```"),
    ] {
        assert_eq!(read(text.as_bytes()).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn another_game_is_refused() {
    for (field, value, refusal) in [
        ("m", json!(8 << 16 | 1), Feature::Mode.into()),
        ("r", json!(2), Feature::Pieces.into()),
        ("rnd", json!(1), Feature::Pieces.into()),
        ("v", json!(2), Feature::Version.into()),
        ("m", json!(1), Refusal::Differs),
        ("seed", json!("other"), Refusal::Differs),
        ("gameStart", json!(0), Refusal::Differs),
    ] {
        let mut replay = jstris(SPRINT_20).0;
        replay["c"][field] = value;
        assert_eq!(game_of(replay), Err(refusal), "{field}");
    }
}

#[test]
fn a_code_that_unpacks_past_the_limit_is_refused() {
    let code = packed(&json!({ "c": "A".repeat(MOST_CODE_BYTES) }));
    assert!(code.len() < 9999);
    assert_eq!(read(code.as_bytes()), Err(ImportError::TooLarge(Limit::CodeBytes)));
}
