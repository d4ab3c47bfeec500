//! What a finished review adds to the player's progress.

use coach::protocol::Review;
use profile::Sums;
use profile::progress::{Progress, ReviewedGame};

use super::Analysis;
use super::watched::Watched;
use crate::app::Context;

/// A shorter game says little of its player.
const LEAST_PIECES: u32 = 10;

impl Analysis {
    /// An imported game counts for the habits alone.
    pub(super) fn count_for_progress(&self, context: &mut Context) {
        let is_counted = |review: &&Review| self.is_own && review.pieces() >= LEAST_PIECES;
        let Some(review) = self.reviewing.review().filter(is_counted) else { return };
        let (id, when, pieces) = (self.id, context.host.unix_ms(), review.pieces());
        let played_here = matches!(self.watched, Watched::Run(_)).then_some(ReviewedGame {
            id,
            when,
            pieces,
            figure: review.accuracy,
        });
        let records = &context.profile().records;
        let is_first = played_here.is_some() && !Progress::of(records).reviewed_results.contains(&id);
        if let Some(entry) = records.entry(id).copied().filter(|it| is_first && Sums::of(it).is_some()) {
            let day = context.host.local_day(entry.when);
            context.store.add_review_to_history(&entry, day, review.accuracy.into());
        }
        Progress::change(&mut context.store, |progress| {
            progress.reviewed_results.extend(played_here.map(|game| game.id));
            played_here.into_iter().for_each(|game| progress.accuracy.add(game));
            progress.habits.add(ReviewedGame { id, when, pieces, figure: review.habit_costs.clone() });
        });
    }
}
