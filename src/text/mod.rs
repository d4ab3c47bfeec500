//! Every string that the player reads, in English and Chinese.

pub mod advice;
mod coach;
mod editing;
mod editor;
mod figures;
mod game;
pub mod goals;
mod help;
mod home;
mod keys;
pub mod lessons;
pub mod matches;
mod menu;
mod names;
mod notices;
pub mod online;
pub mod outcome;
mod result;
pub mod review;
pub mod school;
mod settings;
pub mod speech;
mod versus;

pub use coach::*;
pub use editing::*;
pub use editor::*;
pub use figures::{ago, clock, date, day_and_month, ratio, seconds};
pub use game::*;
pub use help::*;
pub use home::*;
pub use menu::*;
pub use names::{Described, Labelled, cause, clear_counts, figure, game_name, mark_names, rows_name};
pub use notices::*;
pub use result::*;
pub use settings::alternatives;
pub use versus::*;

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

    pub fn is_loaded(self) -> bool {
        true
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
