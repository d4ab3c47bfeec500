//! An opener: a start board, and a place for each piece.

use coach::{Motion, Placement, Stride, placements_by};
use engine::{Board, Cell, Piece, Spin, Tetromino, Turn};

use super::rules;

/// One bit for each target that has its piece.
pub type Placed = u32;

/// Its rows count as if none were ever cleared, so its cells stay the same in whatever order pieces come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub kind: Tetromino,
    pub cells: [Cell; 4],
    /// The rows that it must clear with a T-spin, or 0.
    pub spin_rows: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opener {
    pub(super) start: Board,
    pub(super) targets: Vec<Target>,
}

impl Opener {
    /// Three bags.
    pub const MOST_PIECES: usize = 21;

    pub(super) fn on(start: Board) -> Self {
        Self { start, targets: Vec::new() }
    }

    /// Of pieces that lock one after another, each on the board that the others have left.
    pub fn of_steps(start: Board, pieces: impl IntoIterator<Item = Piece>) -> Option<Self> {
        let mut opener = Self::on(start);
        for piece in pieces {
            opener.add(piece.kind, rules().cells(piece), opener.full_rows(opener.all()))?;
        }
        Some(opener)
    }

    /// `cells` are on a board that has lost its `cleared` rows. `None` if there is no room for the piece.
    pub(super) fn add(&mut self, kind: Tetromino, cells: [Cell; 4], cleared: u64) -> Option<()> {
        let lifted =
            |y: i8| (0..self.start.height as i8).filter(|row| cleared >> row & 1 == 0).nth(y as usize);
        let cells = cells.map(|(x, y)| (x, lifted(y).unwrap_or(-1)));
        let has_room = self.targets.len() < Self::MOST_PIECES && self.uncleared(self.all()).fits(cells);
        has_room.then(|| self.targets.push(Target { kind, cells, spin_rows: 0 }))
    }

    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    pub fn all(&self) -> Placed {
        (1 << self.targets.len()) - 1
    }

    #[must_use]
    pub fn mirrored(&self) -> Self {
        let (mut start, width) = (self.start, self.start.width);
        start.rows = start.rows.map(|row| row.reverse_bits() >> (16 - width));
        let mirrored = |target: &Target| Target {
            kind: target.kind.mirrored(),
            cells: target.cells.map(|(x, y)| (width as i8 - 1 - x, y)),
            ..*target
        };
        Self { start, targets: self.targets.iter().map(mirrored).collect() }
    }

    /// As the player sees it.
    pub fn board(&self, placed: Placed) -> Board {
        let mut board = self.uncleared(placed);
        board.remove_rows(self.full_rows(placed));
        board
    }

    /// The targets that are left, each with its number, and its cells on that board in order.
    pub fn left(&self, placed: Placed) -> Vec<(usize, Target)> {
        let cleared = self.full_rows(placed);
        let lowered = |(index, target): (usize, &Target)| {
            let mut cells = target.cells.map(|(x, y)| (x, y - (cleared & ((1 << y) - 1)).count_ones() as i8));
            cells.sort_unstable();
            (index, Target { cells, ..*target })
        };
        self.targets.iter().enumerate().filter(|(index, _)| placed >> index & 1 == 0).map(lowered).collect()
    }

    pub(super) fn full_rows(&self, placed: Placed) -> u64 {
        self.uncleared(placed).full_rows()
    }

    fn uncleared(&self, placed: Placed) -> Board {
        let mut board = self.start;
        for (_, target) in self.targets.iter().enumerate().filter(|(index, _)| placed >> index & 1 == 1) {
            board.place(target.cells);
        }
        board
    }
}

impl Target {
    /// How its piece gets there on `board`, if it can. Soft drop goes all the way down, as an instant one does.
    pub(super) fn way_in(&self, board: &Board, half_turns: bool) -> Option<Placement> {
        // Most targets hang in the air, and need no search.
        if board.fits(self.cells.map(|(x, y)| (x, y - 1))) {
            return None;
        }
        let start = Placement::plain(rules().enter(board, self.kind, 0)?);
        let motion = Motion::Sinking { depth: 0, stride: Stride::One };
        let found = placements_by(Turn::all(half_turns), rules(), board, start, motion);
        found.into_iter().find(|placement| placement.footprint(rules()) == self.cells)
    }

    /// The rows that its piece clears on `board` with a full T-spin, if it locks with `spin`.
    pub(super) fn rows_spun(&self, mut board: Board, spin: Spin) -> u8 {
        if spin == Spin::Full { board.place(self.cells).count_ones() as u8 } else { 0 }
    }
}
