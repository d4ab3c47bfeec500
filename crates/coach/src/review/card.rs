//! All that is shown of a mistake: the position, the coach's next moves, and how its move is repaid.

use super::moves::Move;
use super::weighing::best_move;
use crate::protocol::{CoachStep, Means, Mistake, Objection, Position, Repayment};
use crate::reasons::{Facts, all_cover};
use crate::{Choice, merit};
use engine::{Dealt, Sketch, Spin};

const NEXT_MOVES: usize = 5;
/// More than those moves and their previews use.
const MOST_LATER: usize = 2 * NEXT_MOVES;

/// `None` if the better move looks worse and the next moves do not show why it is not.
pub fn mistake(
    played: &Move,
    means: Means,
    better: Choice,
    objection: &Objection,
    later: impl Iterator<Item = Dealt>,
) -> Option<Mistake> {
    let (position, sketch) = (&played.position, Sketch::of(&played.game));
    let next_moves = next_moves(position, &sketch, means, better, later.take(MOST_LATER).collect());
    let choices = position.choices_within(means);
    let (worse, good) = (Facts::of(position, played.choice), Facts::of(position, better));
    let repayment = if !good.covers.is_empty() {
        let unavoidable = || all_cover(position, choices.iter().copied()).then_some(Repayment::Unavoidable);
        Some(holes_mended(position, &next_moves).or_else(unavoidable)?)
    } else if good.outcome.cleared < worse.outcome.cleared || good.stack.height > worse.stack.height + 1 {
        Some(bigger_clear(worse.outcome.cleared, &next_moves)?)
    } else {
        None
    };
    Some(Mistake {
        index: played.index(),
        sketch,
        played: played.choice.into(),
        better: better.into(),
        objection: objection.clone(),
        merit: merit(position, means, better, &choices),
        next_moves,
        repayment,
    })
}

fn next_moves(
    start: &Position,
    seen: &Sketch,
    means: Means,
    first: Choice,
    later: Vec<Dealt>,
) -> Vec<CoachStep> {
    let (mut position, mut sketch, mut choice) = (start.clone(), seen.clone(), first);
    sketch.queue.extend(&later);
    let (mut later, mut steps) = (later.into_iter(), Vec::new());
    while steps.len() < NEXT_MOVES
        && let Some(next) = position.after(choice, &mut later)
        && let Some(best) = best_move(&next, means, &next.choices_within(means))
    {
        play(&mut sketch, choice);
        (position, choice) = (next, best.choice);
        let mut shown = sketch.clone();
        shown.queue.truncate(1 + position.previews.len());
        steps.push(CoachStep { sketch: shown, made: choice.into(), rows: position.outcome(choice).cleared });
    }
    steps
}

/// The queue must have the pieces that the move takes.
fn play(sketch: &mut Sketch, choice: Choice) {
    let mut dealt = sketch.queue.remove(0);
    if choice.hold {
        dealt = sketch.held.replace(dealt).unwrap_or_else(|| sketch.queue.remove(0));
    }
    for cell in sketch.rules().cells(choice.placement.piece) {
        sketch.paint(cell, Some(dealt.paint));
    }
    sketch.remove_full_rows();
}

fn holes_mended(before: &Position, steps: &[CoachStep]) -> Option<Repayment> {
    let (after, step) = (1..).zip(steps).find(|(_, step)| {
        let mut sketch = step.sketch.clone();
        play(&mut sketch, step.made.into());
        sketch.board.holes() <= before.board.holes()
    })?;
    Some(if is_spin_clear(step) { clear(after, step) } else { Repayment::HolesGone { after } })
}

fn bigger_clear(than: u8, steps: &[CoachStep]) -> Option<Repayment> {
    let (after, step) = (1..).zip(steps).find(|(_, step)| step.rows > than || is_spin_clear(step))?;
    Some(clear(after, step))
}

fn clear(after: u8, step: &CoachStep) -> Repayment {
    let rows = step.rows;
    if is_spin_clear(step) { Repayment::SpinClear { after, rows } } else { Repayment::Clear { after, rows } }
}

fn is_spin_clear(step: &CoachStep) -> bool {
    step.rows > 0 && step.made.spin != Spin::None
}
