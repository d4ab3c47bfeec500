//! What the page asks the coach, and what it gets back.
//!
//! The coach runs in a worker, and these types pass to it and back as bytes. Each question gets one answer,
//! which bears its id.

mod classic;
mod findings;
mod reasons;
mod sealed;
mod speed;

pub use classic::{ClassicState, PlayStyle, TapRate};
use engine::{Board, Button, Game, Input, Mode, Ms, Piece, Position, QueuedPiece, Setup, Spin};
pub use findings::*;
pub use reasons::{Merit, Objection, Reason, Repayment, Slip};
pub use replay::BotLevel;
pub use sealed::Sealed;
use serde::{Deserialize, Serialize};
pub use speed::Speed;

use super::Move;
pub use super::perfect::{StudyAnswer, StudyQuestion};
use super::puzzle::{Puzzle, PuzzleAnswer};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    /// The page's choice. Not 0, which answers the bytes that cannot be read.
    pub id: u32,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answered {
    pub id: u32,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// Asked again whenever the piece moves.
    Hint(LivePosition, DeviceKeys),
    /// The finesse of a whole run, given as its text.
    Finesse(String),
    /// Begins the review of a run, given as its text.
    Review(String, PlayStyle),
    /// Begins the review of another game's moves.
    ReviewMoves(Sealed<Vec<Move>>),
    ReviewMore,
    /// The coach's best moves in place of this one, within the review's techniques.
    Lines(Sealed<(Move, Techniques)>),
    Practice(Sealed<PracticeTry>),
    /// The next stretch of the coach's own game. It is the same whenever it is asked for.
    Play {
        setup: Setup,
        speed: Speed,
        /// 0 at first, and then the `stop` of the last answer.
        from: Ms,
    },
    /// The inputs for the piece that is falling at the end of the coach's own run in a match, given as its text.
    Spar(String, BotLevel),
    /// A solution, which keeps to the plan if there is one.
    Show(Sealed<(Puzzle, Option<Position>)>),
    Study(Sealed<StudyQuestion>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// `None`: every move tops out.
    Hint(Option<Advice>),
    Finesse(Finesse),
    /// Ask [`Question::ReviewMore`] to go on, or nothing to cancel.
    Reviewing {
        done: u32,
        total: u32,
        /// Those that have been judged since the last answer, and the techniques that advice may use.
        moves: Sealed<(Vec<JudgedMove>, Techniques)>,
    },
    Lines(Sealed<Lines>),
    Reviewed(Sealed<Review>),
    Practised(Sealed<PracticeVerdict>),
    /// The next few seconds, or the next piece, of the coach's game, and its digest at `stop`.
    Played {
        inputs: Vec<(Ms, Input)>,
        stop: Ms,
        digest: u32,
    },
    /// The question could not be read, or follows nothing.
    Refused,
    Shown(Sealed<PuzzleAnswer>),
    Studied(Sealed<StudyAnswer>),
}

/// All that the player sees, and so all that the coach may use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LivePosition {
    /// Its seed is blanked, and its handling is the one in force.
    pub setup: Setup,
    pub level: u32,
    pub board: Board,
    pub piece: Piece,
    pub spin: Spin,
    pub previews: Vec<QueuedPiece>,
    pub held: Option<QueuedPiece>,
    pub may_hold: bool,
    pub back_to_back: bool,
    pub combo: u32,
    /// The coach uses the 180 rotation only for a player who has.
    pub half_turns: bool,
    pub classic: Option<ClassicState>,
}

impl LivePosition {
    /// `None` while no piece is falling.
    pub fn of(game: &Game) -> Option<Self> {
        let (back_to_back, combo) = game.chains();
        Some(Self {
            setup: game.setup().with_seed(0).with_handling(game.handling()),
            level: game.tally().level,
            board: *game.board(),
            piece: game.piece()?,
            spin: game.spin(),
            previews: game.previews().to_vec(),
            held: game.held_piece(),
            may_hold: game.may_hold(),
            back_to_back,
            combo,
            half_turns: game.has_half_turned(),
            classic: ClassicState::of(game),
        })
    }

    /// As a review judges it, for a player with these techniques.
    pub fn adopt(&mut self, techniques: Techniques) {
        self.half_turns = techniques.half_turn && self.setup.rules().has_half_turn();
        self.set_style(techniques.style);
        if techniques.quads {
            // Ultra is the mode that pays for them, and differs from a Sprint only in its goal.
            self.setup =
                Setup::new(self.setup.rule_set(), Mode::Ultra, 0).with_handling(self.setup.handling());
        }
    }

    /// It matters only in Classic.
    #[must_use]
    pub fn with_style(mut self, style: PlayStyle) -> Self {
        self.set_style(style);
        self
    }

    fn set_style(&mut self, style: PlayStyle) {
        if let Some(classic) = &mut self.classic {
            classic.style = style;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// Where to lock the piece; after a Hold, the piece that it brings.
    pub piece: Piece,
    /// The keys that get there, each with how many steps it makes. The last locks it.
    pub keys: Vec<(Button, u8)>,
    pub why: Merit,
}

impl Advice {
    pub fn needs(&self, button: Button) -> bool {
        self.keys.iter().any(|key| key.0 == button)
    }
}

/// The controls that a device may lack. A hint names none that is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceKeys {
    pub rotate_ccw: bool,
    pub half_turn: bool,
    pub hold: bool,
}

impl DeviceKeys {
    pub const ALL: Self = Self { rotate_ccw: true, half_turn: true, hold: true };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finesse {
    pub keys_used: u32,
    pub fewest_keys: u32,
    /// Pieces that took more keys than they needed.
    pub faults: u32,
}

impl Finesse {
    /// The share of a game's `pieces` that had no fault. It is rounded down, so only a faultless game has 100.
    pub fn percent(self, pieces: u32) -> u64 {
        (100 * u64::from(pieces.saturating_sub(self.faults))).checked_div(pieces.into()).unwrap_or(100)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PracticeTry {
    pub position: Position,
    /// Of the game that it came from, which decides whether the coach plays for score.
    pub mode: Mode,
    pub carried: Carried,
    pub techniques: Techniques,
    pub made: MadeMove,
    /// The review's better move, to judge against. Without it the coach finds its own.
    pub answer: Option<MadeMove>,
}
