//! When each goal is reached or missed, by real inputs.

use coach::puzzle::PuzzleMiss::{self, *};
use coach::puzzle::PuzzleStatus::{Failed, Going, Solved};
use strum::VariantArray;

use crate::support::{Play, puzzle};

const SLOT: &str = "####....../###...####/####.#####";

#[test]
fn each_goal_is_reached_and_missed_for_its_own_cause() {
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
    // The S would spoil the empty field, if it were judged.
    let mut play = Play::of(&puzzle("modern,###....###,IS,,perfect"));
    assert_eq!((play.keys("!"), play.keys("!")), (Solved, Solved));
}
