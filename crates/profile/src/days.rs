//! A set of days, such as those on which the Daily was finished. A day is a count of days since 1970-01-01.

const MOST_RUNS: usize = 30;

/// The first and last day of each unbroken run, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(Vec<(u32, u32)>);

impl Days {
    pub fn runs(&self) -> &[(u32, u32)] {
        &self.0
    }

    pub fn has(&self, day: u32) -> bool {
        self.0.iter().any(|&(first, last)| (first..=last).contains(&day))
    }

    /// Days in a row. Today may be still to come.
    pub fn streak(&self, today: u32) -> u32 {
        let current = self.0.iter().find(|&&(first, last)| first <= today && today <= last.saturating_add(1));
        current.map_or(0, |&(first, last)| (last.min(today) - first).saturating_add(1))
    }

    pub(crate) fn add(&mut self, (mut first, mut last): (u32, u32)) {
        self.0.retain(|&(from, to)| {
            let apart = to.saturating_add(1) < first || last.saturating_add(1) < from;
            if !apart {
                (first, last) = (first.min(from), last.max(to));
            }
            apart
        });
        self.0.insert(self.0.partition_point(|run| run.0 < first), (first, last));
    }

    pub(crate) fn prune(&mut self) {
        self.0.drain(..self.0.len().saturating_sub(MOST_RUNS));
    }
}
