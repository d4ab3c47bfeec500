//! The page's address. Its query sets up the next game, and its fragment may hold a link.

use encoding::typed::{folded, percent_decoded, plain, whole_number};
use engine::{Bounded, Mode, Setup};
use profile::{Language, Named, OpponentChoice, Section, Setting, Settings};

use super::Effect;
use crate::text::Lang;

const LONGEST_QUOTE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Setting(Setting),
    Seed,
    /// It opens the lobby, and agrees with no game.
    Versus,
    /// It opens the daily puzzle, and agrees with no game.
    Puzzle,
    /// It opens the choice of custom rules, and agrees with no game.
    Custom,
    /// The lines of a Sprint or a Dig.
    Goal(i64),
    /// A start level, until it is known which rules it is for.
    Level(i64),
    /// What a new online room plays.
    Room {
        is_race: bool,
    },
    Unusable,
    Unknown,
}

#[derive(Debug, Default)]
pub struct Address {
    /// Each parameter as it was typed.
    parameters: Vec<(String, Meaning)>,
    /// The values of those that name a setting.
    chosen: Settings,
    seed: u32,
    is_seed_used: bool,
    /// The fragment, if it is a link that leaves the address with its screen.
    link: Option<String>,
}

impl Address {
    pub fn parse(query: &str) -> Self {
        let mut address = Self::default();
        for pair in query.split(['?', '&']).filter(|pair| !pair.is_empty()) {
            // A redirector, or a Chinese input method, hides the `&` between parameters.
            let text = plain(pair);
            let mut parts = text.split(['?', '&']).filter(|part| !part.is_empty());
            let (first, mut rest) = (parts.next().unwrap_or_default(), parts.peekable());
            let meaning = address.read(first);
            // Another site's parameter may hold a whole address, which is not ours to read.
            if meaning == Meaning::Unknown || rest.peek().is_none() {
                address.parameters.push((pair.into(), meaning));
                continue;
            }
            address.parameters.push((first.into(), meaning));
            for part in rest {
                let meaning = address.read(part);
                address.parameters.push((part.into(), meaning));
            }
        }
        address.apply_goal();
        address.apply_rules();
        address
    }

    /// It may come before the mode that it is for.
    fn apply_goal(&mut self) {
        for (_, meaning) in &mut self.parameters {
            let Meaning::Goal(goal) = *meaning else { continue };
            let has_goal = |mode: &&Mode| mode.rules().goal.lines().map(i64::from) == Some(goal);
            match self.chosen.mode.lengths().iter().find(has_goal) {
                Some(&mode) => self.chosen.mode = mode,
                None => *meaning = Meaning::Unusable,
            }
        }
    }

    /// They may come after the level or the mode that they must have.
    fn apply_rules(&mut self) {
        let (setting, chosen) = (self.chosen.level_setting(), &mut self.chosen);
        let rules = chosen.rule_set.latest();
        for (_, meaning) in &mut self.parameters {
            match *meaning {
                Meaning::Level(level) if rules.start_levels.iter().any(|&it| level == i64::from(it)) => {
                    (chosen.level, chosen.classic_level) = (Bounded::nearest(level), Bounded::nearest(level));
                    *meaning = Meaning::Setting(setting);
                }
                Meaning::Level(_) => *meaning = Meaning::Unusable,
                Meaning::Setting(Setting::Mode) if !rules.has_mode(chosen.mode) => {
                    *meaning = Meaning::Unusable
                }
                _ => {}
            }
        }
    }

    /// The parameters whose values cannot be used, to quote in a notice.
    pub fn unusable(&self) -> Option<String> {
        let unusable = self.parameters.iter().filter(|(_, meaning)| *meaning == Meaning::Unusable);
        let quotes: Vec<String> =
            unusable.map(|(pair, _)| percent_decoded(pair).chars().take(LONGEST_QUOTE).collect()).collect();
        (!quotes.is_empty()).then(|| quotes.join(", "))
    }

    /// The address's own settings, if it sets this one. It then holds for this visit, and is not stored.
    pub fn overriding(&self, setting: Setting) -> Option<&Settings> {
        self.has(Meaning::Setting(setting)).then_some(&self.chosen)
    }

    pub fn is_for_versus(&self) -> bool {
        self.has(Meaning::Versus)
    }

    pub fn is_for_online(&self) -> bool {
        self.is_for_versus() && self.chosen.opponent == OpponentChoice::Online
    }

    pub fn is_for_race(&self) -> bool {
        self.has(Meaning::Room { is_race: true })
    }

    /// It opens one room.
    pub fn forget_opponent(&mut self) {
        self.chosen.opponent = OpponentChoice::Coach;
    }

    pub fn is_for_custom(&self) -> bool {
        self.has(Meaning::Custom)
    }

    pub fn is_for_puzzle(&self) -> bool {
        self.has(Meaning::Puzzle)
    }

    /// A seed serves one game.
    pub fn unused_seed(&self) -> Option<u32> {
        (self.has(Meaning::Seed) && !self.is_seed_used).then_some(self.seed)
    }

    pub fn use_up_seed(&mut self) {
        self.is_seed_used = true;
    }

    pub fn apply(&self, settings: &mut Settings) {
        self.carry_over(&self.chosen, settings);
    }

    /// What the address sets up belongs to its tab, also after the player has changed it there.
    pub fn carry_over(&self, old: &Settings, new: &mut Settings) {
        for (_, meaning) in &self.parameters {
            if let Meaning::Setting(setting) = *meaning
                && setting.section() == Section::NextGame
            {
                new.copy(setting, old);
                // With no rules named, the level is for whichever the player has.
                if setting == Setting::Level && self.overriding(Setting::Rules).is_none() {
                    new.copy(Setting::ClassicLevel, old);
                }
            }
        }
    }

