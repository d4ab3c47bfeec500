//! A token bucket.

use tokio::time::Instant;

pub struct Allowance {
    per_second: f64,
    most: f64,
    left: f64,
    counted_at: Instant,
}

impl Allowance {
    pub fn new(per_second: u32, burst: u32, now: Instant) -> Self {
        Self { per_second: per_second.into(), most: burst.into(), left: burst.into(), counted_at: now }
    }

    /// Spends one, if there is one.
    pub fn take(&mut self, now: Instant) -> bool {
        let earned = (now - self.counted_at).as_secs_f64() * self.per_second;
        self.left = (self.left + earned).min(self.most);
        self.counted_at = now;
        let has_one = self.left >= 1.0;
        if has_one {
            self.left -= 1.0;
        }
        has_one
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn it_refills_at_its_rate_up_to_the_burst() {
        let start = Instant::now();
        let mut allowance = Allowance::new(10, 30, start);
        let taken = [0, 500, 550, 600, 60_000].map(|ms| {
            let now = start + Duration::from_millis(ms);
            (0..100).filter(|_| allowance.take(now)).count()
        });
        assert_eq!(taken, [30, 5, 0, 1, 30]);
    }
}
