//! A search that goes on a little at a time, from the lowest clear to the tallest.

use engine::{Bag, Deal, Position, QueuedPiece, Tetromino};

use super::builder::Builder;
use super::grid::Grid;
use super::queues::{bag_after, likelihood};
use super::stock::{Holding, Stock};
use super::tiler::Tiler;
use super::{ClearChance, ClearReport, Queues, Unsearchable, most_rows};
use crate::Placement;
use crate::protocol::MadeMove;

/// A chance is for a clear of up to this many rows, unless the stack or the given queue calls for more.
const USUAL_ROWS: u8 = 4;

/// ```
/// use coach::perfect::{ClearReport, ClearSearch};
/// use engine::{RuleSet, Position};
///
/// let opener = "#####...../######..../#######.../######....";
/// let position = Position::parse(RuleSet::Modern, opener, "", "I").unwrap();
/// let report = ClearSearch::for_chance(&position, None).unwrap().finish();
/// let ClearReport::Chance(chance) = report else { panic!("{report:?}") };
/// assert_eq!((chance.solved, chance.queues, chance.rows), (711, 840, 4));
/// ```
pub struct ClearSearch {
    /// Those still to search, the tallest first.
    grids: Vec<Grid>,
    under_way: Option<(Stock, Tiler, Builder)>,
    unsolved: Vec<Vec<Tetromino>>,
    holding: Holding,
    /// The position, if its steps are wanted and not a count.
    given: Option<Position>,
    queues: u32,
    deal: Deal,
    /// That of all the queues.
    whole_likelihood: f64,
    assumed_bag: Option<Vec<Tetromino>>,
    rows: u8,
    whole_effort: u64,
    found: Option<Vec<MadeMove>>,
}

impl ClearSearch {
    /// Looks for a clear with the position's own pieces.
    pub fn for_steps(position: &Position) -> Result<Self, Unsearchable> {
        Self::for_steps_when(position, true)
    }

    /// The same, but a step may need Rotate 180.
    pub fn for_steps_with_half_turns(position: &Position) -> Result<Self, Unsearchable> {
        let mut search = Self::for_steps(position)?;
        search.grids.iter_mut().for_each(|grid| grid.half_turns = true);
        Ok(search)
    }

    pub(super) fn for_steps_when(position: &Position, may_hold: bool) -> Result<Self, Unsearchable> {
        let (rows, known) = (most_rows(position.rules()), known_pieces(position));
        let grids = grids(position, rows)?;
        if let Some(lowest) = grids.first().filter(|lowest| lowest.pieces() > known.len()) {
            return Err(Unsearchable::TooFewPieces { missing: (lowest.pieces() - known.len()) as u8 });
        }
        let holding = match (position.rules().hold, may_hold) {
            (false, _) => Holding::Never,
            (true, true) => Holding::Always,
            (true, false) => Holding::AfterFirst,
        };
        let search = Self::new(grids, Queues::only(&known), position.rules().deal, holding, rows);
        Ok(Self { given: Some(position.clone()), ..search })
    }

    /// Counts the ways for the position's queue to go on that have a clear. The queue starts a bag, and the
    /// held piece is from an earlier one, unless `bag` tells what the bag still holds after the queue.
    pub fn for_chance(position: &Position, bag: Option<Bag>) -> Result<Self, Unsearchable> {
        let (rules, known) = (position.rules(), known_pieces(position));
        let mut grids = grids(position, most_rows(rules))?;
        let is_meant = |grid: &&Grid| grid.height <= USUAL_ROWS || grid.pieces() <= known.len();
        grids.truncate(grids.iter().filter(is_meant).count().max(1));
        let rows = grids.last().map_or(most_rows(rules), |tallest| tallest.height);
        let length = grids.last().map_or(0, |tallest| tallest.pieces() + usize::from(rules.hold));
        let dealt: Vec<_> = match bag {
            Some(bag) => Tetromino::ALL.into_iter().filter(|&kind| !bag.has(kind)).collect(),
            None => position.queue.iter().map(|it| it.kind).collect(),
        };
        let unknown = length.saturating_sub(known.len());
        let holding = if rules.hold { Holding::Always } else { Holding::Never };
        let queues = Queues::only(&known[..known.len().min(length)]).then_dealt(rules.deal, &dealt, unknown);
        let too_many =
            || Unsearchable::TooManyQueues { missing: Queues::to_give(rules.deal, &dealt, unknown) };
        let search = Self::new(grids, queues.ok_or_else(too_many)?, rules.deal, holding, rows);
        let is_assumed = rules.deal == Deal::Bag && bag.is_none() && unknown > 0;
        Ok(Self { assumed_bag: is_assumed.then(|| bag_after(&dealt)), ..search })
    }

    /// Counts the `queues` that clear the position's board within its lowest `rows`, full ones included.
    pub fn over(position: &Position, rows: u8, holds: bool, queues: Queues) -> Result<Self, Unsearchable> {
        let most_rows = most_rows(position.rules());
        let open_rows = rows.saturating_sub(position.clone().remove_full_rows() as u8);
        if open_rows > most_rows {
            return Err(Unsearchable::TooHigh { most_rows });
        }
        let holding = if holds { Holding::Always } else { Holding::Never };
        Ok(Self::new(grids(position, open_rows)?, queues, position.rules().deal, holding, rows))
    }

