//! One try at a position, judged as the review would judge it.

use super::rollouts::Rollouts;
use super::weighing::{NEAR_BEST, best_move, cost};
use crate::checks::{is_on_board, is_playable};
use crate::protocol::{MadeMove, Position, PracticeTry, PracticeVerdict};
use crate::{Choice, merit, objection};
use engine::{Game, Kind, Mode, Setup, Spin};

/// From this cost up, the search needs no second opinion.
const PLAINLY_BAD: f32 = 1.0;

/// `None` if a move does not belong to the position.
pub fn judge(attempt: &PracticeTry) -> Option<PracticeVerdict> {
    let position = &position_of(attempt)?;
    let (means, made) = (attempt.means, choice_of(position, attempt.made)?);
    let choices = position.choices_within(means);
    let best = match attempt.answer {
        Some(answer) => best_move(position, means, &[choice_of(position, answer)?]),
        None => best_move(position, means, &choices),
    };
    let is_poor = best.is_some_and(|best| {
        let cost = cost(position, means, made, best);
        cost >= PLAINLY_BAD
            || cost >= NEAR_BEST && Rollouts::of(position, means, made, best.choice).lead() > 0.0
    });
    // Where every move tops out, none is better.
    let better = best.map_or(made, |best| best.choice);
    Some(PracticeVerdict {
        objection: is_poor.then(|| objection(position, means, made, better)),
        better: better.into(),
        merit: merit(position, means, better, &choices),
    })
}

fn position_of(PracticeTry { sketch, mode, means, .. }: &PracticeTry) -> Option<Position> {
    let setup = |mode| Setup::new(sketch.rule_set, mode, 0);
    // Zen has no lead-in, so its first piece is there at once.
    let game = is_playable(sketch).then(|| Game::of_sketch(setup(Mode::Zen), sketch, false, None))?;
    let half_turns = means.half_turn && game.rules().has_half_turn();
    Some(Position { setup: setup(*mode), half_turns, ..Position::of(&game)? })
}

fn choice_of(position: &Position, made: MadeMove) -> Option<Choice> {
    let MadeMove { hold, piece, spin } = made;
    let (rules, board) = (position.setup.rules(), &position.board);
    let is_sound = position.start(hold)?.piece.kind == piece.kind
        && is_on_board(&position.setup, board, piece)
        && rules.landing(board, piece) == piece
        && (spin == Spin::None || piece.kind == Kind::T && rules.spin(board, piece, 0) != Spin::None);
    is_sound.then(|| made.into())
}
