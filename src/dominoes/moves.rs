//! The two ends of the line, the moves that they allow, and what a move brings about.

use serde::{Deserialize, Serialize};

use super::{Error, Halves, Seat, Tile, TileSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    #[default]
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub tile: Tile,
    pub end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Play(Seat, Move),
    /// A [`View`](super::View) hides the tile of another seat's draw.
    Draw(Seat, Option<Tile>),
    Pass(Seat),
}

/// Each end as the set of tiles that fit it, which is all that play needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ends([TileSet; 2]);

impl Ends {
    pub const EMPTY_TABLE: Self = Self([TileSet::ALL; 2]);

    #[inline]
    pub(super) fn showing(numbers: Halves) -> Self {
        Self(numbers.map(TileSet::suit))
    }

    /// Left, then right.
    #[inline]
    pub fn numbers(self) -> Option<Halves> {
        (self != Self::EMPTY_TABLE).then(|| self.0.map(TileSet::suit_number))
    }

    #[inline]
    fn fitting_at(self, end: End) -> TileSet {
        self.0[end as usize]
    }

    /// The tiles that fit either end.
    #[inline]
    pub fn fitting(self) -> TileSet {
        self.fitting_at(End::Left) | self.fitting_at(End::Right)
    }

    /// Equal ends are one choice, the left.
    #[inline]
    pub fn options(self, hand: TileSet) -> Options {
        let right = if self.0[0] == self.0[1] { TileSet::EMPTY } else { hand };
        Options {
            left: hand & self.fitting_at(End::Left),
            right: right & self.fitting_at(End::Right),
        }
    }

    /// The move, if the tile fits there. With no `end`, a tile that fits both goes left.
    #[inline]
    pub fn fit(self, tile: Tile, end: Option<End>) -> Result<Move, Error> {
        if !self.fitting().contains(tile) {
            let [left, right] = self.0.map(TileSet::suit_number);
            return Err(Error::FitsNeitherEnd { tile, left, right });
        }
        let end = end.unwrap_or_else(|| self.options(tile.into()).leftmost(tile).end);
        if !self.fitting_at(end).contains(tile) {
            return Err(Error::WrongEnd { tile, end, number: self.fitting_at(end).suit_number() });
        }
        Ok(Move { tile, end })
    }

    /// The ends after a move that fits. The first tile is laid low to high.
    #[inline]
    pub fn after(self, Move { tile, end }: Move) -> Self {
        let [left, right] = self.0;
        if left == TileSet::ALL {
            return Self::showing(tile.halves());
        }
        // Which end is taken is as good as random.
        let (at_left, at_right) =
            ([left.other_suit_of(tile), right], [left, right.other_suit_of(tile)]);
        Self(std::hint::select_unpredictable(end == End::Left, at_left, at_right))
    }
}

/// A player's legal moves, as the tiles that can go on each end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(super) left: TileSet,
    pub(super) right: TileSet,
}

impl Options {
    #[inline]
    pub fn tiles(self) -> TileSet {
        self.left | self.right
    }

    #[inline]
    pub fn count(self) -> usize {
        self.left.len() + self.right.len()
    }

    /// The move, if there is no choice.
    #[inline]
    pub fn only(self) -> Option<Move> {
        (self.count() == 1).then(|| self.leftmost(self.tiles().nth(0)))
    }

    /// The move of a playable tile, to the left if it can go there.
    #[inline]
    pub fn leftmost(self, tile: Tile) -> Move {
        Move { tile, end: if self.left.contains(tile) { End::Left } else { End::Right } }
    }

    /// In no particular order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Move> {
        let at = |end, tiles: TileSet| tiles.iter().map(move |tile| Move { tile, end });
        at(End::Left, self.left).chain(at(End::Right, self.right))
    }

    /// By tile, and left before right.
    pub fn sorted(self) -> impl Iterator<Item = Move> {
        self.tiles().iter().flat_map(move |tile| {
            Self { left: self.left & tile.into(), right: self.right & tile.into() }.iter()
        })
    }
}
