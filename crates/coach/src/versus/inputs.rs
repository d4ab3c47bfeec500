//! What the network is told of a prospect. A change here needs the networks trained again.

use engine::{Board, Kicks, QueuedPiece, Rules, Tetromino};

use super::Prospect;
use super::slots::use_slot;
use crate::evaluation::{BYTE_PER_BIT, stack};

/// The first inputs are measures, each of about 1 on an untidy stack. All the others are on or off.
#[derive(Clone, Copy)]
pub enum Amount {
    Bias,
    Gaps,
    Holes,
    Roofs,
    RowsWithHoles,
    Cover,
    Roughness,
    Height,
    Danger,
    Garbage,
    ReadyRows,
    SlotRows,
}

const AMOUNTS: usize = 12;
/// The holes, from the top, that are described one by one.
const LAYERS: usize = 3;

/// A run of rows with holes in the same columns.
#[derive(Clone, Copy, Default)]
struct Layer {
    holes: u16,
    /// The row above its highest.
    top: u8,
    rows: u8,
    /// Its first row has nothing empty but one hole, as garbage has.
    is_clean: bool,
    /// A piece might be tucked into it from the side.
    is_open: bool,
}

#[derive(Default)]
struct Survey {
    heights: [u8; 16],
    height: u8,
    /// Runs of empty cells along the rows.
    gaps: u32,
    holes: u32,
    /// Runs of holes up the columns.
    roofs: u32,
    rows_with_holes: u32,
    /// The rows over each layer, summed.
    cover: u32,
    /// Rows that lack only one cell, which is open to the sky.
    ready_rows: u8,
    layers: [Layer; LAYERS],
}

