//! A perfect clear that hints follow from piece to piece. A new glance at each might not find it again.

use engine::{Board, Mode, Position, QueuedPiece, RuleSet, Tetromino};

use super::{ClearReport, ClearSearch};
use crate::protocol::LivePosition;
use crate::{Choice, Placement};

/// The work that a hint may spend on looking.
const GLANCE: u32 = 50_000;

/// Each move, with the board that it is made on.
#[derive(Default)]
pub struct ClearPlan(Vec<(Board, Placement)>);

impl ClearPlan {
    /// A perfect clear with the pieces that the player can see, if a glance finds one. Only in Modern Zen,
    /// where there is time for any tuck.
    pub fn in_reach(position: &LivePosition) -> Option<Self> {
        let LivePosition { board, piece, held, may_hold, .. } =
            *Some(position).filter(|it| is_modern_zen(it))?;
        let empty = Position::empty(RuleSet::Modern);
        let queue = [empty.dealt(piece.kind)].into_iter().chain(position.previews.iter().copied()).collect();
        let mut search =
            ClearSearch::for_steps_when(&Position { board, queue, held, ..empty }, may_hold).ok()?;
        let ClearReport::Steps(steps) = search.go_on(GLANCE) else { return None };
        let moves: Vec<_> = steps.iter().map(|&step| Choice::from(step).placement).collect();
        Some(Self(boards_along(position, &moves)?.into_iter().zip(moves).collect()))
    }

    /// The move to make now, and how many are left with it. `None` if the player has left the plan.
    pub fn next_move(&self, position: &LivePosition) -> Option<(Choice, u8)> {
        let left = self.0.iter().skip_while(|(board, _)| *board != position.board);
        let moves: Vec<_> = left.map(|&(_, placement)| placement).collect();
        boards_along(position, &moves).filter(|_| is_modern_zen(position))?;
        Some((choice_for(position, moves[0]), moves.len() as u8))
    }
}

fn is_modern_zen(position: &LivePosition) -> bool {
    (position.setup.rule_set(), position.setup.mode()) == (RuleSet::Modern, Mode::Zen)
}

fn choice_for(position: &LivePosition, placement: Placement) -> Choice {
    Choice { hold: placement.piece.kind != position.piece.kind, placement }
}

/// The board before each move, if there is any and the player's keys can make them all.
fn boards_along(position: &LivePosition, moves: &[Placement]) -> Option<Vec<Board>> {
    // The held piece may be played last, in exchange for one that cannot be seen yet.
    let kind = if moves.last()?.piece.kind == Tetromino::O { Tetromino::I } else { Tetromino::O };
    let (mut unseen, mut at) =
        (std::iter::once(QueuedPiece { kind, facing: 0, paint: 0 }), Some(position.clone()));
    let mut boards = Vec::new();
    for &placement in moves {
        let position = at?;
        let choice = choice_for(&position, placement);
        position.start(choice.hold).filter(|start| start.piece.kind == placement.piece.kind)?;
        position.plain_route(choice, true)?;
        boards.push(position.board);
        at = position.after(choice, &mut unseen);
    }
    Some(boards)
}
