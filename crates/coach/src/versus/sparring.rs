//! Versus with no clock and no keys: the seats place a piece each in turn. It is for training and measuring.

use std::collections::VecDeque;

use engine::{Mode, QueuedPiece, Random, Randomizer, RuleSet, Setup, Spin, cancel};

use super::{Exchange, Prospect, Situation};
use crate::Choice;
use crate::protocol::LivePosition;

/// The randomizer has the streams before it.
const HOLE_STREAM: u32 = 2;

pub struct SparringSeat {
    situation: Situation,
    randomizer: Randomizer,
    holes: Random,
    /// The rows of each waiting attack, oldest first, and their hole.
    meter: VecDeque<(u32, u8)>,
}

impl SparringSeat {
    pub fn new(rule_set: RuleSet, seed: u32) -> Self {
        let (setup, rules) = (Setup::new(rule_set, Mode::Marathon, 0), rule_set.latest());
        let (mut randomizer, board) = (Randomizer::new(&setup.with_seed(seed)), rules.empty_board());
        let QueuedPiece { kind, facing, .. } = randomizer.deal(rules);
        let position = LivePosition {
            classic: None,
            setup,
            level: 1,
            board,
            piece: rules.enter(&board, kind, facing).expect("the field is empty"),
            spin: Spin::None,
            previews: randomizer.queue[..rules.previews].to_vec(),
            held: None,
            may_hold: rules.hold,
            back_to_back: false,
            combo: 0,
            half_turns: false,
        };
        let situation = Situation { position, waiting: 0 };
        Self { situation, randomizer, holes: Random::new(seed, HOLE_STREAM), meter: VecDeque::new() }
    }

    /// It goes on from a moment of a real game. The seed gives the pieces behind the previews, and the holes.
    pub fn at(Situation { position, waiting }: Situation, seed: u32) -> Self {
        let mut seat = Self::new(position.setup.rule_set(), seed);
        seat.randomizer.queue[..position.previews.len()].copy_from_slice(&position.previews);
        seat.situation.position = position;
        seat.receive(waiting);
        seat
    }

    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    pub fn receive(&mut self, rows: u32) {
        if rows > 0 {
            self.meter.push_back((rows, self.holes.below(self.situation.position.board.width)));
            self.situation.waiting += rows;
        }
    }

    /// Makes one of the position's choices. `None`, with nothing done, if that tops out.
    pub fn play(&mut self, choice: Choice) -> Option<(Prospect, Exchange)> {
        let (prospect, exchange) = self.situation.after(choice)?;
        let Situation { position, waiting } = &mut self.situation;
        let (rules, mut board) = (position.setup.rules(), prospect.board);
        cancel(exchange.cancelled, self.meter.iter_mut().map(|(rows, _)| rows));
        for _ in 0..prospect.risen {
            let (rows, hole) = self.meter.iter_mut().find(|(rows, _)| *rows > 0)?;
            *rows -= 1;
            board.push_under(board.full_row() ^ 1 << *hole);
        }
        self.meter.retain(|&(rows, _)| rows > 0);
        if choice.hold
            && position.held.replace(QueuedPiece { kind: position.piece.kind, facing: 0, paint: 0 }).is_none()
        {
            self.randomizer.deal(rules);
        }
        let QueuedPiece { kind, facing, .. } = self.randomizer.deal(rules);
        position.piece = rules.enter(&board, kind, facing)?;
        position.previews.copy_from_slice(&self.randomizer.queue[..rules.previews]);
        (position.board, position.back_to_back) = (board, prospect.back_to_back);
        (position.combo, *waiting) = (prospect.streak, prospect.waiting);
        Some((prospect, exchange))
    }
}

/// Ends a turn. The two attacks cross in flight, so only their difference arrives.
pub fn deliver(seats: &mut [SparringSeat; 2], sent: [u32; 2]) {
    seats[0].receive(sent[1].saturating_sub(sent[0]));
    seats[1].receive(sent[0].saturating_sub(sent[1]));
}
