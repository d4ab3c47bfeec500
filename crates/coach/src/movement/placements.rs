//! The move generator: every place where a piece can come to rest.
//!
//! It is a flood fill. For each facing and column, one word holds a bit for every row, so a shift,
//! a kick or a fall is tried from all rows at once.

use engine::{Board, Cell, Piece, Rules, Spin, Tetromino, Turn};

use super::{AfterLock, Motion, Placement};

/// Row y is bit `FLOOR_BIT - y`. Falling goes towards the high bits, as the carry of an addition does.
type Rows = u64;
const FLOOR_BIT: i8 = 52;
/// Column x is lane `x + MARGIN`. The margins spare shapes and kicks a test for the walls.
const MARGIN: i8 = 4;
const LANES: usize = 24;
/// Positions of a piece's origin, by facing and lane.
type Positions = [[Rows; LANES]; 4];

/// [`placements_by`] the quarter turns.
pub fn placements(rules: &Rules, board: &Board, start: Placement, motion: Motion) -> Vec<Placement> {
    placements_by(Turn::all(false), rules, board, start, motion)
}

/// Every placement that `start` can reach, each set of cells once, with the best spin that it can have.
pub fn placements_by(
    turns: &[Turn],
    rules: &Rules,
    board: &Board,
    start: Placement,
    motion: Motion,
) -> Vec<Placement> {
    if !rules.fits(board, start.piece) {
        return Vec::new();
    }
    let Piece { kind, facing, x, y } = start.piece;
    let mut flood = Flood {
        rules,
        board,
        kind,
        motion,
        turns,
        fitting: fitting(rules, board, kind),
        reached: [[0; LANES]; 4],
        pending: 0,
        spins: vec![start],
    };
    flood.arrive(facing as usize, (x + MARGIN) as usize, 1 << (FLOOR_BIT - y));
    while flood.pending != 0 {
        let next = flood.pending.trailing_zeros() as usize;
        flood.pending &= flood.pending - 1;
        flood.spread(next / LANES, next % LANES);
    }
    flood.resting_places()
}

/// The number of ways to place the whole queue, with no hold and no gravity.
pub fn perft(rules: &Rules, board: &Board, queue: &[Tetromino]) -> u64 {
    let Some((&kind, rest)) = queue.split_first() else { return 1 };
    let Some(piece) = rules.enter(board, kind, 0) else { return 0 };
    let found = placements(rules, board, Placement::plain(piece), Motion::Free);
    if rest.is_empty() {
        return found.len() as u64;
    }
    found.into_iter().map(|placement| perft(rules, &AfterLock::of(rules, board, placement).board, rest)).sum()
}

struct Flood<'a> {
    rules: &'a Rules,
    board: &'a Board,
    kind: Tetromino,
    motion: Motion,
    turns: &'a [Turn],
    fitting: Positions,
    reached: Positions,
    /// One bit for each word of `reached` that has grown since it last spread.
    pending: u128,
    spins: Vec<Placement>,
}

impl Flood<'_> {
    #[inline]
    fn arrive(&mut self, facing: usize, lane: usize, rows: Rows) {
        if rows == 0 {
            return;
        }
        let fitting = self.fitting[facing][lane];
        let rows = match self.motion {
            Motion::Free => fallen_through(rows, fitting),
            Motion::Straight => rows,
            Motion::Sinking { depth, .. } => sunk(rows, fitting, depth) | landed(rows, fitting),
        };
        if rows & !self.reached[facing][lane] != 0 {
            self.reached[facing][lane] |= rows;
            self.pending |= 1 << (facing * LANES + lane);
        }
    }

    fn spread(&mut self, facing: usize, lane: usize) {
        let rows = self.reached[facing][lane];
        for &length in self.motion.stride().lengths() {
            self.slide(facing, lane, rows, -1, length);
            self.slide(facing, lane, rows, 1, length);
        }
        for &turn in self.turns {
            let (to, offsets) = self.rules.turn_tests(self.kind, facing as u8, turn);
            let mut unturned = rows;
            for (kick, (dx, dy)) in offsets.enumerate() {
                let (to, lane) = (to as usize, lane.wrapping_add_signed(dx.into()));
                let turned = raised(unturned, dy) & self.fitting[to][lane];
                self.arrive(to, lane, turned);
                if self.kind == Tetromino::T {
                    self.note_spins(to, lane, turned, turn.scored_kick(kick));
                }
                unturned ^= raised(turned, -dy);
                if unturned == 0 {
                    break;
                }
            }
        }
    }

    #[inline]
    fn slide(&mut self, facing: usize, mut lane: usize, mut rows: Rows, direction: isize, length: u8) {
        for step in 0..length {
            let next = lane.wrapping_add_signed(direction);
            let fitting = self.fitting[facing][next];
            if step > 0 {
                self.arrive(facing, lane, rows & !fitting);
            }
            (lane, rows) = (next, rows & fitting);
            if rows == 0 {
                return;
            }
            if self.motion.lands_at_once() {
                rows = landed(rows, fitting);
            }
        }
        self.arrive(facing, lane, rows);
    }

    fn note_spins(&mut self, facing: usize, lane: usize, turned: Rows, kick: usize) {
        for piece in pieces(self.kind, facing, lane, resting(turned, self.fitting[facing][lane])) {
            let spin = self.rules.spin(self.board, piece, kick);
            if spin != Spin::None {
                self.spins.push(Placement { piece, spin });
            }
        }
    }

    fn resting_places(&self) -> Vec<Placement> {
        let shapes = self.rules.shapes[self.kind as usize];
        let mut listed: Positions = [[0; LANES]; 4];
        let mut found = Vec::with_capacity(48);
        for (facing, &shape) in shapes.iter().enumerate() {
            // Facings of one outline share a record of what is listed, kept by the outline's corner.
            let (pattern, (left, bottom)) = outline(shape);
            let twin = shapes.iter().position(|&other| outline(other).0 == pattern).unwrap_or(facing);
            for (lane, &rows) in self.reached[facing].iter().enumerate().filter(|&(_, &rows)| rows != 0) {
                let listed = &mut listed[twin][lane.wrapping_add_signed(left.into())];
                let fresh = landed(rows, self.fitting[facing][lane]) & !raised(*listed, -bottom);
                *listed |= raised(fresh, bottom);
                for piece in pieces(self.kind, facing, lane, fresh) {
                    let spins = self.spins.iter().filter(|spun| spun.piece == piece).map(|spun| spun.spin);
                    let spin = spins.max().unwrap_or_default();
                    found.push(Placement { piece, spin });
                }
            }
        }
        found
    }
}

