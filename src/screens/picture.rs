//! Grids of cells: the field, the previews and the small boards.

use crate::engine::{self, Dealt, Game, MAX_WIDTH, Piece, Rules};
use crate::state::{AppState, CURTAIN_ROW_MS, Phase, Setting, Status, Wall};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// One bit for each of [`CLASSES`].
    look: u8,
    paint: u8,
}

const CLASSES: [&str; 5] = ["c", "live", "red", "ghost", "hint"];
const FILLED: u8 = 1;
const LIVE: u8 = FILLED | 2;
const RED: u8 = FILLED | 4;
const GHOST: u8 = 8;
const HINT: u8 = 16;

impl Cell {
    /// The page contract's classes, then the paint as `p1` to `p13`.
    pub fn class(self) -> String {
        let mut class = String::new();
        for (bit, name) in CLASSES.iter().enumerate() {
            if self.look >> bit & 1 == 1 {
                class += name;
                class.push(' ');
            }
        }
        if self.paint == 0 {
            class.pop();
        } else {
            class.push('p');
            class += &self.paint.to_string();
        }
        class
    }
}

pub type Row = [Cell; MAX_WIDTH];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    /// The floor row first.
    pub rows: Vec<Row>,
}

impl Picture {
    fn blank(width: u8, height: u8) -> Self {
        Self { width: width.into(), rows: vec![Row::default(); height.into()] }
    }

    /// [`MAX_WIDTH`] cells for each row.
    pub fn cells_from_top(mut self) -> Vec<Cell> {
        self.rows.reverse();
        self.rows.into_flattened()
    }

    /// A piece waiting in the queue or the hold, in a box `height` rows high.
    pub(super) fn of_dealt(rules: &Rules, dealt: Option<Dealt>, height: u8) -> Self {
        let mut picture = Self::blank(4, height);
        if let Some(Dealt { kind, facing, paint }) = dealt {
            let piece = Piece { kind, facing, x: 0, y: 0 };
            let ((left, bottom), (right, top)) = bounds(rules.cells(piece));
            let centred =
                piece.shifted((3 - right + left) / 2 - left, (height as i8 - 1 - top + bottom) / 2 - bottom);
            picture.draw(rules.cells(centred), FILLED, paint);
        }
        picture
    }

    pub(super) fn of_game(game: &Game, height: u8) -> Self {
        let mut picture = Self::blank(game.rules().width, height);
        picture.draw_stack(game);
        if let Some(piece) = game.piece() {
            picture.draw(game.rules().cells(piece), LIVE, game.piece_paint());
        }
        picture
    }

    fn draw_stack(&mut self, game: &Game) {
        for (y, (row, filled)) in self.rows.iter_mut().zip(game.board().rows).enumerate() {
            let red = if filled == 0 { 0 } else { game.red(y as i8) };
            for (x, cell) in row.iter_mut().enumerate().filter(|(x, _)| filled >> x & 1 == 1) {
                let look = if red >> x & 1 == 1 { RED } else { FILLED };
                *cell = Cell { look, paint: game.paints().get((x as i8, y as i8)) };
            }
        }
    }

    fn fill(&mut self, cell_at: impl Fn(engine::Cell) -> Option<Cell>) {
        for (y, row) in self.rows.iter_mut().enumerate() {
            for (x, cell) in row[..self.width].iter_mut().enumerate() {
                *cell = cell_at((x as i8, y as i8)).unwrap_or(*cell);
            }
        }
    }

    /// Outlines go on empty cells only, and may share one.
    fn draw(&mut self, cells: [engine::Cell; 4], look: u8, paint: u8) {
        for (x, y) in cells {
            let cell = self.rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize));
            if let Some(cell) = cell.filter(|cell| cell.look & FILLED == 0) {
                *cell = Cell { look: cell.look | look, paint: cell.paint.max(paint) };
            }
        }
    }
}

/// The bottom left and the top right of the cells' box.
pub(super) fn bounds(cells: [engine::Cell; 4]) -> (engine::Cell, engine::Cell) {
    cells.iter().fold((cells[0], cells[0]), |(low, high), &(x, y)| {
        ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)))
    })
}

/// The visible rows, and one more above them, where Modern's pieces first show.
pub fn field(state: &AppState) -> Picture {
    let rules = super::rules(state);
    let Some(game) = super::shown_game(state) else {
        return Picture::blank(rules.width, rules.visible_rows + 1);
    };
    let mut picture = Picture::of_game(game, rules.visible_rows + 1);
    if let (Status::Over, Phase::Over { since }) = (state.status(), state.phase) {
        draw_curtain(&mut picture, state.now - since, state.curtain_lifts_at());
        return picture;
    }
    if let Some(piece) = game.piece().filter(|_| rules.ghost && state.settings().is_on(Setting::Ghost)) {
        picture.draw(rules.cells(rules.landing(game.board(), piece)), GHOST, game.piece_paint());
    }
    if let (None, Some(Some(advice))) = (&state.viewer, &state.coaching.advice) {
        picture.draw(rules.cells(advice.piece), HINT, 0);
    }
    picture
}

/// It fills the field from the bottom, then lifts from the top and leaves it empty.
fn draw_curtain(picture: &mut Picture, elapsed: Wall, lifts_at: Wall) {
    let visible = picture.rows.len() as i8 - 1;
    let rows_in = |ms: Wall| (ms / CURTAIN_ROW_MS + 1).min(visible as Wall) as i8;
    let lifted = elapsed.checked_sub(lifts_at).map_or(0, rows_in);
    picture.fill(|(_, y)| match y {
        _ if y >= visible - lifted => Some(Cell::default()),
        _ => (y < rows_in(elapsed)).then_some(Cell { look: FILLED, paint: 0 }),
    });
}
