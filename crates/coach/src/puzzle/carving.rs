//! Makes a puzzle by playing backwards from its end: put cleared rows back, and lift a piece out of them.
//!
//! The daily puzzles come from here, so what a given `Random` leads to never changes.

use engine::{Board, Piece, Random, RuleSet, Rules, Spin, Tetromino};

use super::painting::painted;
use super::{Puzzle, PuzzleGoal};
use crate::Placement;

const MOST_HEIGHT: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleTheme {
    Rows,
    Dig,
    Spin,
    Combo,
    PerfectClear,
}

/// Under Modern's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CarvedPuzzle {
    pub puzzle: Puzzle,
    /// A solution: see [`Puzzle::steps`].
    pub line: Vec<Placement>,
}

impl PuzzleTheme {
    /// One try at a puzzle of so many different pieces. Most tries lead nowhere.
    pub fn carve(self, pieces: u8, random: &mut Random) -> Option<CarvedPuzzle> {
        let rules = RuleSet::Modern.latest();
        let board = if self == Self::PerfectClear { rules.empty_board() } else { remains(rules, random) };
        let mut carving = Carving { theme: self, rules, board, doomed: 0, line: Vec::new() };
        for lifted in 0..pieces {
            let rows = self.rows_cleared(lifted == 0, random);
            carving.take_back(rows, random)?;
        }
        carving.finish(random)
    }

    fn rows_cleared(self, is_last_move: bool, random: &mut Random) -> u8 {
        let choices: &[u8] = match (self, is_last_move) {
            (Self::Rows, true) => &[1, 2, 2, 3, 4],
            (Self::PerfectClear, true) => &[1, 2, 2, 3],
            (Self::Rows | Self::PerfectClear, false) => &[0, 0, 1],
            (Self::Dig, true) => &[1],
            (Self::Dig, false) => &[0, 1, 1],
            (Self::Spin, true) => &[2],
            (Self::Spin, false) => &[0, 0, 0, 0, 1],
            (Self::Combo, _) => &[1, 1, 1, 2],
        };
        choices[usize::from(random.below(choices.len() as u8))]
    }
}

/// What is left at the end: a low, rolling stack that touches the floor.
fn remains(rules: &Rules, random: &mut Random) -> Board {
    let (mut heights, mut height) = (Vec::new(), random.below(4));
    for _ in 0..rules.width {
        heights.push(height);
        height =
            height.saturating_add_signed([-2, -1, -1, 0, 0, 0, 1, 1, 2][usize::from(random.below(9))]).min(4);
    }
    let (mut board, lowest) = (rules.empty_board(), heights.iter().copied().min().unwrap_or(0));
    for (x, height) in heights.into_iter().enumerate() {
        board.rows[..usize::from(height - lowest)].iter_mut().for_each(|row| *row |= 1 << x);
    }
    board
}

#[derive(Clone)]
struct Carving {
    theme: PuzzleTheme,
    rules: &'static Rules,
    board: Board,
    /// The rows that the solution clears: bit y is row y.
    doomed: u64,
    /// The last move first.
    line: Vec<Placement>,
}

impl Carving {
    /// Undoes a move that cleared `rows`, choosing by tidiness and by chance.
    fn take_back(&mut self, rows: u8, random: &mut Random) -> Option<()> {
        let is_spin = self.theme == PuzzleTheme::Spin && self.line.is_empty();
        let dug = self.doomed.count_ones() as u8;
        let places = match self.theme {
            _ if rows == 0 => 0..=0,
            PuzzleTheme::Dig => dug..=dug,
            _ => 0..=self.board.stack_height(),
        };
        let mut best = None;
        for at in places {
            let (full, put_back) = (self.with_full_rows(at, rows), ((1 << rows) - 1) << at);
            let doomed = self.doomed & ((1 << at) - 1) | self.doomed >> at << (at + rows) | put_back;
            for piece in if is_spin { self.spun_pieces(at) } else { self.top_pieces(&full) } {
                let Some(board) = self.lifted(&full, piece, put_back, is_spin) else { continue };
                let cells = self.rules.cells(piece);
                let useful = cells.iter().filter(|cell| doomed >> cell.1 & 1 == 1).count() as i32;
                let is_roof = self.theme == PuzzleTheme::Spin && board.holes() < full.holes();
                let worth = 2 * useful - self.untidiness(&board) + i32::from(random.below(8));
                if (useful > 0 || is_roof) && best.is_none_or(|(most, _)| worth > most) {
                    best = Some((worth, (board, doomed, piece)));
                }
            }
        }
        let piece;
        (self.board, self.doomed, piece) = best?.1;
        self.line.push(Placement { piece, spin: if is_spin { Spin::Full } else { Spin::None } });
        (self.board.stack_height() <= MOST_HEIGHT).then_some(())
    }

