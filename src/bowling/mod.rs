//! Ten-pin bowling.

pub mod batch;
mod distribution;
mod error;
mod frame;
mod game;
pub mod league;
pub mod notation;
mod rules;

pub use distribution::distribution;
pub use error::Error;
pub use frame::Frame;
pub use game::Game;
pub use rules::{Ball, FRAMES, FrameKind, Lane, PINS, SCORES, Scoring};
