//! [`AppState`]: everything that the page shows. Requests go in, effects come out.
//!
//! It only routes: the rules are with the types that it holds. `command.rs` hands out the commands,
//! `presses.rs` turns each device's presses into actions, `actions.rs` says what those do in each activity,
//! `rounds.rs` leads from one round to the next, and `tabs.rs` follows the page's life and other tabs.
//!
//! It knows no browser. Time is an argument, and storage, dates and seeds come through two traits,
//! so the tests can run two tabs side by side.

mod actions;
mod activity;
mod address;
mod aids;
mod coaching;
mod command;
mod consulting;
mod controls;
mod dialog;
pub mod editor;
mod effect;
mod feedback;
mod finished;
mod guest;
mod hall;
mod hearing;
mod host;
mod import;
pub mod learn;
mod legend;
mod menu;
mod notices;
pub mod online;
mod opened;
mod opening;
mod presses;
mod questions;
mod reminder;
mod reviewed;
mod rounds;
pub mod shown;
mod tabs;
mod transfer;
mod venue;
mod versus;
mod viewer;
mod watching;

pub use activity::{Activity, Status};
pub use coaching::{Coaching, awaits_consulting};
pub use command::{Command, Request};
pub use consulting::{CoachAnswer, StartConsulting, WarmUpCoach};
pub use controls::Controls;
pub use dialog::{Dialog, Menu, Page, Reviewing};
pub use effect::Effect;
pub use finished::Finished;
pub use guest::find_venue;
pub use hall::SortLink;
pub use hearing::StartHearing;
pub use host::{Host, Visit};
pub use import::Importing;
pub use legend::Legend;
pub use menu::MenuCommand;
pub use notices::Notices;
pub use reviewed::ReviewCommand;
pub use transfer::{FileError, TransferCommand};
pub use venue::{Door, Stay, Venue, VenueLook};
pub use versus::{Hands, Lobby, StartVersus, VersusCommand, hands_of, opponent_of};
pub use viewer::{ReplaySpeed, Viewer};
pub use watching::ViewerCommand;

use address::Address;
use feedback::{Cue, Ears};
use opening::Opening;
use reminder::Reminder;
use venue::Happening;
use versus::Versus;

use crate::input::Device;
use crate::sound::Sound;
use crate::text::{self, Lang};
use engine::Mode;
use profile::store::{Storage, Store};
use profile::{Category, Language, Profile, Setting, Settings, Table};
use round::{PageTime, Pause};

const MINUTE_MS: u64 = 60_000;

pub struct AppState {
    now: PageTime,
    host: Box<dyn Host>,
    visit: Visit,
    address: Address,
    /// Holds the [`Profile`].
    store: Store,
    activity: Activity,
    /// Runs that are being played through, a slice at a time, before they are used.
    openings: Vec<Opening>,
    dialog: Option<Dialog>,
    controls: Controls,
    coaching: Coaching,
    versus: Versus,
    notices: Notices,
    reminder: Reminder,
    ears: Ears,
    effects: Vec<Effect>,
}

impl AppState {
    /// Any effects come out of the first [`AppState::handle`].
    pub fn new(now: PageTime, mut visit: Visit, mut host: Box<dyn Host>, storage: Box<dyn Storage>) -> Self {
        let (address, fragment) = (Address::parse(&visit.query), std::mem::take(&mut visit.fragment));
        let mut store = Store::open(storage, host.random(), host.unix_ms());
        address.apply(store.settings_mut());
        let mut state = Self {
            now,
            host,
            visit,
            address,
            store,
            activity: Activity::Home,
            openings: Vec::new(),
            dialog: None,
            controls: Controls::default(),
            coaching: Coaching::default(),
            versus: Versus::default(),
            notices: Notices::default(),
            reminder: Reminder::default(),
            ears: Ears::default(),
            effects: Vec::new(),
        };
        state.controls.take_up(if state.visit.is_by_touch { Device::Touch } else { Device::Keyboard });
        if let Some(unusable) = state.address.unusable() {
            state.notices.quote(text::BAD_ADDRESS, unusable);
        }
        if state.address.is_for_versus() {
            state.activity = Activity::Lobby(Lobby::Choosing);
        }
        state.take_up_newer_game(Pause::Interrupted);
        state.open_fragment(&fragment);
        if state.address.is_for_puzzle() && fragment.is_empty() {
            venue::arrive(&mut state, "#puzzle");
        }
        state.settle();
        state
    }

    pub fn handle(&mut self, now: PageTime, request: impl Request) -> Vec<Effect> {
        self.advance(now.max(self.now));
        request.route(self);
        self.settle();
        std::mem::take(&mut self.effects)
    }

