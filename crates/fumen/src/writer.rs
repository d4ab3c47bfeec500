//! From pages to v115 text.

use super::digits::{ALPHABET, wraps_before};
use super::{
    FumenField, FumenPage, MOST_CHARACTERS, MOST_COMMENT, MOST_PAGES, ROWS, Unwritable, WIDTH, action,
    comment, quiz,
};

const CELLS: usize = (ROWS + 1) * WIDTH;

/// It writes nothing that [`read`](super::read) would refuse.
pub fn write(pages: &[FumenPage]) -> Result<String, Unwritable> {
    match pages.len() {
        0 => return Err(Unwritable::Empty),
        1..=MOST_PAGES => {}
        _ => return Err(Unwritable::TooManyPages),
    }
    let mut writer = PageWriter::default();
    for (index, page) in pages.iter().enumerate() {
        writer.page(page, pages[..index].last(), index + 1)?;
        if writer.digits.len() > MOST_CHARACTERS {
            return Err(Unwritable::TooLong);
        }
    }
    let mut text = String::from("v115@");
    for (index, &digit) in writer.digits.iter().enumerate() {
        text.extend(wraps_before(index).then_some('?'));
        text.push(ALPHABET[usize::from(digit)].into());
    }
    Some(text).filter(|text| text.len() <= MOST_CHARACTERS).ok_or(Unwritable::TooLong)
}

#[derive(Default)]
struct PageWriter {
    digits: Vec<u8>,
    /// The digit that counts the pages whose field has not changed, while they last.
    repeats_at: Option<usize>,
}

impl PageWriter {
    fn page(&mut self, page: &FumenPage, last: Option<&FumenPage>, number: usize) -> Result<(), Unwritable> {
        if page.piece.is_some_and(|piece| !FumenField::has_room_for(piece)) {
            return Err(Unwritable::TooHigh { page: number });
        }
        self.field(last.map(FumenPage::field_after).unwrap_or_default(), page.field);
        let is_implied = last.map_or(page.comment.is_empty(), |last| {
            quiz::carries_on_plainly(&last.comment)
                && quiz::carried_on(&last.comment, last.locked_kind()) == page.comment
        });
        self.put(action::pack(page, last.is_none(), !is_implied), 3);
        if !is_implied {
            let text = comment::escaped(&page.comment);
            if text.len() > MOST_COMMENT {
                return Err(Unwritable::LongComment { page: number });
            }
            self.put(text.len(), 2);
            for four in text.as_bytes().chunks(4) {
                self.put(four.iter().rev().fold(0, |number, byte| 96 * number + usize::from(byte - b' ')), 5);
            }
        }
        Ok(())
    }

    fn field(&mut self, mut before: FumenField, mut now: FumenField) {
        let is_unchanged = before == now;
        if let Some(at) = self.repeats_at.filter(|&at| is_unchanged && self.digits[at] < 63) {
            self.digits[at] += 1;
            return;
        }
        let pairs = before.cells_mut(ROWS).zip(now.cells_mut(ROWS));
        let changes: Vec<_> = pairs.map(|(before, now)| 8 + now.number() - before.number()).collect();
        for run in changes.chunk_by(|a, b| a == b) {
            self.put(run[0] * CELLS + run.len() - 1, 2);
        }
        self.repeats_at = is_unchanged.then_some(self.digits.len());
        self.put(0, is_unchanged.into());
    }

    fn put(&mut self, number: usize, digits: usize) {
        self.digits.extend((0..digits).map(|place| (number >> (6 * place) & 63) as u8));
    }
}
