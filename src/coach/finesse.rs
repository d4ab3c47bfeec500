//! The fewest steering keys for a placement, and how a run compares.

use super::moves::Moves;
use super::protocol::Finesse;
use super::{Fewest, Motion, Placement, Surroundings};
use crate::engine::{Board, Button, Rules};

/// From the spawn, without gravity. `None` if the piece cannot get there.
pub fn fewest_keys(rules: &Rules, board: &Board, goal: Placement, half_turns: bool) -> Option<u32> {
    let start = Placement::plain(rules.enter(board, goal.piece.kind, 0)?);
    // A soft drop is free, but only for a tuck or a spin. Otherwise a slow kick off the floor that
    // saves a key would make a fault of textbook play.
    let route = [Motion::Straight, Motion::Free].into_iter().find_map(|motion| {
        Surroundings { rules, board, motion, half_turns }.route(start, goal, Fewest::Presses)
    })?;
    Some(route.keys.iter().filter(|&&(button, _)| button != Button::Down).count() as u32)
}

pub fn finesse(moves: Moves) -> Finesse {
    let mut total = Finesse::default();
    for played in moves {
        let (position, pressed) = (&played.position, played.lock.steering_keys);
        let fewest = fewest_keys(
            position.setup.rules(),
            &position.board,
            played.choice.placement,
            position.half_turns,
        )
        .unwrap_or(pressed);
        // A key still held from the last piece steers without a press; that earns no credit.
        total.keys_used += pressed.max(fewest);
        total.fewest_keys += fewest;
        total.faults += u32::from(pressed > fewest);
    }
    total
}
