//! A run's figures as the value of one field: `RULES,MODE`, its numbers, and a checksum. Where records go by
//! start level, that follows the rules after a colon.

use encoding::envelope::Checksum;
use engine::{Clears, Mode, RuleSet, StartLevel, Tally};
use replay::Marks;

use super::document::{SkippedField, wide_number};
use crate::{Category, Entry, Named};

pub fn write_category(category: Category) -> String {
    let start = category.start().map(|level| [":", &level.get().to_string()].concat());
    [category.rule_set.name(), &start.unwrap_or_default(), ",", category.mode.name()].concat()
}

/// The category that starts `text`, and the rest.
pub fn read_category(text: &str) -> Result<(Category, &str), SkippedField> {
    let (rule_set, rest) = text.split_once(',').ok_or(SkippedField::Damaged)?;
    let (mode, rest) = rest.split_once(',').ok_or(SkippedField::Damaged)?;
    let (rule_set, start) = rule_set.split_once(':').unwrap_or((rule_set, "0"));
    let start = wide_number(start).and_then(|it| StartLevel::new(it as i64)).ok_or(SkippedField::Unknown)?;
    let mode = Mode::named(mode).or([Mode::Versus, Mode::Custom].into_iter().find(|it| it.name() == mode));
    let (rule_set, mode) = RuleSet::named(rule_set).zip(mode).ok_or(SkippedField::Unknown)?;
    Ok((Category::new(rule_set, mode).starting_at(start), rest))
}

pub fn write(entry: &Entry) -> String {
    let Tally { score, lines, level, pieces, keys, clears } = entry.tally;
    let Clears { singles, doubles, triples, quads, t_spins, mini_t_spins, perfect_clears } = clears;
    let run = [entry.marks.bits().into(), entry.cleared_goal.into(), entry.time];
    let counts = [lines, level, pieces, keys, singles, doubles, triples, quads, t_spins, mini_t_spins];
    let mut text = write_category(entry.category);
    let narrow = run.into_iter().chain(counts).chain([perfect_clears, entry.was_left.into()]);
    let wide = [entry.when, score, entry.id.into(), entry.order];
    let last = [entry.identity].into_iter().chain(entry.is_converted.then_some(1));
    for number in wide.into_iter().chain(narrow.map(u64::from)).chain(last) {
        text.push(',');
        text += &number.to_string();
    }
    let checksum = Checksum::default().extended(&text).to_hex();
    [text, checksum].join(",")
}

pub fn read(text: &str) -> Result<Entry, SkippedField> {
    let (category, numbers) = read_category(checked(text)?)?;
    read_numbers(category, numbers).ok_or(SkippedField::Damaged)
}

/// What comes before the last comma, if the checksum after it is right.
pub fn checked(text: &str) -> Result<&str, SkippedField> {
    let (text, checksum) = text.rsplit_once(',').ok_or(SkippedField::Damaged)?;
    (Checksum::default().extended(text).to_hex() == checksum).then_some(text).ok_or(SkippedField::Damaged)
}

fn read_numbers(category: Category, text: &str) -> Option<Entry> {
    let mut numbers = text.split(',').map(wide_number);
    let [when, score, id, order] = [numbers.next()??, numbers.next()??, numbers.next()??, numbers.next()??];
    let mut next = || u32::try_from(numbers.next()??).ok();
    let entry = Entry {
        when,
        category,
        id: id.try_into().ok()?,
        identity: 0,
        order,
        marks: Marks::from_bits_retain(next()?.try_into().ok()?),
        cleared_goal: next()? > 0,
        time: next()?,
        tally: Tally {
            score,
            lines: next()?,
            level: next()?,
            pieces: next()?,
            keys: next()?,
            clears: Clears {
                singles: next()?,
                doubles: next()?,
                triples: next()?,
                quads: next()?,
                t_spins: next()?,
                mini_t_spins: next()?,
                perfect_clears: next()?,
            },
        },
        // Version 2 has neither this nor the identity.
        was_left: next() > Some(0),
        is_converted: false,
    };
    let Some(identity) = numbers.next() else { return Some(entry.identified()) };
    Some(Entry { identity: identity?, is_converted: numbers.next() == Some(Some(1)), ..entry })
}
