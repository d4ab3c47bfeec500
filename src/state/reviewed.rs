//! What a finished review leads to.

use super::learn::{PRACTICE, course_fragment};
use super::{AppState, Dialog, Request, venue};
use crate::learn::{Course, Learnt, Lesson, ReviewedGame};

/// The accuracy of a shorter game says little of its player.
const LEAST_PIECES: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    /// Adds it to the player's trend, if the game is theirs.
    KeepAccuracy,
    /// The review waits behind these two, and Back returns to it.
    Practise,
    Study(Lesson),
}

impl Request for ReviewCommand {
    fn route(self, state: &mut AppState) {
        let Some(Dialog::Review(reviewing)) = &state.dialog else { return };
        let Some(review) = &reviewing.review else { return };
        match self {
            ReviewCommand::KeepAccuracy if reviewing.is_own && review.pieces >= LEAST_PIECES => {
                let (id, when) = (reviewing.run.id, state.host.unix_ms());
                let game = ReviewedGame { id, when, pieces: review.pieces, accuracy: review.accuracy };
                Learnt::change(&mut state.store, |learnt| learnt.trend.add(game));
            }
            ReviewCommand::KeepAccuracy => {}
            ReviewCommand::Practise => venue::arrive(state, PRACTICE),
            ReviewCommand::Study(lesson) => venue::arrive(state, &course_fragment(Course::Lesson(lesson))),
        }
    }
}
