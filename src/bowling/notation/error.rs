use serde::Serialize;

use crate::bowling::Error;

/// Why some text is no game, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct NotationError {
    #[serde(flatten)]
    pub cause: Cause,
    /// In characters from 0, within the line or the cell.
    pub position: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Cause {
    NoThrows,
    LineTooLong {
        limit: usize,
    },
    UnknownMark {
        frame: u8,
        mark: char,
    },
    SpareOnFirstBall {
        frame: u8,
    },
    StrikeOnSecondBall {
        frame: u8,
    },
    FrameWithOneBall {
        frame: u8,
    },
    FrameTooLong {
        frame: u8,
    },
    EmptyFrame {
        frame: u8,
    },
    EmptyBox {
        frame: u8,
    },
    BoxWithManyBalls {
        frame: u8,
    },
    AmbiguousTen {
        frame: u8,
        as_strike: String,
        as_one_and_miss: String,
    },
    #[serde(untagged)]
    Rule(Error),
}

impl Cause {
    pub(super) fn at(self, position: usize) -> NotationError {
        NotationError { cause: self, position }
    }
}
