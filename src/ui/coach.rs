//! The coach's answers, which are read by code that is fetched with the first of them.

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::state::send;
use crate::state::{CoachAnswer, Command};

pub fn hear_coach(answer: Vec<u8>) {
    wasm_bindgen_futures::spawn_local(async {
        if send_answer(answer).await.is_err() {
            send(Command::CoachFailed);
        }
    });
}

#[wasm_split(answers, fallible)]
fn send_answer(answer: Vec<u8>) -> Result<(), SplitLoaderError> {
    send(CoachAnswer(answer));
    Ok(())
}
