//! Whether a puzzle falls to a player who does not think ahead.

use super::node::{Dexterity, PuzzleNode};
use super::{Puzzle, PuzzleStatus};
use crate::{AfterLock, Placement};

impl Puzzle {
    /// Whether it is solved without Hold by putting each piece where it leaves the fewest covered cells and then
    /// lies lowest, or where it clears the most rows. Every such choice is tried, ties included.
    pub fn is_obvious(&self) -> bool {
        has_obvious_line(&PuzzleNode::start(self))
    }
}

fn has_obvious_line(node: &PuzzleNode) -> bool {
    let Some(hand) = node.hands().next().filter(|_| node.has_hope()) else { return false };
    let ranks = |placement: Placement| {
        let after = AfterLock::of(node.puzzle.position.rules(), &node.board, placement);
        let tidiness = (after.board.holes(), after.bottom + after.top);
        (placement, tidiness, (4 - after.cleared, tidiness))
    };
    let ranked: Vec<_> = hand.placements(Dexterity::Plain).into_iter().map(ranks).collect();
    let (tidiest, greediest) = (ranked.iter().map(|it| it.1).min(), ranked.iter().map(|it| it.2).min());
    let mut obvious = ranked.iter().filter(|it| Some(it.1) == tidiest || Some(it.2) == greediest);
    obvious.any(|&(placement, ..)| match hand.play(placement, Dexterity::Plain) {
        (next, PuzzleStatus::Going) => has_obvious_line(&next),
        (_, status) => status == PuzzleStatus::Solved,
    })
}
