//! Games as text: writing our own notation, and reading what people write.

mod boxes;
mod error;
mod line;
mod tokens;

pub use boxes::parse_boxes;
pub use error::{Cause, NotationError};
pub use line::{parse, parse_frames};

use super::{Ball, Game, Lane};

/// The game with a space between frames, as in `X 7/ 9- F8`.
pub fn write(game: &Game) -> String {
    let frames: Vec<String> = game.frames().into_iter().map(|frame| frame.marks).collect();
    frames.join(" ")
}

pub(super) fn mark(lane: Lane, ball: Ball) -> char {
    match ball.pins() {
        _ if ball.is_foul() => 'F',
        0 => '-',
        pins if pins < lane.pins_standing() => char::from(b'0' + pins),
        _ if lane.is_fresh_rack() => 'X',
        _ => '/',
    }
}
