//! The player's choices. One table drives their storage, their dialog and the address.

use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::engine::{
    Handling, Mode, Pace, RepeatDelay, RepeatInterval, RuleSet, Setup, SoftDropFactor, StartLevel, StartLines,
};
use crate::input::Bindings;
use crate::text::{self, Lang, Text};
use crate::typed::folded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Rules,
    Mode,
    Level,
    Lines,
    Language,
    Sound,
    Volume,
    Shell,
    Pace,
    LeftHanded,
    Vibration,
    Patterns,
    ByEar,
    Ghost,
    LiveFinesse,
    Delay,
    Interval,
    SoftDrop,
    DropGuard,
}

pub enum Values {
    Switch,
    Number(RangeInclusive<u16>),
    /// Each choice's spellings between spaces, the stored one first, and its label.
    Choice(&'static [(&'static str, Text)]),
}

pub struct Spec {
    pub setting: Setting,
    pub name: &'static str,
    pub label: Text,
    pub values: Values,
    pub default: u16,
}

const fn spec(setting: Setting, name: &'static str, label: Text, values: Values, default: u16) -> Spec {
    Spec { setting, name, label, values, default }
}

/// In the order of [`RuleSet::VARIANTS`].
pub const RULE_SETS: &[(&str, Text)] = &[
    ("handheld hand-held classic", text::HANDHELD),
    ("colour color", text::COLOUR),
    ("modern", text::MODERN),
];
/// In the order of [`Mode::VARIANTS`].
pub const MODES: &[(&str, Text)] = &[
    ("marathon", text::MARATHON),
    ("sprint", text::SPRINT),
    ("ultra", text::ULTRA),
    ("dig", text::DIG),
    ("daily", text::DAILY),
    ("zen", text::ZEN),
];
const LANGUAGES: &[(&str, Text)] =
    &[("auto", text::AUTOMATIC), ("en eng", text::ENGLISH), ("zh cn chinese", text::CHINESE)];
pub const SHELLS: &[(&str, Text)] = &[
    ("yellow", text::YELLOW),
    ("coral", text::RED),
    ("mint", text::GREEN),
    ("sky", text::BLUE),
    ("slate", text::GREY),
];
const PACES: &[(&str, Text)] = &[("brisk", text::BRISK), ("original", text::ORIGINAL)];
const BY_EAR: &[(&str, Text)] = &[("zen", text::IN_ZEN), ("always", text::ALWAYS), ("never", text::NEVER)];

/// In the order of [`Setting`].
#[rustfmt::skip]
pub static SETTINGS: [Spec; 19] = [
    spec(Setting::Rules, "rules", text::RULES, Values::Choice(RULE_SETS), 0),
    spec(Setting::Mode, "mode", text::MODE, Values::Choice(MODES), 0),
    spec(Setting::Level, "level", text::START_LEVEL, Values::Number(StartLevel::RANGE), 1),
    spec(Setting::Lines, "lines", text::START_LINES, Values::Number(StartLines::RANGE), 0),
    spec(Setting::Language, "lang", text::LANGUAGE, Values::Choice(LANGUAGES), 0),
    spec(Setting::Sound, "sound", text::SOUND, Values::Switch, 1),
    spec(Setting::Volume, "volume", text::VOLUME, Values::Number(0..=100), 60),
    spec(Setting::Shell, "shell", text::SHELL, Values::Choice(SHELLS), 0),
    spec(Setting::Pace, "pace", text::PACE, Values::Choice(PACES), 0),
    spec(Setting::LeftHanded, "left-handed", text::LEFT_HANDED, Values::Switch, 0),
    spec(Setting::Vibration, "vibration", text::VIBRATION, Values::Switch, 0),
    spec(Setting::Patterns, "patterns", text::PATTERNS, Values::Switch, 0),
    spec(Setting::ByEar, "by-ear", text::BY_EAR, Values::Choice(BY_EAR), 0),
    spec(Setting::Ghost, "ghost", text::GHOST, Values::Switch, 1),
    spec(Setting::LiveFinesse, "finesse", text::LIVE_FINESSE, Values::Switch, 0),
    spec(Setting::Delay, "repeat-delay", text::DELAY, Values::Number(RepeatDelay::RANGE), Handling::DEFAULT.delay.get()),
    spec(Setting::Interval, "repeat-interval", text::INTERVAL, Values::Number(RepeatInterval::RANGE), Handling::DEFAULT.interval.get()),
    spec(Setting::SoftDrop, "soft-drop", text::SOFT_DROP, Values::Number(SoftDropFactor::RANGE), Handling::DEFAULT.soft_drop.get()),
    spec(Setting::DropGuard, "drop-guard", text::DROP_GUARD, Values::Number(0..=500), 120),
];

