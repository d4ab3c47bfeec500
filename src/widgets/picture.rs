//! Grids of cells: the field, the previews and the small boards.

use bitflags::bitflags;
use coach::protocol::MadeMove;
use engine::{Cell, Deal, GARBAGE_PAINT, Game, MAX_WIDTH, Piece, Position, QueuedPiece, Rules};
use round::{Curtain, PageTime};

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    struct Look: u8 {
        const FILLED = 1;
        const LIVE = 2;
        const RED = 4;
        const GHOST = 8;
        const HINT = 16;
    }
}

/// The page contract's name for each look.
const CLASSES: [(Look, &str); 5] = [
    (Look::FILLED, "c"),
    (Look::LIVE, "live"),
    (Look::RED, "red"),
    (Look::GHOST, "ghost"),
    (Look::HINT, "hint"),
];

/// One cell as it is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    look: Look,
    paint: u8,
}

impl Square {
    /// The page contract's classes, then the paint as `p1` to `p13` or `garbage`.
    pub fn class(self) -> String {
        let mut class = String::new();
        for (_, name) in CLASSES.iter().filter(|(look, _)| self.look.contains(*look)) {
            class += name;
            class.push(' ');
        }
        if self.paint == 0 {
            class.pop();
        } else if self.paint == GARBAGE_PAINT {
            class += "garbage";
        } else {
            class.push('p');
            class += &self.paint.to_string();
        }
        class
    }
}

/// What is drawn on the field to help the player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aids {
    pub ghost: bool,
    pub hint: Option<Piece>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    /// The floor row first.
    rows: Vec<[Square; MAX_WIDTH]>,
}

impl Picture {
    /// The visible rows, and one more above them, where Modern's pieces first show.
    pub fn of_empty_field(rules: &Rules) -> Self {
        Self::blank(rules.width, rules.visible_rows + 1)
    }

    pub fn of_field(game: &Game, aids: Aids) -> Self {
        let rules = game.rules();
        let mut picture = Self::of_game(game, rules.visible_rows + 1);
        if let Some(piece) = game.piece().filter(|_| rules.ghost && aids.ghost) {
            picture.draw(rules.cells(rules.landing(game.board(), piece)), Look::GHOST, game.piece_paint());
        }
        if let Some(piece) = aids.hint {
            picture.draw(rules.cells(piece), Look::HINT, 0);
        }
        picture
    }

    pub fn of_game(game: &Game, height: u8) -> Self {
        let mut picture = Self::blank(game.rules().width, height);
        picture.draw_stack(game);
        if let Some(piece) = game.piece() {
            picture.draw(game.rules().cells(piece), Look::FILLED | Look::LIVE, game.piece_paint());
        }
        picture
    }

    /// A move as it locks, before any row is cleared.
    pub fn of_move(position: &Position, made: MadeMove) -> Self {
        let mut picture = Self::of_empty_field(position.rules());
        for (y, row) in (0..).zip(&mut picture.rows) {
            for (x, square) in (0..position.board.width as i8).zip(row) {
                *square =
                    position.paint_at((x, y)).map_or(*square, |paint| Square { look: Look::FILLED, paint });
            }
        }
        picture.draw(position.rules().cells(made.piece), Look::FILLED | Look::LIVE, made.paint(position));
        picture
    }

    /// A page of the editor. Its piece, given as cells and a paint, may lie over the stack.
    pub fn of_drawn(position: &Position, piece: Option<([Cell; 4], u8)>, hint: Option<Piece>) -> Self {
        let mut picture = Self::of_empty_field(position.rules());
        piece.into_iter().for_each(|(cells, paint)| picture.draw(cells, Look::FILLED | Look::LIVE, paint));
        for cell in
            (0..picture.rows.len() as i8).flat_map(|y| (0..position.board.width as i8).map(move |x| (x, y)))
        {
            position
                .paint_at(cell)
                .into_iter()
                .for_each(|paint| picture.draw([cell; 4], Look::FILLED, paint));
        }
        hint.into_iter().for_each(|piece| picture.draw(position.rules().cells(piece), Look::HINT, 0));
        picture
    }

