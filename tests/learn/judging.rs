//! When each aim is reached or missed, by real inputs.

use brickfall::coach::puzzle::Aim;
use brickfall::coach::puzzle::PuzzleMiss::{self, *};
use brickfall::coach::puzzle::PuzzleStatus::{Failed, Going, Solved};
use brickfall::text::{Lang, learn};
use strum::VariantArray;

use crate::support::{Play, puzzle};

const SLOT: &str = "####....../###...####/####.#####";

#[test]
fn each_aim_is_reached_and_missed_for_its_own_cause() {
    let tower = ["....##...."; 20].join("/");
    let cases = [
        ("modern,###....###/###....###,II,,rows-2", "!!", Solved),
        ("modern,###....###/###....###,II,,rows-2", "!", Going),
        ("modern,###....###/###....###,II,,rows-2", "!<!", Failed(OutOfPieces)),
        ("modern,###....###,O,I,rows-1", "[!!", Solved),
        ("modern,#########./#########./#########./#########.,I,,four", "x]!", Solved),
        ("modern,#########./#########./#########.,I,,four", "x]!", Failed(OutOfPieces)),
        ("modern,###....###/#########.,II,,dig", "!", Going),
        ("modern,###....###/#########.,II,,dig", "!x]!", Solved),
        (&format!("modern,{SLOT},T,,spin-2"), "x_x!", Solved),
        (&format!("modern,{SLOT},T,,spin-3"), "x_x!", Failed(OutOfPieces)),
        ("modern,###...####/####.#####,TO,,spin-2", "xx!", Failed(NoSpin)),
        ("handheld,####..####/####..####/####..####/####..####,OO,,combo-2", "!!", Solved),
        ("modern,####..####/####..####/####..####/####..####,OOO,,combo-2", "![!", Failed(ComboBroken)),
        ("modern,####..####/####..####/####..####/####..####,OOO,,combo-2", "[!!!", Solved),
        ("handheld,####..####/####..####,O,,perfect", "!", Solved),
        ("modern,#........./........../####..####/####..####,O,,perfect", "!", Failed(OutOfPieces)),
        ("handheld,,OI,,flat-2", "[!]!", Solved),
        ("handheld,,SI,,flat-2", "!", Failed(CoveredCell)),
        ("handheld,,OO,,flat-3", "!!", Failed(TooHigh)),
        ("modern,..########,O,,keys-1", "[!", Solved),
        ("modern,..########,O,,keys-1", "><", Failed(TooManyKeys)),
        ("modern,..######..,OO,,keys-1", "[!]", Failed(TooManyKeys)),
        (&format!("modern,{SLOT},T,,cancel-4"), "x_x!", Solved),
        (&format!("modern,{SLOT},TO,,cancel-5"), "x_x!!", Failed(RowsRose)),
        (&format!("modern,{tower},OO,,rows-1"), "!", Failed(ToppedOut)),
        ("modern,,O,,free", "!!!", Going),
        ("modern,,,,dig", "!", Failed(OutOfPieces)),
    ];
    for (text, keys, status) in cases {
        assert_eq!(Play::of(&puzzle(text)).keys(keys), status, "{text} {keys}");
    }
    assert!(PuzzleMiss::VARIANTS.iter().all(|&miss| cases.iter().any(|case| case.2 == Failed(miss))));
}

#[test]
fn a_verdict_is_final() {
    let mut play = Play::of(&puzzle("modern,###....###,IS,,rows-1"));
    assert_eq!((play.keys("!"), play.keys("!")), (Solved, Solved));
}

#[test]
fn the_screen_is_told_how_far_an_attempt_has_come() {
    let cases = [
        ("modern,###....###/###....###,II,,rows-2", "!", "Rows: 1 of 2"),
        ("modern,###....###/###....###,II,,combo-2", "!", "In a row: 1 of 2"),
        ("modern,,IO,T,flat-4", "!", "Placed: 1 of 3"),
        ("modern,,IO,,keys-4", "<!x", "Presses: 2 of 4"),
        ("modern,#........./####..####/####..####,OO,,cancel-2", "!", "Cancelled: 1 of 2"),
        ("modern,,IOT,,perfect", "h!", "Pieces left: 2"),
    ];
    for (text, keys, said) in cases {
        let mut play = Play::of(&puzzle(text));
        play.keys(keys);
        assert_eq!(learn::headway(&play.attempt, Lang::English), said);
    }
    assert_eq!(learn::goal(Aim::Rows(1), Lang::English), "Clear a row.");
    assert_eq!(learn::goal(Aim::Rows(3), Lang::Chinese), "消除 3 行。");
}
