//! The queue and the hold, as people type them.

use encoding::typed::{is_invisible, normalised};
use engine::{Deal, Position, QueuedPiece, Rules, Tetromino};

use super::Drawing;
use crate::screens::editor::words::EditError;

const SEPARATORS: &str = ",.;:-_/|>[]()\"'、。→·";

impl Drawing {
    /// Letters in either case. In Colour a digit after one is its clockwise turns.
    pub fn set_queue(&mut self, typed: &str) -> Result<(), EditError> {
        let mut queue = typed_pieces(self.position(), typed)?;
        // Colour's paints are not typed, so pieces that stay keep theirs.
        let is_same =
            |(new, old): &(&mut QueuedPiece, &QueuedPiece)| (new.kind, new.facing) == (old.kind, old.facing);
        queue.iter_mut().zip(&self.position().queue).filter(is_same).for_each(|(new, old)| *new = *old);
        self.edit(|page| page.set_queue(queue));
        Ok(())
    }

    /// One letter, or none.
    pub fn set_hold(&mut self, typed: &str) -> Result<(), EditError> {
        let held = match typed_pieces(self.position(), typed)?[..] {
            [] => None,
            _ if !self.position().rules().hold => return Err(EditError::NoHold),
            [held] => Some(held),
            _ => return Err(EditError::ManyHeld),
        };
        self.edit(|page| page.position.held = held);
        Ok(())
    }
}

fn typed_pieces(position: &Position, typed: &str) -> Result<Vec<QueuedPiece>, EditError> {
    let (mut pieces, rules): (Vec<QueuedPiece>, _) = (Vec::new(), position.rules());
    for letter in normalised(typed).chars().filter(|&c| !is_invisible(c) && !SEPARATORS.contains(c)) {
        let plain = letter.to_ascii_uppercase();
        match (Tetromino::of_letter(plain), plain.to_digit(4), pieces.last_mut()) {
            (Some(kind), ..) => pieces.push(position.dealt(kind)),
            (_, Some(turns), Some(last)) if rules.deal == Deal::Scattered => {
                last.facing = turns as u8 % rules.facings(last.kind);
            }
            _ => return Err(EditError::NotAPiece(letter)),
        }
        if pieces.len() > Position::MOST_PIECES {
            return Err(EditError::LongQueue);
        }
    }
    Ok(pieces)
}

/// Each kind and facing that the rules may deal.
pub fn any_first(rules: &Rules) -> impl Iterator<Item = (Tetromino, u8)> {
    let facings = |kind| if rules.deal == Deal::Scattered { rules.facings(kind) } else { 1 };
    Tetromino::ALL.into_iter().flat_map(move |kind| (0..facings(kind)).map(move |facing| (kind, facing)))
}
