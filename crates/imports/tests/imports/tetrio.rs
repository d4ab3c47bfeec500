//! TETR.IO's files, and the rules by which their games are played again.

use engine::{Spin, Tetromino};
use imports::{Feature, MOST_NAME_CHARS, Mode, Refusal, Source, read};
use serde_json::{Value, json};

use crate::tetrio_files::{in_old_layout, key, played, solo, taps, versus};
use crate::{game_of, rebuild};

#[test]
fn a_game_gives_its_placements_in_either_layout() {
    let (file, player) = played(100);
    assert!(player.lines > 30);
    for file in [in_old_layout(&file, &player), file] {
        let import = read(file.to_string().as_bytes()).unwrap();
        assert_eq!((import.source, import.mode), (Source::TetrIo, Mode::Sprint));
        assert_eq!(import.rounds[0][0].name, "ada");
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&import).unwrap()), Ok(import));
        let game = game_of(file).unwrap();
        assert!(game.dealt.iter().map(|kind| kind.letter()).take(14).eq("STOJIZLSJILZOT".chars()));
        assert_eq!(game.moves.iter().map(|made| made.piece).collect::<Vec<_>>(), player.placed);
        assert_eq!((rebuild(&game), game.has_won), (player.board, None));
    }
}

#[test]
fn a_match_has_a_winner_in_each_round_and_only_two_players() {
    let file = played(5).0;
    let import = read(versus(&file, 3, 2).to_string().as_bytes()).unwrap();
    assert_eq!((import.mode, import.rounds.len()), (Mode::Versus, 3));
    let wins: Vec<_> = import.rounds[2].iter().map(|side| side.game.as_ref().unwrap().has_won).collect();
    assert_eq!(wins, [Some(true), Some(false)]);
    assert_eq!(game_of(versus(&file, 1, 3)), Err(Feature::ManyPlayers.into()));
}

#[test]
fn a_game_that_differs_from_its_record_is_refused() {
    let (file, mut player) = played(30);
    for (total, value) in [
        ("piecesplaced", json!(31)),
        ("lines", json!(0)),
        ("holds", json!(1)),
        ("clears", json!({ "tspindoubles": 1 })),
        ("garbage", json!({ "sent": 1 })),
        ("garbage", json!({ "received": 1 })),
    ] {
        let mut file = file.clone();
        file["replay"]["results"]["stats"][total] = value;
        assert_eq!(game_of(file), Err(Refusal::Differs), "{total}");
    }
    player.board.rows[0] ^= 1;
    assert_eq!(game_of(in_old_layout(&file, &player)), Err(Refusal::Differs));
}

#[test]
fn what_is_not_simulated_is_named() {
    for (option, value, feature) in [
        ("zenith", json!(true), Feature::QuickPlay),
        ("boardwidth", json!(4), Feature::BoardSize),
        ("map", json!("__#?"), Feature::Map),
        ("survivalmode", json!("layer"), Feature::Survival),
        ("bagtype", json!("14-bag"), Feature::Pieces),
        ("kickset", json!("ARS"), Feature::Rotation),
        ("spinbonuses", json!("handheld"), Feature::Rotation),
        ("garbageentry", json!("delayed"), Feature::Garbage),
        ("usebombs", json!(true), Feature::Bombs),
        ("lineclear_are", json!(20), Feature::EntryDelay),
        ("can_undo", json!(true), Feature::Undo),
        ("stock", json!(2), Feature::Lives),
        ("infinite_hold", json!(true), Feature::Movement),
    ] {
        let mut file = played(1).0;
        file["replay"]["options"][option] = value;
        assert_eq!(game_of(file), Err(feature.into()), "{option}");
    }
}

#[test]
fn hold_swaps_once_for_each_piece() {
    let keys = ["hold", "hold", "hardDrop", "hardDrop", "hold", "hardDrop"];
    let game = game_of(solo(taps(0, &keys), 3, 0)).unwrap();
    let moves: Vec<_> = game.moves.iter().map(|made| (made.piece.kind, made.is_held)).collect();
    assert_eq!(moves, [(Tetromino::T, true), (Tetromino::O, false), (Tetromino::S, true)]);
    rebuild(&game);
}

#[test]
fn a_held_key_repeats_after_das() {
    let column_at = |frame| {
        let events = vec![key(0, "keydown", "moveRight"), key(frame, "keydown", "hardDrop")];
        game_of(solo(events, 1, 0)).unwrap().moves[0].piece.x
    };
    assert_eq!([9, 10, 11, 12, 14, 40].map(column_at), [5, 6, 6, 7, 8, 8]);
}

#[test]
fn a_resting_piece_locks_and_a_late_hard_drop_is_ignored() {
    let events = vec![key(0, "keydown", "softDrop"), key(32, "keydown", "hardDrop")];
    let mut file = solo(events, 1, 0);
    assert_eq!(game_of(&file).unwrap().moves[0].at_ms, 517);
    file["replay"]["options"]["handling"]["safelock"] = json!(false);
    assert_eq!(game_of(&file), Err(Refusal::Differs));
}

#[test]
fn a_turn_into_three_corners_is_a_spin() {
    // Three pieces go to the right and the I lies one column from the left wall. The T is kicked into that gap.
    let aside = ["moveRight", "moveRight", "moveRight", "moveRight", "hardDrop"];
    let left = ["moveLeft", "moveLeft", "hardDrop", "hold", "moveLeft", "moveLeft", "moveLeft"];
    let mut events = taps(0, &[&aside[..], &["hold"], &aside, &aside, &left].concat());
    events.push(key(30, "keydown", "softDrop"));
    events.extend(taps(32, &["rotateCW", "hardDrop"]));
    let spin = |file: &Value| game_of(file).unwrap().moves[4].spin;
    let mut file = solo(events, 5, 0);
    assert_eq!(spin(&file), Spin::Mini);
    file["replay"]["options"]["spinbonuses"] = json!("none");
    assert_eq!(spin(&file), Spin::None);
}

#[test]
fn a_name_is_plain_and_short() {
    let mut file = played(1).0;
    file["users"][0]["username"] = json!(format!("\u{202e}a\n{}", "é".repeat(99)));
    let name = read(file.to_string().as_bytes()).unwrap().rounds.remove(0).remove(0).name;
    assert_eq!(name, format!("a{}", "é".repeat(MOST_NAME_CHARS - 1)));
}
