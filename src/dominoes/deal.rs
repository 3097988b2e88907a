//! Who holds which tiles at the start.

use super::rules::{Hands, MOST_PLAYERS};
use super::{Error, Opening, Players, Rules, Seat, Tile, TileSet, Tiles};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) players: Players,
    pub(super) hands: Hands,
    boneyard: [Tile; Tile::COUNT],
    boneyard_size: u8,
}

/// The first `tiles.count()` entries are the set.
#[inline(always)]
pub(super) fn shuffled_set(tiles: Tiles, random: &mut Random) -> [Tile; Tile::COUNT] {
    let mut set = tiles.sorted();
    random.shuffle(&mut set[..tiles.count()]);
    set
}

impl Deal {
    #[inline]
    pub(super) fn of(players: Players, hands: Hands, boneyard: &[Tile]) -> Self {
        let mut padded = [Tile::default(); Tile::COUNT];
        padded[..boneyard.len()].copy_from_slice(boneyard);
        Self { players, hands, boneyard: padded, boneyard_size: boneyard.len() as u8 }
    }

    /// The rules must have enough tiles for the players.
    #[inline(always)]
    pub(super) fn shuffled(players: Players, rules: Rules, random: &mut Random) -> Self {
        // With constants the usual deal's loops unroll, which saves a tenth of a random game.
        match (rules.tiles, rules.dealt(players)) {
            (Tiles::DoubleSix, 7) => Self::in_hands_of(7, Tiles::DoubleSix, players, random),
            (tiles, size) => Self::in_hands_of(size, tiles, players, random),
        }
    }

    #[inline(always)]
    fn in_hands_of(size: usize, set: Tiles, players: Players, random: &mut Random) -> Self {
        let tiles = shuffled_set(set, random);
        let (dealt, boneyard) = tiles[..set.count()].split_at(players.get() * size);
        let mut hands = [TileSet::EMPTY; MOST_PLAYERS];
        for (hand, tiles) in hands.iter_mut().zip(dealt.chunks_exact(size)) {
            *hand = tiles.iter().copied().collect();
        }
        Self::of(players, hands, boneyard)
    }

    /// Any distinct tiles, with at least one in each hand.
    pub fn new(dealt: &[Vec<Tile>], boneyard: &[Tile]) -> Result<Self, Error> {
        let players = Players::new(dealt.len() as i64)?;
        if let Some(seat) = dealt.iter().position(Vec::is_empty) {
            return Err(Error::EmptyHand { seat });
        }
        let mut seen = TileSet::EMPTY;
        for &tile in dealt.iter().flatten().chain(boneyard) {
            if seen.contains(tile) {
                return Err(Error::RepeatedTile { tile });
            }
            seen |= tile.into();
        }
        let hand = |seat| dealt.get(seat).into_iter().flatten().copied().collect();
        Ok(Self::of(players, std::array::from_fn(hand), boneyard))
    }

    pub fn hands(&self) -> &[TileSet] {
        &self.hands[..self.players.get()]
    }

    /// The next tile to be drawn comes first.
    #[inline]
    pub fn boneyard(&self) -> &[Tile] {
        &self.boneyard[..self.boneyard_size.into()]
    }

    /// Who must lead which tile, if the opening rule says.
    #[inline]
    pub(super) fn forced_lead(&self, opening: Opening) -> Option<(Seat, Tile)> {
        let seats = self.hands.iter().enumerate();
        let held = seats.flat_map(|(seat, hand)| hand.iter().map(move |tile| (seat, tile)));
        match opening {
            Opening::Any => None,
            Opening::HighestDouble => held.max_by_key(|(_, tile)| tile.rank()),
        }
    }
}
