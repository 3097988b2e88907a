//! All randomness. Draws come from the generator's raw output, because rand's own shuffles and
//! ranges may change between versions and a seed's deal must not.

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};

/// A stream of numbers that is the same for a seed on every platform.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number in `0..bound`. The bias is under `bound / 2^64`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// An index, as likely as its weight. Some weight must be above 0.
    pub fn weighted(&mut self, weights: &[f64]) -> usize {
        let mut left =
            weights.iter().sum::<f64>() * (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64;
        let passes = |&weight: &f64| {
            left -= weight;
            left < 0.0
        };
        // Rounding may leave a little over.
        let last = || weights.iter().rposition(|&weight| weight > 0.0).unwrap_or(0);
        weights.iter().position(passes).unwrap_or_else(last)
    }

    /// A new stream, seeded from this one.
    #[inline]
    pub fn split(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The seed of the `index`th stream that descends from `seed`.
#[inline]
pub fn child_seed(seed: u64, index: u64) -> u64 {
    scramble(scramble(seed).wrapping_add(index))
}

/// One step of SplitMix64.
fn scramble(value: u64) -> u64 {
    let mut bits = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A seed from the operating system. A generator kept in memory would repeat itself after `fork`.
pub fn fresh_seed() -> std::io::Result<u64> {
    SysRng.try_next_u64().map_err(|error| std::io::Error::other(error.to_string()))
}
