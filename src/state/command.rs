//! What goes into the state, and what comes out.

use super::Setting;
use crate::coach::protocol::Speed;
use crate::input::{Action, Point};
use crate::sound::Tone;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// The deadline has come.
    Tick,
    /// The answer to [`Effect::SaveSoon`].
    Save,
    /// A key by its `code`, with the character that it typed and whether Shift was down.
    KeyDown {
        code: String,
        typed: Option<char>,
        shift: bool,
    },
    /// A console button, by the pointer that presses it.
    ButtonDown {
        pointer: String,
        action: Action,
    },
    /// A key's `code`, or a pointer.
    Release(String),
    ReleaseAll,
    /// What a key types on this keyboard.
    Legend {
        code: String,
        typed: char,
    },
    /// The pad controls that are down: see [`crate::input::pad`].
    Pad(u64),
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
    /// The bytes of a file that was picked or dropped.
    File(Result<Vec<u8>, FileError>),
    Copied(bool),
    /// From the coach's worker; `None` if that has failed.
    Answer(Option<Vec<u8>>),
    Request(Request),
    /// A slider, a switch or a list was set to this value.
    Adjust(Dial, i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

/// What an ordinary button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// A press and a release.
    Tap(Action),
    Open(Page),
    CloseDialog,
    Dismiss(usize),
    Set(Setting, u16),
    Bind(Action),
    /// By its place among the bindings.
    Unbind(usize),
    ResetKeys,
    /// By the run's id.
    WatchStored(u32),
    RaceStored(u32),
    /// These three act on the run that is on the screen.
    Watch,
    Race,
    Review,
    TakeOver,
    CloseViewer,
    /// From the piece that follows this many locks in the run under review.
    TryAgain(u32),
    WatchCoach,
    RaceCoach(Speed),
    CopyLink,
    SendLink,
    SaveRun,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Setting(Setting),
    ReplaySpeed,
    ReplayTime,
    RecordsRules,
    RecordsMode,
}

/// The pages of the dialog that open without a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Settings,
    Controls,
    Records,
    Replays,
    Coach,
    Data,
    Help,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Play(Tone),
    /// For this many milliseconds.
    Vibrate(u32),
    /// Send [`Command::Save`] once the screen is up to date.
    SaveSoon,
    /// Replace the address's query (with its `?`, or empty).
    SetQuery(String),
    ClearFragment,
    /// Post this to the coach's worker.
    Ask(Vec<u8>),
    /// End the worker and the questions that it has not answered.
    StopCoach,
    Download {
        name: String,
        text: String,
    },
    Copy(String),
    /// Offer this link to the system's share sheet.
    Send(String),
}
