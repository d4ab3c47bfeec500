//! The stack: a bitboard for the rules, and the colours that lie on it.

use serde::{Deserialize, Serialize};

use super::Cell;

pub const MAX_WIDTH: usize = 15;
pub const MAX_HEIGHT: usize = 40;
/// Pieces take the paints 1 to 12; 0 is the plain ink of the LCD.
pub const START_LINE_PAINT: u8 = 13;
pub const GARBAGE_PAINT: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    /// The floor row first. Bit x is column x.
    #[serde(with = "halves")]
    pub rows: [u16; MAX_HEIGHT],
    pub width: u8,
    /// Hidden rows included. Above them is a wall.
    pub height: u8,
}

impl Board {
    pub const fn new(width: u8, height: u8) -> Self {
        Self { rows: [0; MAX_HEIGHT], width, height }
    }

    pub fn full_row(&self) -> u16 {
        (1 << self.width) - 1
    }

    /// Walls, floor and ceiling count as filled.
    #[inline(always)]
    pub fn is_filled(&self, (x, y): Cell) -> bool {
        // A negative coordinate wraps to a large one.
        x as u8 >= self.width || y as u8 >= self.height || self.rows[y as usize] >> x & 1 == 1
    }

    #[inline]
    pub fn fits(&self, cells: [Cell; 4]) -> bool {
        !(self.is_filled(cells[0])
            || self.is_filled(cells[1])
            || self.is_filled(cells[2])
            || self.is_filled(cells[3]))
    }

    /// Fills the cells and returns the rows that they complete: bit y is row y.
    pub fn place(&mut self, cells: [Cell; 4]) -> u64 {
        let mut full = 0;
        for (x, y) in cells {
            self.rows[y as usize] |= 1 << x;
            full |= u64::from(self.rows[y as usize] == self.full_row()) << y;
        }
        full
    }

    /// Bit y is row y.
    pub fn full_rows(&self) -> u64 {
        (0..MAX_HEIGHT).filter(|&y| self.rows[y] == self.full_row()).fold(0, |rows, y| rows | 1 << y)
    }

    pub fn remove_rows(&mut self, rows: u64) {
        remove_rows(&mut self.rows, rows);
    }

    /// Puts `row` under the stack. Returns false if that pushed a cell out of the top.
    pub fn push_under(&mut self, row: u16) -> bool {
        let top = std::mem::take(&mut self.rows[usize::from(self.height) - 1]);
        push_under(&mut self.rows, row);
        top == 0
    }

    /// The number of rows up to and including the highest filled cell.
    pub fn stack_height(&self) -> u8 {
        self.height_within(u16::MAX)
    }

    pub fn column_height(&self, x: u8) -> u8 {
        self.height_within(1 << x)
    }

    /// Empty cells with a filled cell somewhere above them.
    pub fn holes(&self) -> u32 {
        let (mut covered, mut holes) = (0, 0);
        for row in self.rows.iter().rev() {
            holes += (covered & !row).count_ones();
            covered |= row;
        }
        holes
    }

    /// Filled or not, row by row from the floor.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells_below(self.height)
    }

    /// The same, up to the top of the stack.
    pub fn stack_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells_below(self.stack_height())
    }

    fn cells_below(&self, height: u8) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width as i8;
        (0..height as i8).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn height_within(&self, columns: u16) -> u8 {
        self.rows.iter().rposition(|row| row & columns != 0).map_or(0, |y| y as u8 + 1)
    }
}

/// The paint of every cell of the stack, four bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paints(#[serde(with = "halves")] [u64; MAX_HEIGHT]);

impl Paints {
    pub(super) const NONE: Self = Self([0; MAX_HEIGHT]);

    pub fn get(&self, (x, y): Cell) -> u8 {
        (self.0[y as usize] >> (4 * x) & 0xf) as u8
    }

    pub(super) fn set(&mut self, (x, y): Cell, paint: u8) {
        self.0[y as usize] |= u64::from(paint) << (4 * x);
    }

    pub(super) fn clear(&mut self, (x, y): Cell) {
        self.0[y as usize] &= !(0xf << (4 * x));
    }

    pub(super) fn remove_rows(&mut self, rows: u64) {
        remove_rows(&mut self.0, rows);
    }

    pub fn push_under(&mut self, row: u16, paint: u8) {
        push_under(&mut self.0, 0);
        for x in (0..MAX_WIDTH as i8).filter(|x| row >> x & 1 == 1) {
            self.set((x, 0), paint);
        }
    }
}

fn push_under<T: Copy>(rows: &mut [T; MAX_HEIGHT], row: T) {
    rows.copy_within(..MAX_HEIGHT - 1, 1);
    rows[0] = row;
}

fn remove_rows<T: Copy + Default>(rows: &mut [T; MAX_HEIGHT], mut removed: u64) {
    // From the top down, so that the rows still to go keep their numbers.
    while let Some(y) = removed.checked_ilog2() {
        rows.copy_within(y as usize + 1.., y as usize);
        rows[MAX_HEIGHT - 1] = T::default();
        removed ^= 1 << y;
    }
}

/// Serde handles arrays of up to 32 items, so the rows travel as two halves.
mod halves {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::MAX_HEIGHT;

    pub fn serialize<T: Serialize, S: Serializer>(rows: &[T; MAX_HEIGHT], out: S) -> Result<S::Ok, S::Error> {
        rows.split_at(MAX_HEIGHT / 2).serialize(out)
    }

    pub fn deserialize<'de, T: Deserialize<'de> + Copy, D: Deserializer<'de>>(
        input: D,
    ) -> Result<[T; MAX_HEIGHT], D::Error> {
        let (low, high) = <(Vec<T>, Vec<T>)>::deserialize(input)?;
        [low, high].concat().try_into().map_err(|_| serde::de::Error::custom("wrong number of rows"))
    }
}
