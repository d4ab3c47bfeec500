//! What the page asks the coach, and what it gets back.
//!
//! The coach runs in a worker, so the page carries only these types. Each question gets one answer,
//! which bears its id.

use serde::{Deserialize, Serialize};

use crate::engine::{Board, Button, Dealt, Game, Input, Ms, Piece, Setup, Spin};
pub use crate::replay::Rung;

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
    Hint(Position),
    /// The fewest steering keys that lock `piece` where it lies, on `board`, from its spawn.
    FewestKeys {
        setup: Setup,
        board: Board,
        piece: Piece,
        spin: Spin,
        half_turns: bool,
    },
    /// The finesse of a whole run, given as its text.
    Finesse(String),
    /// Begins the review of a run, given as its text.
    Review(String),
    ReviewMore,
    /// The next stretch of the coach's own game. It is the same whenever it is asked for.
    Play {
        setup: Setup,
        speed: Speed,
        /// 0 at first, and then the `stop` of the last answer.
        from: Ms,
    },
    /// The inputs for the piece that is falling at the end of the coach's own run in a match, given as its text.
    Spar(String, Rung),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// `None`: every move tops out.
    Hint(Option<Advice>),
    FewestKeys(u32),
    Finesse(Finesse),
    /// Ask [`Question::ReviewMore`] to go on, or nothing to cancel.
    Reviewing {
        done: u32,
        total: u32,
    },
    Reviewed(Review),
    /// The next few seconds, or the next piece, of the coach's game, and its digest at `stop`.
    Played {
        inputs: Vec<(Ms, Input)>,
        stop: Ms,
        digest: u32,
    },
    /// The question could not be read, or follows nothing.
    Refused,
}

/// All that the player sees, and so all that the coach may use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// Its seed is blanked, and its handling is the one in force.
    pub setup: Setup,
    pub level: u32,
    pub board: Board,
    pub piece: Piece,
    pub spin: Spin,
    pub previews: Vec<Dealt>,
    pub held: Option<Dealt>,
    pub may_hold: bool,
    pub back_to_back: bool,
    pub combo: u32,
    /// The coach uses the half turn only for a player who has.
    pub half_turns: bool,
}

impl Position {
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
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// Where to lock the piece; after a Hold, the piece that it brings.
    pub piece: Piece,
    /// The keys that get there, each with how many steps it makes. The last is Drop.
    pub keys: Vec<(Button, u8)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finesse {
    pub keys_used: u32,
    pub fewest_keys: u32,
    /// Pieces that took more keys than they needed.
    pub faults: u32,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    Easy,
    Gentle,
    Steady,
    Quick,
    Swift,
    Fierce,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The placements that were judged.
    pub pieces: u32,
    /// 0 to 100.
    pub accuracy: u8,
    /// The position's worth through the game, 0 to 100, in at most 200 points.
    pub worth: Vec<u8>,
    /// The costliest first; five at most.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The number of pieces locked before it.
    pub index: u32,
    /// The stack before the move.
    pub board: Board,
    pub played: Piece,
    /// Of another kind than `played` if it differs in the use of Hold.
    pub better: Piece,
    pub reason: Reason,
}

/// A plain fact about the move played, set against the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It ends the game, or leaves the next piece no room; the better move does not.
    TopsOut,
    /// It covers this many empty cells; the better move covers fewer.
    CoversHoles(u8),
    /// It puts cells over an open well; the better move keeps the well open.
    BlocksWell,
    /// The better move is a T-spin that clears rows; this one is not.
    MissesSpin,
    /// The better move clears this many rows; this one clears fewer.
    MissesClear(u8),
    /// It clears this many rows plainly; the better move saves them for a bigger clear.
    SpendsRows(u8),
    /// It spoils a T-spin slot that the better move leaves.
    LosesSlot,
    /// It piles this many more cells over holes than the better move.
    BuriesHoles(u8),
    /// It leaves a gap this deep and one column wide; the better move leaves none so deep.
    DigsPit(u8),
    /// It leaves the stack this many rows higher.
    StacksHigher(u8),
    /// It leaves this many more rows of steps between neighbouring columns.
    Rougher(u8),
    /// It lands this many rows higher.
    LandsHigher(u8),
    /// No simpler fact tells them apart: the better move suits the coming pieces.
    SuitsQueue,
}
