//! The daily sums as fields of a [document](super::document). They grow for as long as the player plays, so
//! they are stored apart, and read only when they are needed.

use encoding::envelope::ReadError;

use super::area::Owner;
use super::document::{Document, Loaded, SkippedField, Writer, between_commas, narrow, numbers};
use super::kept::report;
use super::{Store, Subject, entry, names};
use crate::history::monday_of;
use crate::{Category, Entry, History, Row, RowKind, Sums};

pub const VERSION: u32 = 3;
const DAYS: &str = "days";
const CONTINUED: &str = "continued";
const REVIEWED: &str = "reviewed";

impl Store {
    pub fn history(&mut self) -> History {
        let Some(stored) = self.area.get(names::HISTORY) else {
            return History::of_old_results(self.profile.records.entries());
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
            let Some(mut sums) = Sums::of(&entry) else { continue };
            if let Some(earlier) = earlier
                && let Some(counted) = Sums::of(&earlier)
            {
                sums = sums.since(counted);
                let row = Row::new(self.device, entry.category, day, counted);
                self.add_row(Row { kind: RowKind::Continued(earlier.identity), ..row });
            }
            self.add_to_history(entry.category, day, sums);
        }
    }

    pub fn add_to_history(&mut self, category: Category, day: u32, sums: Sums) {
        self.add_row(Row::new(self.device, category, day, sums));
    }

    /// `day` is the one on which the game was played.
    pub fn add_review_to_history(&mut self, entry: &Entry, day: u32, accuracy: u64) {
        let row =
            Row::new(self.device, entry.category, day, Sums { reviews: 1, accuracy, ..Sums::default() });
        self.add_row(Row { kind: RowKind::Reviewed(entry.identity), ..row });
    }

    fn add_row(&mut self, row: Row) {
        let mut history = self.history();
        history.add(row);
        self.area.set(names::HISTORY, text(&history), Owner::Player);
    }
}

/// One field holds all the days of a device, rule set and mode, so the years never add up to too many fields.
pub fn write(history: &History, writer: &mut Writer) {
    let field_of = |row: &Row| (row.device, row.category, name_and_identity(row.kind).0);
    for rows in history.rows().chunk_by(|one, other| field_of(one) == field_of(other)) {
        let (device, category, name) = field_of(&rows[0]);
        let mut value = [entry::write_category(category), device.to_string()].join(",");
        for row in rows {
            let (_, identity) = name_and_identity(row.kind);
            let numbers = [&[row.day.into()], &row.sums.numbers()[..], identity.as_slice()].concat();
            value.push(separator(name));
            value += &between_commas(&numbers);
        }
        writer.field(name, &value);
    }
}

pub fn text(history: &History) -> String {
    let mut writer = Writer::new(VERSION);
    write(history, &mut writer);
    writer.finish()
}

pub fn read(document: &Document) -> Loaded<History> {
    let mut loaded = Loaded::<History> { error: document.error, ..Loaded::default() };
    for (name, value) in document.iter() {
        let mut parts = value.split(separator(name));
        let start = parts.next().unwrap_or(value);
        for day in parts {
            match read_row(name, start, day) {
                Ok(row) => loaded.value.raise(row),
                Err(_) => loaded.error = loaded.error.or(Some(ReadError::Damaged)),
            }
        }
    }
    loaded
}

fn name_and_identity(kind: RowKind) -> (&'static str, Option<u64>) {
    match kind {
        RowKind::Day => (DAYS, None),
        RowKind::Continued(identity) => (CONTINUED, Some(identity)),
        RowKind::Reviewed(identity) => (REVIEWED, Some(identity)),
    }
}

/// An earlier release takes whatever follows a `/` for a day's sums, in a field of any name.
fn separator(name: &str) -> char {
    if matches!(name, CONTINUED | REVIEWED) { '+' } else { '/' }
}

fn read_row(name: &str, start: &str, day: &str) -> Result<Row, SkippedField> {
    let (category, device) = entry::read_category(start)?;
    let identity = numbers::<11>(day).map(|numbers| numbers[10]);
    let kind = match name {
        CONTINUED => RowKind::Continued(identity?),
        REVIEWED => RowKind::Reviewed(identity?),
        _ => RowKind::Day,
    };
    let ([device], [day, sums @ ..]) = (numbers(device)?, numbers::<10>(day)?);
    Ok(Row { device: narrow(device)?, category, day: narrow(day)?, sums: Sums::from_numbers(sums), kind })
}
