//! Versus: the rows that a clear sends, and what they cancel first.

use super::{Clear, Spin};

/// The most waiting rows that rise at one lock.
pub const MOST_RISING: u32 = 8;

const PLAIN: [u32; 5] = [0, 0, 1, 2, 4];
const MINI: [u32; 3] = [0, 0, 1];
const T_SPIN: [u32; 4] = [0, 2, 4, 6];
/// By the clears in a row before this one. The last holds from there on.
const COMBO: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT: u32 = 10;

impl Clear {
    /// Only Modern's clears have spins and chains, so this one table serves every rule set.
    pub fn attack(&self) -> u32 {
        let rows = self.rows as usize;
        let base = match self.spin {
            _ if rows == 0 => return 0,
            _ if self.perfect => return PERFECT,
            Spin::None => PLAIN[rows],
            // As in the score, three rows are never a mini.
            Spin::Mini if rows < 3 => MINI[rows],
            _ => T_SPIN[rows],
        };
        base + u32::from(self.back_to_back) + COMBO[(self.combo as usize).min(COMBO.len() - 1)]
    }
}

/// Spends `attack` on the rows of the attacks in a meter, given oldest first. Returns what is left to send.
pub fn cancel<'a>(mut attack: u32, meter: impl IntoIterator<Item = &'a mut u32>) -> u32 {
    for rows in meter {
        let cancelled = attack.min(*rows);
        *rows -= cancelled;
        attack -= cancelled;
    }
    attack
}
