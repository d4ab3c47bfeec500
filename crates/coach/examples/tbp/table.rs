//! The frontend's game, as far as its messages have told it.

use coach::protocol::LivePosition;
use coach::versus::{Situation, VersusBot};
use coach::{AfterLock, Choice};
use engine::{Board, Mode, QueuedPiece, RuleSet, Rules, Setup, Spin, Tetromino};

use crate::messages::{Move, Start};

/// The best move, and a few more for a frontend whose rules forbid it.
const MOST_SUGGESTED: usize = 5;

pub struct Table {
    board: Board,
    /// The falling piece first.
    queue: Vec<Tetromino>,
    hold: Option<Tetromino>,
    combo: u32,
    back_to_back: bool,
}

fn rules() -> &'static Rules {
    RuleSet::Modern.latest()
}

fn dealt(kind: Tetromino) -> QueuedPiece {
    QueuedPiece { kind, facing: 0, paint: 0 }
}

impl Table {
    pub fn new(Start { board: rows, queue, hold, combo, back_to_back }: Start) -> Result<Self, String> {
        let mut board = rules().empty_board();
        if rows.len() != board.rows.len() {
            return Err(format!("the board has {} rows, not {}", rows.len(), board.rows.len()));
        }
        for (bits, cells) in board.rows.iter_mut().zip(rows) {
            *bits = cells.iter().rev().fold(0, |bits, cell| bits << 1 | u16::from(cell.is_some()));
        }
        Ok(Self { board, queue, hold, combo, back_to_back })
    }

    pub fn add_piece(&mut self, kind: Tetromino) {
        self.queue.push(kind);
    }

    /// A move that is refused changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), String> {
        let placement =
            played.placement(rules()).filter(|placement| rules().fits(&self.board, placement.piece));
        let placement = placement.ok_or("the piece does not fit there")?;
        if rules().landing(&self.board, placement.piece) != placement.piece {
            return Err("the piece is in the air".into());
        }
        let (kind, &falling) = (placement.piece.kind, self.queue.first().ok_or("the queue is empty")?);
        let is_held = kind != falling;
        if is_held && self.hold.or(self.queue.get(1).copied()) != Some(kind) {
            return Err(format!("the {} is neither next nor brought by a hold", kind.letter()));
        }
        let fills_hold = is_held && self.hold.replace(falling).is_none();
        self.queue.drain(..1 + usize::from(fills_hold));
        let outcome = AfterLock::of(rules(), &self.board, placement);
        self.board = outcome.board;
        if outcome.cleared == 0 {
            self.combo = 0;
        } else {
            (self.combo, self.back_to_back) = (self.combo.saturating_add(1), outcome.is_difficult());
        }
        Ok(())
    }

    /// Best first. There are none if every move tops out, which forfeits the game.
    pub fn suggest(&self, versus_bot: VersusBot, waiting: u32) -> Vec<Move> {
        let Some(position) = self.position() else { return Vec::new() };
        let mut choices = position.choices();
        // A frontend tells a hold from the kind that is played, so like cannot be swapped for like.
        choices.retain(|choice| !choice.hold || choice.placement.piece.kind != position.piece.kind);
        let situation = Situation { position, waiting };
        let best = versus_bot.best(&situation, &choices);
        let others = versus_bot.at_a_glance(&situation, &choices).into_iter().map(|verdict| verdict.choice);
        let ranked = best.into_iter().chain(others.filter(|&choice| Some(choice) != best));
        ranked.take(MOST_SUGGESTED).map(|Choice { placement, .. }| Move::of(rules(), placement)).collect()
    }

    fn position(&self) -> Option<LivePosition> {
        let (&falling, previews) = self.queue.split_first()?;
        Some(LivePosition {
            classic: None,
            setup: Setup::new(RuleSet::Modern, Mode::Marathon, 0),
            level: 1,
            board: self.board,
            piece: rules().enter(&self.board, falling, 0)?,
            spin: Spin::None,
            previews: previews.iter().copied().take(rules().previews).map(dealt).collect(),
            held: self.hold.map(dealt),
            may_hold: true,
            back_to_back: self.back_to_back,
            combo: self.combo,
            half_turns: false,
        })
    }
}
