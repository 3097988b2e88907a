//! Dominoes for 2 to 4 players.

pub mod assignment;
pub mod bots;
mod deal;
mod error;
mod game;
mod layout;
mod matches;
mod moves;
mod outcome;
mod position;
pub mod record;
mod rules;
mod scoring;
pub mod simulation;
mod solver;
mod table;
mod tile;
mod tile_set;
mod view;

pub use deal::Deal;
pub use error::Error;
pub use game::Game;
pub use layout::{Cross, Layout, Line};
pub use matches::{Match, Series};
pub use moves::{End, Event, Move, Options};
pub use outcome::{Outcome, Winners};
pub use position::{Position, Setup};
pub use rules::{Block, Finishes, Opening, Players, Rules, Seat};
pub use scoring::{Finish, Scoring};
pub use solver::{Solution, solve};
pub use table::Table;
pub use tile::{Halves, Tile, Tiles};
pub use tile_set::TileSet;
pub use view::View;
