//! What there is to do each day, and the one streak that any of it keeps going.

use strum::VariantArray;

use super::{Records, progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum DailyTask {
    Daily,
    Puzzle,
    /// The mistakes that are due.
    Practice,
}

impl Records {
    /// `days` are the first and the last of a run.
    pub fn note_done(&mut self, task: DailyTask, days: (u32, u32)) {
        match task {
            DailyTask::Daily => self.daily_days.add(days),
            DailyTask::Puzzle => self.puzzle_days.add(days),
            DailyTask::Practice => {}
        }
        self.streak_days.add(days);
    }

    pub fn is_to_do(&self, task: DailyTask, today: u32) -> bool {
        match task {
            DailyTask::Daily => !self.daily_days.has(today),
            DailyTask::Puzzle => !self.puzzle_days.has(today),
            DailyTask::Practice => progress::is_practice_due(self, today),
        }
    }

    /// What to offer a player who has just finished `task`.
    pub fn task_after(&self, task: DailyTask, today: u32) -> Option<DailyTask> {
        let others = DailyTask::VARIANTS.iter().copied().cycle().skip(task as usize + 1);
        others.take(DailyTask::VARIANTS.len() - 1).find(|&other| self.is_to_do(other, today))
    }

    /// Days in a row on which any task was finished. Today's may be still to come.
    pub fn streak(&self, today: u32) -> u32 {
        self.streak_days.streak(today)
    }
}
