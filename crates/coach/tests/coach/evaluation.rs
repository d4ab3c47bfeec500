//! The features against their definitions, and the judges against each other.

use coach::{Features, SurvivalJudge, research};
use engine::{Board, Random, RuleSet};
use strum::VariantArray;

use crate::support::{pick, ragged_board};

#[test]
fn features_match_their_definitions_cell_by_cell() {
    for seed in 0..2000 {
        let random = &mut Random::new(seed, 0);
        let rules = pick(random, RuleSet::VARIANTS).latest();
        let board = ragged_board(rules, 20, random);
        assert_eq!(Features::of(&board), by_definition(&board), "{board:?}");
    }
}

fn by_definition(board: &Board) -> Features {
    let (width, rows) = (board.width as i8, 21);
    let filled = |x, y| board.is_filled((x, y));
    let is_hole = |x, y| !filled(x, y) && (y..rows).any(|above| filled(x, above));
    let sum = |columns, value: &dyn Fn(i8, i8) -> usize| {
        (0..columns).flat_map(|x| (0..rows).map(move |y| value(x, y) as u32)).sum::<u32>()
    };
    let well = |x, y| (0..=y).rev().take_while(|&below| !filled(x, below)).count();
    let heights: Vec<_> = (0..board.width).map(|x| i32::from(board.column_height(x))).collect();
    let steps: Vec<_> = heights.windows(2).map(|pair| pair[1] - pair[0]).collect();
    // The undersides of O, S and Z, lying and standing, as steps.
    let undersides: [&[&[i32]]; 3] = [&[&[0]], &[&[0, 1], &[-1]], &[&[-1, 0], &[1]]];
    let has_room = |underside: &&[i32]| steps.windows(underside.len()).any(|place| place == *underside);
    Features {
        row_transitions: sum(width + 1, &|x, y| (filled(x - 1, y) != filled(x, y)).into()) - 2 * rows as u32,
        column_transitions: sum(width, &|x, y| (filled(x, y - 1) != filled(x, y)).into()),
        holes: board.holes(),
        wells: sum(width, &|x, y| if filled(x - 1, y) && filled(x + 1, y) { well(x, y) } else { 0 }),
        hole_depth: sum(width, &|x, y| {
            if is_hole(x, y) { (y + 1..rows).take_while(|&above| filled(x, above)).count() } else { 0 }
        }),
        rows_with_holes: (0..rows).filter(|&y| (0..width).any(|x| is_hole(x, y))).count() as u32,
        diversity: (-2..=2).filter(|step| steps.contains(step)).count() as u32,
        roughness: steps.iter().map(|step| step.unsigned_abs()).sum(),
        height: board.stack_height().into(),
        misfits: undersides.iter().filter(|piece| !piece.iter().any(has_room)).count() as u32,
    }
}

#[test]
fn the_tuned_weights_outlast_the_published_ones_on_a_low_field() {
    let lines =
        |weights| (0..1500).map(|game| research::play(&weights, 6, Random::new(1, game))).sum::<u64>();
    let totals = [SurvivalJudge::DELLACHERIE, SurvivalJudge::DT_10, SurvivalJudge::TUNED].map(lines);
    assert!(totals[0] < totals[1] && totals[1] < totals[2], "{totals:?}");
}
