//! Garbage in TETR.IO's games: how it waits, rises and is cancelled.

use imports::{Game, Refusal};
use serde_json::{Value, json};

use crate::tetrio_files::{played, solo, taps};
use crate::{game_of, rebuild};

fn attack(frame: u32, step: &str, id: u32, rows: f64, acknowledged: u32) -> Value {
    let data =
        json!({ "type": "garbage", "gameid": 7, "iid": id, "ackiid": acknowledged, "amt": rows, "x": 0 });
    json!({ "frame": frame, "type": "ige", "data": { "type": step, "data": data } })
}

fn confirmed(id: u32, rows: f64) -> [Value; 2] {
    ["interaction", "interaction_confirm"].map(|step| attack(0, step, id, rows, 0))
}

fn holes(game: &Game) -> Vec<Vec<u32>> {
    game.moves.iter().map(|made| made.risen.iter().map(|row| row.holes.ilog2()).collect()).collect()
}

#[test]
fn garbage_waits_and_then_rises_up_to_the_cap() {
    let mut events = [confirmed(1, 1.0), confirmed(2, 9.0)].concat();
    events.extend(taps(19, &["hardDrop"; 3]));
    let game = game_of(solo(events, 3, 0)).unwrap();
    assert_eq!(holes(&game), [vec![], vec![2, 9, 9, 9, 9, 9, 9, 9], vec![9, 9]]);
    assert_eq!(game.moves.iter().map(|made| made.waiting).collect::<Vec<_>>(), [10, 10, 2]);
    rebuild(&game);
}

#[test]
fn an_old_attack_gives_its_own_hole() {
    let old = |step| {
        let data = json!({ "type": step, "cid": 1, "data": { "type": "garbage", "amt": 2, "column": 6 } });
        json!({ "frame": 0, "type": "ige", "data": { "type": "ige", "data": data } })
    };
    let events = [vec![old("interaction"), old("interaction_confirm")], taps(30, &["hardDrop"])].concat();
    assert_eq!(holes(&game_of(solo(events, 1, 0)).unwrap()), [[6, 6]]);
}

/// A long game that makes attacks, with one more event at this place among its events.
fn with_attack(place: impl Fn(usize) -> usize, acknowledged: u32) -> Game {
    let mut file = played(200).0;
    file["replay"]["options"]["hasgarbage"] = json!(true);
    let events = file["replay"]["events"].as_array_mut().unwrap();
    let at = place(events.len());
    let frame = events[at]["frame"].as_u64().unwrap() as u32;
    events.insert(at, attack(frame, "interaction", 1, 2.0, acknowledged));
    game_of(file).unwrap()
}

#[test]
fn a_clear_cancels_waiting_rows_before_it_sends() {
    let game = with_attack(|_| 0, 0);
    let cancelled: u8 = game.moves.iter().map(|made| made.attack - made.sent).sum();
    assert_eq!((game.moves[0].waiting, cancelled, game.moves[199].waiting), (2, 2, 0));
}

#[test]
fn attacks_that_cross_cancel_each_other() {
    // It arrives just before the last hard drop.
    let waiting = |acknowledged| with_attack(|count| count - 3, acknowledged).moves[199].waiting;
    assert_eq!([waiting(0), waiting(999)], [0, 2]);
}

#[test]
fn impossible_attacks_are_refused() {
    let flood = (0..999).flat_map(|id| confirmed(id, 1.0)).collect();
    for events in [confirmed(1, 1e18).to_vec(), confirmed(1, -1.0).to_vec(), flood] {
        assert_eq!(game_of(solo(events, 0, 0)), Err(Refusal::Damaged));
    }
}
