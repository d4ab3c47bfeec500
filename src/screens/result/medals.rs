//! The medal that a result earns, and the next one to aim at.

use profile::{Category, Entry, Medal, Table};
use round::Round;

use crate::app::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals {
    pub earned: Option<Medal>,
    /// The first that the player has yet to earn, with its time or score.
    pub next: Option<(Medal, u64)>,
}

impl Medals {
    /// Only a ranked game earns one.
    pub fn of(round: &Round, context: &Context) -> Self {
        let (entry, category) = (Entry::of(round.run(), round.game(), 0), Category::of(&round.run().setup));
        let figure = entry.figure().filter(|_| entry.table() == Some(Table::Ranked));
        let best = context.profile().records.best_figure(category, Table::Ranked);
        Self { earned: figure.and_then(|it| category.medal_for(it)), next: category.next_medal(best) }
    }
}
