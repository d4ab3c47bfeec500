//! The talk with the coach's worker, whose code is fetched for the first question.

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::state::send;
use crate::coach::protocol::Asked;
use crate::envelope;
use crate::platform::worker;
use crate::state::{CoachAnswer, Command};

pub fn ask_coach(asked: Box<Asked>) {
    wasm_bindgen_futures::spawn_local(async {
        if post(asked).await.is_err() {
            send(Command::CoachFailed);
        }
    });
}

#[wasm_split(answers, fallible)]
fn post(asked: Box<Asked>) -> Result<(), SplitLoaderError> {
    worker::post(&envelope::to_bytes(&asked), |answer| send(CoachAnswer(answer)), send);
    Ok(())
}
