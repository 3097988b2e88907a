use serde::Serialize;

use super::{End, Halves, Scoring, Seat, Tile};

/// What the rules of dominoes forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Error {
    ImpossiblePlayers {
        players: i64,
    },
    TeamsNeedFour {
        players: usize,
    },
    NeedsScoring {
        option: &'static str,
        scoring: Scoring,
    },
    ImpossibleFinishes {
        most: u8,
    },
    ImpossibleHandSize {
        most: usize,
    },
    ImpossibleEffort,
    ImpossibleTile {
        tile: [i64; 2],
        highest: u8,
    },
    RepeatedTile {
        tile: Tile,
    },
    EmptyHand {
        seat: Seat,
    },
    TooFewTiles {
        tiles: usize,
        needed: usize,
    },
    NoSuchSeat {
        seat: i64,
        last: Seat,
    },
    NotInHand {
        tile: Tile,
        seat: Seat,
    },
    FitsNeitherEnd {
        tile: Tile,
        left: u8,
        right: u8,
    },
    WrongEnd {
        tile: Tile,
        end: End,
        number: u8,
    },
    FitsNoEnd {
        tile: Tile,
    },
    ClosedEnd {
        end: End,
    },
    MustLead {
        tile: Tile,
    },
    BrokenTable {
        tile: Halves,
        next_tile: Halves,
    },
    NotToPlay {
        seat: Seat,
    },
    NotTwoSides {
        sides: usize,
    },
    ImpossibleTarget {
        target: i64,
        highest: i64,
    },
    IllegalAction {
        #[serde(skip_serializing_if = "Option::is_none")]
        game: Option<usize>,
        action: i64,
    },
    NotDealt,
    GameOver,
    GameInProgress,
    MatchOver,
    NothingToUndo,
}