fn fitting(rules: &Rules, board: &Board, kind: Tetromino) -> Positions {
    let field = ((1 << board.height) - 1) << (FLOOR_BIT + 1 - board.height as i8);
    let lanes = MARGIN as usize..MARGIN as usize + board.width as usize;
    let mut empty: [Rows; LANES] = [0; LANES];
    empty[lanes.clone()].fill(field);
    for (y, &row) in board.rows.iter().enumerate().filter(|&(_, &row)| row != 0) {
        for (x, column) in empty[lanes.clone()].iter_mut().enumerate() {
            *column ^= Rows::from(row >> x & 1) << (FLOOR_BIT as usize - y);
        }
    }
    let mut fitting = [[0; LANES]; 4];
    for (shape, fitting) in rules.shapes[kind as usize].iter().zip(&mut fitting) {
        // An origin need not be a cell of its piece, so it can lie a little outside the field.
        for lane in lanes.start - 2..lanes.end + 2 {
            let cell_fits = |&(dx, dy): &Cell| raised(empty[lane.wrapping_add_signed(dx.into())], -dy);
            fitting[lane] = shape.iter().map(cell_fits).fold(Rows::MAX, |all, rows| all & rows);
        }
    }
    fitting
}

/// A shape as the bits of a 4 × 4 box, and the bottom left corner of that box.
fn outline(shape: [Cell; 4]) -> (u16, Cell) {
    let (left, bottom) = shape.iter().fold(shape[0], |(left, bottom), &(x, y)| (left.min(x), bottom.min(y)));
    (shape.iter().fold(0, |bits, &(x, y)| bits | 1 << (4 * (y - bottom) + x - left)), (left, bottom))
}

fn pieces(kind: Tetromino, facing: usize, lane: usize, mut rows: Rows) -> impl Iterator<Item = Piece> {
    std::iter::from_fn(move || {
        let bit = rows.checked_ilog2()?;
        rows ^= 1 << bit;
        Some(Piece { kind, facing: facing as u8, x: lane as i8 - MARGIN, y: FLOOR_BIT - bit as i8 })
    })
}

/// Both ends of the word are unused, so a rotation is a shift that can go either way.
fn raised(rows: Rows, dy: i8) -> Rows {
    rows.rotate_right(dy as u32)
}

/// Every row passed on the way down: the carry runs along `fitting` until it meets the stack.
fn fallen_through(rows: Rows, fitting: Rows) -> Rows {
    rows | ((fitting + rows) ^ fitting) & fitting
}

fn resting(rows: Rows, fitting: Rows) -> Rows {
    rows & !raised(fitting, 1)
}

fn landed(rows: Rows, fitting: Rows) -> Rows {
    resting(fallen_through(rows, fitting), fitting)
}

/// The positions that are still in the air `depth` rows further down.
fn sunk(mut rows: Rows, fitting: Rows, depth: u8) -> Rows {
    for _ in 0..depth {
        rows = raised(rows, -1) & fitting;
        if rows == 0 {
            break;
        }
    }
    rows
}
