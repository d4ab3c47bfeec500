//! Writes replays in TETR.IO's format.

use engine::Tetromino;
use serde_json::{Value, json};

use crate::player::Player;

/// Its first bags are STOJIZL and SJILZOT.
const SEED: u64 = 1_931_449_978;

pub fn key(frame: u32, kind: &str, key: &str) -> Value {
    json!({ "frame": frame, "type": kind, "data": { "key": key, "subframe": 0.5 } })
}

/// Presses and releases each key, one a frame.
pub fn taps(first_frame: u32, keys: &[&str]) -> Vec<Value> {
    let tap = |(frame, name): (u32, &&str)| [key(frame, "keydown", name), key(frame, "keyup", name)];
    (first_frame..).zip(keys).flat_map(tap).collect()
}

/// A solo file in the current layout, which ends with its last event.
pub fn solo(mut events: Vec<Value>, pieces: usize, lines: u32) -> Value {
    let frame = events.last().map_or(json!(0), |event| event["frame"].clone());
    events.push(json!({ "frame": frame, "type": "end", "data": {} }));
    let handling = json!({ "arr": 2, "das": 10, "dcd": 0, "sdf": 41, "safelock": true });
    json!({
        "version": 1,
        "gamemode": "40l",
        "users": [{ "username": "ada" }],
        "replay": {
            "events": events,
            "options": { "version": 19, "seed": SEED, "handling": handling },
            "results": { "stats": { "piecesplaced": pieces, "lines": lines } },
        },
    })
}

/// A TETR.IO game of this many pieces, with the player that made it.
pub fn played(pieces: usize) -> (Value, Player) {
    let mut state = SEED;
    let bags = std::iter::repeat_with(|| {
        let mut bag: Vec<_> = "ZLOSIJT".chars().filter_map(Tetromino::of_letter).collect();
        for i in (1..7).rev() {
            state = state * 16807 % 2_147_483_647;
            bag.swap(i as usize, ((state - 1) * (i + 1) / 2_147_483_646) as usize);
        }
        bag
    });
    let (mut player, mut keys) = (Player::new(), Vec::new());
    for kind in bags.flatten().take(pieces) {
        let (piece, _) = player.place(kind);
        keys.extend(vec!["rotateCW"; piece.facing.into()]);
        keys.extend(vec![if piece.x < 4 { "moveLeft" } else { "moveRight" }; piece.x.abs_diff(4).into()]);
        keys.push("hardDrop");
    }
    (solo(taps(0, &keys), pieces, player.lines), player)
}

/// A match in which every player of every round plays the game of this solo file.
pub fn versus(solo: &Value, rounds: usize, players: usize) -> Value {
    let side = |index| {
        let mut replay = solo["replay"].clone();
        replay["results"]["gameoverreason"] = json!(if index == 0 { "winner" } else { "topout" });
        json!({ "username": format!("player {index}"), "replay": replay })
    };
    let round: Vec<_> = (0..players).map(side).collect();
    json!({ "version": 1, "gamemode": null, "replay": { "rounds": vec![round; rounds] } })
}

/// The same solo game in the old layout, with its final board.
pub fn in_old_layout(solo: &Value, player: &Player) -> Value {
    let Value::Array(mut events) = solo["replay"]["events"].clone() else { panic!("no events") };
    let mut options = solo["replay"]["options"].clone();
    let game = json!({ "handling": options["handling"].take() });
    options["version"] = json!(15);
    events.insert(0, json!({ "frame": 0, "type": "full", "data": { "options": options, "game": game } }));
    let row = |y| (0..10).map(|x| player.board.is_filled((x, y)).then_some("t")).collect::<Vec<_>>();
    let board: Vec<_> = (0..40).rev().map(row).collect();
    events.last_mut().unwrap()["data"] =
        json!({ "export": { "stats": solo["replay"]["results"]["stats"], "game": { "board": board } } });
    json!({ "gametype": "40l", "user": { "username": "ada" }, "data": { "events": events } })
}
