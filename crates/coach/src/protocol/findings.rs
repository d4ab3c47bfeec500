//! What a review or a try in practice finds, as plain data. The page puts it into words.

use engine::{Button, Piece, Position, Spin, Tetromino};
use serde::{Deserialize, Serialize};

use super::{Merit, Objection, PlayStyle, Repayment};

/// What a player has shown that they can do. Advice asks for nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Techniques {
    pub hold: bool,
    /// A T-spin, or any turn that takes a piece under the stack.
    pub spin: bool,
    pub half_turn: bool,
    /// In a Sprint, quads and T-spins made at least a third of the lines, so the stack is judged as one built for them.
    pub quads: bool,
    /// In Classic.
    pub style: PlayStyle,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub moves: Vec<JudgedMove>,
    /// Those that its advice uses.
    pub techniques: Techniques,
    /// 0 to 100.
    pub accuracy: u8,
    /// Where the game turned, in the game's order; five at most.
    pub mistakes: Vec<Mistake>,
    /// `None` only if nothing went wrong often enough to work on.
    pub habit: Option<Habit>,
    /// What each [`Habit`] cost in a hundred moves, in tenths of a blunder.
    pub habit_costs: Vec<u16>,
    pub tip: Option<TechniqueTip>,
    /// The most keys wasted first; five at most, and only in Modern.
    pub finesse_faults: Vec<FinesseFault>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgedMove {
    pub kind: Tetromino,
    pub grade: Grade,
    /// Of the stack that it left, from 0 to 100.
    pub health: u8,
    /// The rows that it sent or cancelled.
    pub attack: u8,
    pub waiting: u8,
    /// From [`Grade::Inaccuracy`] up.
    pub better: Option<Better>,
}

/// The worst comes last.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    /// It is not judged, since the position was already lost.
    Lost,
    /// It is not judged, since it makes or prepares a move that only another game's rules have.
    Foreign,
    Best,
    Good,
    /// A little worse than the best, though no plain fact shows why.
    Playable,
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Better {
    pub made: MadeMove,
    /// To the move that was played.
    pub objection: Objection,
    /// `None` where it would add nothing to the objection.
    pub merit: Option<Merit>,
}

/// What a move takes over from earlier ones, besides the board and the pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carried {
    /// Rows of garbage.
    pub waiting: u8,
    pub back_to_back: bool,
    pub combo: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lines {
    /// The best first.
    pub best: Vec<Line>,
    pub played: Line,
    /// Among the best, if it is one of them.
    pub place_of_played: Option<usize>,
}

/// A move, and the coach's moves after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// Never empty.
    pub steps: Vec<LineStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineStep {
    pub made: MadeMove,
    /// The rows that it clears.
    pub rows: u8,
    pub attack: u8,
    /// In the stack that it leaves.
    pub holes: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The number of pieces locked before it.
    pub index: u32,
    /// What the player saw then.
    pub position: Position,
    pub carried: Carried,
    pub played: MadeMove,
    pub better: MadeMove,
    pub objection: Objection,
    /// Of the better move.
    pub merit: Merit,
    /// Given whenever the better move looks worse.
    pub repayment: Option<Repayment>,
}

/// Where a piece locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MadeMove {
    /// Hold comes first. A move of the coach's has it only to bring a piece of another kind.
    pub hold: bool,
    pub piece: Piece,
    pub spin: Spin,
}

/// What to work on. Each is the subject of one lesson. Their costs are stored in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Habit {
    FlatStack,
    ReadPreview,
    WellAndQuads,
    Digging,
    Hold,
    Finesse,
    Tucks,
    SpinDouble,
    Blocking,
}

/// One of the [`Techniques`] that the player did without. `index` counts the pieces locked before the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TechniqueTip {
    Hold {
        index: u32,
    },
    Spin {
        index: u32,
    },
    /// It would have saved a key on this many pieces.
    HalfTurn {
        pieces: u32,
    },
}

/// A place that the player reached with more keys than it needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinesseFault {
    /// The number of pieces locked before the first time.
    pub index: u32,
    pub piece: Piece,
    /// The steering keys pressed that time.
    pub pressed: u32,
    /// The shorter way, without its hard drop. A side key of more than one step is held until the piece stops.
    pub keys: Vec<(Button, u8)>,
    /// How often these keys would have done better for this kind of piece.
    pub times: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PracticeVerdict {
    /// `None`: the move was good.
    pub objection: Option<Objection>,
    /// The coach's own move, which may be the one made.
    pub better: MadeMove,
    pub merit: Merit,
}

impl Techniques {
    pub const ALL: Self =
        Self { hold: true, spin: true, half_turn: true, quads: false, style: PlayStyle::Das };
}

impl Review {
    pub fn pieces(&self) -> u32 {
        self.moves.len() as u32
    }
}

impl Line {
    pub fn attack(&self) -> u32 {
        self.steps.iter().map(|step| u32::from(step.attack)).sum()
    }
}

impl LineStep {
    pub fn is_spin_clear(&self) -> bool {
        self.rows > 0 && self.made.spin != Spin::None
    }
}

impl MadeMove {
    /// Of the piece that it plays in `position`.
    pub fn paint(self, position: &Position) -> u8 {
        let dealt =
            if self.hold { position.held.as_ref().or(position.queue.get(1)) } else { position.queue.first() };
        dealt.map_or(0, |it| it.paint)
    }
}

impl TechniqueTip {
    pub fn lesson(self) -> Habit {
        match self {
            Self::Hold { .. } => Habit::Hold,
            Self::Spin { .. } => Habit::SpinDouble,
            Self::HalfTurn { .. } => Habit::Finesse,
        }
    }
}