impl Setting {
    pub fn named(name: &str) -> Option<Self> {
        SETTINGS.iter().find(|spec| spec.name == name).map(|spec| spec.setting)
    }

    pub fn spec(self) -> &'static Spec {
        &SETTINGS[self as usize]
    }

    pub fn range(self) -> RangeInclusive<u16> {
        match &self.spec().values {
            Values::Switch => 0..=1,
            Values::Number(range) => range.clone(),
            Values::Choice(choices) => 0..=choices.len() as u16 - 1,
        }
    }

    pub fn nearest_to(self, value: i64) -> u16 {
        let range = self.range();
        value.max((*range.start()).into()).min((*range.end()).into()) as u16
    }

    /// Reads a value as people type it. `Err` holds the nearest value that can be used.
    pub fn read(self, typed: &str) -> Result<u16, u16> {
        let spec = self.spec();
        let Values::Choice(choices) = spec.values else {
            let number = crate::typed::whole_number(typed).ok_or(spec.default)?;
            let nearest = self.nearest_to(number);
            return if i64::from(nearest) == number { Ok(nearest) } else { Err(nearest) };
        };
        let typed = folded(typed);
        // A language may come with its region, as in zh-CN.
        let word =
            if self == Setting::Language { typed.split(['-', '_']).next().unwrap_or("") } else { &typed };
        let matches = |&(spellings, label): &(&str, Text)| {
            spellings.split(' ').any(|spelling| spelling == word)
                || [Lang::English, Lang::Chinese].iter().any(|lang| folded(lang.say(label)) == word)
        };
        choices.iter().position(matches).map(|index| index as u16).ok_or(spec.default)
    }

    pub fn write(self, value: u16) -> String {
        match self.spec().values {
            Values::Choice(choices) => choices[value as usize].0.split(' ').next().unwrap_or("").into(),
            _ => value.to_string(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    values: [u16; SETTINGS.len()],
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self { values: std::array::from_fn(|index| SETTINGS[index].default), bindings: Bindings::default() }
    }
}

impl Settings {
    pub fn get(&self, setting: Setting) -> u16 {
        self.values[setting as usize]
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    pub fn set(&mut self, setting: Setting, value: i64) {
        self.values[setting as usize] = setting.nearest_to(value);
    }

    pub fn rule_set(&self) -> RuleSet {
        RuleSet::VARIANTS[self.get(Setting::Rules) as usize]
    }

    pub fn mode(&self) -> Mode {
        Mode::VARIANTS[self.get(Setting::Mode) as usize]
    }

    pub fn handling(&self) -> Handling {
        Handling {
            delay: RepeatDelay::nearest(self.get(Setting::Delay).into()),
            interval: RepeatInterval::nearest(self.get(Setting::Interval).into()),
            soft_drop: SoftDropFactor::nearest(self.get(Setting::SoftDrop).into()),
        }
    }

    pub fn setup(&self, seed: u32) -> Setup {
        Setup::new(self.rule_set(), self.mode(), seed)
            .with_level(StartLevel::nearest(self.get(Setting::Level).into()))
            .with_lines(StartLines::nearest(self.get(Setting::Lines).into()))
            .with_pace(if self.is_on(Setting::Pace) { Pace::Original } else { Pace::Brisk })
            .with_handling(self.handling())
    }

    /// Whether moves are spoken, and their sounds placed, in this mode.
    pub fn by_ear(&self, mode: Mode) -> bool {
        [mode == Mode::Zen, true, false][self.get(Setting::ByEar) as usize]
    }
}

#[test]
fn the_table_is_in_the_order_of_the_settings() {
    for (index, spec) in SETTINGS.iter().enumerate() {
        assert_eq!(spec.setting as usize, index, "{}", spec.name);
    }
    assert_eq!((RULE_SETS.len(), MODES.len()), (RuleSet::VARIANTS.len(), Mode::VARIANTS.len()));
}