    fn with_full_rows(&self, at: u8, rows: u8) -> Board {
        let (mut board, at, rows) = (self.board, usize::from(at), usize::from(rows));
        board.rows[at..].rotate_right(rows);
        board.rows[at..at + rows].fill(self.board.full_row());
        board
    }

    /// A T that points down into row `at`, in each column.
    fn spun_pieces(&self, at: u8) -> Vec<Piece> {
        (1..self.rules.width as i8 - 1)
            .map(|x| Piece { kind: Tetromino::T, facing: 2, x, y: at as i8 + 1 })
            .collect()
    }

    /// Each piece of an unused kind that has nothing above it, and might be part of the stack.
    fn top_pieces(&self, board: &Board) -> Vec<Piece> {
        let heights: Vec<i8> = (0..board.width).map(|x| board.column_height(x) as i8).collect();
        let mut pieces = Vec::new();
        for kind in
            Tetromino::ALL.into_iter().filter(|&kind| self.line.iter().all(|it| it.piece.kind != kind))
        {
            let outlines = match kind {
                Tetromino::O => 1,
                Tetromino::I | Tetromino::S | Tetromino::Z => 2,
                Tetromino::J | Tetromino::L | Tetromino::T => 4,
            };
            for (facing, x) in
                (0..outlines).flat_map(|facing| (-1..board.width as i8).map(move |x| (facing, x)))
            {
                let cells = self.rules.cells(Piece { kind, facing, x, y: 0 });
                if cells.iter().any(|cell| cell.0 as u8 >= board.width) {
                    continue;
                }
                let tops = cells.iter().filter(|&&(x, y)| !cells.contains(&(x, y + 1)));
                let mut levels = tops.map(|&(x, y)| heights[x as usize] - 1 - y);
                let y = levels.next().filter(|&first| levels.all(|other| other == first));
                pieces.extend(y.map(|y| Piece { kind, facing, x, y }));
            }
        }
        pieces
    }

    /// The board before `piece` locked, if it can have come to rest there and filled the rows `put_back`.
    fn lifted(&self, full: &Board, piece: Piece, put_back: u64, is_spin: bool) -> Option<Board> {
        let (mut board, mut rows) = (*full, 0);
        for (x, y) in self.rules.cells(piece) {
            if y < 0 || !full.is_filled((x, y)) {
                return None;
            }
            board.rows[y as usize] ^= 1 << x;
            rows |= 1 << y;
        }
        let is_open = |dx: i8| board.column_height((piece.x + dx) as u8) as i8 <= piece.y;
        let can_spin =
            || self.rules.spin(&board, piece, 0) == Spin::Full && is_open(0) && (is_open(-1) || is_open(1));
        let rests = !self.rules.fits(&board, piece.shifted(0, -1));
        (put_back & !rows == 0 && rests && (!is_spin || can_spin())).then_some(board)
    }

    fn untidiness(&self, board: &Board) -> i32 {
        let stack = &board.rows[..board.stack_height().into()];
        let walls: u32 =
            stack.iter().map(|row| ((row ^ row >> 1) & board.full_row() >> 1).count_ones()).sum();
        let per_hole = match self.theme {
            PuzzleTheme::Dig => 0,
            PuzzleTheme::Combo => 2,
            _ => 4,
        };
        (walls + per_hole * board.holes()) as i32
    }

    fn finish(mut self, random: &mut Random) -> Option<CarvedPuzzle> {
        let (rows, pieces) = (self.doomed.count_ones() as u8, self.line.len());
        let (goal, holes) = match self.theme {
            PuzzleTheme::Rows => (PuzzleGoal::Rows(rows), 0..=1),
            PuzzleTheme::Dig => (PuzzleGoal::Dig, u32::from(pieces > 1)..=6),
            PuzzleTheme::Spin => (PuzzleGoal::Spin(2), 0..=1),
            PuzzleTheme::Combo => (PuzzleGoal::Combo(pieces as u8), 0..=3),
            PuzzleTheme::PerfectClear => (PuzzleGoal::PerfectClear, 0..=1),
        };
        if self.board.stack_height() < 2 || !holes.contains(&self.board.holes()) || !stands(&self.board) {
            return None;
        }
        let garbage_rows = if self.theme == PuzzleTheme::Dig { rows } else { 0 };
        let mut position = painted(&self.board, garbage_rows, random);
        self.line.reverse();
        position.queue = self.line.iter().map(|it| position.dealt(it.piece.kind)).collect();
        // Hold can undo any one swap of neighbours.
        if pieces > 2 && random.below(3) == 0 {
            let first = usize::from(random.below(pieces as u8 - 1));
            position.queue.swap(first, first + 1);
        }
        Some(CarvedPuzzle { puzzle: Puzzle { position, goal }, line: self.line })
    }
}

/// Whether every cell is on another, or beside one that is.
fn stands(board: &Board) -> bool {
    board.rows.windows(2).all(|pair| {
        let supported = pair[1] & pair[0];
        pair[1] & !(supported | supported << 1 | supported >> 1) == 0
    })
}
