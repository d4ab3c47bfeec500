//! What goes into the state, and where each command leads.

use super::reminder::Reminder;
use super::{Activity, AppState, Dialog, Lobby, Page, actions, coaching, opened, venue};
use crate::input::pad::PadReading;
use crate::input::{Action, Control, Holder, KeyPress, Point};
use crate::text::Text;
use engine::Mode;
use profile::Setting;

/// Each part of the page has commands of its own, so the code behind them loads with that part.
pub trait Request {
    fn route(self, state: &mut AppState);
}

/// The commands of the browser and of the console.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// The deadline has come.
    Tick,
    /// The answer to [`Effect::SaveSoon`](super::Effect::SaveSoon).
    Save,
    KeyDown(KeyPress),
    /// By its `code`.
    KeyUp(String),
    /// A console button, by the pointer that presses it.
    ButtonDown {
        pointer: i32,
        action: Action,
    },
    PointerUp(i32),
    ReleaseAll,
    /// What a key types on this keyboard.
    Legend {
        code: String,
        typed: char,
    },
    /// Every pad that is connected, whenever any has changed.
    Pads(Vec<PadReading>),
    /// A thumb lands on the field, whose cells are `cell` pixels wide.
    SwipeStart {
        point: Point,
        cell: i32,
    },
    SwipeMove(Point),
    /// With the time at which the thumb lifted; `None` if the touch was cancelled.
    SwipeEnd(Option<i32>),
    /// The page is hidden, or the window has lost the focus.
    Away,
    /// The page is visible.
    Shown {
        focused: bool,
    },
    /// Another tab changed this key, or cleared them all.
    Stored(Option<String>),
    Fragment(String),
    /// The coach's worker could not be loaded, or has crashed.
    CoachFailed,
    /// The browser will not promise to keep the site's storage.
    StorageNotPromised,

    /// A press and a release.
    Tap(Action),
    /// A setting's new value, as it was chosen.
    Set(Setting, String),
    Open(Page),
    OpenSavedGames,
    OpenModes,
    OpenLobby,
    /// Opens the venue that has this fragment.
    Visit(&'static str),
    /// Under the chosen rules. The chosen mode stays as it is.
    PlayDaily,
    CloseDialog,
    /// Closes whatever is on top.
    Back,
    Tell(Text),
    /// A notice, by its place.
    Dismiss(usize),
}

impl Request for Command {
    fn route(self, state: &mut AppState) {
        match self {
            Command::Tick => opened::go_on_opening(state),
            Command::Save => state.save(),
            Command::KeyDown(press) => state.press_key(&press),
            Command::KeyUp(code) => state.release(&Holder::Key(code)),
            Command::ButtonDown { pointer, action } => state.press(Holder::Pointer(pointer), action),
            Command::PointerUp(pointer) => state.release(&Holder::Pointer(pointer)),
            Command::ReleaseAll => state.release_all(),
            Command::Legend { code, typed } => {
                state.store.settings_mut().bindings.learn(&Control::Key(code), typed)
            }
            Command::Pads(pads) => state.poll_pads(&pads),
            Command::SwipeStart { point, cell } => state.start_swipe(point, cell),
            Command::SwipeMove(point) => state.move_swipe(point),
            Command::SwipeEnd(time) => state.end_swipe(time),
            Command::Away => state.go_away(),
            Command::Shown { focused } => state.come_back(focused),
            Command::Stored(key) => state.hear_other_tab(key.as_deref()),
            Command::Fragment(fragment) => state.open_fragment(&fragment),
            Command::CoachFailed => coaching::lose(state),
            Command::StorageNotPromised => state.reminder = Reminder::Due,

            Command::Tap(action) => state.tap(action),
            Command::Set(setting, typed) => _ = state.set(setting, &typed),
            Command::Open(page) => state.open_menu(page),
            Command::OpenSavedGames => state.open_dialog(Dialog::SavedGames),
            Command::OpenModes => state.open_dialog(Dialog::Modes),
            Command::OpenLobby => state.activity = Activity::Lobby(Lobby::Choosing),
            Command::Visit(fragment) => venue::arrive(state, fragment),
            Command::PlayDaily => state.start_chosen_game(Mode::Daily),
            Command::CloseDialog => state.close_dialog(),
            Command::Back => actions::go_back(state),
            Command::Tell(text) => state.notices.tell(text),
            Command::Dismiss(index) => state.notices.dismiss(index),
        }
    }
}
