//! What the state asks of the browser.

use super::online::LineOrder;
use crate::input::pad::Step;
use crate::sound::AudioOrder;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Audio(AudioOrder),
    Line(LineOrder),
    /// For this many milliseconds.
    Vibrate(u32),
    /// Send [`Command::Save`](super::Command::Save) once the screen is up to date.
    SaveSoon,
    /// Replace the address's query (with its `?`, or empty).
    SetQuery(String),
    /// With its `#`, or empty.
    SetFragment(String),
    /// Post this to the coach's worker.
    Ask(Vec<u8>),
    /// End the worker and the questions that it has not answered.
    StopCoach,
    Download {
        name: String,
        text: String,
    },
    /// Ask the browser not to clear the site's storage by itself.
    KeepStorage,
    /// Move the focus, or work the control that has it.
    Navigate(Step),
}
