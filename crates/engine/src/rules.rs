//! The rule sets: tables, and a few small enums that the engine matches on in one place each.
//!
//! A released revision never changes, because replays depend on it. To change a rule, add a table
//! to the end of that rule set's list in [`RuleSet::revisions`].

use strum::VariantArray;

use super::numbered::stored_by_number;
use super::shapes::{self, Shapes};
use super::{Board, Button, Cell, Mode, Ms, Piece, StartLevel, Tetromino, time_of_frame};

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
    Classic = 3,
}

stored_by_number!(RuleSet);

impl RuleSet {
    /// Revision 1 first.
    pub fn revisions(self) -> &'static [Rules] {
        match self {
            RuleSet::Handheld => &[HANDHELD],
            RuleSet::Colour => &[COLOUR],
            RuleSet::Modern => &[MODERN],
            RuleSet::Classic => &[CLASSIC],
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
    /// Whether it has the modes in which garbage rises: versus and Survival.
    pub garbage: bool,
    /// Those that a game may start at, lowest first.
    pub start_levels: &'static [u8],
    /// Milliseconds a row from the lowest level, or frames if the rules count those. The last entry holds for all
    /// later levels. 0 lands at once.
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
    /// Any kind, but drawn a second time after one draw in eight, or after a repeat of the last piece.
    Redrawn,
}

/// How the next piece follows a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextEntry {
    /// After the red flashes, at the player's pace.
    AfterFlash,
    AtOnce,
    /// At once, and one row lower if it fits there.
    AtOnceAndStep,
    /// After a wait that grows with the height of the lock.
    ByHeight,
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
    /// By counters. Keys act only on frames, and there is no hard drop.
    ByFrames,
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
    /// Four rows are worth thirty times one. Levels rise with the lines, but late after a high start.
    Classic,
}

/// What ends the game. In the first two, so does a spawn that overlaps the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TopOut {
    AnyCellLeftAbove,
    WholePieceAbove,
    /// A piece that locks while it still overlaps the stack.
    OverlapAtLock,
}

const ONE_TO_NINE: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9];

const HANDHELD: Rules = Rules {
    width: 10,
    visible_rows: 20,
    hidden_rows: 2,
    shapes: shapes::HANDHELD,
    spawn: (4, 19),
    previews: 1,
    hold: false,
    ghost: false,
    garbage: true,
    start_levels: ONE_TO_NINE,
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
    garbage: true,
    start_levels: ONE_TO_NINE,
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
    garbage: true,
    start_levels: ONE_TO_NINE,
    gravity: &[1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 1, 0],
    deal: Deal::Bag,
    entry: NextEntry::AtOnceAndStep,
    kicks: Kicks::Srs,
    repeats: Repeats::Handling,
    locking: Locking::AfterRest { delay: 500, resets: 15 },
    scoring: Scoring::Guideline,
    top_out: TopOut::WholePieceAbove,
};

const CLASSIC: Rules = Rules {
    width: 10,
    visible_rows: 20,
    hidden_rows: 2,
    shapes: shapes::CLASSIC,
    spawn: (5, 19),
    previews: 1,
    hold: false,
    ghost: false,
    garbage: false,
    start_levels: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 29],
    gravity: &[
        48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1,
    ],
    deal: Deal::Redrawn,
    entry: NextEntry::ByHeight,
    kicks: Kicks::None,
    repeats: Repeats::ByFrames,
    locking: Locking::OnBlockedStep,
    scoring: Scoring::Classic,
    top_out: TopOut::OverlapAtLock,
};

impl Rules {
    pub fn counts_frames(&self) -> bool {
        self.repeats == Repeats::ByFrames
    }

    /// Whether the button does anything.
    pub fn has(&self, button: Button) -> bool {
        match button {
            Button::HardDrop => !self.counts_frames(),
            Button::Hold => self.hold,
            Button::Rotate180 => self.has_half_turn(),
            _ => true,
        }
    }

    /// The one that ends a piece's way.
    pub fn locking_button(&self) -> Button {
        if self.has(Button::HardDrop) { Button::HardDrop } else { Button::SoftDrop }
    }

    /// Whether each kind of piece has a paint of its own.
    pub fn paints_by_kind(&self) -> bool {
        matches!(self.deal, Deal::Bag | Deal::Redrawn)
    }

    pub fn has_mode(&self, mode: Mode) -> bool {
        self.garbage || !mode.rules().has_garbage()
    }

    pub fn modes(&self) -> impl Iterator<Item = Mode> {
        Mode::VARIANTS.iter().copied().filter(|&mode| self.has_mode(mode))
    }

    /// `mode` if these rules have it, and otherwise Marathon, which all have.
    pub fn mode_or_marathon(&self, mode: Mode) -> Mode {
        if self.has_mode(mode) { mode } else { Mode::Marathon }
    }

    /// The highest start level that is not above `level`, or else the lowest.
    pub fn start_level(&self, level: StartLevel) -> StartLevel {
        let below = self.start_levels.iter().rfind(|&&it| u16::from(it) <= level.get());
        StartLevel::nearest((*below.unwrap_or(&self.start_levels[0])).into())
    }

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

    pub fn at_spawn(&self, kind: Tetromino, facing: u8) -> Piece {
        Piece { kind, facing, x: self.spawn.0, y: self.spawn.1 }
    }

    /// Where a fresh piece stands, or `None` if the stack is in its way.
    pub fn enter(&self, board: &Board, kind: Tetromino, facing: u8) -> Option<Piece> {
        let piece = self.at_spawn(kind, facing);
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

    /// Milliseconds a row. Where the rules count frames, that is rounded up.
    pub fn gravity_at(&self, level: u32) -> Ms {
        let entry = self.gravity_entry(level).into();
        if self.counts_frames() { time_of_frame(entry) } else { entry }
    }

    /// Where the rules count frames.
    pub fn frames_a_row(&self, level: u32) -> u8 {
        self.gravity_entry(level) as u8
    }

    fn gravity_entry(&self, level: u32) -> u16 {
        self.gravity[(level as usize - usize::from(self.start_levels[0])).min(self.gravity.len() - 1)]
    }

    /// Whether locking `piece` ends the game, given the board once its rows are cleared.
    pub fn tops_out(&self, piece: Piece, cleared: &Board) -> bool {
        match self.top_out {
            TopOut::AnyCellLeftAbove => cleared.stack_height() > self.visible_rows,
            TopOut::WholePieceAbove => self.cells(piece).iter().all(|&(_, y)| y >= self.visible_rows as i8),
            TopOut::OverlapAtLock => false,
        }
    }
}
