//! How far a move falls short of the coach's, by the search.

use crate::protocol::{LivePosition, Techniques};
use crate::{Choice, Search, Verdict};

/// A move that costs less than this many blunders is as good as the best.
pub const NEAR_BEST: f32 = 0.25;

pub fn best_move(position: &LivePosition, techniques: Techniques, choices: &[Choice]) -> Option<Verdict> {
    Search::within(&position.setup, techniques).best_within(position, choices, techniques)
}

/// In blunders. A top-out costs without limit.
pub fn cost(position: &LivePosition, techniques: Techniques, played: Choice, best: Verdict) -> f32 {
    let (search, rules) = (Search::within(&position.setup, techniques), position.setup.rules());
    // The same cells would show as the same picture twice, unless a spin tells them apart.
    if played.placement.footprint(rules) == best.choice.placement.footprint(rules)
        && position.outcome(played).is_spin_clear() >= position.outcome(best.choice).is_spin_clear()
    {
        return 0.0;
    }
    // Half a beam to itself is more than the best move had, so the player gets the benefit of the doubt.
    let verdict = Search { width: search.width / 2, ..search }.best_within(position, &[played], techniques);
    verdict.map_or(f32::INFINITY, |it| (best.value - it.value).max(0.0) / search.judge.blunder())
}