    /// Whether this address could have started `setup`. What its mode ignores does not count.
    pub fn agrees_with(&self, setup: &Setup) -> bool {
        let (chosen, is_timed) = (&self.chosen, setup.mode().is_timed());
        self.parameters.iter().all(|(_, meaning)| match meaning {
            Meaning::Setting(Setting::Rules) => chosen.rule_set == setup.rule_set(),
            Meaning::Setting(Setting::Mode) => chosen.mode == setup.mode(),
            Meaning::Setting(Setting::Level | Setting::ClassicLevel) => {
                is_timed || chosen.start_level() == setup.level()
            }
            Meaning::Setting(Setting::Lines) => is_timed || chosen.lines == setup.lines(),
            Meaning::Seed => setup.mode() == Mode::Daily || self.seed == setup.seed(),
            Meaning::Versus | Meaning::Puzzle | Meaning::Custom => false,
            _ => true,
        })
    }

    /// The setup leaves the address once a game starts that differs from it.
    pub fn follow(&mut self, setup: &Setup) -> Option<Effect> {
        let stays = |meaning| match meaning {
            Meaning::Setting(setting) => setting.section() != Section::NextGame,
            _ => meaning == Meaning::Unknown,
        };
        (!self.agrees_with(setup)).then(|| self.keep_only(&stays))
    }

    /// It opens the screen once, so a reload after that has closed stays where the player is.
    pub fn forget_custom(&mut self) -> Option<Effect> {
        self.is_for_custom().then(|| self.keep_only(&|meaning| meaning != Meaning::Custom))
    }

    /// The player has chosen a value of their own.
    pub fn forget(&mut self, setting: Setting) -> Option<Effect> {
        let own = Meaning::Setting(setting);
        self.has(own).then(|| self.keep_only(&|meaning| meaning != own))
    }

    /// The fragment, if it is a link.
    pub fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }

    /// The browser's address has come to hold this fragment.
    pub fn note_link(&mut self, fragment: Option<&str>) {
        self.link = fragment.map(String::from);
    }

    /// Makes the address hold this fragment.
    pub fn show_link(&mut self, fragment: Option<&str>) -> Option<Effect> {
        (self.link() != fragment).then(|| {
            self.note_link(fragment);
            Effect::SetFragment(fragment.unwrap_or_default().into())
        })
    }

    /// A later release's link stays in the address, for the update that can open it.
    pub fn keep_link_for_update(&mut self) {
        self.link = None;
    }

    fn has(&self, meaning: Meaning) -> bool {
        self.parameters.iter().any(|(_, other)| *other == meaning)
    }

    fn keep_only(&mut self, stays: &dyn Fn(Meaning) -> bool) -> Effect {
        self.parameters.retain(|(_, meaning)| stays(*meaning));
        let mut query = String::new();
        for (pair, _) in &self.parameters {
            query.push(if query.is_empty() { '?' } else { '&' });
            query.push_str(pair);
        }
        Effect::SetQuery(query)
    }

    fn read(&mut self, pair: &str) -> Meaning {
        // A plus is a space in a query, and a sentence's punctuation often sticks to a link.
        let pair: String = folded(pair).chars().filter(|&c| c != '+').collect();
        // What follows `]` is the rest of a Markdown link.
        let pair = pair.split([']', '#']).next().unwrap_or_default();
        let Some((name, mut value)) =
            pair.trim_end_matches(['.', ',', '/', ')', '_', '!', ';', ':']).split_once('=')
        else {
            return Meaning::Unknown;
        };
        let setting = match name.rsplit(';').next().unwrap_or(name) {
            _ if value.is_empty() => return Meaning::Unknown,
            "seed" => {
                let Some(seed) = whole_number(value).and_then(|seed| seed.try_into().ok()) else {
                    return Meaning::Unusable;
                };
                self.seed = seed;
                return Meaning::Seed;
            }
            "lang" | "language" => {
                value = match Lang::named(value) {
                    Some(lang) => lang.code(),
                    None if matches!(value, "auto" | "automatic" | "自动") => Language::AUTO,
                    None => return Meaning::Unusable,
                };
                Some(Setting::Language)
            }
            "mode" if matches!(value, "versus" | "vs" | "对战") => return Meaning::Versus,
            "mode" if matches!(value, "puzzle" | "谜题") => return Meaning::Puzzle,
            "mode" if matches!(value, "custom" | "自定义") => return Meaning::Custom,
            "level" | "classic-level" => {
                return whole_number(value).map_or(Meaning::Unusable, Meaning::Level);
            }
            "goal" => return whole_number(value).map_or(Meaning::Unusable, Meaning::Goal),
            name @ ("das" | "arr" | "dcd") => {
                value = value.strip_suffix("ms").unwrap_or(value);
                Some(match name {
                    "das" => Setting::Das,
                    "arr" => Setting::Arr,
                    _ => Setting::Dcd,
                })
            }
            "sdf" => {
                // Other games call an instant soft drop infinite.
                value = if matches!(value, "inf" | "∞") { "0" } else { value };
                Some(Setting::Sdf)
            }
            "room" if matches!(value, "battle" | "race") => {
                return Meaning::Room { is_race: value == "race" };
            }
            "room" => return Meaning::Unusable,
            "rule" | "ruleset" => Some(Setting::Rules),
            "line" => Some(Setting::Lines),
            "touch" => Some(Setting::Touch),
            name => Setting::named(name).filter(|setting| setting.section() == Section::NextGame),
        };
        let Some(setting) = setting else { return Meaning::Unknown };
        let mut tried = self.chosen.clone();
        if tried.value_mut(setting).read(value).is_err() {
            return Meaning::Unusable;
        }
        self.chosen = tried;
        Meaning::Setting(setting)
    }
}
