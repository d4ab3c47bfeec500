//! What is stored of an analysis, so that a reload comes back to it.

use coach::protocol::Review;
use encoding::envelope;
use serde::{Deserialize, Serialize};

use super::open::{LINK, Subject};
use super::watched::Watched;
use super::{Analysis, Reviewing};
use crate::app::Context;

/// Raise it when a [`Review`] changes its shape or its meaning. The stored ones are then worked out again.
const REVIEW_VERSION: u8 = 2;

#[derive(Serialize, Deserialize)]
struct Stored {
    subject: Subject,
    /// The move that was on the field.
    index: usize,
    version: u8,
    review: Vec<u8>,
}

pub fn subject(id: u32, context: &Context) -> Option<Subject> {
    load(id, context).map(|it| it.subject)
}

/// With the review and the place that were stored, if they are of this subject.
pub fn restore(mut watched: Watched, subject: Subject, id: u32, is_own: bool, context: &Context) -> Analysis {
    let stored = load(id, context).filter(|it| it.subject == subject);
    watched.seek(stored.as_ref().map_or(usize::MAX, |it| it.index));
    let review =
        stored.filter(|it| it.version == REVIEW_VERSION).and_then(|it| envelope::from_bytes(&it.review));
    // A Classic review holds only for the play style that it was made for.
    let is_classic = watched.round().game().rules().counts_frames();
    let review =
        review.filter(|it: &Review| !is_classic || it.techniques.style == context.settings().play_style());
    Analysis::new(watched, Reviewing::of(review), subject, id, is_own)
}

fn load(id: u32, context: &Context) -> Option<Stored> {
    envelope::unpack(&context.store.review(id)?)
}

impl Analysis {
    /// For a player who may be reloading.
    pub(super) fn store_at_shown_move(&mut self, context: &mut Context) {
        self.store(self.watched.index(), context);
    }

    pub(super) fn store_at_summary(&mut self, context: &mut Context) {
        self.store(self.watched.count(), context);
    }

    /// Even if nothing has changed, since the reviews that were stored longest ago are the first to go.
    fn store(&mut self, index: usize, context: &mut Context) {
        let stored = Stored {
            subject: self.subject.clone(),
            index,
            version: REVIEW_VERSION,
            review: self.reviewing.review().map(envelope::to_bytes).unwrap_or_default(),
        };
        if context.store.keep_review(self.id, &envelope::pack(&stored), context.host.unix_ms()) {
            self.link.get_or_insert_with(|| format!("{LINK}{}", self.id));
        }
    }
}
