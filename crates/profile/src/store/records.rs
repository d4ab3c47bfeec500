//! The records as fields of a [document](super::document).

use encoding::envelope::ReadError;
use encoding::typed::whole_number;
use strum::VariantArray;

use super::document::{Document, Loaded, SkippedField, Writer, between_commas, narrow, numbers};
use super::{entry, totals, version1};
use crate::{DailyTask, Entry, ItemKind, Records, Removal, Removals, Totals};

pub const VERSION: u32 = 3;

pub fn write(records: &Records, writer: &mut Writer) {
    let days = [
        ("daily", &records.daily_days),
        ("puzzle-days", &records.puzzle_days),
        ("streak", &records.streak_days),
    ];
    for (name, days) in days {
        days.runs().iter().for_each(|&(first, last)| writer.numbers(name, &[first.into(), last.into()]));
    }
    for result in records.entries() {
        writer.field("result", &entry::write(result));
    }
    for game in &records.summed_games {
        writer.field("summed", &entry::write(game));
    }
    for &(when, identity) in records.sent() {
        writer.numbers("sent", &[when, identity]);
    }
    // One field holds all those of a kind, so the years never add up to too many fields.
    for removals in records.removals.all().chunk_by(|one, other| one.item.kind == other.item.kind) {
        let text = |it: &Removal| between_commas(&[it.item.identity, it.changes.into(), it.when]);
        let value = removals.iter().map(text).collect::<Vec<_>>().join("/");
        writer.field(&["removals-", removals[0].item.kind.into()].concat(), &value);
    }
    for item in &records.in_files {
        writer.numbers(&["exported-", item.kind.into()].concat(), &[item.identity]);
    }
    for (name, value) in records.extra.iter() {
        writer.field(name, value);
    }
}

pub fn text(records: &Records) -> String {
    let mut writer = Writer::new(VERSION);
    write(records, &mut writer);
    writer.finish()
}

/// With the totals that versions 1 and 2 kept among the records.
pub fn read(document: &Document) -> (Loaded<Records>, Totals) {
    let mut loaded = Loaded::<Records> { error: document.error, ..Loaded::default() };
    let mut old = OldFields::default();
    for (name, value) in document.iter() {
        let read = match name {
            "best" | "totals" if document.version < VERSION => old.read(name, value),
            _ => read_field(&mut loaded.value, name, value, document.version),
        };
        match read {
            Ok(()) => {}
            Err(SkippedField::Unknown) if document.version > 1 => loaded.value.extra.keep(name, value),
            Err(_) => loaded.error = loaded.error.or(Some(ReadError::Damaged)),
        }
    }
    let totals = if document.version < VERSION { old.upgrade(&mut loaded.value) } else { Totals::default() };
    (loaded, totals)
}

fn read_field(records: &mut Records, name: &str, value: &str, version: u32) -> Result<(), SkippedField> {
    let kind = |name: &str| {
        ItemKind::VARIANTS
            .iter()
            .copied()
            .find(|&kind| name == <&str>::from(kind))
            .ok_or(SkippedField::Unknown)
    };
    let days = || {
        let [first, last] =
            numbers(value).ok().filter(|[first, last]| first <= last).ok_or(SkippedField::Damaged)?;
        Ok((narrow(first)?, narrow(last)?))
    };
    match name.split_once('-').unwrap_or((name, "")) {
        // Each counts for the one streak, which is how the two streaks of versions 1 and 2 carry into it.
        ("daily", "") => records.note_done(DailyTask::Daily, days()?),
        ("puzzle", "days") => records.note_done(DailyTask::Puzzle, days()?),
        ("streak", "") => records.streak_days.add(days()?),
        ("result", "") if version == 1 => {
            records.add(version1::read_entry(entry::checked(value)?).ok_or(SkippedField::Damaged)?);
        }
        ("result", "") => _ = records.add(entry::read(value)?),
        ("summed", "") => records.summed_games.push(entry::read(value)?),
        ("sent", "") => {
            let [when, identity] = numbers(value)?;
            records.add_sent(when, identity);
        }
        ("removals" | "removed", name) => read_removals(&mut records.removals, kind(name)?, value)?,
        ("exported", name) => records.in_files.push(kind(name)?.item(numbers::<1>(value)?[0])),
        _ => return Err(SkippedField::Unknown),
    }
    Ok(())
}

fn read_removals(removals: &mut Removals, kind: ItemKind, value: &str) -> Result<(), SkippedField> {
    for removal in value.split('/') {
        if removals.all().len() == Removals::MOST {
            return Err(SkippedField::Damaged);
        }
        let [identity, changes, when] = numbers(removal)?;
        removals.add(Removal { when, item: kind.item(identity), changes: narrow(changes)? });
    }
    Ok(())
}

/// What versions 1 and 2 kept beside their results.
#[derive(Default)]
struct OldFields {
    bests: Vec<Entry>,
    totals: Totals,
}

impl OldFields {
    fn read(&mut self, name: &str, value: &str) -> Result<(), SkippedField> {
        if name == "totals" {
            self.totals = totals::of_numbers(numbers(value)?)?;
        } else {
            let (category, score) = entry::read_category(value)?;
            let score = whole_number(score).and_then(|score| score.try_into().ok());
            self.bests.push(Entry::of_old_best(category, score.ok_or(SkippedField::Damaged)?));
        }
        Ok(())
    }

    fn upgrade(self, records: &mut Records) -> Totals {
        let mut order = 0;
        // Their order was a count on one device. A date compares across devices.
        records.renumber(|entry| {
            order = entry.when.max(order + 1).min(i64::MAX as u64);
            (entry.order, entry.is_converted) = (order, true);
        });
        // Where a time is what counts, the best score was never a record.
        for best in self.bests.into_iter().filter(|it| it.table().is_some()) {
            let is_as_good = |it: &Entry| {
                it.category == best.category && it.table().is_some() && it.figure() >= best.figure()
            };
            if !records.entries().iter().any(is_as_good) {
                records.add(best);
            }
        }
        self.totals.with(Totals::of_all(records.entries()), u32::max)
    }
}
