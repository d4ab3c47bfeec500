//! [`AppState`]: everything that the page shows. Commands go in, effects come out.
//!
//! It knows no browser. Time is an argument, and storage, dates and seeds come through two traits,
//! so the tests can run two tabs side by side.

mod address;
mod clock;
mod coaching;
mod command;
mod controls;
mod dialog;
mod ending;
mod feedback;
mod notices;
mod phase;
mod play;
mod race;
mod records;
mod reel;
mod saving;
mod settings;
mod transfer;
mod viewer;

pub use clock::Wall;
pub use coaching::Reviewing;
pub use command::{Command, Dial, Effect, FileError, Page, Request};
pub use dialog::Dialog;
pub use phase::{CURTAIN_ROW_MS, Pause, Phase};
pub use records::{Category, Entry, Records, categories};
pub use settings::{MODES, RULE_SETS, SETTINGS, SHELLS, Setting, Settings, Values};
pub use viewer::{SPEEDS, Viewer};

use address::Address;
use clock::GameClock;
use coaching::Coaching;
use controls::Controls;
use notices::Notices;
use reel::Reel;

use crate::engine::Game;
use crate::replay::{Recording, Run};
use crate::store::{Storage, Store};
use crate::text::{self, Lang};

/// What the state cannot work out for itself.
pub trait Host: Send + Sync {
    fn random(&mut self) -> u32;
    /// Milliseconds since 1970, UTC. For dates only: it can jump.
    fn unix_ms(&self) -> u64;
    /// The local date of that instant, in days since 1970-01-01.
    fn local_day(&self, unix_ms: u64) -> u32;
}

/// How the page was opened.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// The address without its query and fragment.
    pub page_url: String,
    pub query: String,
    pub fragment: String,
    /// The browser's, such as `zh-CN`.
    pub language: String,
    pub focused: bool,
    pub has_share_sheet: bool,
}

/// The page contract's `data-status`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ready,
    Fall,
    Paused,
    Over,
    Watch,
}

pub struct AppState {
    pub(crate) host: Box<dyn Host>,
    pub(crate) store: Store,
    pub(crate) visit: Visit,
    address: Address,
    pub(crate) settings: Settings,
    pub(crate) records: Records,

    pub(crate) now: Wall,
    clock: GameClock,
    pub(crate) phase: Phase,
    /// The game in progress, or the one that has just ended.
    pub(crate) play: Option<Recording>,
    pub(crate) is_new_record: bool,
    pub(crate) can_continue: bool,
    /// Whether the game differs from its save.
    unsaved: bool,
    /// Whether a game has started from the address or been resumed under it, using up its seed.
    address_used: bool,

    controls: Controls,
    pub(crate) viewer: Option<Viewer>,
    pub(crate) rival: Option<Reel>,
    pub(crate) coaching: Coaching,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) notices: Notices,
    /// Counts the Drops, for the jolt.
    pub(crate) drops: u32,
    effects: Vec<Effect>,
}

impl AppState {
    /// Any effects come out of the first [`AppState::handle`].
    pub fn new(now: Wall, visit: Visit, mut host: Box<dyn Host>, storage: Box<dyn Storage>) -> Self {
        let mut store = Store::new(storage, host.random());
        let address = Address::parse(&visit.query);
        let mut settings = store.load_settings();
        address.apply(&mut settings);
        let mut state = Self {
            host,
            store,
            visit,
            address,
            settings,
            records: Records::default(),
            now,
            clock: GameClock::default(),
            phase: Phase::Ready,
            play: None,
            is_new_record: false,
            can_continue: false,
            unsaved: false,
            address_used: false,
            controls: Controls::default(),
            viewer: None,
            rival: None,
            coaching: Coaching::default(),
            dialog: None,
            notices: Notices::default(),
            drops: 0,
            effects: Vec::new(),
        };
        let unusable = state.address.unusable();
        if !unusable.is_empty() {
            state.notices.quote(text::BAD_ADDRESS, unusable.join(", "));
        }
        state.store.merge_records(&mut state.records);
        state.reread_game();
        let fragment = std::mem::take(&mut state.visit.fragment);
        state.open_fragment(&fragment);
        state.settle();
        state
    }