    /// When the next [`Command::Tick`] is due; `None` while nothing can change by itself.
    pub fn next_deadline(&self) -> Option<PageTime> {
        let opening = (self.is_opening() && !self.awaits_versus()).then_some(self.now);
        let (wakes, rests) = (self.controls.wakes_at, self.controls.swipe_rests_at());
        // These screens show the date and how long ago a game was left. Every midnight is on a whole minute.
        let minute =
            (self.status() == Status::Ready).then(|| self.now + MINUTE_MS - self.host.unix_ms() % MINUTE_MS);
        [opening, self.activity.next_deadline(self.now), wakes, rests, self.controls.rises_at(), minute]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn now(&self) -> PageTime {
        self.now
    }

    pub fn status(&self) -> Status {
        if self.is_opening() { Status::Paused } else { self.activity.status(self.now) }
    }

    pub fn is_opening(&self) -> bool {
        !self.openings.is_empty()
    }

    /// Whether a saved match waits for the code that plays it.
    pub fn awaits_versus(&self) -> bool {
        self.versus.matchmaker.is_none() && self.openings.first().is_some_and(Opening::is_of_match)
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    /// How many times Back can close something before it leaves the page.
    pub fn layers(&self) -> u32 {
        self.activity.layers() + u32::from(self.dialog.is_some())
    }

    /// The rule set and mode on the field, or else those of the next game.
    pub fn category(&self) -> Category {
        let mut next = self.settings().category();
        if matches!(self.activity, Activity::Lobby(_)) {
            next.mode = Mode::Versus;
        }
        self.activity.setup().map_or(next, |setup| Category::of(&setup))
    }

    /// Whether the player is looking at something that goes on without a touch.
    pub fn needs_screen_on(&self) -> bool {
        let is_running = self.activity.round().is_some_and(|round| round.is_running());
        let is_reviewing = matches!(&self.dialog, Some(Dialog::Review(it)) if it.review.is_none());
        is_running && (self.status() == Status::Watch || self.controls.pads.is_in_use())
            || is_reviewing && self.visit.focused
    }

    /// The table in which the game on the field would stand, or else the next game.
    pub fn table(&self) -> Table {
        let has_seed = self.address.unused_seed().is_some() && self.category().mode != Mode::Daily;
        match (self.activity.round(), &self.activity) {
            (Some(round), _) => Table::of(round.run().marks),
            (None, Activity::Challenged(challenge)) => Table::of(self.marks_of_answer_to(challenge)),
            (None, _) if has_seed => Table::KnownPieces,
            (None, _) => Table::Ranked,
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn profile(&self) -> &Profile {
        self.store.profile()
    }

    pub fn settings(&self) -> &Settings {
        &self.profile().settings
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    pub fn coaching(&self) -> &Coaching {
        &self.coaching
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn host(&self) -> &dyn Host {
        &*self.host
    }

    pub fn visit(&self) -> &Visit {
        &self.visit
    }

    /// The player's setting, unless the address overrides it.
    pub fn language(&self) -> Language {
        self.address.language().unwrap_or(self.settings().language)
    }

    pub fn lang(&self) -> Lang {
        match self.language() {
            Language::Auto if self.visit.language.starts_with("zh") => Lang::Chinese,
            Language::Auto | Language::English => Lang::English,
            Language::Chinese => Lang::Chinese,
        }
    }

    fn advance(&mut self, now: PageTime) {
        let elapsed = now - std::mem::replace(&mut self.now, now);
        if self.status() == Status::Fall {
            self.notices.age(elapsed);
        }
        self.activity.advance(now, elapsed);
        venue::tell(self, Happening::Time);
        self.controls.rise_if_due(now);
        if self.controls.wakes_at.take_if(|at| *at <= now).is_some() {
            self.press_held_side_keys();
        }
        self.follow_round();
        if self.activity.playing().is_some_and(|round| round.phase().seconds_left(now) == Some(0)) {
            self.resume();
        }
        let taps = self.controls.rest_swipe(now);
        self.tap_for_swipe(taps);
    }

    /// What follows from any request.
    fn settle(&mut self) {
        self.follow_round();
        self.versus.matchmaker.inspect(|matchmaker| matchmaker.follow(self));
        venue::tell(self, Happening::Settled);
        // The countdown runs only while the player can see the game and has the keyboard.
        let is_covered =
            !matches!(self.activity, Activity::Playing(_)) || self.dialog.is_some() || self.is_opening();
        if let Some(round) = self.activity.playing_mut() {
            round.allow_countdown(self.now, self.visit.focused && !is_covered);
        }
        self.coaching.consult.inspect(|consult| consult(self));
        reminder::follow(self);
        let lang = self.lang();
        self.notices.report(self.store.take_problems(), lang);
        feedback::cue(self, Cue::Settled);
    }

    /// A dialog pauses whatever is behind it.
    fn open_dialog(&mut self, dialog: Dialog) {
        self.release_all();
        self.pause(Pause::ByPlayer);
        self.activity.viewer_mut().into_iter().for_each(Viewer::stop);
        self.close_dialog();
        self.dialog = Some(dialog);
    }

    fn open_menu(&mut self, page: Page) {
        self.open_dialog(Dialog::Menu(Menu::new(page, self.category())));
    }

    fn close_dialog(&mut self) {
        if self.dialog.take().is_some() {
            self.controls.backed_at = Some(self.now);
            self.coaching.cancel_review();
            self.coaching.awaited_rival = None;
            self.notices.withdraw_those_of_dialog();
        }
    }

    /// Takes a setting's new value as it was typed or chosen. Returns false if it had to be corrected.
    fn set(&mut self, setting: Setting, typed: &str) -> bool {
        let is_exact = self.store.settings_mut().value_mut(setting).read(typed).is_ok();
        self.store.save_settings();
        match setting {
            Setting::Language => self.effects.extend(self.address.forget_language()),
            Setting::Sound | Setting::Volume => self.sound(Sound::Move),
            Setting::Music | Setting::Tune => feedback::cue(self, Cue::Sample),
            _ => {}
        }
        is_exact
    }

    fn sound(&mut self, sound: Sound) {
        feedback::cue(self, Cue::Sound(sound));
    }
}
