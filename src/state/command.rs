//! What goes into the state.

use super::{AppState, Page, ReplaySpeed};
use crate::engine::Ms;
use crate::envelope::Fault;
use crate::input::pad::PadReading;
use crate::input::{Action, KeyPress, Point};
use crate::profile::Setting;
use crate::replay::Linked;
use crate::text::Text;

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
    LinkFound(Box<Result<Linked, Fault>>),
    /// The coach's worker could not be loaded, or has crashed.
    CoachFailed,

    /// A press and a release.
    Tap(Action),
    /// A setting's new value, as it was chosen.
    Set(Setting, String),
    Open(Page),
    OpenSavedGames,
    OpenModes,
    OpenLobby,
    /// Under the chosen rules. The chosen mode stays as it is.
    PlayDaily,
    CloseDialog,
    /// Closes whatever is on top.
    Back,
    Tell(Text),
    /// A notice, by its place.
    Dismiss(usize),
}

/// The bytes that the coach's worker has posted.
pub struct CoachAnswer(pub Vec<u8>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerCommand {
    /// These two act on the round that is on the screen; a review, on one of its seats.
    Watch,
    Review(usize),
    Seek(Ms),
    SetSpeed(ReplaySpeed),
    TakeOver,
    Race,
    /// From the piece that follows this many locks in the run under review.
    TryAgain(u32),
}
