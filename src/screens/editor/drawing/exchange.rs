//! A drawing from a fumen, and as one.

use std::sync::Arc;

use engine::{Position, RuleSet, Tetromino};
use fumen::{FumenCell, FumenError, FumenField, FumenPage, Quiz, Unwritable, WIDTH};

use super::page::piece_on;
use super::{Drawing, Page};

impl Drawing {
    /// The first fumen in `text`, under Modern's rules, whose hidden rows have room for all of its field.
    pub fn of_fumen(text: &str) -> Result<Self, FumenError> {
        Ok(Self::of_pages(fumen::read(text)?.into_iter().map(page_of)))
    }

    /// Every page.
    pub fn fumen(&self) -> Result<String, Unwritable> {
        let pages = self.pages().zip(1..).map(|(page, number)| fumen_page_of(page, number));
        fumen::write(&pages.collect::<Result<Vec<_>, _>>()?)
    }

    /// This page alone.
    pub fn page_fumen(&self) -> Result<String, Unwritable> {
        fumen::write(&[fumen_page_of(self.page(), 1)?])
    }
}

fn page_of(page: FumenPage) -> Page {
    let FumenPage { field, piece, comment: note, locks, rises, mirrors, has_classic_colours } = page;
    let mut position = field.position();
    if let Some(quiz) = Quiz::parse(&note) {
        position.held = quiz.held.map(|kind| position.dealt(kind));
        position.queue = playable(&quiz).iter().map(|&kind| position.dealt(kind)).collect();
    }
    Page {
        position,
        piece,
        bag: None,
        garbage: field.garbage,
        note,
        locks,
        rises,
        mirrors,
        has_classic_colours,
    }
}

/// The rest of a longer quiz stays in the note, and comes into the queue on later pages.
fn playable<'a>(quiz: &'a Quiz) -> &'a [Tetromino] {
    &quiz.queue[..quiz.queue.len().min(Position::MOST_PIECES)]
}

fn fumen_page_of(page: &Page, number: usize) -> Result<FumenPage, Unwritable> {
    let Page { ref position, piece, garbage, locks, rises, mirrors, has_classic_colours, .. } = *page;
    if usize::from(position.board.width) != WIDTH {
        return Err(Unwritable::TooWide);
    }
    let mut field = FumenField { garbage, ..FumenField::default() };
    for ((x, y), paint) in page.painted() {
        let kind = Tetromino::ALL.get(usize::from(paint).wrapping_sub(1));
        let row = field.rows.get_mut(y as usize).ok_or(Unwritable::TooHigh { page: number })?;
        row[x as usize] = kind.map_or(FumenCell::Grey, |&kind| FumenCell::Of(kind));
    }
    let piece = match position.rule_set {
        RuleSet::Modern => piece,
        _ => piece.and_then(|it| piece_on(RuleSet::Modern.latest(), it.kind, position.rules().cells(it))),
    };
    Ok(FumenPage { field, piece, comment: comment_of(page), locks, rises, mirrors, has_classic_colours })
}

/// The note as it came, unless the queue or the hold has changed since.
fn comment_of(page: &Page) -> Arc<str> {
    let queue = page.position.queue.iter().map(|it| it.kind).collect();
    let quiz = Quiz { held: page.position.held.map(|it| it.kind), queue, more: page.comment() };
    let is_unchanged =
        Quiz::parse(&page.note).is_some_and(|old| old.held == quiz.held && playable(&old) == quiz.queue);
    if is_unchanged { page.note.clone() } else { quiz.text().into() }
}
