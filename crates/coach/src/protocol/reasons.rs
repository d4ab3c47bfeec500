//! What can be said for or against a move.

use engine::{Cell, Tetromino};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Objection {
    pub reason: Reason,
    /// The cells that it names, on the board with the played piece in it and no row cleared yet.
    pub cells: Vec<Cell>,
}

/// A plain fact about the move played, which is not true of the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It ends the game, or leaves the next piece no room.
    TopsOut,
    /// It covers this many empty cells; the better move covers none.
    CoversHoles(u8),
    /// Both cover empty cells, and it covers this many more.
    CoversMore(u8),
    /// It puts cells over an open well; the better move keeps the well open.
    BlocksWell,
    /// The better move is a T-spin that clears rows; this one is not.
    MissesSpin,
    /// The better move clears this many rows; this one clears fewer.
    MissesClear(u8),
    /// The better move fills a cell under an overhang; this one fills none.
    MissesTuck,
    /// It clears this many rows plainly; the better move saves them for a bigger clear.
    SpendsRows(u8),
    /// It spoils a T-spin slot that the better move leaves.
    LosesSlot,
    /// It piles this many more cells over holes than the better move.
    BuriesHoles(u8),
    /// It leaves a gap this deep and one column wide, and more such gaps than the better move.
    DigsPit(u8),
    /// Wherever the next piece is dropped, it will cover a cell.
    NoPlaceFor(Tetromino),
    /// It leaves the stack this many rows higher.
    StacksHigher(u8),
    /// It leaves this many more rows of steps between neighbouring columns.
    Rougher(u8),
    /// It lands this many rows higher.
    LandsHigher(u8),
    /// No plain fact tells them apart. A review lists no such move.
    SuitsQueue,

    // Only in a match.
    /// It clears nothing, so garbage rises; the better move cancels this many rows.
    MissesCancel(u8),
    /// It ends a back-to-back chain that the better move keeps.
    BreaksBackToBack,
    /// The better move attacks with this many more rows at once.
    MissesAttack(u8),
    /// It clears nothing, with the stack and the waiting rows this high; the better move clears rows.
    BuildsInDanger(u8),
    /// It uses up a T; the better move's [`Line`](super::Line) has a T-spin clear, and its own has none.
    WastesT,
    /// The better move's [`Line`](super::Line), of this many pieces, attacks with this many more rows than its own.
    LessAttack { rows: u8, pieces: u8 },

    // Only in Classic.
    /// It covers a cell or tops out; the better move does neither, and may be what the player meant.
    Misdrop(Slip),
}

/// How a misdropped piece missed its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slip {
    /// By one column.
    Column,
    /// By one turn.
    Turn,
    /// It locked while the key towards that place was down.
    Caught,
}

/// The best that can be said of a move from its own board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    SpinClear,
    Clears(u8),
    FillsHole,
    BuildsSlot,
    /// It covers a cell, and so would any other move.
    LeastHarm,
    /// It covers a cell for the sake of the pieces to come.
    SuitsQueue,
    KeepsWell,
    Flattens,
    CoversNothing,
    /// It is the first of this many moves that empty the field.
    PerfectClear(u8),
}

/// How a move that looks worse turns out well. `after` counts the moves that follow it in its [`Line`](super::Line).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Repayment {
    SpinClear {
        after: u8,
        rows: u8,
    },
    Clear {
        after: u8,
        rows: u8,
    },
    /// There are no more holes than before the move.
    HolesGone {
        after: u8,
    },
    /// Every move covers a cell.
    Unavoidable,
}
