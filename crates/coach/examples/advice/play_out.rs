//! The coach plays on from a move, and is measured by what is on the board and not by its evaluation.

use std::collections::VecDeque;

use coach::protocol::{LivePosition, MadeMove, Techniques};
use coach::{Choice, Search};
use engine::{Clear, Game, Mode, QueuedPiece, RuleSet, Spin};

const TIMES: u32 = 10;
const PIECES: u32 = 20;
/// The review plays out only the seeds from here up.
const REVIEWS_SEEDS: u32 = 1 << 31;

/// Trouble is summed over the pieces, in rows of height.
const HOLE: f64 = 4.0;
const PIECE_NOT_PLAYED: f64 = 100.0;
const POINTS_FOR_A_ROW: f64 = 25.0;

#[derive(Default)]
pub struct Measured {
    pub trouble: f64,
    pub holes: u32,
    top_outs: u32,
}

/// Lost: the stack is within three rows of the top, or even the better move tops out half the time.
pub fn is_lost(position: &LivePosition, better: &Measured) -> bool {
    position.board.stack_height() + 3 >= position.setup.rules().visible_rows || 2 * better.top_outs >= TIMES
}

pub fn ten_times(
    start: &LivePosition,
    first: MadeMove,
    search: &Search,
    techniques: Techniques,
    seed: u32,
) -> Measured {
    let mut measured = Measured::default();
    for time in 0..TIMES {
        let seed = seed.wrapping_mul(TIMES).wrapping_add(time) % REVIEWS_SEEDS;
        let later = Game::new(start.setup.with_seed(seed)).coming().skip(1);
        let mut queue = start.previews.iter().copied().chain(later).take(2 * PIECES as usize).collect();
        let (mut position, mut choice) = (start.clone(), Some(first.into()));
        for placed in 0..=PIECES {
            let Some(points) = choice.and_then(|choice| play(&mut position, choice, &mut queue)) else {
                measured.trouble += PIECE_NOT_PLAYED * f64::from(PIECES + 1 - placed);
                measured.top_outs += 1;
                break;
            };
            measured.holes += position.board.holes();
            measured.trouble += HOLE * f64::from(position.board.holes());
            measured.trouble += f64::from(position.board.stack_height());
            if start.setup.rule_set() == RuleSet::Modern && start.setup.mode() == Mode::Marathon {
                measured.trouble -= f64::from(points) / POINTS_FOR_A_ROW;
            }
            choice = search
                .best_within(&position, &position.quick_choices(techniques), techniques)
                .map(|it| it.choice);
        }
    }
    measured
}

/// Returns Modern's points for the move, or `None` at a top-out.
fn play(position: &mut LivePosition, choice: Choice, queue: &mut VecDeque<QueuedPiece>) -> Option<u32> {
    let (rules, piece) = (position.setup.rules(), choice.placement.piece);
    let falling = QueuedPiece { kind: position.piece.kind, facing: 0, paint: 0 };
    if choice.hold && position.held.replace(falling).is_none() {
        queue.pop_front();
    }
    let full = position.board.place(rules.cells(piece));
    position.board.remove_rows(full);
    let mut clear = Clear { rows: full.count_ones() as u8, spin: choice.placement.spin, ..Clear::default() };
    if clear.rows > 0 {
        (clear.perfect, clear.combo) = (position.board.stack_height() == 0, position.combo);
        clear.back_to_back = position.back_to_back && clear.is_difficult();
        (position.back_to_back, position.combo) = (clear.is_difficult(), position.combo + 1);
    } else {
        position.combo = 0;
    }
    let next = queue.pop_front().filter(|_| !rules.tops_out(piece, &position.board))?;
    position.piece = rules.enter(&position.board, next.kind, next.facing)?;
    position.previews = queue.iter().copied().take(rules.previews).collect();
    (position.spin, position.may_hold) = (Spin::None, rules.hold);
    Some(clear.guideline_points())
}