    fn new(mut grids: Vec<Grid>, queues: Queues, deal: Deal, holding: Holding, rows: u8) -> Self {
        grids.retain(|grid| grid.pieces() <= queues.length());
        grids.reverse();
        Self {
            whole_effort: grids.iter().map(effort).sum(),
            grids,
            under_way: None,
            queues: queues.count() as u32,
            deal,
            whole_likelihood: likelihood(deal, &queues.0),
            assumed_bag: None,
            unsolved: queues.0,
            holding,
            given: None,
            rows,
            found: None,
        }
    }

    /// Does about `budget` steps of work. Once it has its answer, it gives that again.
    pub fn go_on(&mut self, mut budget: u32) -> ClearReport {
        while let Some(grid) = self.grids.last() {
            let (stock, tiler, builder) = self.under_way.get_or_insert_with(|| {
                let stock = Stock::new(std::mem::take(&mut self.unsolved), grid.pieces(), self.holding);
                let tiler = Tiler::new(grid, &stock);
                (stock, tiler, Builder::new(*grid))
            });
            while let Some(cover) = tiler.next_cover(stock, &mut budget) {
                let Some(solved) = builder.solvers(cover, stock, &mut budget).map(Vec::from) else {
                    continue;
                };
                self.found = self.given.as_ref().map(|position| steps(position, builder.moves(cover, stock)));
                stock.strike(&solved);
                if stock.count_unsolved() == 0 {
                    self.grids.clear();
                    return self.answer();
                }
            }
            if !tiler.is_done() {
                let ahead = self.grids.iter().map(effort).sum::<u64>() - tiler.progress(effort(grid));
                return ClearReport::Searching { percent: (99 - 99 * ahead / self.whole_effort) as u8 };
            }
            self.unsolved = stock.take_unsolved();
            self.under_way = None;
            self.grids.pop();
        }
        self.answer()
    }

    pub fn finish(mut self) -> ClearReport {
        loop {
            match self.go_on(u32::MAX) {
                ClearReport::Searching { .. } => {}
                answer => return answer,
            }
        }
    }

    fn answer(&self) -> ClearReport {
        match (&self.found, &self.given) {
            (Some(steps), _) => ClearReport::Steps(steps.clone()),
            (None, Some(_)) => ClearReport::NoClear { rows: self.rows },
            (None, None) => ClearReport::Chance(self.chance()),
        }
    }

    fn chance(&self) -> ClearChance {
        let solved_likelihood = self.whole_likelihood - likelihood(self.deal, &self.unsolved);
        ClearChance {
            solved: self.queues - self.unsolved.len() as u32,
            queues: self.queues,
            rows: self.rows,
            in_10_000: (10_000.0 * solved_likelihood / self.whole_likelihood).round() as u32,
            assumed_bag: self.assumed_bag.clone(),
        }
    }
}

/// A grid's share of the progress: each piece makes a search about four times as long.
fn effort(grid: &Grid) -> u64 {
    1 << (20 + 2 * grid.pieces())
}

/// Each height up to `rows` that leaves a whole number of pieces to place, the lowest first.
fn grids(position: &Position, rows: u8) -> Result<Vec<Grid>, Unsearchable> {
    let (rules, mut position) = (position.rules(), position.clone());
    let (board, empty) = (position.board, rules.empty_board());
    if (board.width, board.height) != (empty.width, empty.height)
        || board.rows.iter().any(|&row| row > empty.full_row())
    {
        return Err(Unsearchable::Malformed);
    }
    position.remove_full_rows();
    let (stack, most_rows) = (position.board.stack_height(), most_rows(rules));
    if stack > most_rows {
        return Err(Unsearchable::TooHigh { most_rows });
    }
    let grids = (stack.max(1)..=rows).map(|height| Grid::new(rules, &position.board, height));
    Ok(grids.filter(|grid| (grid.all ^ grid.stack).count_ones() % 4 == 0).collect())
}

/// A held piece is as good as one that is second in the queue, with Hold empty.
fn known_pieces(position: &Position) -> Vec<Tetromino> {
    let (first, rest) = position.queue.split_at(position.queue.len().min(1));
    let held = position.held.iter().filter(|_| position.rules().hold);
    first.iter().chain(held).chain(rest).map(|it| it.kind).collect()
}

/// Adds the presses of Hold.
fn steps(position: &Position, moves: Vec<Placement>) -> Vec<MadeMove> {
    let (mut queue, mut held) = (position.queue.iter().copied(), position.held);
    let step = |Placement { piece, spin }| {
        let falling: Option<QueuedPiece> = queue.next();
        let hold = falling.is_some_and(|it| it.kind != piece.kind);
        if hold && std::mem::replace(&mut held, falling).is_none() {
            queue.next();
        }
        MadeMove { hold, piece, spin }
    };
    moves.into_iter().map(step).collect()
}
