//! Every reason must be true of its two boards. The facts are worked out again here, cell by cell.

use std::collections::HashSet;
use std::mem::discriminant;

use brickfall::coach::protocol::{Position, Reason, Speed};
use brickfall::coach::{Choice, Player, Search, reason};
use brickfall::engine::{Board, Cell, Kind, Piece, Random, RuleSet, Spin, StartLines};
use strum::VariantArray;

use crate::review::review;
use crate::support::{careless_play, marathon, pick};

/// One move, as it looks on the board.
struct Seen {
    cells: [Cell; 4],
    /// The cells that are not cleared.
    staying: Vec<Cell>,
    placed: Board,
    after: Board,
    rows: u8,
    spin_clear: bool,
    tops_out: bool,
}

fn see(position: &Position, Choice { hold, placement }: Choice) -> Seen {
    let (rules, mut placed) = (position.setup.rules(), position.board);
    let cells = rules.cells(placement.piece);
    let full = placed.place(cells);
    let mut after = placed;
    after.remove_rows(full);
    let next = position.previews[usize::from(hold && position.held.is_none())];
    Seen {
        cells,
        staying: cells.into_iter().filter(|&(_, y)| placed.rows[y as usize] != placed.full_row()).collect(),
        placed,
        after,
        rows: full.count_ones() as u8,
        spin_clear: full != 0 && placement.spin != Spin::None,
        tops_out: rules.tops_out(placement.piece, &after)
            || rules.enter(&after, next.kind, next.facing).is_none(),
    }
}

fn all_cells(board: &Board) -> impl Iterator<Item = Cell> {
    let height = board.height as i8;
    (0..board.width as i8).flat_map(move |x| (0..height).map(move |y| (x, y)))
}

fn is_open(board: &Board, (x, y): Cell) -> bool {
    (y..board.height as i8).all(|above| !board.is_filled((x, above)))
}

/// How far an open column lies below both of its neighbours; a wall is as high as need be.
fn gap(board: &Board, x: i8) -> u8 {
    let is_walled = |y| [x - 1, x + 1].into_iter().all(|side| !is_open(board, (side, y)));
    (0..board.height as i8).filter(|&y| is_open(board, (x, y)) && is_walled(y)).count() as u8
}

/// A T pointing down fits somewhere under open sky, with both lower corners and an upper one filled.
fn has_slot(board: &Board) -> bool {
    all_cells(board).any(|(x, y)| {
        let filled = |dx, dy| board.is_filled((x + dx, y + dy));
        RuleSet::Modern.latest().fits(board, Piece { kind: Kind::T, facing: 2, x, y })
            && filled(-1, -1)
            && filled(1, -1)
            && is_open(board, (x, y))
            && [-1, 1].into_iter().any(|side| filled(side, 1) && is_open(board, (x - side, y)))
    })
}

fn is_true(reason: Reason, before: &Board, played: &Seen, better: &Seen) -> bool {
    let covered = |seen: &Seen| -> Vec<Cell> {
        let is_under_piece = |(x, y): Cell| seen.staying.iter().any(|cell| cell.0 == x && cell.1 > y);
        all_cells(before)
            .filter(|&at| is_open(before, at) && !seen.placed.is_filled(at) && is_under_piece(at))
            .collect()
    };
    let over_holes = |seen: &Seen| {
        let is_hole = |at| !seen.placed.is_filled(at) && !is_open(before, at);
        seen.staying.iter().filter(|&&(x, y)| (0..y).any(|below| is_hole((x, below)))).count() as i32
    };
    let deepest = |seen: &Seen| (0..before.width as i8).map(|x| gap(&seen.after, x)).max().unwrap();
    let steps = |seen: &Seen| {
        let height = |x| i32::from(seen.after.column_height(x));
        (1..before.width).map(|x| (height(x) - height(x - 1)).abs()).sum::<i32>()
    };
    let more = |amount: u8, measure: &dyn Fn(&Seen) -> i32| {
        amount > 0 && measure(played) - measure(better) == amount.into()
    };
    match reason {
        Reason::TopsOut => played.tops_out && !better.tops_out,
        Reason::CoversHoles(count) => {
            covered(played).len() == count.into() && covered(better).len() < count.into()
        }
        Reason::BlocksWell => covered(played)
            .iter()
            .any(|&(x, _)| gap(before, x) >= 3 && better.cells.iter().all(|cell| cell.0 != x)),
        Reason::MissesSpin => better.spin_clear && !played.spin_clear,
        Reason::MissesClear(rows) => better.rows == rows && played.rows < rows,
        Reason::SpendsRows(rows) => {
            played.rows == rows && (1..4).contains(&rows) && !played.spin_clear && better.rows == 0
        }
        Reason::LosesSlot => has_slot(before) && has_slot(&better.after) && !has_slot(&played.after),
        Reason::BuriesHoles(cells) => more(cells, &over_holes),
        Reason::DigsPit(depth) => deepest(played) == depth && deepest(better) < depth,
        Reason::StacksHigher(rows) => more(rows, &|seen| seen.after.stack_height().into()),
        Reason::Rougher(rows) => more(rows, &steps),
        Reason::LandsHigher(rows) => {
            more(rows, &|seen| seen.cells.iter().map(|cell| cell.1).min().unwrap().into())
        }
        Reason::SuitsQueue => covered(played).len() <= covered(better).len() && played.rows >= better.rows,
    }
}

#[test]
fn every_kind_of_reason_is_given_and_is_true_of_its_boards() {
    let mut kinds = HashSet::new();
    for seed in 0..18 {
        let random = &mut Random::new(seed, 0);
        let setup = marathon(RuleSet::VARIANTS[seed as usize % 3], seed)
            .with_lines(StartLines::nearest(random.below(8).into()));
        let (mut player, search) = (Player::new(setup, Speed::Swift), Search::for_game(&setup));
        // It starts well and ends badly, so that both neat and desperate boards come up.
        for carelessness in 0..=u8::MAX {
            let Some(position) = player.position() else { break };
            let choices = position.choices();
            let Some(best) = search.best(&position, &choices) else { break };
            let better = see(&position, best.choice);
            for &played in choices.iter().filter(|&&played| played != best.choice) {
                let reason = reason(&position, played, best.choice);
                kinds.insert(discriminant(&reason));
                let holds = is_true(reason, &position.board, &see(&position, played), &better);
                assert!(holds, "{reason:?}: {played:?} against {best:?} in {position:?}");
            }
            player.play(if random.below(200) < carelessness { pick(random, &choices) } else { best.choice });
        }
    }
    assert_eq!(kinds.len(), 13);
}

#[test]
fn a_review_seldom_falls_back_on_the_queue() {
    let mut reasons = Vec::new();
    for seed in 0..30 {
        let player =
            careless_play(marathon(RuleSet::VARIANTS[seed as usize % 3], seed), 50, |index| index % 8 == 7);
        reasons.extend(review(player.recording()).mistakes.iter().map(|mistake| mistake.reason));
    }
    let vague = reasons.iter().filter(|&&reason| reason == Reason::SuitsQueue).count();
    assert!(20 * vague < reasons.len(), "{reasons:?}");
}
