//! The dice game Hog.

mod bonus;
pub mod course;
mod error;
mod game;
pub mod rules;
pub mod solver;
mod strategy;
pub mod term;
pub mod tournament;
mod zero_dice;

pub use bonus::{Bonus, greatest_common_divisor, num_factors};
pub use error::Error;
pub use game::{Game, Race, Turn};
pub use rules::{DiceCount, Face, Score};
pub use strategy::{Grid, Strategy, positions};
pub use term::Term;
pub use zero_dice::ZeroDice;
