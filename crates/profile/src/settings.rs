//! The player's choices. A row of the table here makes a setting a typed field of [`Settings`], which is
//! then stored and exported. Once the page has a label for it, it is shown in its section of the menu.

use coach::protocol::{PlayStyle, TapRate};
use encoding::envelope;
use engine::{Arr, Bounded, Das, Dcd, Handling, Mode, Pace, RuleSet, Sdf, Setup, StartLevel, StartLines};
use replay::{BotLevel, FirstTo};
use strum::{IntoStaticStr, VariantArray};

use super::{
    Arrangement, ByEar, Category, ExtraFields, Language, Layout, OpponentChoice, Shell, TouchControls,
    TuneChoice, Value,
};
use crate::Named;
use crate::keys::Bindings;
use crate::seats::is_of_a_seat;

const OWN_NAME: &str = "own-name";

/// Each row is `Variant field: Type = default, "stored name", section;`.
macro_rules! settings {
    ($($variant:ident $field:ident: $type:ty = $default:expr, $name:literal, $section:ident;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Settings {
            $(pub $field: $type,)*
            pub bindings: Bindings,
            pub(crate) extra: ExtraFields,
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

        impl Named for Setting {}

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
    Rules rule_set: RuleSet = RuleSet::Handheld, "rules", NextGame;
    Mode mode: Mode = Mode::Marathon, "mode", NextGame;
    Level level: Bounded<1, 9> = Bounded::nearest(1), "level", NextGame;
    ClassicLevel classic_level: StartLevel = Bounded::nearest(0), "classic-level", NextGame;
    Lines lines: StartLines = Bounded::nearest(0), "lines", NextGame;
    Opponent opponent: OpponentChoice = OpponentChoice::Coach, "opponent", NextGame;
    BotLevel bot_level: BotLevel = Bounded::nearest(1), "rung", NextGame;
    FirstTo first_to: FirstTo = Bounded::nearest(1), "first-to", NextGame;

    Language language: Language = Language(Language::AUTO.into()), "lang", Look;
    Layout layout: Layout = Layout::Auto, "layout", Look;
    Effects effects: bool = true, "effects", Look;
    Shell shell: Shell = Shell::Yellow, "shell", Look;
    Patterns patterns: bool = false, "patterns", Look;

    Sound sound: bool = true, "sound", Sound;
    Volume volume: Volume = Bounded::nearest(DEFAULT_VOLUME.into()), "volume", Sound;
    Music music: Volume = Bounded::nearest(30), "music", Sound;
    Tune tune: TuneChoice = TuneChoice::InTurn, "tune", Sound;
    ByEar by_ear: ByEar = ByEar::Zen, "by-ear", Sound;

    Pace pace: Pace = Pace::Brisk, "pace", Play;
    Touch touch: TouchControls = TouchControls::Both, "touch", Touch;
    Sensitivity sensitivity: Sensitivity = Bounded::nearest(100), "sensitivity", Touch;
    TapBothWays tap_both_ways: bool = true, "tap-both-ways", Touch;
    LeftHanded left_handed: bool = false, "left-handed", Touch;
    Rotate180Button rotate_180_button: bool = false, "half-turn-button", Touch;
    Vibration vibration: bool = false, "vibration", Touch;
    PortraitButtons portrait_buttons: Arrangement = Arrangement(None), "portrait-buttons", Arrangement;
    LandscapeButtons landscape_buttons: Arrangement = Arrangement(None), "landscape-buttons", Arrangement;

    DropGuard drop_guard: DropGuard = Bounded::nearest(120), "drop-guard", Modern;
    Ghost ghost: bool = true, "ghost", Modern;
    LiveFinesse live_finesse: bool = false, "finesse", Modern;
    PutBack put_back: bool = false, "put-back", Modern;

    Tapping taps: bool = false, "tapping", Classic;
    TapRate tap_rate: TapRate = Bounded::nearest(12), "tap-rate", Classic;
    DasMeter das_meter: bool = false, "das-meter", Classic;

    Das delay: Das = Handling::DEFAULT.delay, "repeat-delay", Handling;
    Arr interval: Arr = Handling::DEFAULT.interval, "repeat-interval", Handling;
    Dcd cut: Dcd = Handling::DEFAULT.cut, "das-cut", Handling;
    Sdf soft_drop: Sdf = Handling::DEFAULT.soft_drop, "soft-drop", Handling;

    ShowPps shows_pps: bool = true, "show-pps", Figures;
    ShowApm shows_apm: bool = true, "show-apm", Figures;
    ShowKeys shows_keys: bool = false, "show-keys", Figures;
    ShowFinesse shows_finesse: bool = false, "show-finesse", Figures;
    ShowTime shows_time: bool = false, "show-time", Figures;
    ShowGap shows_gap: bool = true, "show-gap", Figures;
    FiguresOnPhone figures_on_phone: bool = false, "figures-on-phone", Figures;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// Chosen on the home screen, or by the address.
    NextGame,
    Look,
    Sound,
    Play,
    Touch,
    /// Chosen by dragging.
    Arrangement,
    Modern,
    Classic,
    /// It has a screen of its own.
    Handling,
    /// Those beside the field during play.
    Figures,
}

const NICKNAME: &str = "nickname";

pub type Volume = Bounded<0, 100>;
pub const DEFAULT_VOLUME: u16 = 60;
/// In percent. At 100 the piece keeps up with the thumb.
pub type Sensitivity = Bounded<50, 200>;
/// In milliseconds.
pub type DropGuard = Bounded<0, 500>;

impl Settings {
    /// Of the next game. A mode that the rule set lacks gives way to Marathon, and comes back with the next.
    pub fn category(&self) -> Category {
        let mode = self.rule_set.latest().mode_or_marathon(self.mode);
        Category::of(&self.setup(mode, 0))
    }

    /// Those of a match: the chosen ones, or Modern if they have no matches.
    pub fn match_rules(&self) -> RuleSet {
        if self.rule_set.latest().has_mode(Mode::Versus) { self.rule_set } else { RuleSet::Modern }
    }

    /// Classic's levels are another scale, so it has a start level of its own.
    pub fn level_setting(&self) -> Setting {
        if self.rule_set == RuleSet::Classic { Setting::ClassicLevel } else { Setting::Level }
    }

    pub fn start_level(&self) -> StartLevel {
        let level = match self.level_setting() {
            Setting::ClassicLevel => self.classic_level,
            _ => StartLevel::nearest(self.level.get().into()),
        };
        self.rule_set.latest().start_level(level)
    }

    pub fn play_style(&self) -> PlayStyle {
        if self.taps { PlayStyle::Taps(self.tap_rate) } else { PlayStyle::Das }
    }

    pub fn handling(&self) -> Handling {
        Handling { delay: self.delay, interval: self.interval, soft_drop: self.soft_drop, cut: self.cut }
    }

    pub fn setup(&self, mode: Mode, seed: u32) -> Setup {
        Setup::new(if mode == Mode::Versus { self.match_rules() } else { self.rule_set }, mode, seed)
            .with_level(self.start_level())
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

    /// The choice of the next game changes all the time, and does not count.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = Setting> {
        let differs = |it: &Setting| it.section() != Section::NextGame && self.text(*it) != other.text(*it);
        Setting::VARIANTS.iter().copied().filter(differs)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.differences(other).next().is_none()
            && self.bindings.acts_like(&other.bindings)
            && self.has_same_seats(other)
    }

    /// For online play. It is stored packed, since it may hold any character.
    pub fn nickname(&self) -> String {
        self.extra.get(NICKNAME).and_then(envelope::unpack).unwrap_or_default()
    }

    pub fn set_nickname(&mut self, nickname: &str) {
        self.extra.set(NICKNAME, &envelope::pack(&nickname));
    }

    /// The player's name in the game that they import replays from.
    pub fn own_name(&self) -> Option<String> {
        envelope::unpack(self.remembered(OWN_NAME)?)
    }

    pub fn set_own_name(&mut self, name: &str) {
        self.remember(OWN_NAME, &envelope::pack(&name));
    }

    /// Whether a side of an imported game is the player's. Only a solo game needs no name for that.
    pub fn is_own_side(&self, name: &str, is_solo: bool) -> bool {
        if name.is_empty() {
            is_solo
        } else {
            self.own_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
        }
    }

    /// What a screen that loads later remembers, under a name that no setting has.
    pub fn remembered(&self, name: &str) -> Option<&str> {
        self.extra.get(name)
    }

    /// `value` must be one that a field can hold, such as a word or base64.
    pub fn remember(&mut self, name: &str, value: &str) {
        self.extra.set(name, value);
    }

    /// What importing `file` makes of these. What [`Settings::is_like`] overlooks would be replaced without a word, so
    /// the file only fills its gaps. Nor do a laptop's settings undo the buttons that a phone has arranged.
    pub fn after_import(&self, file: &Self) -> Self {
        let mut new = self.clone();
        new.replace(file.clone());
        new.portrait_buttons.0 = file.portrait_buttons.0.or(self.portrait_buttons.0);
        new.landscape_buttons.0 = file.landscape_buttons.0.or(self.landscape_buttons.0);
        let defaults = Self::default();
        for &setting in Setting::VARIANTS.iter().filter(|it| it.section() == Section::NextGame) {
            if self.text(setting) != defaults.text(setting) {
                new.copy(setting, self);
            }
        }
        new.extra.remove(|name| !is_of_a_seat(name));
        let missing = file.extra.iter().filter(|(name, _)| self.extra.get(name).is_none());
        for (name, value) in self.extra.iter().chain(missing).filter(|(name, _)| !is_of_a_seat(name)) {
            new.extra.keep(name, value);
        }
        new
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
