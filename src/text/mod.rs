//! Every string that the player reads, in English and Chinese.

mod coach;
mod game;
mod help;
mod menu;
mod names;
mod notices;

pub use coach::*;
pub use game::*;
pub use help::*;
pub use menu::*;
pub use names::{Labelled, cause, clear_counts, mark_names, rows_name};
pub use notices::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    English,
    Chinese,
}

/// Both languages in one string, with a tab between them, which halves the tables in the binary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static str);

/// Declares texts, one to a line: `NAME "English" "中文"`. Each `{}` is filled in order.
macro_rules! texts {
    ($($name:ident $english:literal $chinese:literal)*) => {
        $(pub const $name: super::Text = super::Text(concat!($english, "\t", $chinese));)*

        #[test]
        fn both_languages_have_the_same_blanks() {
            $(assert_eq!($english.matches("{}").count(), $chinese.matches("{}").count(), stringify!($name));)*
        }
    };
}
use texts;

impl Lang {
    /// For `<html lang>`.
    pub fn tag(self) -> &'static str {
        match self {
            Lang::English => "en",
            Lang::Chinese => "zh-CN",
        }
    }

    pub fn say(self, text: Text) -> &'static str {
        let (english, chinese) = text.0.split_at(text.0.bytes().position(|byte| byte == b'\t').unwrap_or(0));
        match self {
            Lang::English => english,
            Lang::Chinese => &chinese[1..],
        }
    }

    pub fn fill(self, text: Text, blanks: &[&str]) -> String {
        let mut filled = String::new();
        let mut blanks = blanks.iter();
        for c in self.say(text).chars() {
            match c {
                '{' => filled.push_str(blanks.next().unwrap_or(&"")),
                '}' => {}
                _ => filled.push(c),
            }
        }
        filled
    }

    /// Fills a text's one blank with a number.
    pub fn count(self, text: Text, number: impl Into<u64>) -> String {
        self.fill(text, &[&number.into().to_string()])
    }
}

/// `m:ss` and `decimals` places of a second.
pub fn clock(ms: u32, decimals: usize) -> String {
    let mut text = format!("{}:{:02}.{:03}", ms / 60_000, ms / 1000 % 60, ms % 1000);
    text.truncate(text.len() - if decimals == 0 { 4 } else { 3 - decimals });
    text
}

/// A quotient to two places, without the weight of float printing.
pub fn ratio(dividend: u64, divisor: u64) -> String {
    let hundredths = (dividend * 100 + divisor / 2).checked_div(divisor).unwrap_or(0);
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// `yyyy-mm-dd` of a count of days since 1970-01-01.
pub fn date(days: u32) -> String {
    let (mut year, mut month, mut day) = (1970_u32, 1_u32, days);
    loop {
        let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = match month {
            2 => 28 + u32::from(leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if day < length || year > 9998 {
            return format!("{year}-{month:02}-{:02}", day + 1);
        }
        (year, month, day) = (year + month / 12, month % 12 + 1, day - length);
    }
}
