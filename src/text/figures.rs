//! Times, ratios and dates as the player reads them.

use super::{Lang, formats};
use crate::text;

const MINUTE_MS: u64 = 60_000;

/// `m:ss`.
pub fn clock(ms: u32) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

/// The same, to the millisecond.
pub fn stopwatch(ms: u32, lang: Lang) -> String {
    format!("{}{}{:03}", clock(ms), lang.decimal_mark(), ms % 1000)
}

pub fn stopwatch_in_tenths(ms: u32, lang: Lang) -> String {
    let mut text = stopwatch(ms, lang);
    text.truncate(text.len() - 2);
    text
}

/// To the millisecond.
pub fn seconds(ms: u32, lang: Lang) -> String {
    format!("{}{}{:03}", ms / 1000, lang.decimal_mark(), ms % 1000)
}

/// A quotient to two places, without the weight of float printing.
pub fn ratio(dividend: u64, divisor: u64, lang: Lang) -> String {
    let hundredths = (dividend * 100 + divisor / 2).checked_div(divisor).unwrap_or(0);
    format!("{}{}{:02}", hundredths / 100, lang.decimal_mark(), hundredths % 100)
}

/// `yyyy-mm-dd` of a count of days since 1970-01-01, for the name of a file.
pub fn iso_date(days: u32) -> String {
    let (year, month, day) = calendar(days);
    format!("{year}-{month:02}-{day:02}")
}

/// "25 Dec 2026", in the order and the words of the player's language and region.
pub fn date(days: u32, lang: Lang) -> String {
    formats::day(lang.code(), days, true)
}

/// The same, without the year.
pub fn day_and_month(days: u32, lang: Lang) -> String {
    formats::day(lang.code(), days, false)
}

/// Between two dates in milliseconds since 1970.
pub fn ago(then: u64, now: u64, lang: Lang) -> String {
    match now.saturating_sub(then) / MINUTE_MS {
        0 => lang.say(text::JUST_NOW).into(),
        minutes @ ..60 => lang.count(text::MINUTES_AGO, minutes),
        minutes @ ..2880 => lang.count(text::HOURS_AGO, minutes / 60),
        minutes => lang.count(text::DAYS_AGO, minutes / 1440),
    }
}

/// The year, and the month and day from 1.
pub(super) fn calendar(days: u32) -> (u32, u32, u32) {
    let (mut year, mut month, mut day) = (1970_u32, 1_u32, days);
    loop {
        let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = match month {
            2 => 28 + u32::from(leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if day < length || year > 9998 {
            return (year, month, day + 1);
        }
        (year, month, day) = (year + month / 12, month % 12 + 1, day - length);
    }
}
