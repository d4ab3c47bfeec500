//! What every screen is given: the profile, the clock, notices, the coach, and ways to ask for things.

use coach::protocol::Question;
use engine::{Events, Game, Handling};
use messages::Bundle;
use profile::store::{Storage, Store};
use profile::{Form, HANDLING, Profile, Section, Setting, Settings, TouchControls};
use round::PageTime;

use super::address::Address;
use super::announcer::Cue;
use super::navigation::Navigation;
use super::stack::ScreenId;
use super::{Coaching, Controls, Cover, Effect, Host, Notices, RelayReach, Target, Visit};
use crate::input::{Action, Device};
use crate::sound::Sound;
use crate::text::{self, Labelled, Lang};

pub struct Context {
    pub now: PageTime,
    pub host: Box<dyn Host>,
    pub visit: Visit,
    pub address: Address,
    /// Holds the [`Profile`].
    pub store: Store,
    pub controls: Controls,
    pub coach: Coaching,
    pub notices: Notices,
    /// Whether the site has a relay. `None` until it has been asked.
    pub relay: Option<RelayReach>,
    /// What lies over the screen that is being handed an event or a message.
    pub cover: Option<Cover>,
    /// That screen.
    pub(super) screen: ScreenId,
    /// Counts the screens that have opened, but for those that only stand in for another.
    pub(super) screens_shown: u32,
    lang: Lang,
    pub(super) effects: Vec<Effect>,
    pub(super) cues: Vec<Cue>,
    /// The last sound that was asked for before the code for sound had come, and when.
    pub(super) missed_sound: Option<(Sound, PageTime)>,
    pub(super) navigation: Vec<Navigation>,
}

impl Context {
    pub fn new(now: PageTime, visit: Visit, mut host: Box<dyn Host>, storage: Box<dyn Storage>) -> Self {
        let address = Address::parse(&visit.query);
        let mut store = Store::open(storage, host.random(), host.unix_ms());
        address.apply(store.settings_mut());
        let mut controls = Controls::default();
        controls.take_up(if visit.is_by_touch { Device::Touch } else { Device::Keyboard });
        let (coach, notices, relay, cover, screen, effects, cues, missed_sound, navigation) =
            Default::default();
        let mut context = Self {
            now,
            host,
            visit,
            address,
            store,
            controls,
            coach,
            notices,
            relay,
            cover,
            screen,
            screens_shown: 0,
            lang: Lang::ENGLISH,
            effects,
            cues,
            missed_sound,
            navigation,
        };
        context.lang = context.wanted_lang();
        context
    }

    pub fn profile(&self) -> &Profile {
        self.store.profile()
    }

    pub fn settings(&self) -> &Settings {
        &self.profile().settings
    }

    /// Changes the settings and stores them.
    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let result = change(self.store.settings_mut());
        self.store.save_settings();
        result
    }

    /// Takes a setting's new value as it was typed or chosen, and says so if it had to be corrected.
    pub fn set(&mut self, setting: Setting, typed: &str) {
        match self.change_settings(|settings| settings.value_mut(setting).read(typed)) {
            Ok(()) => self.notices.withdraw(text::CORRECTED),
            Err(_) => self.notices.quote(text::CORRECTED, self.lang.say(setting.label()).into()),
        }
        match setting {
            Setting::Language | Setting::Touch => self.effects.extend(self.address.forget(setting)),
            _ if setting.section() == Section::Handling => self.effects.extend(self.address.forget(setting)),
            Setting::Sound | Setting::Volume => self.sound(Sound::Move),
            Setting::Music | Setting::Tune => self.cues.push(Cue::Sample),
            _ => {}
        }
    }

    /// The player's setting, unless the address overrides it.
    pub fn touch_controls(&self) -> TouchControls {
        self.address.overriding(Setting::Touch).unwrap_or(self.settings()).touch
    }

    /// The player's settings, but for those that the address overrides.
    pub fn handling(&self) -> Handling {
        let [das, arr, dcd, sdf] = HANDLING.map(|it| self.address.overriding(it).unwrap_or(self.settings()));
        Handling { delay: das.delay, interval: arr.interval, cut: dcd.cut, soft_drop: sdf.soft_drop }
    }

    /// A setting as its control shows it.
    pub fn form_of(&self, setting: Setting) -> Form {
        let own = self.address.overriding(setting).filter(|_| setting.section() != Section::NextGame);
        own.unwrap_or(self.settings()).value(setting).form()
    }

    /// The address's, the player's, or else the first of the browser's that the game has.
    pub fn wanted_lang(&self) -> Lang {
        let chosen = &self.address.overriding(Setting::Language).unwrap_or(self.settings()).language.0;
        let mut wanted = [chosen.as_str()].into_iter().chain(self.visit.languages.split(','));
        wanted.find_map(Lang::named).unwrap_or(Lang::ENGLISH)
    }

    /// The language on the screen, which follows the wanted one once its messages have come.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// For the start, when the wanted language cannot be fetched.
    pub fn fall_back_to(&mut self, lang: Lang) {
        self.lang = lang;
    }

    // Navigation. It happens in the order asked, once the screen has returned.

    pub fn open(&mut self, target: impl Into<Target>) {
        self.navigation.push(Navigation::Open(target.into()));
    }

    /// Puts another screen in this one's place, under whatever lies over it.
    pub fn replace(&mut self, target: impl Into<Target>) {
        self.navigation.push(Navigation::Replace(self.screen, target.into()));
    }

    pub fn close(&mut self) {
        self.navigation.push(Navigation::Close(self.screen));
    }

    /// Gives an action to whichever screen is on top by then.
    pub fn then_press(&mut self, action: Action) {
        self.navigation.push(Navigation::Press(action));
    }

    /// Tells every screen of an import. See [`Event::Imported`](super::Event::Imported).
    pub fn tell_of_import(&mut self, game: Option<u32>) {
        self.navigation.push(Navigation::TellOfImport(game));
    }

    // The coach. A screen has one question open at a time.

    pub fn ask_coach(&mut self, question: Question) {
        self.coach.ask_for(self.screen, question);
    }

    pub fn cancel_question(&mut self) {
        self.coach.cancel_for(self.screen);
    }

    // The browser.

    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn sound(&mut self, sound: Sound) {
        self.cues.push(Cue::Sound(sound));
    }

    /// The sound, jolt and vibration of what has happened in the game on the field.
    pub fn feel(&mut self, events: Events, game: &Game) {
        self.controls.count_drop(events);
        if let Some(lock) = game.last_lock().filter(|_| events.locked && self.settings().vibration) {
            self.effect(Effect::Vibrate(10 + 20 * u32::from(lock.clear.rows)));
        }
        self.cues.push(Cue::Events(events));
    }

    /// Reads whatever other tabs have stored.
    pub(super) fn refresh_profile(&mut self) {
        let before = self.settings().clone();
        self.store.refresh();
        self.address.carry_over(&before, self.store.settings_mut());
    }

    /// After every request.
    pub(super) fn settle(&mut self) {
        let wanted = self.wanted_lang();
        if wanted != self.lang && wanted.has(Bundle::First) && wanted.has(Bundle::Rest) {
            self.lang = wanted;
        }
        self.sum_up_results();
        self.notices.report(self.store.take_problems(), self.lang);
    }

    pub(super) fn sum_up_results(&mut self) {
        self.store.sum_up_results(&|when| self.host.local_day(when));
    }
}
