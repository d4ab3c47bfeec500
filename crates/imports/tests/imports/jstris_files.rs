//! Writes replays in Jstris's format.

use base64ct::{Base64, Encoding};
use engine::Tetromino;
use serde_json::{Value, json};

use crate::player::Player;

pub const SPRINT_20: u32 = 2;
pub const CHEESE_10: u32 = 3 << 16 | 1;
/// What Jstris deals from the seed `brick`.
const JSTRIS_PIECES: &str =
    "LTJSOIZJZTSOILLISJOZTZITJSOLOTLJISZJSTOZILJSZOTILSZLJTOIOISJTLZIZOTLSJIJOLTSZSTLZJIO";

// The codes of the actions.
const LEFT: u8 = 0;
const RIGHT: u8 = 1;
const ROTATE_CW: u8 = 5;
const LOCK: u8 = 7;
const GARBAGE: u8 = 11;

/// A Jstris game of one of those two modes, with an action every tenth of a second.
pub fn jstris(mode: u32) -> (Value, Player) {
    let (mut bits, mut ms) = (String::new(), 0);
    let mut act = |code: u8, payload: &str| {
        ms += 100;
        bits += &format!("{:012b}{code:04b}{payload}", ms % 4094);
    };
    let (mut player, mut risen, mut dug) = (Player::new(), 0, 0);
    let mut pieces = JSTRIS_PIECES.chars().filter_map(Tetromino::of_letter);
    while if mode == CHEESE_10 { dug < 10 } else { player.lines < 20 } {
        while mode == CHEESE_10 && risen < 10 && risen < dug + 3 {
            let hole = risen / 5 * 9;
            act(GARBAGE, &format!("00001{hole:04b}"));
            player.board.push_under(0x3ff ^ 1 << hole);
            risen += 1;
        }
        let (piece, full) = player.place(pieces.next().unwrap());
        dug += (full & ((1 << (risen - dug)) - 1)).count_ones();
        (0..piece.facing).for_each(|_| act(ROTATE_CW, ""));
        (0..piece.x.abs_diff(4)).for_each(|_| act(if piece.x < 4 { LEFT } else { RIGHT }, ""));
        act(LOCK, "");
    }
    bits += &"1".repeat(24 - bits.len() % 8);
    let byte = |at| u8::from_str_radix(&bits[at..at + 8], 2).unwrap();
    let bytes: Vec<_> = (0..bits.len()).step_by(8).map(byte).collect();
    let config = json!({
        "v": 3.3, "seed": "brick", "softDropId": 4, "gameStart": 5000, "gameEnd": 5000 + ms, "m": mode, "r": 0,
    });
    (json!({ "c": config, "d": Base64::encode_string(&bytes) }), player)
}

pub fn packed(replay: &impl ToString) -> String {
    lz_str::compress_to_encoded_uri_component(replay.to_string().as_str())
}
