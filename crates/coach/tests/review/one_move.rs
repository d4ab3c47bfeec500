//! A single move of a match from another game, and what the review says of it.

use coach::protocol::{Answer, JudgedMove, LivePosition, Question, Reason, Sealed};
use coach::{Choice, Coach, Move, MoveOrigin, Placement};
use engine::{Game, Mode, Position, RuleSet, Setup};

/// The first piece is rotated `facing` times, and dropped with its origin in column `x`.
pub fn dropped(rows: &str, queue: &str, facing: u8, x: i8) -> Move {
    let seen = Position::parse(RuleSet::Modern, rows, queue, "O").unwrap();
    let game = Game::of_position(Setup::new(RuleSet::Modern, Mode::Zen, 0), &seen, false, None);
    let setup = Setup::new(RuleSet::Modern, Mode::Versus, 0);
    let position = LivePosition { setup, ..LivePosition::of(&game).unwrap() };
    let piece = engine::Piece { facing, x, ..position.piece };
    Move {
        index: 0,
        choice: Choice { hold: false, placement: Placement::plain(game.rules().landing(&seen.board, piece)) },
        seen,
        position,
        waiting: 0,
        later: Vec::new(),
        lines_left: None,
        attack: 0,
        won: false,
        origin: MoveOrigin::OtherGame { until_other_spin: None },
    }
}

pub fn judged(played: Move) -> JudgedMove {
    let Answer::Reviewing { moves, .. } =
        Coach::default().answer(Question::ReviewMoves(Sealed::new(&vec![played])))
    else {
        panic!("it was refused")
    };
    moves.open().unwrap().0.remove(0)
}

pub fn reason(played: Move) -> Option<Reason> {
    judged(played).better.map(|it| it.objection.reason)
}

pub const READY_FOR_A_QUAD: &str = "#########./#########./#########./#########.";
