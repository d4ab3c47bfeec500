//! The coach's review of a game.

mod move_drawing;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod view;

use std::sync::Arc;

use coach::protocol::{Answer, Question, Review};
pub use move_drawing::MoveDrawing;
use profile::Sums;
use profile::progress::{Progress, ReviewedGame};
use replay::{Marks, Run};

use crate::app::{Context, Event, Message, Route, Screen, ScreenKind};
use crate::text::{self, Text};

/// The accuracy of a shorter game says little of its player.
const LEAST_PIECES: u32 = 10;

pub struct Analysis {
    run: Run,
    /// Whether the player played it.
    is_own: bool,
    percent: u32,
    pub review: Option<Arc<Review>>,
}

/// For this seat of the round on the field.
pub fn open(seat_index: usize, from: &dyn Screen) -> Option<Analysis> {
    let seat = from.round()?.seats().get(seat_index)?;
    let is_own = seat_index == 0 && !seat.marks().intersects(Marks::RECEIVED | Marks::COACH);
    Some(Analysis { run: seat.run().clone(), is_own, percent: 0, review: None })
}

#[derive(Clone, Copy)]
pub struct Practise;

impl Message for Practise {
    type Screen = Analysis;

    fn apply(self, analysis: &mut Analysis, context: &mut Context) {
        if let Some(review) = analysis.review.clone() {
            context.open(Route::Practice(review, analysis.run.setup.mode(), analysis.is_own));
        }
    }
}

impl Analysis {
    fn keep_accuracy(&self, review: &Review, context: &mut Context) {
        if self.is_own && review.pieces >= LEAST_PIECES {
            let (id, when) = (self.run.id, context.host.unix_ms());
            let game = ReviewedGame { id, when, pieces: review.pieces, accuracy: review.accuracy };
            let records = &context.profile().records;
            let is_first = Progress::of(records).trend.games().iter().all(|known| known.id != id);
            if let Some(entry) = records.entry(id).copied().filter(|it| is_first && Sums::of(it).is_some()) {
                let sums = Sums { reviews: 1, accuracy: review.accuracy.into(), ..Sums::default() };
                context.store.add_to_history(entry.category, context.host.local_day(entry.when), sums);
            }
            Progress::change(&mut context.store, |progress| progress.trend.add(game));
        }
    }
}

impl Screen for Analysis {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Opened => context.ask_coach(Question::Review(self.run.encode())),
            Event::Answer(Answer::Reviewing { done, total }) => {
                self.percent = done * 100 / total.max(&1);
                context.ask_coach(Question::ReviewMore);
            }
            Event::Answer(Answer::Reviewed(sealed)) if let Some(review) = sealed.open() => {
                self.keep_accuracy(&review, context);
                self.review = Some(Arc::new(review));
            }
            Event::Answer(_) => {
                context.notices.tell(text::COACH_FAILED);
                context.close();
            }
            Event::CoachFailed if self.review.is_none() => context.close(),
            _ => {}
        }
    }

    /// Back from practice or a lesson returns to the review.
    fn waits_behind(&self) -> bool {
        self.review.is_some()
    }

    fn dialog_title(&self) -> Option<Text> {
        Some(text::REVIEW)
    }
}
