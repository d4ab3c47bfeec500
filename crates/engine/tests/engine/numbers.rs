//! The numbers and names that stored values depend on.

use encoding::envelope::{from_bytes, to_bytes};
use engine::{Clears, Mode, Pace, RuleSet, Spin, Tally, Tetromino};

#[test]
fn rule_sets_keep_their_numbers_and_names() {
    for (rule_set, number, name) in
        [(RuleSet::Handheld, 0, "handheld"), (RuleSet::Colour, 1, "colour"), (RuleSet::Modern, 2, "modern")]
    {
        assert_eq!((to_bytes(&rule_set), <&str>::from(rule_set)), (vec![number], name));
        assert_eq!(from_bytes(&[number]), Some(rule_set));
    }
    assert_eq!(from_bytes::<RuleSet>(&[100]), None);
}

#[test]
fn modes_keep_their_numbers_and_names() {
    for (mode, number, name) in [
        (Mode::Marathon, 0, "marathon"),
        (Mode::Sprint, 1, "sprint"),
        (Mode::Ultra, 2, "ultra"),
        (Mode::Dig, 3, "dig"),
        (Mode::Daily, 4, "daily"),
        (Mode::Zen, 5, "zen"),
    ] {
        assert_eq!((to_bytes(&mode), <&str>::from(mode)), (vec![number], name));
        assert_eq!(from_bytes(&[number]), Some(mode));
    }
}

#[test]
fn paces_keep_their_numbers_and_names() {
    for (pace, number, name) in [(Pace::Brisk, 0, "brisk"), (Pace::Original, 1, "original")] {
        assert_eq!((to_bytes(&pace), <&str>::from(pace)), (vec![number], name));
    }
}

#[test]
fn kinds_keep_their_numbers_and_their_order_in_the_bag() {
    assert_eq!(Tetromino::ALL.map(|kind| kind as u8), [0, 1, 2, 3, 4, 5, 6]);
    assert_eq!(String::from_iter(Tetromino::ALL.map(Tetromino::letter)), "IJLOSTZ");
}

#[test]
fn a_better_spin_is_greater() {
    assert!([Spin::None, Spin::Mini, Spin::Full].is_sorted());
}

#[test]
fn a_tally_keeps_its_bytes() {
    let clears = Clears {
        singles: 6,
        doubles: 7,
        triples: 8,
        quads: 9,
        t_spins: 10,
        mini_t_spins: 11,
        perfect_clears: 12,
    };
    let tally = Tally { score: 1, lines: 2, level: 3, pieces: 4, keys: 5, clears };
    assert_eq!(to_bytes(&tally), Vec::from_iter(1..=12));
}
