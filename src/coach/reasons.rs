//! Why one move is worse than another, as a plain fact about the two boards.
//!
//! The weights are no use here: they only make sense as a sum, and some even reward a hole.

use super::protocol::{Position, Reason};
use super::setups::spin_slot;
use super::{AfterLock, Choice, Features, plays_for_score};
use crate::engine::{Board, Cell};

/// A gap this deep takes an I to fill.
const WELL_DEPTH: u8 = 3;

/// The weightiest fact that counts against `played`.
pub fn reason(position: &Position, played: Choice, better: Choice) -> Reason {
    let (before, for_score) = (&position.board, plays_for_score(&position.setup));
    let (played, better) = (Facts::of(position, played), Facts::of(position, better));
    let (cleared, better_cleared) = (played.outcome.cleared, better.outcome.cleared);

    let blocks_well = (0..before.width).any(|x| {
        gap_depth(before, x) >= WELL_DEPTH
            && played.covers.iter().any(|cell| cell.0 == x as i8)
            && better.cells.iter().all(|cell| cell.0 != x as i8)
    });
    let spends_rows = for_score
        && cleared > 0
        && !played.outcome.is_difficult()
        && better_cleared == 0
        && (better.covers.is_empty() || spin_slot(&better.outcome.board).is_some());
    let loses_slot = for_score
        && !played.outcome.is_spin_clear()
        && [before, &better.outcome.board].into_iter().all(|board| spin_slot(board).is_some())
        && spin_slot(&played.outcome.board).is_none();
    let more = |measure: fn(&Facts) -> u32| {
        u8::try_from(measure(&played).saturating_sub(measure(&better))).ok().filter(|&more| more > 0)
    };
    let higher = more(|facts| facts.stack.height);
    let pit =
        |least: u8| (played.pit >= least && played.pit > better.pit).then_some(Reason::DigsPit(played.pit));

    [
        (played.tops_out && !better.tops_out).then_some(Reason::TopsOut),
        blocks_well.then_some(Reason::BlocksWell),
        (better.outcome.is_spin_clear() && !played.outcome.is_spin_clear()).then_some(Reason::MissesSpin),
        more(|facts| facts.covers.len() as u32).map(|_| Reason::CoversHoles(played.covers.len() as u8)),
        (better_cleared > cleared).then_some(Reason::MissesClear(better_cleared)),
        loses_slot.then_some(Reason::LosesSlot),
        spends_rows.then_some(Reason::SpendsRows(cleared)),
        more(|facts| facts.buries).map(Reason::BuriesHoles),
        pit(WELL_DEPTH),
        // A single row says less than a rough surface does.
        higher.filter(|&rows| rows > 1).map(Reason::StacksHigher),
        more(|facts| facts.stack.roughness).map(Reason::Rougher),
        higher.map(Reason::StacksHigher),
        pit(2),
        more(|facts| facts.outcome.bottom as u32).map(Reason::LandsHigher),
    ]
    .into_iter()
    .flatten()
    .next()
    .unwrap_or(Reason::SuitsQueue)
}

/// What a player can see of one move.
struct Facts {
    outcome: AfterLock,
    stack: Features,
    cells: [Cell; 4],
    tops_out: bool,
    /// The empty cells that were open to the sky, and are under the piece once the rows have gone.
    covers: Vec<Cell>,
    /// The piece's cells that stay, above a hole that was there already.
    buries: u32,
    /// The deepest gap one column wide that it leaves.
    pit: u8,
}

impl Facts {
    fn of(position: &Position, choice: Choice) -> Self {
        let (before, outcome) = (&position.board, position.outcome(choice));
        let cells = position.setup.rules().cells(choice.placement.piece);
        let staying = || cells.into_iter().filter(|&(_, y)| outcome.full_rows >> y & 1 == 0);
        let surface = |x: i8| before.column_height(x as u8) as i8;
        let is_left_empty = |cell: Cell| !before.is_filled(cell) && !cells.contains(&cell);

        let mut covers: Vec<Cell> =
            staying().flat_map(|(x, top)| (surface(x)..top).map(move |y| (x, y))).collect();
        covers.retain(|&cell| is_left_empty(cell));
        covers.sort_unstable();
        covers.dedup();
        let buries = staying().filter(|&(x, top)| (0..surface(x).min(top)).any(|y| is_left_empty((x, y))));
        Self {
            stack: Features::of(&outcome.board),
            cells,
            tops_out: position.tops_out(choice),
            covers,
            buries: buries.count() as u32,
            pit: (0..before.width).map(|x| gap_depth(&outcome.board, x)).max().unwrap_or(0),
            outcome,
        }
    }
}

/// How far column `x` lies below the lower of its neighbours.
fn gap_depth(board: &Board, x: u8) -> u8 {
    let neighbours = [x.wrapping_sub(1), x + 1].into_iter().filter(|&side| side < board.width);
    neighbours.map(|side| board.column_height(side)).min().unwrap_or(0).saturating_sub(board.column_height(x))
}
