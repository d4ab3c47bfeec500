//! A drawing from a fumen, and as one.

use std::sync::Arc;

use super::sheet::piece_on;
use super::{Drawing, Sheet};
use engine::{Kind, RuleSet, START_LINE_PAINT, Sketch};
use fumen::{self, FumenCell, FumenFault, FumenField, FumenPage, Quiz, Unwritable, WIDTH};

impl Drawing {
    /// The first fumen in `text`, under Modern's rules, whose hidden rows have room for all of its field.
    pub fn of_fumen(text: &str) -> Result<Self, FumenFault> {
        Ok(Self::of_sheets(fumen::read(text)?.into_iter().map(sheet_of)))
    }

    /// Every page.
    pub fn fumen(&self) -> Result<String, Unwritable> {
        let pages = self.pages().zip(1..).map(|(sheet, number)| page_of(sheet, number));
        fumen::write(&pages.collect::<Result<Vec<_>, _>>()?)
    }

    /// This page alone.
    pub fn page_fumen(&self) -> Result<String, Unwritable> {
        fumen::write(&[page_of(self.page(), 1)?])
    }
}

fn sheet_of(page: FumenPage) -> Sheet {
    let FumenPage { field, piece, comment: note, locks, rises, mirrors } = page;
    let mut sketch = Sketch::empty(RuleSet::Modern);
    for (y, row) in (0..).zip(field.rows) {
        for (x, cell) in (0..).zip(row) {
            match cell {
                FumenCell::Empty => {}
                FumenCell::Of(kind) => sketch.paint((x, y), Some(1 + kind as u8)),
                FumenCell::Grey => sketch.paint((x, y), Some(START_LINE_PAINT)),
            }
        }
    }
    if let Some(quiz) = Quiz::parse(&note) {
        sketch.held = quiz.held.map(|kind| sketch.dealt(kind));
        sketch.queue = playable(&quiz).iter().map(|&kind| sketch.dealt(kind)).collect();
    }
    Sheet { sketch, piece, bag: None, garbage: field.garbage, note, locks, rises, mirrors }
}

/// The rest of a longer quiz stays in the note, and comes into the queue on later pages.
fn playable<'a>(quiz: &'a Quiz) -> &'a [Kind] {
    &quiz.queue[..quiz.queue.len().min(Sketch::MOST_PIECES)]
}

fn page_of(sheet: &Sheet, number: usize) -> Result<FumenPage, Unwritable> {
    let Sheet { ref sketch, piece, garbage, locks, rises, mirrors, .. } = *sheet;
    if usize::from(sketch.board.width) != WIDTH {
        return Err(Unwritable::TooWide);
    }
    let mut field = FumenField { garbage, ..FumenField::default() };
    for ((x, y), paint) in sheet.painted() {
        let kind = Kind::ALL.get(usize::from(paint).wrapping_sub(1));
        let row = field.rows.get_mut(y as usize).ok_or(Unwritable::TooHigh { page: number })?;
        row[x as usize] = kind.map_or(FumenCell::Grey, |&kind| FumenCell::Of(kind));
    }
    let piece = match sketch.rule_set {
        RuleSet::Modern => piece,
        _ => piece.and_then(|it| piece_on(RuleSet::Modern.latest(), it.kind, sketch.rules().cells(it))),
    };
    Ok(FumenPage { field, piece, comment: comment_of(sheet), locks, rises, mirrors })
}

/// The note as it came, unless the queue or the hold has changed since.
fn comment_of(sheet: &Sheet) -> Arc<str> {
    let queue = sheet.sketch.queue.iter().map(|it| it.kind).collect();
    let quiz = Quiz { held: sheet.sketch.held.map(|it| it.kind), queue, more: sheet.comment() };
    let is_unchanged =
        Quiz::parse(&sheet.note).is_some_and(|old| old.held == quiz.held && playable(&old) == quiz.queue);
    if is_unchanged { sheet.note.clone() } else { quiz.text().into() }
}
