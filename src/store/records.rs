//! The records as fields of a [document](super::document).

use super::document::{Document, Loaded, Unread, Writer, number};
use super::{entry, version1};
use crate::envelope::Fault;
use crate::profile::{Category, Records, Totals};
use crate::typed::whole_number;

pub const VERSION: u32 = 2;

pub fn write(records: &Records, writer: &mut Writer) {
    for category in Category::all().into_iter().filter(|&category| records.best(category) > 0) {
        writer
            .field("best", &[entry::write_category(category), records.best(category).to_string()].join(","));
    }
    for (first, last) in records.streaks() {
        writer.field("daily", &format!("{first},{last}"));
    }
    if records.counted() != Totals::default() {
        writer.field("totals", &records.counted().counts().map(|count| count.to_string()).join(","));
    }
    for result in records.entries() {
        writer.field("result", &entry::write(result));
    }
    for (name, value) in records.extra.iter() {
        writer.field(name, value);
    }
}

pub fn read(document: &Document) -> Loaded<Records> {
    let mut loaded = Loaded::<Records> { fault: document.fault, ..Loaded::default() };
    for (name, value) in document.iter() {
        match read_field(&mut loaded.value, name, value, document.version) {
            Ok(()) => {}
            Err(Unread::Unknown) if document.version > 1 => loaded.value.extra.keep(name, value),
            Err(_) => loaded.fault = loaded.fault.or(Some(Fault::Damaged)),
        }
    }
    loaded
}

fn read_field(records: &mut Records, name: &str, value: &str, version: u32) -> Result<(), Unread> {
    match name {
        "best" => {
            let (category, score) = entry::read_category(value)?;
            let score = whole_number(score).and_then(|score| score.try_into().ok());
            records.raise_best(category, score.ok_or(Unread::Damaged)?);
        }
        "daily" => {
            let days = value.split_once(',').and_then(|(first, last)| number(first).zip(number(last)));
            let (first, last) = days.filter(|(first, last)| first <= last).ok_or(Unread::Damaged)?;
            records.add_daily(first, last);
        }
        "totals" if version > 1 => {
            let (mut counts, mut numbers) = ([0; 5], value.split(','));
            for count in &mut counts {
                *count = numbers.next().and_then(number).ok_or(Unread::Damaged)?;
            }
            records.raise_counted(Totals::from_counts(counts));
        }
        "result" if version == 1 => {
            records.add(version1::read_entry(entry::checked(value)?).ok_or(Unread::Damaged)?);
        }
        "result" => {
            records.add(entry::read(value)?);
        }
        _ => return Err(Unread::Unknown),
    }
    Ok(())
}
