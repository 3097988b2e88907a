//! The tiles as they lie.

use std::collections::VecDeque;

use super::{End, Error, Halves, Layout, Line, Move, Tile};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    line: VecDeque<Halves>,
    /// Up and then down, each from the spinner outwards.
    pub arms: [Vec<Halves>; 2],
    /// It is the spinner, if the rules have one.
    pub first_double: Option<Tile>,
}

impl Table {
    /// Refuses a line in which two neighbours do not match.
    pub fn new(line: &[Halves]) -> Result<Self, Error> {
        match line.windows(2).find(|pair| pair[0][1] != pair[1][0]) {
            Some(pair) => Err(Error::BrokenTable { tile: pair[0], next_tile: pair[1] }),
            None => Ok(Self { line: line.iter().copied().collect(), ..Self::default() }),
        }
    }

    /// Left to right.
    pub fn line(&self) -> Vec<Halves> {
        self.line.iter().copied().collect()
    }

    pub fn ends(&self) -> Line {
        let outermost = self.line.front().zip(self.line.back());
        outermost.map_or(Line::EMPTY, |(first, last)| Line::showing([first[0], last[1]]))
    }

    /// Adds the tile of a move that fits.
    pub(super) fn lay(&mut self, play @ Move { tile, end }: Move) {
        self.first_double = self.first_double.or(tile.is_double().then_some(tile));
        let shown = |table: &Self| table.ends().after(play).0.number_at(end).unwrap_or_default();
        match end {
            End::Left => self.line.push_front([shown(self), tile.pips() - shown(self)]),
            End::Right => self.line.push_back([tile.pips() - shown(self), shown(self)]),
            End::Up | End::Down => {
                let arm = &mut self.arms[usize::from(end == End::Down)];
                let spinner = self.first_double.unwrap_or_default().halves();
                let inner = arm.last().unwrap_or(&spinner)[1];
                arm.push([inner, tile.pips() - inner]);
            }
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
