//! A puzzle in few characters, for links and for storage. `docs/reference/formats.md` describes it.

use encoding::envelope::{self, ReadError};
use engine::{GARBAGE_PAINT, Position, QueuedPiece, RuleSet, Tetromino};
use serde::{Deserialize, Serialize};

use super::{Puzzle, PuzzleGoal};

const PAINTS: u16 = GARBAGE_PAINT as u16 + 1;

#[derive(Serialize, Deserialize)]
struct PackedPuzzle {
    rule_set: u8,
    goal: String,
    queue: Vec<u16>,
    held: Option<u16>,
    /// From the bottom left. The high half of a byte is a run's length less one; the low half is its paint
    /// plus one, or 0 for empty cells.
    runs: Vec<u8>,
}

/// As base64url.
pub fn pack_puzzle(Puzzle { position, goal }: &Puzzle) -> String {
    let number =
        |it: &QueuedPiece| it.kind as u16 + 7 * (u16::from(it.paint) + PAINTS * u16::from(it.facing));
    let (mut runs, board) = (Vec::<u8>::new(), &position.board);
    for cell in board.stack_cells() {
        let code = position.paint_at(cell).map_or(0, |paint| paint.min(GARBAGE_PAINT) + 1);
        match runs.last_mut() {
            Some(run) if *run & 0xf == code && *run < 0xf0 => *run += 0x10,
            _ => runs.push(code),
        }
    }
    let (queue, held) = (position.queue.iter().map(number).collect(), position.held.as_ref().map(number));
    envelope::pack(&PackedPuzzle { rule_set: position.rule_set as u8, goal: goal.text(), queue, held, runs })
}

pub fn unpack_puzzle(text: &str) -> Result<Puzzle, ReadError> {
    let packed: PackedPuzzle = envelope::unpack(text).ok_or(ReadError::Damaged)?;
    let rule_set = RuleSet::from_repr(packed.rule_set.into()).ok_or(ReadError::Newer)?;
    let goal = PuzzleGoal::parse(&packed.goal).ok_or(ReadError::Newer)?;
    Ok(Puzzle { position: position_of(rule_set, &packed).ok_or(ReadError::Damaged)?, goal })
}

fn position_of(rule_set: RuleSet, packed: &PackedPuzzle) -> Option<Position> {
    let (mut position, rules) = (Position::empty(rule_set), rule_set.latest());
    if packed.queue.len() > Position::MOST_PIECES || packed.held.is_some() && !rules.hold {
        return None;
    }
    let dealt = |&number: &u16| {
        let (kind, paint, facing) =
            (Tetromino::ALL[usize::from(number % 7)], number / 7 % PAINTS, number / 7 / PAINTS);
        (facing < rules.facings(kind).into()).then_some(QueuedPiece {
            kind,
            facing: facing as u8,
            paint: paint as u8,
        })
    };
    position.queue = packed.queue.iter().map(dealt).collect::<Option<_>>()?;
    if let Some(held) = &packed.held {
        position.held = Some(dealt(held)?);
    }
    let mut cells = position.board.cells();
    for run in &packed.runs {
        for _ in 0..=run >> 4 {
            position.paint(cells.next()?, (run & 0xf).checked_sub(1));
        }
    }
    Some(position)
}
