//! The languages, and the messages that have come for each.

use std::sync::OnceLock;

use messages::Bundle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    English,
    Chinese,
}

/// A message, by its bundle and its place in that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub(super) Bundle, pub(super) u16);

/// By language and bundle.
static LOADED: [[OnceLock<Vec<&str>>; 2]; Lang::ALL.len()] =
    [const { [const { OnceLock::new() }; 2] }; Lang::ALL.len()];

impl Lang {
    pub const ALL: [Self; 2] = [Lang::English, Lang::Chinese];

    /// Its folder in `locales/`.
    pub fn code(self) -> &'static str {
        match self {
            Lang::English => "en",
            Lang::Chinese => "zh",
        }
    }

    /// For `<html lang>`.
    pub fn tag(self) -> &'static str {
        match self {
            Lang::English => "en",
            Lang::Chinese => "zh-CN",
        }
    }

    /// Takes a bundle that has been fetched.
    pub fn add(self, bundle: Bundle, compiled: String) {
        LOADED[self as usize][bundle as usize].get_or_init(|| messages::split(compiled.leak()));
    }

    pub fn has(self, bundle: Bundle) -> bool {
        self.messages(bundle).is_some()
    }

    /// For a message that has no variables.
    pub fn say(self, Text(bundle, index): Text) -> &'static str {
        // A part loads with the rest of the messages. So only one that belongs in `first/` can be missing.
        self.messages(bundle).map_or("…", |messages| messages[usize::from(index)])
    }

    /// `values` are in the order that the English message's comment gives.
    pub fn fill(self, text: Text, values: &[&str]) -> String {
        messages::fill(self.say(text), values, self.code())
    }

    /// For a message whose one variable is a number.
    pub fn count(self, text: Text, number: impl Into<u64>) -> String {
        self.fill(text, &[&number.into().to_string()])
    }

    fn messages(self, bundle: Bundle) -> Option<&'static Vec<&'static str>> {
        let loaded = &LOADED[self as usize][bundle as usize];
        // Tests and `trunk serve` have every language built in. Only `./x build` writes files to fetch.
        #[cfg(any(debug_assertions, not(target_arch = "wasm32")))]
        loaded.get_or_init(|| messages::split(super::built_in(self.code(), bundle)));
        loaded.get()
    }
}
