//! The move with the least risk, by looking ahead through the preview to every piece that may follow it.

use engine::{CLASSIC_POINTS, Frame, Piece, Tetromino};

use super::stack::rules;
use super::{Network, Risks, Stack, Timing, chance_of, timed_routes};
use crate::protocol::{LivePosition, PlayStyle};
use crate::{Choice, Verdict};

/// A game has only so many lines before level 29, so a line is lost by scoring less than its share of a clear
/// of four. A top-out is taken to lose this many points, before they are multiplied by the level.
const POINTS_AT_STAKE: f32 = 24_000.0;
/// Each later piece counts for this much of the one before.
const FADING: f32 = 0.985;
/// About what three burnt lines add to the risk.
const BLUNDER: f32 = 0.035;

/// A stack between two pieces, and the hands that will play on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchState {
    pub stack: Stack,
    pub timing: Timing,
}

/// One move from a [`SearchState`].
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub after: SearchState,
    pub cleared: u8,
    /// Of what follows, by the network alone.
    later: Risks,
}

impl Step {
    /// With `next` in the preview.
    pub fn risk(&self, next: Tetromino) -> f32 {
        self.risk_given(self.later[next as usize])
    }

    fn risk_given(&self, later: f32) -> f32 {
        let share = CLASSIC_POINTS[4] / 4 * u32::from(self.cleared);
        let burnt = (share - CLASSIC_POINTS[usize::from(self.cleared)]) as f32 / POINTS_AT_STAKE;
        burnt + (1.0 - burnt) * FADING * later
    }
}

/// The risk of having to choose among `steps` for `kind`, once its preview shows.
pub fn risk_among(steps: &[Step], kind: Tetromino) -> f32 {
    let least = |next| steps.iter().map(|step| step.risk(next)).fold(1.0, f32::min);
    Tetromino::ALL.into_iter().map(|next| chance_of(next, kind) * least(next)).sum()
}

#[derive(Clone, Copy)]
pub struct RiskSearch<'a>(pub &'a Network);

impl RiskSearch<'_> {
    /// Every move of a piece that has yet to spawn.
    pub fn steps(self, from: &SearchState, kind: Tetromino) -> Vec<Step> {
        let found = timed_routes(&from.stack, rules().at_spawn(kind, 0), &from.timing);
        found.iter().map(|route| self.step(from, route.piece, route.das)).collect()
    }

    fn step(self, from: &SearchState, piece: Piece, das: u8) -> Step {
        let (stack, cleared) = from.stack.after(piece);
        let timing = Timing::before_spawn(from.timing.style, das, from.timing.frames_a_row);
        Step { after: SearchState { stack, timing }, cleared, later: self.0.risks(&stack, &timing) }
    }
}

/// The best of `choices`, with its value in blunders. The `width` that look best are followed by every move
/// of the next piece.
pub fn best(position: &LivePosition, choices: &[Choice], width: usize) -> Option<Verdict> {
    let (search, now) = (RiskSearch(Network::trained()), Timing::of(position)?);
    let stack = Stack::of(&position.board);
    let found = timed_routes(&stack, position.piece, &now);
    let from = SearchState { stack, timing: Timing { frames_a_row: coming_gravity(position, &now), ..now } };
    let step = |choice: &Choice| {
        // A player's own move may be beyond these hands.
        let route = found.iter().find(|it| it.piece == choice.placement.piece);
        (*choice, search.step(&from, choice.placement.piece, route.map_or(now.das, |it| it.das)))
    };
    let mut steps: Vec<_> = choices.iter().map(step).collect();
    let least = |risk: &dyn Fn(&Step) -> f32, steps: &[(Choice, Step)]| {
        let verdict =
            |(choice, step): &(Choice, Step)| Verdict { choice: *choice, value: -risk(step) / BLUNDER };
        steps.iter().map(verdict).max_by(|a, b| a.value.total_cmp(&b.value))
    };
    let Some(next) = position.previews.first().map(|it| it.kind) else {
        let on_average = |step: &Step| {
            Tetromino::ALL
                .into_iter()
                .map(|next| chance_of(next, position.piece.kind) * step.risk(next))
                .sum()
        };
        return least(&on_average, &steps);
    };
    steps.sort_by(|a, b| a.1.risk(next).total_cmp(&b.1.risk(next)));
    steps.truncate(width);
    least(&|step| step.risk_given(risk_among(&search.steps(&step.after, next), next)), &steps)
}

/// The stack must come down before the pieces speed up, but not for a speed that these hands cannot play at all.
fn coming_gravity(position: &LivePosition, now: &Timing) -> Frame {
    let coming = position.classic.filter(|_| position.setup.mode_rules().gravity).map(|it| it.coming_level);
    let frames = coming.map_or(now.frames_a_row, |level| rules().frames_a_row(level).into());
    let is_playable = frames > 1 || matches!(now.style, PlayStyle::Taps(rate) if rate.get() >= 20);
    if is_playable { frames } else { now.frames_a_row }
}
