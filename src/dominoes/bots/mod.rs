//! The built-in players. A new one is a variant here, a name, and an arm in [`Bot::choose`].

mod expert;
mod hidden;

use super::{End, Move, Options, Tile, View};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Random,
    Heaviest,
    DoublesFirst,
    Expert,
}

impl Bot {
    /// Weakest first.
    pub const NAMED: &[(&str, Self)] = &[
        ("random", Self::Random),
        ("heaviest", Self::Heaviest),
        ("doubles_first", Self::DoublesFirst),
        ("expert", Self::Expert),
    ];

    /// Picks one of `options`, which must not be empty. Only a bot that needs `view` pays for it.
    #[inline(always)]
    pub fn choose(
        self,
        options: Options,
        view: impl FnOnce() -> View,
        random: &mut Random,
    ) -> Move {
        match self {
            Self::Random => any_move(options, random),
            Self::Heaviest => best_tile(options, Tile::weight),
            Self::DoublesFirst => best_tile(options, Tile::rank),
            Self::Expert => options.only().unwrap_or_else(|| expert::choose(&view(), random)),
        }
    }

    /// About as many games as it plays in a few milliseconds.
    pub fn games_per_job(self) -> u64 {
        if self == Self::Expert { 1 } else { 2048 }
    }
}

/// Evenly among the playable tiles, then among that tile's ends.
#[inline]
fn any_move(options: Options, random: &mut Random) -> Move {
    let draw = random.below(2 * options.tiles().len());
    let tile = options.tiles().nth(draw / 2);
    let goes_right =
        !options.left.contains(tile) | (options.right.contains(tile) & (draw % 2 == 1));
    Move { tile, end: if goes_right { End::Right } else { End::Left } }
}

#[inline]
fn best_tile<K: Ord>(options: Options, key: impl Fn(Tile) -> K) -> Move {
    options.leftmost(options.tiles().iter().max_by_key(|&tile| key(tile)).unwrap_or_default())
}
