//! Each term's rule for no dice. A new one is a function and an entry in [`ZeroDice::NAMED`].

use std::sync::LazyLock;

use super::rules::{SCORE_CYCLE, boar_brawl, pig_tail};
use super::{Grid, Score};

/// The points for no dice: at least 1, and from the last two digits of each score.
#[derive(Clone, Copy, Debug)]
pub struct ZeroDice {
    name: &'static str,
    rule: fn(Score, Score) -> Score,
}

impl ZeroDice {
    pub const BOAR_BRAWL: Self = Self { name: "boar_brawl", rule: boar_brawl };
    pub const PIG_TAIL: Self = Self { name: "pig_tail", rule: |_, opponent| pig_tail(opponent) };
    pub const NAMED: &[Self] = &[Self::BOAR_BRAWL, Self::PIG_TAIL];

    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn points(self, score: Score, opponent: Score) -> Score {
        (self.rule)(score, opponent)
    }

    /// Copied from a table that is made once, since making one takes a good part of a win rate.
    pub(super) fn table(self, goal: usize) -> Grid<u16> {
        static CYCLES: LazyLock<Vec<Grid<u16>>> =
            LazyLock::new(|| ZeroDice::NAMED.iter().map(|rule| rule.cycle()).collect());
        let place = Self::NAMED.iter().position(|&rule| rule == self);
        CYCLES[place.expect("every rule is named")].tiled(goal)
    }

    fn cycle(self) -> Grid<u16> {
        Grid::from_fn(SCORE_CYCLE as usize, |(score, opponent)| {
            self.points(score as Score, opponent as Score) as u16
        })
    }
}

impl PartialEq for ZeroDice {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
