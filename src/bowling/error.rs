use serde::Serialize;

/// What the rules of bowling forbid. Frames count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Error {
    ImpossiblePins { frame: u8, pins: i64 },
    TooManyPins { frame: u8, pins: u8, standing: u8 },
    NoBallsLeft { frame: u8 },
    GameNotOver { frame: u8 },
    NothingToUndo,
}
