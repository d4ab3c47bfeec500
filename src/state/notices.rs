//! Messages that take no focus and block no key.

use super::Wall;
use crate::envelope::Fault;
use crate::store::{self, Problem, Store};
use crate::text::{self, Lang, Text};

/// A notice stays until it is dismissed, or has been in the way of play for this long.
const PLAY_MS_SHOWN: Wall = 6000;
const MOST_SHOWN: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    text: Text,
    /// What fills the text's blank: one or the other.
    cause: Option<Text>,
    quoted: String,
    age: Wall,
}

impl Notice {
    pub fn words(&self, lang: Lang) -> String {
        lang.fill(self.text, &[self.cause.map_or(&self.quoted, |cause| lang.say(cause))])
    }
}

#[derive(Debug, Default)]
pub struct Notices {
    pub shown: Vec<Notice>,
    told_cannot_save: bool,
}

impl Notices {
    pub fn tell(&mut self, text: Text) {
        self.add(text, None, String::new());
    }

    pub fn quote(&mut self, text: Text, quoted: String) {
        self.add(text, None, quoted);
    }

    pub fn blame(&mut self, text: Text, fault: Fault) {
        let cause = match fault {
            Fault::Foreign => text::FOREIGN,
            Fault::Cut => text::CUT,
            Fault::Damaged => text::DAMAGED,
            Fault::Mismatch => text::MISMATCH,
            Fault::Newer => text::NEWER,
            Fault::TooLarge => text::TOO_LARGE,
            Fault::TooLong => text::TOO_LONG,
        };
        self.add(text, Some(cause), String::new());
    }

    /// Takes back a notice that is no longer true.
    pub fn withdraw(&mut self, text: Text) {
        self.shown.retain(|notice| notice.text != text);
    }

    pub fn dismiss(&mut self, index: usize) {
        if index < self.shown.len() {
            self.shown.remove(index);
        }
    }

    pub fn age(&mut self, played: Wall) {
        self.shown.retain_mut(|notice| {
            notice.age += played;
            notice.age < PLAY_MS_SHOWN
        });
    }

    /// Tells of whatever has gone wrong in the store.
    pub fn report(&mut self, store: &mut Store) {
        for problem in std::mem::take(&mut store.problems) {
            match problem {
                Problem::Unreadable(store::SETTINGS, fault) => self.blame(text::BAD_SETTINGS, fault),
                Problem::Unreadable(store::RECORDS, fault) => self.blame(text::BAD_RECORDS, fault),
                Problem::Unreadable(store::RIVAL, fault) => self.blame(text::BAD_RIVAL, fault),
                Problem::Unreadable(_, fault) => self.blame(text::BAD_GAME, fault),
                Problem::Corrected(names) => self.quote(text::CORRECTED, names.join(", ")),
            }
        }
        if store.has_failed() && !std::mem::replace(&mut self.told_cannot_save, true) {
            self.tell(text::CANNOT_SAVE);
        }
    }

    fn add(&mut self, text: Text, cause: Option<Text>, quoted: String) {
        self.withdraw(text);
        if self.shown.len() == MOST_SHOWN {
            self.shown.remove(0);
        }
        self.shown.push(Notice { text, cause, quoted, age: 0 });
    }
}
