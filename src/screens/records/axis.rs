//! The scale of a chart.

/// Round numbers, evenly spaced, that take in every value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    bottom: u64,
    step: u64,
    steps: u64,
}

impl Axis {
    const MOST_STEPS: u64 = 4;

    /// No step is smaller than `unit`, such as the 1,000 ms of a second.
    pub fn around(low: u64, high: u64, unit: u64) -> Self {
        let with_step = |step: u64| {
            let bottom = low / step * step;
            Self { bottom, step, steps: (high - bottom).div_ceil(step).max(1) }
        };
        let tens = std::iter::successors(Some(unit), |ten| ten.checked_mul(10));
        let mut axes = tens.flat_map(|ten| [1, 2, 5].map(|it| ten.saturating_mul(it))).map(with_step);
        axes.find(|axis| axis.steps <= Self::MOST_STEPS).unwrap_or(with_step(u64::MAX))
    }

    pub fn ticks_from_top(self) -> impl Iterator<Item = u64> {
        (0..=self.steps).rev().map(move |index| self.bottom.saturating_add(index.saturating_mul(self.step)))
    }

    /// How far up a value is, in hundredths.
    pub fn percent(self, value: u64) -> u32 {
        (u128::from(value - self.bottom) * 100 / (u128::from(self.step) * u128::from(self.steps))) as u32
    }
}
