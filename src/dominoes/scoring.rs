//! What scores points, under each way of scoring.

use serde::{Deserialize, Serialize};

use super::{End, Layout, Line, Rules, Tile, TileSet};

const BLOCK_POINTS: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// The winners get the opponents' pips.
    Opponents,
    /// The winners get the pips in every hand.
    All,
    /// The winners score by their [`Finish`].
    Batida,
    /// Ends that add up to a multiple of five score at once.
    Fives,
}

/// How a player goes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Simples,
    /// With a double.
    Carroca,
    /// With a tile that fits two different ends.
    LaELo,
    /// With a double that fits both ends.
    Cruzada,
}

impl Finish {
    #[inline]
    pub(super) fn of(tile: Tile, before: Line) -> Self {
        let [left, right] = [End::Left, End::Right].map(|end| before.fitting_at(end));
        let fits_both = !before.is_empty() && (left & right).contains(tile);
        match tile.is_double() {
            true if fits_both => Self::Cruzada,
            true => Self::Carroca,
            false if fits_both && left != right => Self::LaELo,
            false => Self::Simples,
        }
    }
}

/// The points for a play after which the ends add up to `count`.
#[inline]
pub(super) fn fives(count: u8) -> u8 {
    if count.is_multiple_of(5) { count } else { 0 }
}

fn nearest_five(pips: u16) -> u16 {
    (pips + 2) / 5 * 5
}

impl Scoring {
    #[inline]
    pub fn counts_the_ends(self) -> bool {
        self == Self::Fives
    }

    pub fn usual_target(self) -> i64 {
        match self {
            Self::Opponents | Self::All => 100,
            Self::Batida => 6,
            Self::Fives => 150,
        }
    }

    /// Keeps a saved match well under the size limit of a saved game.
    pub fn highest_target(self) -> i64 {
        if self == Self::Batida { 500 } else { 10_000 }
    }
}

impl Rules {
    /// What the winners score at the end. There is no `finish` in a block.
    #[inline]
    pub(super) fn end_points(self, own_pips: u16, other_pips: u16, finish: Option<Finish>) -> u16 {
        match self.scoring {
            Scoring::Opponents => other_pips,
            Scoring::All => own_pips + other_pips,
            Scoring::Batida => {
                finish.map_or(BLOCK_POINTS, |it| self.finishes.0[it as usize].into())
            }
            Scoring::Fives => nearest_five(other_pips),
        }
    }

    /// No side can score more than this while these tiles are still to be played.
    #[inline]
    pub(super) fn most_points(self, tiles: TileSet) -> u16 {
        match self.scoring {
            Scoring::Opponents | Scoring::All => tiles.pips(),
            Scoring::Batida => {
                self.finishes.0.map(u16::from).into_iter().fold(BLOCK_POINTS, u16::max)
            }
            Scoring::Fives => {
                let highest_count = End::ALL.len() * 2 * usize::from(self.tiles.highest());
                nearest_five(tiles.pips()) + (tiles.len() * highest_count) as u16
            }
        }
    }
}
