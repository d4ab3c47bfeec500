//! From text to pages.

use super::digits::Digits;
use super::{FumenCell, FumenError, FumenField, FumenPage, MOST_PAGES, ROWS, WIDTH, action, comment, quiz};

/// The pages of the first fumen in `text`: at least one.
pub fn read(text: &str) -> Result<Vec<FumenPage>, FumenError> {
    let digits = Digits::of(text)?;
    let rows = if digits.version == 110 { 21 } else { ROWS };
    let mut reader = PageReader { digits, rows, pages: Vec::new(), repeats: 0 };
    // Spaces may wrap a fumen or end it. Only reading on tells which.
    let mut before_prose = None;
    loop {
        match (reader.read_page(), before_prose) {
            (Ok(()), _) => {}
            (Err(error), None) => return Err(error),
            (Err(_), Some(count)) => {
                reader.pages.truncate(count);
                return Ok(reader.pages);
            }
        }
        if reader.pages.len() > MOST_PAGES {
            return Err(FumenError::TooManyPages);
        } else if reader.repeats == 0 && reader.digits.is_at_end() {
            return Ok(reader.pages);
        }
        before_prose = (reader.repeats == 0 && reader.digits.may_be_at_prose()).then_some(reader.pages.len());
    }
}

struct PageReader {
    digits: Digits,
    rows: usize,
    pages: Vec<FumenPage>,
    /// How many more pages have no field of their own.
    repeats: usize,
}

impl PageReader {
    fn read_page(&mut self) -> Result<(), FumenError> {
        let mut page = FumenPage::default();
        page.field = self.pages.last().map_or(page.field, FumenPage::field_after);
        match self.repeats.checked_sub(1) {
            Some(fewer) => self.repeats = fewer,
            None => self.change(&mut page.field)?,
        }
        let has_comment =
            action::unpack(self.take(3)?, self.rows, &mut page).ok_or_else(|| self.damaged())?;
        if let Some(first) = self.pages.first() {
            page.has_classic_colours = first.has_classic_colours;
        }
        if has_comment {
            page.comment = self.comment()?.into();
        } else if let Some(last) = self.pages.last() {
            page.comment = quiz::carried_on(&last.comment, last.locked_kind());
        }
        self.pages.push(page);
        Ok(())
    }

    fn change(&mut self, field: &mut FumenField) -> Result<(), FumenError> {
        let count = (self.rows + 1) * WIDTH;
        let (mut cells, mut left) = (field.cells_mut(self.rows), count);
        while left > 0 {
            let run = self.take(2)?;
            let (change, length) = (run / count, run % count + 1);
            // Some writers let a last run of unchanged cells go past the end.
            left = left.checked_sub(length).or((change == 8).then_some(0)).ok_or_else(|| self.damaged())?;
            for cell in cells.by_ref().take(length) {
                let number = (cell.number() + change).wrapping_sub(8);
                *cell = *FumenCell::ALL.get(number).ok_or_else(|| self.damaged())?;
            }
            if (change, length) == (8, count) {
                self.repeats = self.take(1)?;
            }
        }
        Ok(())
    }

    fn comment(&mut self) -> Result<String, FumenError> {
        let (length, mut text) = (self.take(2)?, Vec::new());
        while text.len() < length {
            let mut four = self.take(5)?;
            for _ in 0..(length - text.len()).min(4) {
                text.push(
                    Some(b' ' + (four % 96) as u8)
                        .filter(|&byte| byte <= b'~')
                        .ok_or_else(|| self.damaged())?,
                );
                four /= 96;
            }
        }
        Ok(comment::unescaped(&text))
    }

    fn take(&mut self, count: usize) -> Result<usize, FumenError> {
        self.digits.take(count, self.pages.len() + 1)
    }

    fn damaged(&self) -> FumenError {
        self.digits.damaged(self.pages.len() + 1)
    }
}