    pub fn handle(&mut self, now: Wall, command: Command) -> Vec<Effect> {
        self.advance(now.max(self.now));
        match command {
            Command::Tick => self.index_opening_run(),
            Command::Save => self.save(),
            Command::KeyDown { code, typed, shift } => self.key_down(code, typed, shift),
            Command::ButtonDown { pointer, action } => self.press(pointer, action),
            Command::Release(control) => self.release(&control),
            Command::ReleaseAll => self.release_all(),
            Command::Legend { code, typed } => self.settings.bindings.learn(&code, typed),
            Command::Pad(down) => self.poll_pad(down),
            Command::SwipeStart { point, cell } => self.start_swipe(point, cell),
            Command::SwipeMove(point) => self.move_swipe(point),
            Command::SwipeEnd(time) => self.end_swipe(time),
            Command::Away => self.go_away(),
            Command::Shown { focused } => self.come_back(focused),
            Command::Stored(key) => self.notice_other_tab(key.as_deref()),
            Command::Fragment(fragment) => self.open_fragment(&fragment),
            Command::File(file) => self.open_file(file),
            Command::Copied(true) => self.notices.tell(text::COPIED),
            Command::Copied(false) => self.notices.tell(text::COPY_BY_HAND),
            Command::Answer(answer) => self.hear_coach(answer.as_deref()),
            Command::Request(request) => self.request(request),
            Command::Adjust(dial, value) => self.adjust(dial, value),
        }
        self.settle();
        std::mem::take(&mut self.effects)
    }

    /// When the next [`Command::Tick`] is due; `None` while nothing can change by itself.
    pub fn next_deadline(&self) -> Option<Wall> {
        match &self.viewer {
            Some(viewer) => viewer.next_deadline(self.now),
            None => self.play_deadline(),
        }
    }

    pub fn status(&self) -> Status {
        match self.phase {
            _ if self.viewer.is_some() => Status::Watch,
            Phase::Ready => Status::Ready,
            Phase::Fall => Status::Fall,
            Phase::Paused(_) => Status::Paused,
            Phase::Over { .. } => Status::Over,
        }
    }

    /// The game on the screen; on the ready screen, the one that has just ended.
    pub fn game(&self) -> Option<&Game> {
        self.viewer.as_ref().map(Viewer::game).or(self.play.as_ref().map(Recording::game))
    }

    /// The run of [`AppState::game`].
    pub fn run(&self) -> Option<&Run> {
        self.viewer.as_ref().map(Viewer::run).or(self.play.as_ref().map(Recording::run))
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// The rule set and mode on the screen.
    pub fn category(&self) -> Category {
        match self.game().filter(|_| self.status() != Status::Ready) {
            Some(game) => (game.setup().rule_set(), game.setup().mode()),
            None => (self.settings.rule_set(), self.settings.mode()),
        }
    }

    /// The value of [`Setting::Language`], which the address overrides.
    pub(crate) fn language_choice(&self) -> u16 {
        self.address.language().unwrap_or(self.settings.get(Setting::Language))
    }

    pub fn lang(&self) -> Lang {
        let automatic = if self.visit.language.starts_with("zh") { Lang::Chinese } else { Lang::English };
        [automatic, Lang::English, Lang::Chinese][self.language_choice() as usize]
    }

    pub(crate) fn today(&self) -> u32 {
        self.host.local_day(self.host.unix_ms())
    }

    fn advance(&mut self, now: Wall) {
        let elapsed = now - std::mem::replace(&mut self.now, now);
        if self.phase == Phase::Fall {
            self.notices.age(elapsed);
        }
        if let Some(viewer) = &mut self.viewer {
            viewer.advance(elapsed);
        }
        self.advance_play();
    }

    /// What follows from any command.
    fn settle(&mut self) {
        self.follow_game();
        self.update_countdown();
        self.keep_rival_level();
        self.consult_coach();
        self.notices.report(&mut self.store);
    }
}
