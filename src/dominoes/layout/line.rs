//! A table with two ends, on which nothing scores until the game is over.

use super::Layout;
use crate::dominoes::rules::MOST_PLAYERS;
use crate::dominoes::{End, Halves, Move, Options, TileSet};

/// Each end as the set of tiles that fit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line([TileSet; 2]);

impl Line {
    pub const EMPTY: Self = Self([TileSet::ALL; 2]);

    #[inline]
    pub fn showing(numbers: Halves) -> Self {
        Self(numbers.map(TileSet::suit))
    }

    /// Left, then right.
    #[inline]
    pub fn numbers(self) -> Option<Halves> {
        (!self.is_empty()).then(|| self.0.map(TileSet::suit_number))
    }
}

impl Layout for Line {
    #[inline]
    fn line(&self) -> Line {
        *self
    }

    #[inline]
    fn fitting_at(&self, end: End) -> TileSet {
        self.0.get(end as usize).copied().unwrap_or_default()
    }

    /// Equal ends are one choice, the left.
    #[inline]
    fn options(&self, hand: TileSet) -> Options {
        let [left, right] = self.0;
        let right = if left == right { TileSet::EMPTY } else { right };
        Options([hand & left, hand & right, TileSet::EMPTY, TileSet::EMPTY])
    }

    /// The first tile is laid low to high.
    #[inline]
    fn lay(&mut self, Move { tile, end }: Move, _: usize) -> u8 {
        let [left, right] = self.0;
        *self = if self.is_empty() {
            Self::showing(tile.halves())
        } else {
            // Which end is taken is as good as random, so no branch is left to guess.
            let pick = |a, b| std::hint::select_unpredictable(end == End::Left, a, b);
            Self([pick(left.other_suit_of(tile), left), pick(right, right.other_suit_of(tile))])
        };
        0
    }

    #[inline]
    fn scores(&self) -> [u16; MOST_PLAYERS] {
        [0; MOST_PLAYERS]
    }

    /// Mirror images share a key.
    #[inline]
    fn key(&self) -> u32 {
        self.numbers().map_or(u8::MAX, |[a, b]| a.min(b) << 4 | a.max(b)).into()
    }
}
