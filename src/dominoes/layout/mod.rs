//! The open ends of the table, which are all that play needs to know of it.
//!
//! A [`Cross`] serves under any rules. Long work chooses its layout once, with [`on_layout`], so
//! that a game on a plain [`Line`] pays nothing for arms and running scores.

mod cross;
mod line;

pub use cross::Cross;
pub use line::Line;

use super::rules::MOST_PLAYERS;
use super::{End, Error, Move, Options, Rules, Tile, TileSet};

pub trait Layout: Copy + Eq + std::fmt::Debug + Send + Sync + From<Cross> {
    /// The left and right ends.
    fn line(&self) -> Line;

    /// Nothing fits an end that is not open.
    fn fitting_at(&self, end: End) -> TileSet;

    fn options(&self, hand: TileSet) -> Options;

    /// Lays a tile that fits, and returns the points that this scores at once for `side`.
    fn lay(&mut self, play: Move, side: usize) -> u8;

    /// What each side has scored during play.
    fn scores(&self) -> [u16; MOST_PLAYERS];

    /// 24 bits, which are equal only for layouts on which play goes on alike.
    fn key(&self) -> u32;

    #[inline]
    fn empty(rules: Rules) -> Self {
        Cross::new(rules).into()
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.fitting_at(End::Left) == TileSet::ALL
    }

    /// The tiles that fit any end.
    #[inline]
    fn fitting(&self) -> TileSet {
        Options(End::ALL.map(|end| self.fitting_at(end))).tiles()
    }

    /// The number that an open end shows.
    fn number_at(&self, end: End) -> Option<u8> {
        let fitting = self.fitting_at(end);
        (!self.is_empty() && !fitting.is_empty()).then(|| fitting.suit_number())
    }

    /// The layout after a move that fits, and that move's points.
    #[inline]
    fn after(mut self, play: Move) -> (Self, u8) {
        let points = self.lay(play, 0);
        (self, points)
    }

    /// The move, if the tile fits there. With no `end`, it takes the first that it fits.
    #[inline]
    fn fit(&self, tile: Tile, end: Option<End>) -> Result<Move, Error> {
        if !self.fitting().contains(tile) {
            return Err(match End::ALL.map(|end| self.number_at(end)) {
                [Some(left), Some(right), None, _] => Error::FitsNeitherEnd { tile, left, right },
                _ => Error::FitsNoEnd { tile },
            });
        }
        match end {
            None => Ok(self.options(tile.into()).leftmost(tile)),
            Some(end) if self.fitting_at(end).contains(tile) => Ok(Move { tile, end }),
            Some(end) => Err(match self.number_at(end) {
                Some(number) => Error::WrongEnd { tile, end, number },
                None => Error::ClosedEnd { end },
            }),
        }
    }
}

/// Evaluates `work` with `L` as the quickest layout that serves the rules.
macro_rules! on_layout {
    ($rules:expr, $L:ident => $work:expr) => {
        if $rules.scoring.counts_the_ends() {
            type $L = $crate::dominoes::Cross;
            $work
        } else {
            type $L = $crate::dominoes::Line;
            $work
        }
    };
}
pub(super) use on_layout;
