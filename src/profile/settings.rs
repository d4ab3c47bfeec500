//! The player's choices. A row of the one table here is all that a setting needs: it is then a typed
//! field of [`Settings`], and is stored, exported and shown in its section of the menu.

use strum::{IntoStaticStr, VariantArray};

use super::{Category, UnknownFields, Value};
use crate::engine::{
    Bounded, Handling, Mode, Pace, RepeatDelay, RepeatInterval, RuleSet, Setup, SoftDropFactor, StartLevel,
    StartLines,
};
use crate::input::Bindings;
use crate::text::{self, Labelled, Text};

/// Each row is `Variant field: Type = default, "stored name", label, section;`.
macro_rules! settings {
    ($($variant:ident $field:ident: $type:ty = $default:expr, $name:literal, $label:expr, $section:ident;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Settings {
            $(pub $field: $type,)*
            pub bindings: Bindings,
            pub unknown: UnknownFields,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* bindings: Bindings::default(), unknown: UnknownFields::default() }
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

    Language language: Language = Language::Auto, "lang", text::LANGUAGE, General;
    Sound sound: bool = true, "sound", text::SOUND, General;
    Volume volume: Volume = Bounded::nearest(60), "volume", text::VOLUME, General;
    Shell shell: Shell = Shell::Yellow, "shell", text::SHELL, General;
    Pace pace: Pace = Pace::Brisk, "pace", text::PACE, General;
    LeftHanded left_handed: bool = false, "left-handed", text::LEFT_HANDED, General;
    Vibration vibration: bool = false, "vibration", text::VIBRATION, General;
    Patterns patterns: bool = false, "patterns", text::PATTERNS, General;
    ByEar by_ear: ByEar = ByEar::Zen, "by-ear", text::BY_EAR, General;
    DropGuard drop_guard: DropGuard = Bounded::nearest(120), "drop-guard", text::DROP_GUARD, General;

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
    General,
    Modern,
}

pub type Volume = Bounded<0, 100>;
/// In milliseconds.
pub type DropGuard = Bounded<0, 500>;

impl Settings {
    pub fn category(&self) -> Category {
        Category { rule_set: self.rule_set, mode: self.mode }
    }

    pub fn handling(&self) -> Handling {
        Handling { delay: self.delay, interval: self.interval, soft_drop: self.soft_drop }
    }

    pub fn setup(&self, seed: u32) -> Setup {
        Setup::new(self.rule_set, self.mode, seed)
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
pub enum Language {
    #[strum(serialize = "auto")]
    Auto,
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "zh")]
    Chinese,
}

impl Labelled for Language {
    fn label(self) -> Text {
        match self {
            Language::Auto => text::AUTOMATIC,
            Language::English => text::ENGLISH,
            Language::Chinese => text::CHINESE,
        }
    }

    fn other_spellings(self) -> &'static str {
        match self {
            Language::Auto => "",
            Language::English => "eng",
            Language::Chinese => "cn chinese",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Shell {
    Yellow,
    Coral,
    Mint,
    Sky,
    Slate,
}

impl Labelled for Shell {
    fn label(self) -> Text {
        match self {
            Shell::Yellow => text::YELLOW,
            Shell::Coral => text::CORAL,
            Shell::Mint => text::MINT,
            Shell::Sky => text::SKY,
            Shell::Slate => text::SLATE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ByEar {
    Zen,
    Always,
    Never,
}

impl Labelled for ByEar {
    fn label(self) -> Text {
        match self {
            ByEar::Zen => text::IN_ZEN,
            ByEar::Always => text::ALWAYS,
            ByEar::Never => text::NEVER,
        }
    }
}
