//! A league's arithmetic, which drops every fraction.

use std::num::NonZeroU64;

pub fn average(pins: u64, games: NonZeroU64) -> u64 {
    pins / games
}

/// A percentage of the base less the average, and never below 0.
pub fn handicap(base: u64, percent: u64, average: u64) -> u64 {
    base.saturating_sub(average) * percent / 100
}
