//! The queue and the hold, as people type them.

use super::Drawing;
use crate::screens::editor::words::EditFault;
use encoding::typed::{is_invisible, normalised};
use engine::{Deal, Dealt, Kind, Rules, Sketch};

const SEPARATORS: &str = ",.;:-_/|>[]()\"'、。→·";

impl Drawing {
    /// Letters in either case. In Colour a digit after one is its clockwise turns.
    pub fn set_queue(&mut self, typed: &str) -> Result<(), EditFault> {
        let mut queue = typed_pieces(self.sketch(), typed)?;
        // Colour's paints are not typed, so pieces that stay keep theirs.
        let is_same = |(new, old): &(&mut Dealt, &Dealt)| (new.kind, new.facing) == (old.kind, old.facing);
        queue.iter_mut().zip(&self.sketch().queue).filter(is_same).for_each(|(new, old)| *new = *old);
        self.edit(|sheet| sheet.set_queue(queue));
        Ok(())
    }

    /// One letter, or none.
    pub fn set_hold(&mut self, typed: &str) -> Result<(), EditFault> {
        let held = match typed_pieces(self.sketch(), typed)?[..] {
            [] => None,
            _ if !self.sketch().rules().hold => return Err(EditFault::NoHold),
            [held] => Some(held),
            _ => return Err(EditFault::ManyHeld),
        };
        self.edit(|sheet| sheet.sketch.held = held);
        Ok(())
    }
}

fn typed_pieces(sketch: &Sketch, typed: &str) -> Result<Vec<Dealt>, EditFault> {
    let (mut pieces, rules): (Vec<Dealt>, _) = (Vec::new(), sketch.rules());
    for letter in normalised(typed).chars().filter(|&c| !is_invisible(c) && !SEPARATORS.contains(c)) {
        let plain = letter.to_ascii_uppercase();
        match (Kind::of_letter(plain), plain.to_digit(4), pieces.last_mut()) {
            (Some(kind), ..) => pieces.push(sketch.dealt(kind)),
            (_, Some(turns), Some(last)) if rules.deal == Deal::Scattered => {
                last.facing = turns as u8 % rules.facings(last.kind);
            }
            _ => return Err(EditFault::NotAPiece(letter)),
        }
        if pieces.len() > Sketch::MOST_PIECES {
            return Err(EditFault::LongQueue);
        }
    }
    Ok(pieces)
}

/// Each kind and facing that the rules may deal.
pub fn any_first(rules: &Rules) -> impl Iterator<Item = (Kind, u8)> {
    let facings = |kind| if rules.deal == Deal::Scattered { rules.facings(kind) } else { 1 };
    Kind::ALL.into_iter().flat_map(move |kind| (0..facings(kind)).map(move |facing| (kind, facing)))
}
