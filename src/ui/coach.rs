//! Fetches the code that talks to the coach's worker.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::state::send;
use crate::platform::worker;
use crate::state::{CoachAnswer, Command, StartConsulting, WarmUpCoach};

/// By then a first game has fetched all that it needs.
const WARM_UP_AFTER_MS: u32 = 1500;

/// A failure is told only to a player who is waiting. Each new wait is another try.
pub fn fetch_consulting(is_awaited: bool) {
    wasm_bindgen_futures::spawn_local(async move {
        if start_consulting().await.is_err() && is_awaited {
            send(Command::CoachFailed);
        }
    });
}

#[wasm_split(answers, fallible)]
fn start_consulting() -> Result<(), SplitLoaderError> {
    thread_local!(static HAS_STARTED: Cell<bool> = const { Cell::new(false) });
    if !HAS_STARTED.replace(true) {
        worker::ask_through(|question| worker::post(question, |answer| send(CoachAnswer(answer)), send));
        send(StartConsulting);
        Timeout::new(WARM_UP_AFTER_MS, || send(WarmUpCoach)).forget();
    }
    Ok(())
}
