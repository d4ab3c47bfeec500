//! The query of the page's address, which sets up the next game.

use super::{Setting, Settings};
use crate::engine::{Mode, Setup};
use crate::typed::{folded, percent_decoded, whole_number};

const SETUP: [Setting; 4] = [Setting::Rules, Setting::Mode, Setting::Level, Setting::Lines];
const LONGEST_QUOTE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Parameter {
    Setup(Setting, u16),
    Seed(u32),
    Language(u16),
    Unusable,
    Unknown,
}

/// Each parameter as it was typed, and what it means.
#[derive(Clone, Debug, Default)]
pub struct Address(Vec<(String, Parameter)>);

impl Address {
    pub fn parse(query: &str) -> Self {
        let pairs = query.split(['?', '&']).filter(|pair| !pair.is_empty());
        Self(pairs.map(|pair| (pair.into(), meaning(&percent_decoded(pair)))).collect())
    }

    /// With its `?`, or empty.
    pub fn query(&self) -> String {
        let mut query = String::new();
        for (pair, _) in &self.0 {
            query.push(if query.is_empty() { '?' } else { '&' });
            query.push_str(pair);
        }
        query
    }

    /// The parameters whose values cannot be used, to quote in a notice.
    pub fn unusable(&self) -> Vec<String> {
        let unusable = self.0.iter().filter(|(_, meaning)| *meaning == Parameter::Unusable);
        unusable.map(|(pair, _)| percent_decoded(pair).chars().take(LONGEST_QUOTE).collect()).collect()
    }

    pub fn seed(&self) -> Option<u32> {
        self.meanings()
            .rev()
            .find_map(|meaning| if let Parameter::Seed(seed) = meaning { Some(seed) } else { None })
    }

    pub fn language(&self) -> Option<u16> {
        self.meanings()
            .rev()
            .find_map(|it| if let Parameter::Language(value) = it { Some(value) } else { None })
    }

    pub fn apply(&self, settings: &mut Settings) {
        for meaning in self.meanings() {
            if let Parameter::Setup(setting, value) = meaning {
                settings.set(setting, value.into());
            }
        }
    }

    /// What the address sets up belongs to its tab, also after the player has changed it there.
    pub fn carry_over(&self, old: &Settings, new: &mut Settings) {
        for meaning in self.meanings() {
            if let Parameter::Setup(setting, _) = meaning {
                new.set(setting, old.get(setting).into());
            }
        }
    }

    /// Whether this address could have started `setup`. What its mode ignores does not count.
    pub fn agrees_with(&self, setup: &Setup) -> bool {
        let own = [setup.rule_set() as u16, setup.mode() as u16, setup.level().get(), setup.lines().get()];
        let mut given = own;
        for meaning in self.meanings() {
            if let Parameter::Setup(setting, value) = meaning {
                given[setting as usize] = value;
            }
        }
        let compared = if setup.mode().is_timed() { 2 } else { SETUP.len() };
        given[..compared] == own[..compared]
            && (setup.mode() == Mode::Daily || self.seed().is_none_or(|seed| seed == setup.seed()))
    }

    pub fn forget_setup(&mut self) {
        self.0.retain(|(_, meaning)| matches!(meaning, Parameter::Language(_) | Parameter::Unknown));
    }

    pub fn forget_language(&mut self) {
        self.0.retain(|(_, meaning)| !matches!(meaning, Parameter::Language(_)));
    }

    fn meanings(&self) -> impl DoubleEndedIterator<Item = Parameter> {
        self.0.iter().map(|(_, meaning)| *meaning)
    }
}

fn meaning(pair: &str) -> Parameter {
    // A plus is a space in a query, and a sentence's punctuation often sticks to a link.
    let pair: String = folded(pair).chars().filter(|&c| c != '+').collect();
    let Some((name, value)) = pair.trim_end_matches(['.', ',', '/', ')', '。']).split_once('=') else {
        return Parameter::Unknown;
    };
    let setting = match name.strip_prefix("amp;").unwrap_or(name) {
        _ if value.is_empty() => return Parameter::Unknown,
        "seed" => {
            let seed = whole_number(value).and_then(|seed| seed.try_into().ok());
            return seed.map_or(Parameter::Unusable, Parameter::Seed);
        }
        "rule" | "ruleset" => Some(Setting::Rules),
        "line" => Some(Setting::Lines),
        "language" => Some(Setting::Language),
        name => Setting::named(name),
    };
    match setting {
        Some(Setting::Language) => {
            Setting::Language.read(value).map_or(Parameter::Unusable, Parameter::Language)
        }
        Some(setting) if SETUP.contains(&setting) => {
            setting.read(value).map_or(Parameter::Unusable, |value| Parameter::Setup(setting, value))
        }
        _ => Parameter::Unknown,
    }
}
