//! A tile, and the sets that tiles are sold in.

use serde::{Deserialize, Serialize, Serializer};

use super::Error;

/// How many numbers a half can show in the largest set: 0 to 9.
pub(super) const SUITS: u8 = 10;

/// A tile's two numbers in a given order, such as the one in which it lies.
pub type Halves = [u8; 2];

/// Padded to a power of two, so that a masked index needs no bounds check.
pub(super) const HALVES: [Halves; 64] = {
    let mut all = [[0, 0]; 64];
    let mut index = 1;
    while index < Tile::COUNT {
        let [low, high] = all[index - 1];
        all[index] = if high + 1 < SUITS { [low, high + 1] } else { [low + 1, low + 1] };
        index += 1;
    }
    all
};

/// The box of tiles that a game is played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tiles {
    #[default]
    DoubleSix,
    DoubleNine,
}

impl Tiles {
    /// The most that a half shows.
    #[inline]
    pub const fn highest(self) -> u8 {
        match self {
            Self::DoubleSix => 6,
            Self::DoubleNine => 9,
        }
    }

    #[inline]
    pub const fn count(self) -> usize {
        (self.highest() as usize + 1) * (self.highest() as usize + 2) / 2
    }

    /// The first `count()` entries are its tiles, in sorted order.
    #[inline]
    pub(super) fn sorted(self) -> [Tile; Tile::COUNT] {
        const fn of(tiles: Tiles) -> [Tile; Tile::COUNT] {
            let (mut sorted, mut index, mut found) = ([Tile(0); Tile::COUNT], 0, 0);
            while index < Tile::COUNT {
                if HALVES[index][1] <= tiles.highest() {
                    sorted[found] = Tile(index as u8);
                    found += 1;
                }
                index += 1;
            }
            sorted
        }
        const SORTED: &[[Tile; Tile::COUNT]; 2] = &[of(Tiles::DoubleSix), of(Tiles::DoubleNine)];
        SORTED[self as usize]
    }
}

/// Tiles sort by their low half, then their high half. A tile is the same in either set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Tile(pub(super) u8);

impl Tile {
    /// In the largest set.
    pub const COUNT: usize = Tiles::DoubleNine.count();

    /// Takes the halves either way round.
    pub fn new(halves @ [a, b]: [i64; 2], tiles: Tiles) -> Result<Self, Error> {
        let highest = tiles.highest();
        let suit = |half| u8::try_from(half).ok().filter(|&half| half <= highest);
        match suit(a.min(b)).zip(suit(a.max(b))) {
            Some((low, high)) => Ok(Self(low * (2 * SUITS - low - 1) / 2 + high)),
            None => Err(Error::ImpossibleTile { tile: halves, highest }),
        }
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
        self.halves()[0] == self.halves()[1]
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
