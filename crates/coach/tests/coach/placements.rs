//! The move generator, and the routes to what it finds.

use std::collections::{BTreeMap, HashSet};

use coach::{Fewest, Motion, Placement, Stride, Surroundings, perft, placements, placements_by};
use engine::{Cell, Piece, Random, RuleSet, Spin, Tetromino, Turn};
use strum::VariantArray;
use testing::picture::board;
use testing::script::kind;

use crate::support::{footprint, pick, ragged_board};

#[test]
fn perft_matches_other_move_generators() {
    let rules = RuleSet::Modern.latest();
    for (queue, counts) in
        [("IOLJS", [17, 153, 5266, 188_374, 3_497_187]), ("TIOLJ", [34, 600, 5578, 201_082, 7_451_934])]
    {
        let queue: Vec<_> = queue.chars().map(kind).collect();
        assert_eq!([1, 2, 3, 4, 5].map(|depth| perft(rules, &rules.empty_board(), &queue[..depth])), counts);
    }
}

#[test]
fn a_t_spin_triple_is_found_unless_the_drop_is_straight() {
    let rules = RuleSet::Modern.latest();
    let board = board(rules, "##........ #......... #.######## #..####### #.########");
    let start = Placement::plain(rules.enter(&board, Tetromino::T, 0).unwrap());
    let triple = Placement { piece: Piece { kind: Tetromino::T, facing: 1, x: 1, y: 1 }, spin: Spin::Full };
    assert!(placements(rules, &board, start, Motion::Free).contains(&triple));
    assert!(!placements(rules, &board, start, Motion::Straight).contains(&triple));
}

#[test]
fn the_flood_fill_finds_what_a_plain_search_does_and_each_once() {
    for_many_fields(6000, |field, start| {
        let found = placements_by(Turn::all(field.half_turns), field.rules, field.board, start, field.motion);
        let by_cells: BTreeMap<_, _> =
            found.iter().map(|at| (footprint(field.rules, at.piece), at.spin as u8)).collect();
        assert_eq!(by_cells.len(), found.len());
        assert_eq!(by_cells, plain_search(field, start), "{start:?}, {:?}, {:?}", field.motion, field.board);
    });
}

#[test]
fn every_placement_has_a_route() {
    for_many_fields(400, |field, start| {
        for goal in placements_by(Turn::all(field.half_turns), field.rules, field.board, start, field.motion)
        {
            let end = field.route(start, goal, Fewest::Steps).expect("a route").end;
            assert_eq!(
                (footprint(field.rules, end.piece), end.spin),
                (footprint(field.rules, goal.piece), goal.spin)
            );
        }
    });
}

/// Every rule set and motion, with a piece anywhere in or above a ragged stack.
fn for_many_fields(count: u32, check: impl Fn(Surroundings, Placement)) {
    for seed in 0..count {
        let random = &mut Random::new(seed, 0);
        let rules = pick(random, RuleSet::VARIANTS).latest();
        let board = &ragged_board(rules, rules.visible_rows, random);
        let depth = pick(random, &[0, 1, 3, 40]);
        let stride = pick(random, &[Stride::One, Stride::One, Stride::TwoOrMore, Stride::ToTheWall]);
        let sinking = Motion::Sinking { depth, stride };
        let motion = pick(random, &[Motion::Free, Motion::Straight, sinking, sinking]);
        let kind = pick(random, &Tetromino::ALL);
        let anywhere = std::iter::repeat_with(|| Piece {
            kind,
            facing: random.below(rules.facings(kind)),
            x: random.below(rules.width + 2) as i8 - 1,
            y: random.below(board.height + 2) as i8 - 1,
        });
        if let Some(piece) = anywhere.take(50).find(|&piece| rules.fits(board, piece)) {
            let half_turns = rules.has_half_turn() && seed % 2 == 1;
            check(Surroundings { rules, board, motion, half_turns }, Placement::plain(piece));
        }
    }
}

/// The best spin for each set of resting cells, one position at a time through the engine.
fn plain_search(
    Surroundings { rules, board, motion, half_turns }: Surroundings,
    start: Placement,
) -> BTreeMap<[Cell; 4], u8> {
    let step = |at: Placement, dx, dy| {
        let piece = at.piece.shifted(dx, dy);
        if rules.fits(board, piece) { Placement::plain(piece) } else { at }
    };
    let fall = |at, rows| (0..rows).fold(at, |at, _| step(at, 0, -1));
    let (down, gravity) = match motion {
        Motion::Free => (1, 0),
        Motion::Straight => (0, 0),
        Motion::Sinking { depth, .. } => (40, depth),
    };
    let (mut seen, mut open, mut found) = (HashSet::new(), vec![fall(start, gravity)], BTreeMap::new());
    while let Some(at) = open.pop() {
        if !seen.insert(at) {
            continue;
        }
        let rest = fall(at, 40);
        let spin = found.entry(footprint(rules, rest.piece)).or_insert(0);
        *spin = (rest.spin as u8).max(*spin);

        open.push(fall(at, down));
        for turned in Turn::all(half_turns).iter().filter_map(|&turn| rules.turn(board, at.piece, turn)) {
            open.push(fall(Placement { piece: turned.piece, spin: turned.spin }, gravity));
        }
        for dx in [-1, 1].into_iter().filter(|&dx| step(at, dx, 0) != at) {
            for &length in motion.stride().lengths() {
                let between_steps = if gravity == 40 { 40 } else { 0 };
                open.push(fall((0..length).fold(at, |at, _| fall(step(at, dx, 0), between_steps)), gravity));
            }
        }
    }
    found
}
