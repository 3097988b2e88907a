//! Any number of tiles, in one word.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::tile::{HALVES, SUITS};
use super::{Tile, Tiles};

/// The set of the tiles whose halves pass a test, worked out by the compiler.
macro_rules! tiles_where {
    (|$low:ident, $high:ident| $test:expr) => {{
        let (mut bits, mut index) = (0, 0);
        while index < Tile::COUNT {
            let [$low, $high] = HALVES[index];
            bits |= ($test as u64) << index;
            index += 1;
        }
        TileSet(bits)
    }};
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TileSet(u64);

impl TileSet {
    pub const EMPTY: Self = Self(0);
    pub const DOUBLES: Self = tiles_where!(|low, high| low == high);
    pub const ALL: Self = Self((1 << Tile::COUNT) - 1);

    #[inline]
    pub fn of(tiles: Tiles) -> Self {
        match tiles {
            Tiles::DoubleSix => {
                const { tiles_where!(|_low, high| high <= Tiles::DoubleSix.highest()) }
            }
            Tiles::DoubleNine => Self::ALL,
        }
    }

    /// The tiles that show `number`.
    #[inline]
    pub(super) const fn suit(number: u8) -> Self {
        const SETS: [TileSet; SUITS as usize] = {
            let mut sets = [TileSet::EMPTY; SUITS as usize];
            let mut suit = 0;
            while suit < SUITS {
                sets[suit as usize] = tiles_where!(|low, high| low == suit || high == suit);
                suit += 1;
            }
            sets
        };
        SETS[number as usize]
    }

    /// The number of a suit, which its last tile shows beside a 9.
    #[inline]
    pub(super) fn suit_number(self) -> u8 {
        Tile(self.0.ilog2() as u8).halves()[0]
    }

    /// Of a tile's two suits, the one that is not `self`.
    #[inline]
    pub(super) fn other_suit_of(self, tile: Tile) -> Self {
        const BOTH_SUITS: [u64; HALVES.len()] = {
            let (mut both, mut index) = ([0; HALVES.len()], 0);
            while index < Tile::COUNT {
                both[index] = TileSet::suit(HALVES[index][0]).0 ^ TileSet::suit(HALVES[index][1]).0;
                index += 1;
            }
            both
        };
        Self(self.0 ^ BOTH_SUITS[tile.index() % BOTH_SUITS.len()])
    }

    pub(super) fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn contains(self, tile: Tile) -> bool {
        self.0 >> tile.0 & 1 == 1
    }

    /// In sorted order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Tile> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let tile = (left != 0).then(|| Tile(left.trailing_zeros() as u8));
            left &= left.wrapping_sub(1);
            tile
        })
    }

    /// The tile at `index` in sorted order, which must be under the set's length.
    #[inline]
    pub(super) fn nth(self, index: usize) -> Tile {
        // Most choices are among a few tiles, and those steps are taken with no branch to guess:
        // the lowest tiles are dropped in fours, and then two and one more if `index` has those bits.
        let drop_first = |tiles: u64| tiles & tiles.wrapping_sub(1);
        let drop_if =
            |bit, tiles, fewer| std::hint::select_unpredictable(index & bit != 0, fewer, tiles);
        let all = (0..index & !3).fold(self.0, |tiles, _| drop_first(tiles));
        let left = drop_if(2, all, drop_first(drop_first(all)));
        Tile(drop_if(1, left, drop_first(left)).trailing_zeros() as u8)
    }

    #[inline]
    pub fn pips(self) -> u16 {
        // The tiles whose pips have each bit set: five counts add up any hand.
        const WITH_BIT: [TileSet; 5] = [
            tiles_where!(|low, high| (low + high) & 1 != 0),
            tiles_where!(|low, high| (low + high) & 2 != 0),
            tiles_where!(|low, high| (low + high) & 4 != 0),
            tiles_where!(|low, high| (low + high) & 8 != 0),
            tiles_where!(|low, high| (low + high) & 16 != 0),
        ];
        (0..WITH_BIT.len()).map(|bit| ((self & WITH_BIT[bit]).len() as u16) << bit).sum()
    }
}

impl From<Tile> for TileSet {
    #[inline]
    fn from(tile: Tile) -> Self {
        Self(1 << tile.0)
    }
}

impl FromIterator<Tile> for TileSet {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::EMPTY, |set, tile| set | tile.into())
    }
}

impl BitAnd for TileSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for TileSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for TileSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for TileSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
