//! What a seed decides: the pieces and the start rows.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use engine::{Game, Mode, QueuedPiece, RuleSet, Setup, StartLevel, StartLines, Tetromino};
use strum::VariantArray;
use testing::bot::Bot;
use testing::games::start;

/// The preview at each of `count` spawns.
fn dealt(setup: Setup, count: usize) -> Vec<QueuedPiece> {
    let mut recording = start(setup);
    let next = |_| {
        let preview = recording.game().previews()[0];
        Bot::INSTANT.play_piece(&mut recording);
        assert_eq!(recording.game().piece().unwrap().kind, preview.kind);
        preview
    };
    (0..count).map(next).collect()
}

fn zen(rule_set: RuleSet, seed: u32) -> Setup {
    Setup::new(rule_set, Mode::Zen, seed)
}

/// There are `kinds` different values, and each count is within four deviations of its share.
#[track_caller]
fn assert_uniform<T: Hash + Eq>(values: impl IntoIterator<Item = T>, kinds: usize) {
    let mut counts = HashMap::new();
    for value in values {
        *counts.entry(value).or_insert(0.0) += 1.0;
    }
    let share = counts.values().sum::<f64>() / kinds as f64;
    assert_eq!(counts.len(), kinds);
    assert!(counts.values().all(|count| (count - share).abs() < 4.0 * share.sqrt()), "{:?}", counts.values());
}

fn holes(game: &Game, y: i8) -> Vec<i8> {
    (0..game.board().width as i8).filter(|&x| !game.board().is_filled((x, y))).collect()
}

#[test]
fn handheld_deals_any_piece_after_any_piece() {
    let pieces = dealt(zen(RuleSet::Handheld, 1), 2000);
    assert_uniform(pieces.iter().map(|piece| piece.kind), 7);
    assert_uniform(pieces.windows(2).map(|pair| (pair[0].kind, pair[1].kind)), 49);
}

#[test]
fn colour_deals_kind_orientation_and_colour_independently() {
    let pieces: Vec<_> = (0..8000).map(|seed| Game::new(zen(RuleSet::Colour, seed)).previews()[0]).collect();
    assert_uniform(pieces.iter().map(|piece| (piece.kind, piece.paint)), 7 * 12);
    for (kind, orientations) in Tetromino::ALL.into_iter().zip([2, 4, 4, 1, 2, 4, 2]) {
        let of_kind = pieces.iter().filter(|piece| piece.kind == kind);
        assert_uniform(of_kind.map(|piece| (piece.facing, piece.paint)), orientations * 12);
    }
}

#[test]
fn modern_deals_shuffled_bags_of_all_seven() {
    // The first piece is never previewed, so the second bag starts at the seventh preview.
    let pieces = dealt(zen(RuleSet::Modern, 1), 6 + 7 * 200);
    for bag in pieces[6..].chunks(7) {
        assert_eq!(bag.iter().map(|piece| piece.kind).collect::<HashSet<_>>().len(), 7);
    }
    assert_uniform(pieces[6..].iter().enumerate().map(|(index, piece)| (index % 7, piece.kind)), 49);
}

#[test]
fn the_seed_alone_decides_the_pieces() {
    for &rule_set in RuleSet::VARIANTS {
        let pieces = dealt(zen(rule_set, u32::MAX), 20);
        let other_setup = Setup::new(rule_set, Mode::Marathon, u32::MAX)
            .with_level(StartLevel::nearest(3))
            .with_lines(StartLines::nearest(4));
        assert_eq!(dealt(other_setup, 20), pieces);
        assert_ne!(dealt(zen(rule_set, 0), 20), pieces);
    }
}

#[test]
fn a_start_line_has_1_to_5_holes_in_any_columns() {
    for &rule_set in RuleSet::VARIANTS {
        let mut rows = Vec::new();
        for seed in 0..330 {
            let lines = (seed % 11) as u8;
            let game = Game::new(zen(rule_set, seed).with_lines(StartLines::nearest(lines.into())));
            assert_eq!(game.board().stack_height(), lines);
            rows.extend((0..lines as i8).map(|y| holes(&game, y)));
        }
        assert!(rows.iter().all(|holes| (1..=5).contains(&holes.len())));
        assert_uniform(rows.iter().map(Vec::len), 5);
        assert_uniform(rows.concat(), rule_set.latest().width.into());
    }
}

#[test]
fn dig_has_ten_rows_with_one_hole_each_and_never_under_the_last() {
    for &rule_set in RuleSet::VARIANTS {
        for seed in 0..100 {
            let game = Game::new(Setup::new(rule_set, Mode::Dig, seed));
            assert_eq!(game.board().stack_height(), 10);
            for y in 0..10 {
                assert_eq!(holes(&game, y).len(), 1);
                assert_ne!(holes(&game, y), holes(&game, y + 1));
            }
        }
    }
}
