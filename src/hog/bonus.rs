//! Each term's bonus rule. A new one is a function and an entry in [`Bonus::NAMED`].

use super::Score;
use super::rules::tens_digit;

/// Turns a player's new total into the final one. The solver relies on it never being lower.
#[derive(Clone, Copy, Debug)]
pub struct Bonus {
    name: Option<&'static str>,
    rule: fn(Score) -> Score,
}

impl Bonus {
    pub const NONE: Self = Self { name: None, rule: |total| total };
    pub const SUS_FUSS: Self = Self::named("sus_fuss", sus_fuss);
    pub const FUZZY_FACTORS: Self = Self::named("fuzzy_factors", fuzzy_factors);
    pub const SQUARE_SWINE: Self = Self::named("square_swine", square_swine);
    pub const NAMED: &[Self] = &[Self::SUS_FUSS, Self::FUZZY_FACTORS, Self::SQUARE_SWINE];

    const fn named(name: &'static str, rule: fn(Score) -> Score) -> Self {
        Self { name: Some(name), rule }
    }

    pub fn name(self) -> Option<&'static str> {
        self.name
    }

    pub fn apply(self, total: Score) -> Score {
        (self.rule)(total)
    }
}

impl PartialEq for Bonus {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// A total with exactly 3 or 4 factors rises to the next prime.
fn sus_fuss(mut total: Score) -> Score {
    if matches!(num_factors(total), 3 | 4) {
        while num_factors(total) != 2 {
            total += 1;
        }
    }
    total
}

/// If the total and 100 have a greatest common divisor over 10, add twice its tens digit.
fn fuzzy_factors(total: Score) -> Score {
    match greatest_common_divisor(total, 100) {
        divisor if divisor > 10 => total + 2 * tens_digit(divisor),
        _ => total,
    }
}

/// A total that is a perfect square rises to the next square.
fn square_swine(total: Score) -> Score {
    let root = total.isqrt();
    if root.pow(2) == total { (root + 1).pow(2) } else { total }
}

/// How many numbers divide `number`, 1 and itself included.
pub fn num_factors(number: Score) -> u32 {
    (1..=number.isqrt())
        .filter(|&factor| number.is_multiple_of(factor))
        .map(|factor| if factor * factor == number { 1 } else { 2 })
        .sum()
}

/// The largest number that divides both. With 0, it is the other number.
pub fn greatest_common_divisor(a: Score, b: Score) -> Score {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
