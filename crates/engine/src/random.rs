//! The engine's own generator, so that no upgrade of a dependency can change a replay.

/// SplitMix64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Random(u64);

impl Random {
    /// Different `stream`s of one seed are independent, so start lines do not change the pieces.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(u64::from(stream) << 32 | u64::from(seed))
    }

    /// A uniform number in `0..bound`.
    pub fn below(&mut self, bound: u8) -> u8 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.0;
        mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % u64::from(bound)) as u8
    }

    /// The index of one of the set bits of `bits`, which must not be zero.
    pub fn pick_bit(&mut self, mut bits: u16) -> u8 {
        for _ in 0..self.below(bits.count_ones() as u8) {
            bits &= bits - 1;
        }
        bits.trailing_zeros() as u8
    }
}
