//! The days on which the daily puzzle was solved.

const MOST_STREAKS: usize = 30;

/// The first and last day of each unbroken run, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SolvedDays(Vec<(u32, u32)>);

impl SolvedDays {
    pub fn add(&mut self, day: u32) {
        self.add_run(day, day);
    }

    pub fn has(&self, day: u32) -> bool {
        self.0.iter().any(|&(first, last)| (first..=last).contains(&day))
    }

    /// Days in a row. Today's puzzle may be still to come.
    pub fn streak(&self, today: u32) -> u32 {
        let current = self.0.iter().find(|&&(first, last)| first <= today && today <= last.saturating_add(1));
        current.map_or(0, |&(first, last)| (last.min(today) - first).saturating_add(1))
    }

    pub(super) fn take_in(&mut self, value: &str) -> Option<()> {
        let (first, last) = value.split_once(',')?;
        let (first, last) = (first.parse().ok()?, last.parse().ok()?);
        (first <= last).then(|| self.add_run(first, last))
    }

    pub(super) fn values(&self) -> Vec<String> {
        let latest = &self.0[self.0.len().saturating_sub(MOST_STREAKS)..];
        latest.iter().map(|(first, last)| format!("{first},{last}")).collect()
    }

    fn add_run(&mut self, first: u32, last: u32) {
        let start = self.0.partition_point(|run| run.1.saturating_add(1) < first);
        let end = self.0.partition_point(|run| run.0 <= last.saturating_add(1));
        let joined =
            self.0.drain(start..end).fold((first, last), |all, run| (all.0.min(run.0), all.1.max(run.1)));
        self.0.insert(start, joined);
    }
}
