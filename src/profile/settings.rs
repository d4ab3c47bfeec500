//! The player's choices. A row of the one table here is all that a setting needs: it is then a typed
//! field of [`Settings`], and is stored, exported and shown in its section of the menu.

use strum::{IntoStaticStr, VariantArray};

use super::{ByEar, Category, ExtraFields, Language, Layout, OpponentChoice, Shell, TuneChoice, Value};
use crate::engine::{
    Bounded, Handling, Mode, Pace, RepeatDelay, RepeatInterval, RuleSet, Setup, SoftDropFactor, StartLevel,
    StartLines,
};
use crate::input::Bindings;
use crate::replay::{FirstTo, Rung};
use crate::text::{self, Labelled, Text};

/// Each row is `Variant field: Type = default, "stored name", label, section;`.
macro_rules! settings {
    ($($variant:ident $field:ident: $type:ty = $default:expr, $name:literal, $label:expr, $section:ident;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Settings {
            $(pub $field: $type,)*
            pub bindings: Bindings,
            pub extra: ExtraFields,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* bindings: Bindings::default(), extra: ExtraFields::default() }
            }
        }

        /// A field of [`Settings`], for code that treats them all alike.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
        pub enum Setting {
            $(#[strum(serialize = $name)] $variant,)*
        }

        impl Setting {
            pub fn section(self) -> Section {
                match self { $(Self::$variant => Section::$section,)* }
            }
        }

        impl Labelled for Setting {
            fn label(self) -> Text {
                match self { $(Self::$variant => $label,)* }
            }
        }

        impl Settings {
            pub fn value(&self, setting: Setting) -> &dyn Value {
                match setting { $(Setting::$variant => &self.$field,)* }
            }

            pub fn value_mut(&mut self, setting: Setting) -> &mut dyn Value {
                match setting { $(Setting::$variant => &mut self.$field,)* }
            }
        }
    };
}

settings! {
    Rules rule_set: RuleSet = RuleSet::Handheld, "rules", text::RULES, NextGame;
    Mode mode: Mode = Mode::Marathon, "mode", text::MODE, NextGame;
    Level level: StartLevel = Bounded::nearest(1), "level", text::START_LEVEL, NextGame;
    Lines lines: StartLines = Bounded::nearest(0), "lines", text::START_LINES, NextGame;
    Opponent opponent: OpponentChoice = OpponentChoice::Coach, "opponent", text::OPPONENT, NextGame;
    Rung rung: Rung = Bounded::nearest(1), "rung", text::RUNG, NextGame;
    FirstTo first_to: FirstTo = Bounded::nearest(1), "first-to", text::FIRST_TO, NextGame;

    Language language: Language = Language::Auto, "lang", text::LANGUAGE, Look;
    Layout layout: Layout = Layout::Auto, "layout", text::LAYOUT, Look;
    Effects effects: bool = true, "effects", text::EFFECTS, Look;
    Shell shell: Shell = Shell::Yellow, "shell", text::SHELL, Look;
    Patterns patterns: bool = false, "patterns", text::PATTERNS, Look;

    Sound sound: bool = true, "sound", text::SOUND, Sound;
    Volume volume: Volume = Bounded::nearest(DEFAULT_VOLUME.into()), "volume", text::VOLUME, Sound;
    Music music: Volume = Bounded::nearest(30), "music", text::MUSIC, Sound;
    Tune tune: TuneChoice = TuneChoice::InTurn, "tune", text::TUNE, Sound;
    ByEar by_ear: ByEar = ByEar::Zen, "by-ear", text::BY_EAR, Sound;

    Pace pace: Pace = Pace::Brisk, "pace", text::PACE, Play;
    LeftHanded left_handed: bool = false, "left-handed", text::LEFT_HANDED, Play;
    Vibration vibration: bool = false, "vibration", text::VIBRATION, Play;

    DropGuard drop_guard: DropGuard = Bounded::nearest(120), "drop-guard", text::DROP_GUARD, Modern;
    HalfTurnButton half_turn_button: bool = false, "half-turn-button", text::HALF_TURN_BUTTON, Modern;
    Ghost ghost: bool = true, "ghost", text::GHOST, Modern;
    LiveFinesse live_finesse: bool = false, "finesse", text::LIVE_FINESSE, Modern;
    Delay delay: RepeatDelay = Handling::DEFAULT.delay, "repeat-delay", text::DELAY, Modern;
    Interval interval: RepeatInterval = Handling::DEFAULT.interval, "repeat-interval", text::INTERVAL, Modern;
    SoftDrop soft_drop: SoftDropFactor = Handling::DEFAULT.soft_drop, "soft-drop", text::SOFT_DROP, Modern;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// Chosen on the home screen, or by the address.
    NextGame,
    Look,
    Sound,
    Play,
    Modern,
}

pub type Volume = Bounded<0, 100>;
pub const DEFAULT_VOLUME: u16 = 60;
/// In milliseconds.
pub type DropGuard = Bounded<0, 500>;

impl Settings {
    pub fn category(&self) -> Category {
        Category { rule_set: self.rule_set, mode: self.mode }
    }

    pub fn handling(&self) -> Handling {
        Handling { delay: self.delay, interval: self.interval, soft_drop: self.soft_drop }
    }

    pub fn setup(&self, mode: Mode, seed: u32) -> Setup {
        Setup::new(self.rule_set, mode, seed)
            .with_level(self.level)
            .with_lines(self.lines)
            .with_pace(self.pace)
            .with_handling(self.handling())
    }

    /// Whether moves are spoken, and their sounds placed, in this mode.
    pub fn is_by_ear(&self, mode: Mode) -> bool {
        match self.by_ear {
            ByEar::Zen => mode == Mode::Zen,
            ByEar::Always => true,
            ByEar::Never => false,
        }
    }

    /// A setting as it is stored.
    pub fn text(&self, setting: Setting) -> String {
        self.value(setting).form().text()
    }

    /// The labels of those that differ. The choice of the next game changes all the time, and is no loss.
    pub fn differences(&self, other: &Self) -> Vec<Text> {
        let differs =
            |it: &&Setting| it.section() != Section::NextGame && self.text(**it) != other.text(**it);
        let keys = (!self.bindings.acts_like(&other.bindings)).then_some(text::CONTROLS);
        let seats = (!self.has_same_seats(other)).then_some(text::TWO_PLAYERS);
        Setting::VARIANTS
            .iter()
            .filter(differs)
            .map(|setting| setting.label())
            .chain(keys)
            .chain(seats)
            .collect()
    }

    /// What is known of the keyboard stays.
    pub fn replace(&mut self, mut new: Self) {
        self.bindings.replace(new.bindings);
        new.bindings = std::mem::take(&mut self.bindings);
        *self = new;
    }

    pub fn copy(&mut self, setting: Setting, from: &Self) {
        // A value always reads its own text.
        let _ = self.value_mut(setting).read(&from.text(setting));
    }
}