/// `count_ones` is a dozen instructions on a plain x86-64, and nearly all these rows have few bits.
#[inline(always)]
fn cells_in(row: u16) -> u32 {
    static COUNTS: [u8; 256] = {
        let (mut counts, mut bits) = ([0; 256], 0);
        while bits < 256 {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    u32::from(COUNTS[row as usize & 255] + COUNTS[row as usize >> 8])
}

impl Survey {
    #[inline]
    fn of(board: &Board) -> Self {
        let (rows, full) = (stack(board), board.full_row());
        let mut survey = Self { height: rows.len() as u8, ..Self::default() };
        let (mut left, mut right, mut covered, mut last_holes, mut layers) = (0, 0, 0, 0, 0);
        for (y, &row) in rows.iter().enumerate().rev() {
            let (empty, holes) = (full & !row, covered & !row);
            let lacks_one = empty & empty.wrapping_sub(1) == 0;
            survey.gaps += cells_in(empty & (row << 1 | 1));
            if holes == 0 {
                survey.ready_rows += u8::from(lacks_one);
            } else {
                survey.holes += cells_in(holes);
                survey.rows_with_holes += 1;
                let fresh = holes & !last_holes;
                if fresh != 0 {
                    survey.roofs += cells_in(fresh);
                    survey.cover += (rows.len() - 1 - y).min(6) as u32;
                    if let Some(layer) = survey.layers.get_mut(layers) {
                        let sky = empty & !covered;
                        let is_open = fresh & (sky << 1 & sky << 2 | sky >> 1 & sky >> 2) != 0;
                        *layer =
                            Layer { holes: fresh, top: y as u8 + 1, rows: 0, is_clean: lacks_one, is_open };
                    }
                    layers += 1;
                }
                if let Some(layer) = survey.layers.get_mut(layers - 1) {
                    layer.rows += 1;
                }
            }
            (covered, last_holes) = (covered | row, holes);
            left += BYTE_PER_BIT[covered as usize & 255];
            right += BYTE_PER_BIT[covered as usize >> 8];
        }
        survey.heights = (u128::from(right) << 64 | u128::from(left)).to_le_bytes();
        survey
    }
}

/// Numbers the inputs as they are told.
struct InputWriter<F> {
    next: usize,
    tell: F,
}

impl<F: FnMut(usize, f32)> InputWriter<F> {
    /// One of `count` inputs is on. The last stands for all greater values.
    #[inline(always)]
    fn one_of(&mut self, count: usize, value: usize) {
        (self.tell)(self.next + value.min(count - 1), 1.0);
        self.next += count;
    }
}

/// Calls `tell` with the number and the value of each input that is not off, and returns how many exist.
#[inline(always)]
pub fn describe(
    rules: &Rules,
    prospect: &Prospect,
    coming: &[QueuedPiece],
    tell: impl FnMut(usize, f32),
) -> usize {
    let mut board = prospect.board;
    let slot = if rules.kicks == Kicks::Srs { use_slot(&mut board) } else { None };
    let second_slot = slot.filter(|slot| slot.rows >= 2).and_then(|_| use_slot(&mut board));
    let slot_rows = [slot, second_slot].iter().flatten().map(|slot| slot.rows as usize).sum::<usize>();
    let survey = Survey::of(&board);

    let width = rules.width as usize;
    let heights = &survey.heights[..width];
    let (mut well, mut floor, mut roughness) = (0, heights[0], 0);
    for x in 1..width {
        roughness += heights[x].abs_diff(heights[x - 1]).min(4);
        if heights[x] < floor {
            (well, floor) = (x, heights[x]);
        }
    }
    let garbage = prospect.risen as usize + prospect.waiting.min(20) as usize;
    let height = survey.height as usize + slot_rows + garbage;
    let middle = heights[width / 2 - 2..width / 2 + 2].iter().fold(0, |most, &height| height.max(most));
    let room = (rules.visible_rows as usize).saturating_sub(middle as usize + slot_rows + garbage);
    let danger = 12_usize.saturating_sub(room);

    let mut to = InputWriter { next: AMOUNTS, tell };
    (to.tell)(Amount::Bias as usize, 1.0);
    (to.tell)(Amount::Gaps as usize, (survey.gaps as f32 - f32::from(survey.height)) / 8.0);
    (to.tell)(Amount::Holes as usize, survey.holes as f32 / 8.0);
    (to.tell)(Amount::Roofs as usize, survey.roofs as f32 / 4.0);
    (to.tell)(Amount::RowsWithHoles as usize, survey.rows_with_holes as f32 / 8.0);
    (to.tell)(Amount::Cover as usize, survey.cover as f32 / 16.0);
    (to.tell)(Amount::Roughness as usize, f32::from(roughness) / 16.0);
    (to.tell)(Amount::Height as usize, height as f32 / 8.0);
    (to.tell)(Amount::Danger as usize, (danger * danger) as f32 / 64.0);
    (to.tell)(Amount::Garbage as usize, garbage as f32 / 4.0);
    (to.tell)(Amount::ReadyRows as usize, f32::from(survey.ready_rows.min(4)) / 4.0);
    (to.tell)(Amount::SlotRows as usize, slot_rows as f32 / 2.0);

    to.one_of(16, room);
    to.one_of(9, prospect.waiting as usize);
    to.one_of(9, survey.ready_rows as usize);
    to.one_of(width, well);
    to.one_of(12, (survey.height - floor) as usize);
    for layer in survey.layers {
        let column = layer.holes.trailing_zeros() as usize % 16;
        let cover = survey.heights[column].saturating_sub(layer.top).min(6) as usize;
        let sort = if layer.is_clean { layer.rows.min(4) + 1 } else { layer.is_open.into() };
        to.one_of(37, if layer.holes == 0 { 36 } else { 6 * sort as usize + cover.max(1) - 1 });
    }
    let first = survey.layers[0].holes;
    to.one_of(5, if first == 0 { 4 } else { well.abs_diff(first.trailing_zeros() as usize).min(3) });

    // When a kind comes, or else for how long it is known not to.
    let wait = |kind| coming.iter().position(|dealt| dealt.kind == kind).unwrap_or(5 + coming.len());
    to.one_of(11, wait(Tetromino::I));
    to.one_of(8, coming.first().map_or(7, |dealt| dealt.kind as usize));
    if rules.hold {
        to.one_of(8, prospect.spare.map_or(7, |kind| kind as usize));
    }
    if rules.kicks == Kicks::Srs {
        to.one_of(11, wait(Tetromino::T));
        to.one_of(16, 2 * prospect.streak.min(7) as usize + usize::from(prospect.back_to_back));
        let sort = slot.map_or(0, |slot| 1 + slot.rows as usize + 3 * usize::from(slot.upright));
        let has_t = prospect.spare == Some(Tetromino::T) || wait(Tetromino::T) < 2;
        to.one_of(16, 2 * sort + usize::from(has_t));
    }

    // The two steps between each three neighbouring columns.
    let step = |x: usize| ((i32::from(heights[x + 1]) - i32::from(heights[x])).clamp(-3, 3) + 3) as usize;
    for x in 0..width - 2 {
        to.one_of(49, 7 * step(x) + step(x + 1));
    }
    to.next
}

pub fn input_count(rules: &Rules) -> usize {
    let board = rules.empty_board();
    let empty = Prospect { board, risen: 0, waiting: 0, streak: 0, back_to_back: false, spare: None };
    describe(rules, &empty, &[], |_, _| {})
}
