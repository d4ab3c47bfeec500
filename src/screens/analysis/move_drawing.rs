//! A review's boards and pieces, as SVG paths.

use coach::protocol::{MadeMove, Mistake};
use engine::{Cell, Piece, Position, QueuedPiece, Rules};

use crate::widgets::bounds;

const CELL: i32 = 8;
const SQUARE: &str = "m.5.5h7v7h-7z";
const CROSS: &str = "m2 2l4 4m0-4l-4 4";
const LEAST_ROWS: u8 = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveDrawing {
    pub size: (i32, i32),
    /// Each with its classes: `stack`, `piece`, `waiting` or `marked`, and then the paint.
    pub paths: Vec<(String, String)>,
}

impl MoveDrawing {
    /// The rows that show every move of the card, so that it keeps its size as they are stepped through.
    pub fn height_for(mistake: &Mistake) -> u8 {
        let first = [mistake.played, mistake.better].map(|made| (&mistake.position, made));
        let moves = first.into_iter().chain(mistake.next_moves.iter().map(|it| (&it.position, it.made)));
        let top = |(position, made): (&Position, MadeMove)| {
            position.board.stack_height().max(bounds(position.rules().cells(made.piece)).1.1 as u8 + 1)
        };
        (moves.map(top).max().unwrap_or(0) + 1).clamp(LEAST_ROWS, mistake.position.board.height)
    }

    pub fn of_move(position: &Position, made: MadeMove, marked: &[Cell], height: u8) -> Self {
        let mut drawing = Self::blank(position.board.width.into(), height.into());
        for cell in (0..height as i8).flat_map(|y| (0..position.board.width as i8).map(move |x| (x, y))) {
            position.paint_at(cell).into_iter().for_each(|paint| drawing.add("stack", paint, cell, SQUARE));
        }
        for cell in position.rules().cells(made.piece) {
            drawing.add("piece", made.paint(position), cell, SQUARE);
        }
        marked.iter().for_each(|&cell| drawing.add("marked", 0, cell, CROSS));
        drawing
    }

    /// In a row, each as it comes.
    pub fn of_pieces(rules: &Rules, pieces: &[QueuedPiece]) -> Self {
        let (mut drawing, mut across) = (Self::blank(0, 4), 1);
        for &QueuedPiece { kind, facing, paint } in pieces {
            let piece = Piece { kind, facing, x: 0, y: 0 };
            let ((left, bottom), (right, top)) = bounds(rules.cells(piece));
            for cell in rules.cells(piece.shifted(across - left, (4 - top + bottom) / 2 - bottom)) {
                drawing.add("waiting", paint, cell, SQUARE);
            }
            across += right - left + 2;
        }
        drawing.size.0 = CELL * i32::from(across);
        drawing
    }

    fn blank(columns: i32, rows: i32) -> Self {
        Self { size: (CELL * columns, CELL * rows), paths: Vec::new() }
    }

    fn add(&mut self, kind: &str, paint: u8, (x, y): Cell, shape: &str) {
        let class = format!("{kind} p{paint}");
        let cell = format!("M{} {}{shape}", CELL * i32::from(x), self.size.1 - CELL * (i32::from(y) + 1));
        match self.paths.iter_mut().find(|path| path.0 == class) {
            Some(path) => path.1 += &cell,
            None => self.paths.push((class, cell)),
        }
    }
}
