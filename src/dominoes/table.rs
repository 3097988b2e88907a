//! The line of tiles as it lies.

use std::collections::VecDeque;

use super::{End, Ends, Error, Halves, Move};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table(VecDeque<Halves>);

impl Table {
    /// Refuses a line in which two neighbours do not match.
    pub fn new(line: &[Halves]) -> Result<Self, Error> {
        match line.windows(2).find(|pair| pair[0][1] != pair[1][0]) {
            Some(pair) => Err(Error::BrokenTable { tile: pair[0], next_tile: pair[1] }),
            None => Ok(Self(line.iter().copied().collect())),
        }
    }

    /// Left to right.
    pub fn line(&self) -> Vec<Halves> {
        self.0.iter().copied().collect()
    }

    pub fn ends(&self) -> Ends {
        let outermost = self.0.front().zip(self.0.back());
        outermost.map_or(Ends::EMPTY_TABLE, |(first, last)| Ends::showing([first[0], last[1]]))
    }

    /// Adds the tile of a move that fits.
    pub(super) fn lay(&mut self, play: Move) {
        let [left, right] = self.ends().after(play).numbers().unwrap_or_default();
        match play.end {
            End::Left => self.0.push_front([left, play.tile.pips() - left]),
            End::Right => self.0.push_back([play.tile.pips() - right, right]),
        }
    }
}

impl FromIterator<Move> for Table {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut table = Self::default();
        moves.into_iter().for_each(|play| table.lay(play));
        table
    }
}