    /// `places` boxes one above another, with a piece of the queue or the hold in each, from the top.
    pub fn of_waiting(rules: &Rules, pieces: &[QueuedPiece], places: usize) -> Self {
        let height: i8 = if rules.deal == Deal::Scattered { 4 } else { 2 };
        let mut picture = Self::blank(4, (height as usize * places) as u8);
        for (place, &QueuedPiece { kind, facing, paint }) in (0..places as i8).rev().zip(pieces) {
            let piece = Piece { kind, facing, x: 0, y: 0 };
            let ((left, bottom), (right, top)) = bounds(rules.cells(piece));
            let centred =
                piece.shifted((3 - right + left) / 2 - left, (height - 1 - top + bottom) / 2 - bottom);
            picture.draw(rules.cells(centred.shifted(0, place * height)), Look::FILLED, paint);
        }
        picture
    }

    #[must_use]
    pub fn with_piece(mut self, cells: [Cell; 4], paint: u8) -> Self {
        self.draw(cells, Look::FILLED | Look::LIVE, paint);
        self
    }

    #[must_use]
    pub fn lowest(mut self, rows: usize) -> Self {
        self.rows.truncate(rows);
        self
    }

    pub fn behind(mut self, curtain: Curtain, now: PageTime) -> Self {
        let (filled, lifted) = curtain.rows_at(now);
        let emptied_from = self.rows.len() - 1 - usize::from(lifted);
        for (y, row) in self.rows.iter_mut().enumerate() {
            if y >= emptied_from {
                row.fill(Square::default());
            } else if y < filled.into() {
                row[..self.width].fill(Square { look: Look::FILLED, paint: 0 });
            }
        }
        self
    }

    pub fn rows_from_top(&self) -> impl Iterator<Item = &[Square]> {
        self.rows.iter().rev().map(|row| &row[..self.width])
    }

    /// Its columns and its rows.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.rows.len())
    }

    /// Calls `changed` for each cell that is not as in `before`, with its column and its row from the top.
    pub fn for_each_change(&self, before: &Self, mut changed: impl FnMut(usize, usize, Square)) {
        for (y, (row, old)) in self.rows.iter().zip(&before.rows).enumerate() {
            for x in (0..self.width).filter(|&x| row[x] != old[x]) {
                changed(x, self.rows.len() - 1 - y, row[x]);
            }
        }
    }

    fn blank(width: u8, height: u8) -> Self {
        Self { width: width.into(), rows: vec![Default::default(); height.into()] }
    }

    fn draw_stack(&mut self, game: &Game) {
        for (y, (row, filled)) in self.rows.iter_mut().zip(game.board().rows).enumerate() {
            let red = if filled == 0 { 0 } else { game.red(y as i8) };
            for (x, square) in row.iter_mut().enumerate().filter(|(x, _)| filled >> x & 1 == 1) {
                let look = if red >> x & 1 == 1 { Look::FILLED | Look::RED } else { Look::FILLED };
                *square = Square { look, paint: game.paints().get((x as i8, y as i8)) };
            }
        }
    }

    /// Outlines go on empty cells only, and may share one.
    fn draw(&mut self, cells: [Cell; 4], look: Look, paint: u8) {
        for (x, y) in cells {
            let square = self.rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize));
            if let Some(square) = square.filter(|square| !square.look.contains(Look::FILLED)) {
                *square = Square { look: square.look | look, paint: square.paint.max(paint) };
            }
        }
    }
}

/// The bottom left and the top right of the cells' box.
pub fn bounds(cells: [Cell; 4]) -> (Cell, Cell) {
    cells.iter().fold((cells[0], cells[0]), |(low, high), &(x, y)| {
        ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)))
    })
}
