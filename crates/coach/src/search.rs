//! A beam search over the pieces that the player can see.

use engine::{Board, QueuedPiece, Setup, Turn};

use super::evaluation::{SpinlessJudge, judge_for, plays_for_score};
use super::movement::is_fatal;
use super::protocol::{LivePosition, Techniques};
use super::{AfterLock, Assets, Choice, Judge, Placement, classic, placements_by};

/// What a plan loses for each piece that it does not live to place.
const DEATH: f32 = 1000.0;

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub judge: &'a dyn Judge,
    /// The plans kept after each piece.
    pub width: usize,
    /// The pieces placed in a plan, if that many can be seen.
    pub depth: usize,
}

/// A move, and the value of the best plan that it begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub choice: Choice,
    pub value: f32,
}

/// Where a plan has got to.
#[derive(Clone, Copy, PartialEq)]
struct PlanEnd {
    board: Board,
    held: Option<QueuedPiece>,
    back_to_back: bool,
    /// The previews used up.
    drawn: u8,
}

#[derive(Clone, Copy)]
struct Plan {
    first: Choice,
    state: PlanEnd,
    rewards: f32,
    value: f32,
}

impl Search<'static> {
    /// Hint, review and play all use this one, so that they agree with each other.
    pub fn for_game(setup: &Setup) -> Self {
        let width = if setup.rules().hold { 24 } else { 8 };
        Self { judge: judge_for(setup), width, depth: 5 }
    }

    /// The same, but it builds no T-spin slots for a player who would not use them.
    pub fn within(setup: &Setup, techniques: Techniques) -> Self {
        let search = Self::for_game(setup);
        if plays_for_score(setup) && !techniques.spin {
            Self { judge: &SpinlessJudge, ..search }
        } else {
            search
        }
    }
}

impl Search<'_> {
    /// The best of `choices`, or `None` if they all top out.
    pub fn best(&self, position: &LivePosition, choices: &[Choice]) -> Option<Verdict> {
        self.best_within(position, choices, Techniques::ALL)
    }

    /// The same, with no Hold or spin beyond `techniques` in the moves that follow. The position says
    /// whether there is a 180 rotation.
    pub fn best_within(
        &self,
        position: &LivePosition,
        choices: &[Choice],
        techniques: Techniques,
    ) -> Option<Verdict> {
        if position.classic.is_some() && plays_for_score(&position.setup) {
            let best = classic::best(position, choices, self.width)?;
            return Some(Verdict { value: best.value * self.judge.blunder(), ..best });
        }
        let techniques = Techniques { hold: techniques.hold && position.setup.rules().hold, ..techniques };
        let falling = QueuedPiece { kind: position.piece.kind, facing: 0, paint: 0 };
        let now = PlanEnd {
            board: position.board,
            held: position.held.map(unpainted),
            back_to_back: position.back_to_back,
            drawn: 0,
        };
        let mut plans = Vec::new();
        for &first in choices {
            let state = if first.hold { now.holding(falling) } else { now };
            let start = Plan { first, state, rewards: 0.0, value: 0.0 };
            plans.extend(self.extended(position, &start, first.placement));
        }

        // An empty hold uses up a preview when it is filled.
        let visible = position.previews.len() + usize::from(!techniques.hold || position.held.is_some());
        let mut pieces_left = self.depth.min(visible).saturating_sub(1);
        while pieces_left > 0 {
            let beam = best_distinct(&plans, self.width);
            plans.clear();
            for plan in &beam {
                self.branch(position, techniques, plan, &mut plans);
            }
            if plans.is_empty() {
                plans = beam;
                break;
            }
            pieces_left -= 1;
        }
        let best = plans.iter().max_by(|a, b| a.value.total_cmp(&b.value))?;
        Some(Verdict { choice: best.first, value: best.value - DEATH * pieces_left as f32 })
    }

    /// Adds every way to place one more piece after `plan`.
    fn branch(&self, position: &LivePosition, techniques: Techniques, plan: &Plan, plans: &mut Vec<Plan>) {
        let rules = position.setup.rules();
        let Some(&next) = position.previews.get(plan.state.drawn as usize) else { return };
        let state = PlanEnd { drawn: plan.state.drawn + 1, ..plan.state };
        let swapped = state.held.or(position.previews.get(state.drawn as usize).copied());
        let swapped = swapped.filter(|swapped| techniques.hold && swapped.kind != next.kind);
        for (dealt, state) in [(Some(next), state), (swapped, state.holding(next))] {
            let Some(piece) = dealt.and_then(|dealt| rules.enter(&state.board, dealt.kind, dealt.facing))
            else {
                continue;
            };
            let plan = Plan { state, ..*plan };
            let (turns, motion) = (Turn::all(position.half_turns), position.person_motion());
            for placement in placements_by(turns, rules, &state.board, Placement::plain(piece), motion) {
                let fitted = techniques.fit(rules, &state.board, placement);
                plans.extend(fitted.and_then(|placement| self.extended(position, &plan, placement)));
            }
        }
    }

    /// `plan` with one more piece locked, unless that tops out.
    fn extended(&self, position: &LivePosition, plan: &Plan, placement: Placement) -> Option<Plan> {
        let before = &plan.state;
        let outcome = AfterLock::of(position.setup.rules(), &before.board, placement);
        if is_fatal(&position.setup, &outcome, position.previews.get(before.drawn as usize)) {
            return None;
        }
        let back_to_back = if outcome.cleared > 0 { outcome.is_difficult() } else { before.back_to_back };
        let state = PlanEnd { board: outcome.board, back_to_back, ..*before };
        let rewards = plan.rewards + self.judge.reward(&outcome, before.assets());
        let value = rewards + self.judge.worth(&state.board, state.assets());
        Some(Plan { first: plan.first, state, rewards, value })
    }
}

impl PlanEnd {
    fn holding(self, piece: QueuedPiece) -> Self {
        Self { held: Some(unpainted(piece)), drawn: self.drawn + u8::from(self.held.is_none()), ..self }
    }

    fn assets(&self) -> Assets {
        Assets { held: self.held.map(|dealt| dealt.kind), back_to_back: self.back_to_back }
    }
}

/// Paint would make equal states look different, and a swap of like for like look like a move.
fn unpainted(dealt: QueuedPiece) -> QueuedPiece {
    QueuedPiece { paint: 0, ..dealt }
}

/// Many orders of moves build the same stack; the beam has room for only the best of them.
fn best_distinct(plans: &[Plan], width: usize) -> Vec<Plan> {
    let best_first = |a: &(f32, usize), b: &(f32, usize)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
    let mut ranked: Vec<_> = plans.iter().map(|plan| plan.value).zip(0..).collect();
    let shortlist = 3 * width;
    if ranked.len() > shortlist {
        ranked.select_nth_unstable_by(shortlist, best_first);
        ranked.truncate(shortlist);
    }
    ranked.sort_unstable_by(best_first);
    let mut beam: Vec<Plan> = Vec::with_capacity(width);
    for (_, index) in ranked {
        if beam.len() < width && beam.iter().all(|kept| kept.state != plans[index].state) {
            beam.push(plans[index]);
        }
    }
    beam
}
