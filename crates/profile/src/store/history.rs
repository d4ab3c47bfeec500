//! The daily sums as fields of a [document](super::document). They grow for as long as the player plays, so
//! they are stored apart, and read only when they are needed.

use encoding::envelope::ReadError;

use super::area::Owner;
use super::document::{Document, Loaded, SkippedField, Writer, narrow, numbers};
use super::kept::report;
use super::{Store, Subject, entry, names};
use crate::history::monday_of;
use crate::{Category, History, Row, Sums};

pub const VERSION: u32 = 3;

impl Store {
    pub fn history(&mut self) -> History {
        let Some(stored) = self.area.get(names::HISTORY) else {
            return History::of_old_results(&self.profile.records);
        };
        let Loaded { value, error, .. } = read(&Document::parse(&stored, VERSION));
        if report(&mut self.area, names::HISTORY, Subject::Records, &[], error) {
            self.area.set(names::HISTORY, text(&value), Owner::Player);
        }
        value
    }

    /// This must come before a game is entered in the records, or it would pass for an old result too.
    pub(super) fn start_history(&mut self) {
        if !self.area.has(names::HISTORY) {
            let history = self.history();
            self.area.set(names::HISTORY, text(&history), Owner::Player);
        }
    }

    /// Adds the results that were entered since the last call, which wait because only the page knows the time zone.
    /// A game counts once in each week in which it is played.
    pub fn sum_up_results(&mut self, local_day: &dyn Fn(u64) -> u32) {
        while let Some((entry, earlier)) = self.unsummed.pop() {
            let day = local_day(entry.when);
            let earlier = earlier.filter(|it| monday_of(local_day(it.when)) == monday_of(day));
            if let Some(sums) = Sums::of(&entry) {
                let sums = earlier.as_ref().and_then(Sums::of).map_or(sums, |earlier| sums.since(earlier));
                self.add_to_history(entry.category, day, sums);
            }
        }
    }

    pub fn add_to_history(&mut self, category: Category, day: u32, sums: Sums) {
        let mut history = self.history();
        history.add(Row { device: self.device, category, day, sums });
        self.area.set(names::HISTORY, text(&history), Owner::Player);
    }
}

/// One field holds all the days of a device, rule set and mode, so the years never add up to too many fields.
pub fn write(history: &History, writer: &mut Writer) {
    for rows in
        history.rows().chunk_by(|one, other| (one.device, one.category) == (other.device, other.category))
    {
        let Row { device, category, .. } = rows[0];
        let mut value = [entry::write_category(category), device.to_string()].join(",");
        for row in rows {
            value.extend(["/", &row.day.to_string()]);
            row.sums.numbers().iter().for_each(|number| value.extend([",", &number.to_string()]));
        }
        writer.field("days", &value);
    }
}

pub fn text(history: &History) -> String {
    let mut writer = Writer::new(VERSION);
    write(history, &mut writer);
    writer.finish()
}

pub fn read(document: &Document) -> Loaded<History> {
    let mut loaded = Loaded::<History> { error: document.error, ..Loaded::default() };
    for (_, value) in document.iter() {
        for day in value.split('/').skip(1) {
            match read_row(value, day) {
                Ok(row) => loaded.value.raise(row),
                Err(_) => loaded.error = loaded.error.or(Some(ReadError::Damaged)),
            }
        }
    }
    loaded
}

fn read_row(field: &str, day: &str) -> Result<Row, SkippedField> {
    let (category, device) = entry::read_category(field.split('/').next().unwrap_or(field))?;
    let ([device], [day, sums @ ..]) = (numbers(device)?, numbers::<10>(day)?);
    Ok(Row { device: narrow(device)?, category, day: narrow(day)?, sums: Sums::from_numbers(sums) })
}
