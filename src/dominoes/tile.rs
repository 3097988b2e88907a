//! A tile, and a set of tiles in one word.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use serde::{Serialize, Serializer};

use super::Error;

/// How many numbers a half can show: 0 to 6.
pub(super) const SUITS: u8 = 7;

/// A tile's two numbers in a given order, such as the one in which it lies.
pub type Halves = [u8; 2];

/// Padded to a power of two, so that a masked index needs no bounds check.
const HALVES: [Halves; 32] = {
    let mut all = [[0, 0]; 32];
    let mut index = 1;
    while index < Tile::COUNT {
        let [low, high] = all[index - 1];
        all[index] = if high + 1 < SUITS { [low, high + 1] } else { [low + 1, low + 1] };
        index += 1;
    }
    all
};

/// The set of the tiles whose halves pass a test, worked out by the compiler.
macro_rules! tiles_where {
    (|$low:ident, $high:ident| $test:expr) => {{
        let (mut bits, mut index) = (0, 0);
        while index < Tile::COUNT {
            let [$low, $high] = HALVES[index];
            bits |= ($test as u32) << index;
            index += 1;
        }
        TileSet(bits)
    }};
}

/// Tiles sort by their low half, then their high half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(u8);

impl Tile {
    pub const COUNT: usize = 28;

    /// Takes the halves either way round.
    pub fn new(halves @ [a, b]: [i64; 2]) -> Result<Self, Error> {
        let suit = |half| u8::try_from(half).ok().filter(|&half| half < SUITS);
        match suit(a.min(b)).zip(suit(a.max(b))) {
            Some((low, high)) => Ok(Self(low * (2 * SUITS - low - 1) / 2 + high)),
            None => Err(Error::ImpossibleTile { tile: halves }),
        }
    }

    pub fn all() -> [Self; Tile::COUNT] {
        std::array::from_fn(|index| Self(index as u8))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Low, then high.
    #[inline]
    pub fn halves(self) -> Halves {
        HALVES[self.index() % HALVES.len()]
    }

    #[inline]
    pub fn pips(self) -> u8 {
        self.halves()[0] + self.halves()[1]
    }

    #[inline]
    pub fn is_double(self) -> bool {
        TileSet::DOUBLES.contains(self)
    }

    /// Ranks tiles by their pips, then by the higher half.
    #[inline]
    pub fn weight(self) -> u8 {
        self.pips() * SUITS + self.halves()[1]
    }

    /// Ranks doubles above all other tiles, and then by weight.
    #[inline]
    pub fn rank(self) -> (bool, u8) {
        (self.is_double(), self.weight())
    }
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.halves().serialize(serializer)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileSet(u32);

impl TileSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Tile::COUNT) - 1);
    pub const DOUBLES: Self = tiles_where!(|low, high| low == high);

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

    /// The number of a suit, which its last tile shows beside a 6.
    #[inline]
    pub(super) fn suit_number(self) -> u8 {
        Tile(self.0.ilog2() as u8).halves()[0]
    }

    /// Of a tile's two suits, the one that is not `self`.
    #[inline]
    pub(super) fn other_suit_of(self, tile: Tile) -> Self {
        const BOTH_SUITS: [u32; HALVES.len()] = {
            let (mut both, mut index) = ([0; HALVES.len()], 0);
            while index < Tile::COUNT {
                both[index] = TileSet::suit(HALVES[index][0]).0 ^ TileSet::suit(HALVES[index][1]).0;
                index += 1;
            }
            both
        };
        Self(self.0 ^ BOTH_SUITS[tile.index() % BOTH_SUITS.len()])
    }

    pub(super) fn bits(self) -> u32 {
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
        // Most choices are among a few tiles, and those steps are taken with no branch to guess.
        let drop_first = |tiles: u32| tiles & tiles.wrapping_sub(1);
        let drop_if =
            |bit, tiles, fewer| std::hint::select_unpredictable(index & bit != 0, fewer, tiles);
        let all = (0..index & !3).fold(self.0, |tiles, _| drop_first(tiles));
        let left = drop_if(2, all, drop_first(drop_first(all)));
        Tile(drop_if(1, left, drop_first(left)).trailing_zeros() as u8)
    }

    #[inline]
    pub fn pips(self) -> u16 {
        // The tiles whose pips have each bit set: four counts add up any hand.
        const WITH_BIT: [TileSet; 4] = [
            tiles_where!(|low, high| (low + high) & 1 != 0),
            tiles_where!(|low, high| (low + high) & 2 != 0),
            tiles_where!(|low, high| (low + high) & 4 != 0),
            tiles_where!(|low, high| (low + high) & 8 != 0),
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
