//! The rule sets: tables, and a few small enums that the engine matches on in one place each.
//!
//! A released revision never changes, because replays depend on it. To change a rule, add a table
//! to the end of that rule set's list in [`RuleSet::revisions`].

use super::numbered::stored_by_number;
use super::shapes::{self, Shapes};
use super::{Board, Cell, Ms, Piece, Tetromino};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr, strum::FromRepr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum RuleSet {
    // Runs store these numbers, so they never change.
    #[default]
    Handheld = 0,
    Colour = 1,
    Modern = 2,
}

stored_by_number!(RuleSet);

impl RuleSet {
    /// Revision 1 first.
    pub fn revisions(self) -> &'static [Rules] {
        match self {
            RuleSet::Handheld => &[HANDHELD],
            RuleSet::Colour => &[COLOUR],
            RuleSet::Modern => &[MODERN],
        }
    }

    /// The revision that new games use.
    pub fn latest(self) -> &'static Rules {
        let revisions = self.revisions();
        &revisions[revisions.len() - 1]
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    pub width: u8,
    pub visible_rows: u8,
    pub hidden_rows: u8,
    pub shapes: Shapes,
    pub spawn: Cell,
    pub previews: usize,
    pub hold: bool,
    pub ghost: bool,
    /// Milliseconds a row from level 1; the last entry holds for all later levels. 0 lands at once.
    pub gravity: &'static [u16],
    pub deal: Deal,
    pub entry: NextEntry,
    pub kicks: Kicks,
    pub repeats: Repeats,
    pub locking: Locking,
    pub scoring: Scoring,
    pub top_out: TopOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// Any kind, in plain ink.
    Uniform,
    /// Any kind, in any orientation and any of twelve paints.
    Scattered,
    /// Shuffled bags of all seven, painted by kind.
    Bag,
}

/// How the next piece follows a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextEntry {
    /// After the red flashes, at the player's pace.
    AfterFlash,
    AtOnce,
    /// At once, and one row lower if it fits there.
    AtOnceAndStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kicks {
    None,
    /// The Super Rotation System, with T-spins.
    Srs,
}

/// How fast a held key repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    /// Faster at each level. Soft drop ends with the piece, and a side key halves gravity.
    ByLevel,
    Fixed {
        delay: Ms,
        interval: Ms,
    },
    /// As the player's [`Handling`](super::Handling) says.
    Handling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locking {
    /// On a step of gravity or soft drop that is blocked, and on hard drop.
    OnBlockedStep,
    /// Only on a blocked beat of gravity.
    OnBeat,
    /// After resting for `delay`, which a move restarts up to `resets` times, and on hard drop.
    AfterRest { delay: Ms, resets: u8 },
    /// Only on hard drop; there is no gravity.
    OnDrop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Doubling with each row; levels rise with the score.
    Doubling,
    PointPerLine,
    /// T-spins, back to back, combos and perfect clears; levels rise with the lines.
    Guideline,
}

/// What ends the game, besides a spawn that overlaps the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TopOut {
    AnyCellLeftAbove,
    WholePieceAbove,
}

const HANDHELD: Rules = Rules {
    width: 10,
    visible_rows: 20,
    hidden_rows: 2,
    shapes: shapes::HANDHELD,
    spawn: (4, 19),
    previews: 1,
    hold: false,
    ghost: false,
    gravity: &[900, 800, 700, 600, 500, 400, 300, 200, 100],
    deal: Deal::Uniform,
    entry: NextEntry::AfterFlash,
    kicks: Kicks::None,
    repeats: Repeats::ByLevel,
    locking: Locking::OnBlockedStep,
    scoring: Scoring::Doubling,
    top_out: TopOut::AnyCellLeftAbove,
};

const COLOUR: Rules = Rules {
    width: 15,
    visible_rows: 25,
    hidden_rows: 0,
    shapes: shapes::COLOUR,
    spawn: (7, 22),
    previews: 1,
    hold: false,
    ghost: false,
    gravity: &[1000, 500, 333, 233, 200, 167, 133, 100, 100, 100, 67, 67, 67, 67, 67, 33],
    deal: Deal::Scattered,
    entry: NextEntry::AtOnce,
    kicks: Kicks::None,
    repeats: Repeats::Fixed { delay: 167, interval: 50 },
    locking: Locking::OnBeat,
    scoring: Scoring::PointPerLine,
    top_out: TopOut::AnyCellLeftAbove,
};

const MODERN: Rules = Rules {
    width: 10,
    visible_rows: 20,
    hidden_rows: 20,
    shapes: shapes::MODERN,
    spawn: (4, 20),
    previews: 5,
    hold: true,
    ghost: true,
    gravity: &[1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 1, 0],
    deal: Deal::Bag,
    entry: NextEntry::AtOnceAndStep,
    kicks: Kicks::Srs,
    repeats: Repeats::Handling,
    locking: Locking::AfterRest { delay: 500, resets: 15 },
    scoring: Scoring::Guideline,
    top_out: TopOut::WholePieceAbove,
};

impl Rules {
    pub fn empty_board(&self) -> Board {
        Board::new(self.width, self.visible_rows + self.hidden_rows)
    }

    pub fn facings(&self, kind: Tetromino) -> u8 {
        self.shapes[kind as usize].len() as u8
    }

    #[inline]
    pub fn cells(&self, piece: Piece) -> [Cell; 4] {
        let [a, b, c, d] = self.shapes[piece.kind as usize][piece.facing as usize];
        let Piece { x, y, .. } = piece;
        [(x + a.0, y + a.1), (x + b.0, y + b.1), (x + c.0, y + c.1), (x + d.0, y + d.1)]
    }

    #[inline]
    pub fn fits(&self, board: &Board, piece: Piece) -> bool {
        board.fits(self.cells(piece))
    }

    /// Where a fresh piece stands, or `None` if the stack is in its way.
    pub fn enter(&self, board: &Board, kind: Tetromino, facing: u8) -> Option<Piece> {
        let piece = Piece { kind, facing, x: self.spawn.0, y: self.spawn.1 };
        let lower = piece.shifted(0, -1);
        let steps = self.entry == NextEntry::AtOnceAndStep && self.fits(board, lower);
        self.fits(board, piece).then_some(if steps { lower } else { piece })
    }

    /// Where the piece comes to rest if it falls straight down.
    pub fn landing(&self, board: &Board, mut piece: Piece) -> Piece {
        while self.fits(board, piece.shifted(0, -1)) {
            piece.y -= 1;
        }
        piece
    }

    pub fn gravity_at(&self, level: u32) -> Ms {
        self.gravity[(level as usize).min(self.gravity.len()) - 1].into()
    }

    /// Whether locking `piece` ends the game, given the board once its rows are cleared.
    pub fn tops_out(&self, piece: Piece, cleared: &Board) -> bool {
        match self.top_out {
            TopOut::AnyCellLeftAbove => cleared.stack_height() > self.visible_rows,
            TopOut::WholePieceAbove => self.cells(piece).iter().all(|&(_, y)| y >= self.visible_rows as i8),
        }
    }
}
