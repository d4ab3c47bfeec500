//! Whether a queue can build an opener, with Hold.
//!
//! Not every player has Rotate 180, so a solution never needs it. But a try goes on for as long as Rotate 180
//! could finish the opener.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use coach::{Choice, Placement};
use engine::{Game, Lock, Tetromino};

use super::{Opener, OpenerError, Placed, rules};

/// The most sets of placed pieces that one search looks at, which keeps it within a frame or two.
const MOST_STATES: usize = 3000;

pub struct Solver {
    opener: Opener,
    /// The targets that can be filled next, after each set that has been met, with and without Rotate 180.
    moves: HashMap<(Placed, bool), Moves>,
}

/// Targets, by their numbers, each with its way in.
type Moves = Arc<[(usize, Placement)]>;

/// What was wrong with a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The opener has no more pieces of its kind.
    NotWanted,
    Misplaced,
    /// It is in its place, but made no T-spin of this many rows.
    NotSpun(u8),
    /// It is in its place, but the pieces that follow can no longer all reach theirs.
    DeadEnd,
}

impl Solver {
    pub fn new(opener: Opener) -> Self {
        Self { opener, moves: HashMap::new() }
    }

    pub fn opener(&self) -> &Opener {
        &self.opener
    }

    /// The moves that build it. The game must go on after `queue`, so that a held piece can be played last.
    pub fn solve(&mut self, queue: &[Tetromino]) -> Option<Vec<Choice>> {
        let mut moves = self.search(0, None, queue, false, &mut HashSet::new())?;
        moves.reverse();
        Some(moves)
    }

    /// `game` has just had `lock`, after those that were `placed`. Gives those that are placed now.
    pub fn judge(&mut self, placed: Placed, lock: &Lock, game: &Game) -> Result<Placed, Miss> {
        let (kind, cells) = (lock.piece.kind, Placement::plain(lock.piece).footprint(rules()));
        let mut left = self.opener.left(placed);
        left.retain(|(_, target)| target.kind == kind);
        let miss = if left.is_empty() { Miss::NotWanted } else { Miss::Misplaced };
        let &(index, target) = left.iter().find(|(_, target)| target.cells == cells).ok_or(miss)?;
        if target.rows_spun(self.opener.board(placed), lock.clear.spin) < target.spin_rows {
            return Err(Miss::NotSpun(target.spin_rows));
        }
        let coming = game.falling_dealt().into_iter().chain(game.coming()).take(self.opener.targets.len());
        let (queue, held): (Vec<_>, _) =
            (coming.map(|it| it.kind).collect(), game.held_piece().map(|it| it.kind));
        let (placed, mut failed) = (placed | 1 << index, HashSet::new());
        // A search that was cut short has proved nothing.
        let may_go_on =
            self.search(placed, held, &queue, true, &mut failed).is_some() || failed.len() >= MOST_STATES;
        may_go_on.then_some(placed).ok_or(Miss::DeadEnd)
    }

    /// Some order in which the pieces can be placed.
    pub(super) fn any_order(&mut self) -> Result<Vec<Tetromino>, OpenerError> {
        let (mut open, mut seen) = (vec![(0, Vec::new())], HashSet::new());
        while let Some((placed, order)) = open.pop() {
            if placed == self.opener.all() {
                return Ok(order);
            }
            if seen.len() >= MOST_STATES {
                return Err(OpenerError::TooIntricate);
            }
            for &(index, placement) in self.moves(placed, false).iter().rev() {
                if seen.insert(placed | 1 << index) {
                    open.push((placed | 1 << index, [&order[..], &[placement.piece.kind]].concat()));
                }
            }
        }
        Err(OpenerError::Unbuildable)
    }

    /// The moves come last first. What is left of the queue follows from the first two, so they name a state.
    fn search(
        &mut self,
        placed: Placed,
        held: Option<Tetromino>,
        queue: &[Tetromino],
        half_turns: bool,
        failed: &mut HashSet<(Placed, Option<Tetromino>)>,
    ) -> Option<Vec<Choice>> {
        if placed == self.opener.all() {
            return Some(Vec::new());
        }
        if failed.len() >= MOST_STATES || !failed.insert((placed, held)) {
            return None;
        }
        let (falling, rest) = (queue.first().copied(), queue.get(1..).unwrap_or_default());
        let with_hold = match held {
            Some(_) => (true, held, falling, rest),
            None => (true, rest.first().copied(), falling, rest.get(1..).unwrap_or_default()),
        };
        let moves = self.moves(placed, half_turns);
        for (hold, kind, held, rest) in [(false, falling, held, rest), with_hold] {
            for &(index, placement) in moves.iter().filter(|(_, it)| Some(it.piece.kind) == kind) {
                if let Some(mut later) = self.search(placed | 1 << index, held, rest, half_turns, failed) {
                    later.push(Choice { hold, placement });
                    return Some(later);
                }
            }
        }
        None
    }

    fn moves(&mut self, placed: Placed, half_turns: bool) -> Moves {
        let opener = &self.opener;
        let find = || {
            let board = opener.board(placed);
            let open = opener.left(placed).into_iter().filter_map(|(index, target)| {
                let way = target.way_in(&board, half_turns)?;
                (target.rows_spun(board, way.spin) >= target.spin_rows).then_some((index, way))
            });
            open.collect()
        };
        self.moves.entry((placed, half_turns)).or_insert_with(find).clone()
    }
}
