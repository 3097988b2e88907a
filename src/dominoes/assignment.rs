//! The class assignment's view of the game: plain lists, in which a tile keeps its orientation.

use super::deal::shuffled_set;
use super::{Deal, Error, Halves, Layout, Players, Rules, Table, Tile, Tiles};
use crate::random::Random;

/// A tile, and the way round that the student wrote it.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub tile: Tile,
    pub halves: Halves,
}

impl Piece {
    pub fn new(halves: [i64; 2]) -> Result<Self, Error> {
        Ok(Self {
            tile: Tile::new(halves, Tiles::DoubleSix)?,
            halves: halves.map(|half| half as u8),
        })
    }
}

/// The same order in which [`Game::new`](super::Game::new) deals this seed.
pub fn shuffled(seed: u64) -> Vec<Tile> {
    shuffled_set(Tiles::DoubleSix, &mut Random::new(seed))[..Tiles::DoubleSix.count()].to_vec()
}

/// Each hand, and the boneyard.
pub fn deal(players: Players, pieces: &[Piece]) -> Result<(Vec<&[Piece]>, &[Piece]), Error> {
    let size = Rules::default().dealt(players);
    let needed = players.get() * size;
    let too_few = Error::TooFewTiles { tiles: pieces.len(), needed };
    let (dealt, boneyard) = pieces.split_at_checked(needed).ok_or(too_few)?;
    let tiles = |pieces: &[Piece]| pieces.iter().map(|piece| piece.tile).collect::<Vec<_>>();
    Deal::new(&dealt.chunks(size).map(tiles).collect::<Vec<_>>(), &tiles(boneyard))?;
    Ok((dealt.chunks(size).collect(), boneyard))
}

/// The place of the first hand that is empty.
pub fn winner(hands: &[Vec<Piece>]) -> Option<usize> {
    hands.iter().position(Vec::is_empty)
}

pub fn pips(pieces: &[Piece]) -> u64 {
    pieces.iter().map(|piece| u64::from(piece.tile.pips())).sum()
}

pub fn playable(line: &[Piece], hand: &[Piece]) -> Result<Vec<usize>, Error> {
    let fitting = table(line)?.ends().fitting();
    Ok((0..hand.len()).filter(|&index| fitting.contains(hand[index].tile)).collect())
}

/// The line with one more piece. The first is laid as it was written.
pub fn lay(piece: Piece, line: &[Piece]) -> Result<Vec<Halves>, Error> {
    if line.is_empty() {
        return Ok(vec![piece.halves]);
    }
    let mut table = table(line)?;
    table.lay(table.ends().fit(piece.tile, None)?);
    Ok(table.line())
}

fn table(line: &[Piece]) -> Result<Table, Error> {
    Table::new(&line.iter().map(|piece| piece.halves).collect::<Vec<_>>())
}
