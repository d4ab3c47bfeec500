//! What each lock means for the goal. The player's attempt and the solver are both judged here.

use engine::{Board, Clear, Rules, Scoring, Spin};

use super::PuzzleGoal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStatus {
    Going,
    Solved,
    Failed(PuzzleMiss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum PuzzleMiss {
    OutOfPieces,
    ToppedOut,
    /// The last T cleared its rows, but was not turned into place.
    NoSpin,
    /// Too few pieces are left to start again.
    ComboBroken,
    CoveredCell,
    TooHigh,
    TooManyKeys,
    RowsRose,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GoalProgress {
    pub pieces_left: u32,
    pub rows: u32,
    /// Locks in a row that cleared. The engine counts them only under Modern.
    pub streak: u32,
    pub keys: u32,
    pub attack: u32,
    pub last_was_difficult: bool,
}

/// One lock, as the goals see it.
pub struct JudgedLock<'a> {
    pub before: &'a Board,
    /// With the full rows removed.
    pub after: &'a Board,
    pub full_rows: u64,
    pub clear: Clear,
    pub keys: u32,
    pub tops_out: bool,
}

impl GoalProgress {
    /// What the engine would make of a lock.
    pub fn clear_of(&self, rules: &Rules, rows: u8, spin: Spin, after: &Board) -> Clear {
        let mut clear = Clear { rows, spin, ..Clear::default() };
        if rows > 0 && rules.scoring == Scoring::Guideline {
            (clear.perfect, clear.combo) = (after.stack_height() == 0, self.streak);
            clear.back_to_back = clear.is_difficult() && self.last_was_difficult;
        }
        clear
    }

    pub fn count(&mut self, goal: PuzzleGoal, lock: &JudgedLock) -> PuzzleStatus {
        self.pieces_left = self.pieces_left.saturating_sub(1);
        self.rows += u32::from(lock.clear.rows);
        self.keys += lock.keys;
        self.attack += lock.clear.attack();
        let had_streak = self.streak > 0;
        self.streak = if lock.clear.rows > 0 { self.streak + 1 } else { 0 };
        if lock.clear.rows > 0 {
            self.last_was_difficult = lock.clear.is_difficult();
        }

        PuzzleStatus::Failed(match goal {
            PuzzleGoal::Flat(_) if lock.after.holes() > lock.before.holes() => PuzzleMiss::CoveredCell,
            PuzzleGoal::Flat(rows) if lock.after.stack_height() > rows => PuzzleMiss::TooHigh,
            PuzzleGoal::Keys(most) if self.keys > most.into() => PuzzleMiss::TooManyKeys,
            PuzzleGoal::Cancel(_) if self.streak == 0 => PuzzleMiss::RowsRose,
            _ if self.has_reached(goal, lock) => return PuzzleStatus::Solved,
            _ if lock.tops_out => PuzzleMiss::ToppedOut,
            PuzzleGoal::Combo(length)
                if had_streak && self.streak == 0 && self.pieces_left < length.into() =>
            {
                PuzzleMiss::ComboBroken
            }
            _ if self.pieces_left == 0 && goal != PuzzleGoal::Free => PuzzleMiss::OutOfPieces,
            _ => return PuzzleStatus::Going,
        })
    }

    fn has_reached(&self, goal: PuzzleGoal, lock: &JudgedLock) -> bool {
        let Clear { rows, spin, .. } = lock.clear;
        match goal {
            PuzzleGoal::Free => false,
            PuzzleGoal::Rows(wanted) => self.rows >= wanted.into(),
            PuzzleGoal::Quad => rows == 4,
            PuzzleGoal::Dig => lock.full_rows & 1 == 1,
            // As in the score, three rows are never a mini.
            PuzzleGoal::Spin(wanted) => {
                rows >= wanted && (spin == Spin::Full || spin == Spin::Mini && rows == 3)
            }
            PuzzleGoal::Combo(length) => self.streak >= length.into(),
            PuzzleGoal::PerfectClear => lock.after.stack_height() == 0,
            PuzzleGoal::Flat(_) => self.pieces_left == 0,
            PuzzleGoal::Keys(_) => rows > 0,
            PuzzleGoal::Cancel(waiting) => self.attack >= waiting.into(),
        }
    }
}
