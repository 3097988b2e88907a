//! Dominoes with a double-six set, for 2 to 4 players.

pub mod assignment;
pub mod bots;
mod deal;
mod error;
mod game;
mod matches;
mod moves;
mod position;
pub mod record;
mod rules;
pub mod simulation;
mod solver;
mod table;
mod tile;
mod view;

pub use deal::Deal;
pub use error::Error;
pub use game::Game;
pub use matches::Match;
pub use moves::{End, Ends, Event, Move, Options};
pub use position::{Position, Setup};
pub use rules::{Opening, Outcome, Players, Rules, Scoring, Seat};
pub use solver::{Solution, solve};
pub use table::Table;
pub use tile::{Halves, Tile, TileSet};
pub use view::View;
