//! A puzzle part of the way through, and the moves from there.

use engine::{Board, Button, QueuedPiece, Tetromino, Turn};

use super::bound::cells_needed;
use super::progress::{GoalProgress, JudgedLock};
use super::tracker::without_full_rows;
use super::{Puzzle, PuzzleGoal, PuzzleStatus};
use crate::{AfterLock, Fewest, Keystroke, Motion, Placement, Stride, Surroundings, placements_by};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dexterity {
    /// Quarter turns, and soft drop only all the way.
    Plain,
    /// All that the engine allows.
    Any,
}

impl Dexterity {
    fn motion(self) -> Motion {
        if self == Self::Plain { Motion::Sinking { depth: 0, stride: Stride::One } } else { Motion::Free }
    }
}

#[derive(Clone, Copy)]
pub struct PuzzleNode<'a> {
    pub puzzle: &'a Puzzle,
    pub board: Board,
    pub progress: GoalProgress,
    queue: &'a [QueuedPiece],
    held: Option<QueuedPiece>,
}

/// A piece that can be played now.
#[derive(Clone, Copy)]
pub struct PieceInHand<'a> {
    pub by_hold: bool,
    pub start: Placement,
    /// Without that piece.
    node: PuzzleNode<'a>,
}

impl<'a> PuzzleNode<'a> {
    pub fn start(puzzle: &'a Puzzle) -> Self {
        let (position, progress) =
            (&puzzle.position, GoalProgress { pieces_left: puzzle.pieces(), ..GoalProgress::default() });
        Self {
            puzzle,
            board: without_full_rows(position.board),
            progress,
            queue: &position.queue,
            held: position.held,
        }
    }

    /// The falling piece, and then the one that Hold brings if that is of another kind.
    pub fn hands(&self) -> impl Iterator<Item = PieceInHand<'a>> + use<'a> {
        let rules = self.puzzle.position.rules();
        let hand = |by_hold, dealt: QueuedPiece, queue, held| {
            let start = Placement::plain(rules.enter(&self.board, dealt.kind, dealt.facing)?);
            Some(PieceInHand { by_hold, start, node: Self { queue, held, ..*self } })
        };
        let (falling, other) = match (self.queue, self.held) {
            ([], held) => (held.and_then(|held| hand(false, held, &[], None)), None),
            ([first, rest @ ..], held) => {
                let brought =
                    held.map(|held| (held, rest)).or(rest.split_first().map(|(&it, rest)| (it, rest)));
                let brought = brought.filter(|(it, _)| rules.hold && it.kind != first.kind);
                (
                    hand(false, *first, rest, held),
                    brought.and_then(|(it, rest)| hand(true, it, rest, Some(*first))),
                )
            }
        };
        falling.into_iter().chain(falling.and(other))
    }

    pub fn cells_needed(&self) -> u32 {
        cells_needed(self.puzzle.goal, &self.board, &self.progress)
    }

    /// False only if the goal is surely out of reach.
    pub fn has_hope(&self) -> bool {
        let within_reach = self.held.iter().chain(self.queue).take(self.progress.pieces_left as usize + 1);
        let has = |kind| within_reach.clone().any(|it| it.kind == kind);
        self.cells_needed() <= 4 * self.progress.pieces_left
            && match self.puzzle.goal {
                PuzzleGoal::Quad => has(Tetromino::I),
                PuzzleGoal::Spin(_) => has(Tetromino::T),
                _ => true,
            }
    }

    /// Equal for nodes from which the same can be done.
    pub fn fingerprint(&self) -> u64 {
        let GoalProgress { pieces_left, streak, keys, attack, last_was_difficult, .. } = self.progress;
        let held = self.held.map_or(0, |it| 1 + it.kind as u32);
        let stack = self.board.rows[..self.board.stack_height().into()].iter().map(|&row| row.into());
        let numbers =
            [pieces_left, streak, keys, attack, last_was_difficult.into(), held].into_iter().chain(stack);
        numbers.fold(1, |hash: u64, it| {
            (hash ^ u64::from(it)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
        })
    }
}

impl<'a> PieceInHand<'a> {
    pub fn placements(&self, dexterity: Dexterity) -> Vec<Placement> {
        let Surroundings { rules, board, motion, half_turns } = self.surroundings(dexterity);
        let mut found = placements_by(Turn::all(half_turns), rules, board, self.start, motion);
        // A spin that earns nothing would only make the keys harder.
        if !matches!(self.node.puzzle.goal, PuzzleGoal::Spin(_) | PuzzleGoal::Cancel(_)) {
            found.iter_mut().for_each(|it| *it = Placement::plain(it.piece));
        }
        found
    }

    /// The keys that are easiest to follow, or the fewest where the goal counts them. Without Hold and hard drop.
    pub fn keys_to(&self, placement: Placement, dexterity: Dexterity) -> Option<Vec<Keystroke>> {
        let around = self.surroundings(dexterity);
        let ways = match (self.node.puzzle.goal, dexterity) {
            (PuzzleGoal::Keys(_), Dexterity::Plain) => {
                [(Motion::Straight, Fewest::Presses), (around.motion, Fewest::Presses)]
            }
            (PuzzleGoal::Keys(_), Dexterity::Any) => [(around.motion, Fewest::Presses); 2],
            _ => [(around.motion, Fewest::PlainSteps { down_locks: false }), (around.motion, Fewest::Steps)],
        };
        let route = |(motion, fewest)| Surroundings { motion, ..around }.route(self.start, placement, fewest);
        Some(ways.into_iter().find_map(route)?.keys)
    }

    pub fn play(&self, placement: Placement, dexterity: Dexterity) -> (PuzzleNode<'a>, PuzzleStatus) {
        let (mut node, goal, rules) = (self.node, self.node.puzzle.goal, self.node.puzzle.position.rules());
        let AfterLock { board, full_rows, cleared, .. } = AfterLock::of(rules, &node.board, placement);
        let keys =
            if matches!(goal, PuzzleGoal::Keys(_)) { self.keys_to(placement, dexterity) } else { None };
        let lock = JudgedLock {
            before: &self.node.board,
            after: &board,
            full_rows,
            clear: node.progress.clear_of(rules, cleared, placement.spin, &board),
            keys: keys.iter().flatten().filter(|key| key.0 != Button::SoftDrop).count() as u32,
            tops_out: rules.tops_out(placement.piece, &board),
        };
        let status = node.progress.count(goal, &lock);
        node.board = board;
        (node, status)
    }

    fn surroundings(&self, dexterity: Dexterity) -> Surroundings<'_> {
        let rules = self.node.puzzle.position.rules();
        let half_turns = dexterity == Dexterity::Any && rules.has_half_turn();
        Surroundings { rules, board: &self.node.board, motion: dexterity.motion(), half_turns }
    }
}
