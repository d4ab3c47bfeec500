//! All that is shown of a mistake: the position, the coach's next moves, and how its move is repaid.

use engine::{Position, QueuedPiece, Spin};

use super::moves::Move;
use super::weighing::best_move;
use crate::protocol::{CoachStep, LivePosition, Mistake, Objection, Repayment, Techniques};
use crate::reasons::{Facts, all_cover};
use crate::{Choice, merit};

const NEXT_MOVES: usize = 5;
/// More than those moves and their previews use.
const MOST_LATER: usize = 2 * NEXT_MOVES;

/// `None` if the better move looks worse and the next moves do not show why it is not.
pub fn mistake(
    played: &Move,
    techniques: Techniques,
    better: Choice,
    objection: &Objection,
    later: impl Iterator<Item = QueuedPiece>,
) -> Option<Mistake> {
    let (live, position) = (&played.position, Position::of(&played.game));
    let next_moves = next_moves(live, &position, techniques, better, later.take(MOST_LATER).collect());
    let choices = live.choices_within(techniques);
    let (worse, good) = (Facts::of(live, played.choice), Facts::of(live, better));
    let repayment = if !good.covers.is_empty() {
        let unavoidable = || all_cover(live, choices.iter().copied()).then_some(Repayment::Unavoidable);
        Some(holes_mended(live, &next_moves).or_else(unavoidable)?)
    } else if good.outcome.cleared < worse.outcome.cleared || good.stack.height > worse.stack.height + 1 {
        Some(bigger_clear(worse.outcome.cleared, &next_moves)?)
    } else {
        None
    };
    Some(Mistake {
        index: played.index(),
        position,
        played: played.choice.into(),
        better: better.into(),
        objection: objection.clone(),
        merit: merit(live, techniques, better, &choices),
        next_moves,
        repayment,
    })
}

fn next_moves(
    start: &LivePosition,
    seen: &Position,
    techniques: Techniques,
    first: Choice,
    later: Vec<QueuedPiece>,
) -> Vec<CoachStep> {
    let (mut live, mut position, mut choice) = (start.clone(), seen.clone(), first);
    position.queue.extend(&later);
    let (mut later, mut steps) = (later.into_iter(), Vec::new());
    while steps.len() < NEXT_MOVES
        && let Some(next) = live.after(choice, &mut later)
        && let Some(best) = best_move(&next, techniques, &next.choices_within(techniques))
    {
        play(&mut position, choice);
        (live, choice) = (next, best.choice);
        let mut shown = position.clone();
        shown.queue.truncate(1 + live.previews.len());
        steps.push(CoachStep { position: shown, made: choice.into(), rows: live.outcome(choice).cleared });
    }
    steps
}

/// The queue must have the pieces that the move takes.
fn play(position: &mut Position, choice: Choice) {
    let mut dealt = position.queue.remove(0);
    if choice.hold {
        dealt = position.held.replace(dealt).unwrap_or_else(|| position.queue.remove(0));
    }
    for cell in position.rules().cells(choice.placement.piece) {
        position.paint(cell, Some(dealt.paint));
    }
    position.remove_full_rows();
}

fn holes_mended(before: &LivePosition, steps: &[CoachStep]) -> Option<Repayment> {
    let (after, step) = (1..).zip(steps).find(|(_, step)| {
        let mut position = step.position.clone();
        play(&mut position, step.made.into());
        position.board.holes() <= before.board.holes()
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
