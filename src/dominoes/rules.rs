//! The house rules, and the games that are known by name.

use serde::{Deserialize, Serialize};

use super::{Error, Scoring, TileSet, Tiles};

pub(super) const MOST_PLAYERS: usize = 4;

/// A place at the table, from 0.
pub type Seat = usize;
/// Seats that nobody takes hold no tiles.
pub(super) type Hands = [TileSet; MOST_PLAYERS];

/// How many play: 2 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Players(u8);

impl Players {
    pub fn new(players: i64) -> Result<Self, Error> {
        match usize::try_from(players) {
            Ok(2..=MOST_PLAYERS) => Ok(Self(players as u8)),
            _ => Err(Error::ImpossiblePlayers { players }),
        }
    }

    #[inline]
    pub fn get(self) -> usize {
        self.0.into()
    }

    pub fn seat(self, seat: i64) -> Result<Seat, Error> {
        let taken = usize::try_from(seat).ok().filter(|&seat| seat < self.get());
        taken.ok_or(Error::NoSuchSeat { seat, last: self.get() - 1 })
    }

    #[inline]
    pub fn after(self, seat: Seat) -> Seat {
        if seat + 1 == self.get() { 0 } else { seat + 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    Any,
    /// The highest double must lead, or failing that the heaviest tile.
    HighestDouble,
}

/// Who wins a blocked game: the side with the fewest pips in all, or that of the lightest hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Block {
    #[default]
    Side,
    Player,
}

/// The points for each [`Finish`](super::Finish), in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Finishes(pub [u8; 4]);

impl Finishes {
    pub const MOST_POINTS: u8 = 100;
}

impl Default for Finishes {
    fn default() -> Self {
        Self([1, 2, 3, 4])
    }
}

/// A save in format 1 lacks the options that are marked `default`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub draw: bool,
    pub teams: bool,
    pub opening: Opening,
    pub scoring: Scoring,
    #[serde(default)]
    pub tiles: Tiles,
    #[serde(default)]
    pub hand_size: Option<u8>,
    #[serde(default)]
    pub block: Block,
    #[serde(default)]
    pub spinner: bool,
    #[serde(default)]
    pub finishes: Finishes,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            draw: true,
            teams: false,
            opening: Opening::Any,
            scoring: Scoring::Opponents,
            tiles: Tiles::default(),
            hand_size: None,
            block: Block::default(),
            spinner: false,
            finishes: Finishes::default(),
        }
    }
}

impl Rules {
    pub fn named() -> [(&'static str, Self); 4] {
        let pairs = Self { draw: false, teams: true, ..Self::default() };
        let pernambucano = Self {
            opening: Opening::HighestDouble,
            scoring: Scoring::Batida,
            hand_size: Some(6),
            block: Block::Player,
            ..pairs
        };
        [
            ("assignment", Self::default()),
            ("pernambucano", pernambucano),
            ("all_fives", Self { scoring: Scoring::Fives, spinner: true, ..Self::default() }),
            ("cuban", Self { tiles: Tiles::DoubleNine, hand_size: Some(10), ..pairs }),
        ]
    }

    /// Refuses options that cannot go together.
    pub fn checked(self) -> Result<Self, Error> {
        let (most, most_points) = (self.tiles.count() / 2, Finishes::MOST_POINTS);
        if self.spinner && self.scoring != Scoring::Fives {
            Err(Error::NeedsScoring { option: "spinner", scoring: Scoring::Fives })
        } else if self.finishes != Finishes::default() && self.scoring != Scoring::Batida {
            Err(Error::NeedsScoring { option: "finishes", scoring: Scoring::Batida })
        } else if self.finishes.0.iter().any(|points| !(1..=most_points).contains(points)) {
            Err(Error::ImpossibleFinishes { most: most_points })
        } else if self.hand_size.is_some_and(|size| !(1..=most).contains(&size.into())) {
            Err(Error::ImpossibleHandSize { most })
        } else {
            self.check_deal(Players(if self.teams { 4 } else { 2 })).map(|()| self)
        }
    }

    pub(super) fn check_seats(self, players: Players) -> Result<(), Error> {
        match players.get() {
            players if self.teams && players != 4 => Err(Error::TeamsNeedFour { players }),
            _ => Ok(()),
        }
    }

    /// Whether so many players can sit down and be dealt their hands.
    #[inline]
    pub fn check_deal(self, players: Players) -> Result<(), Error> {
        self.check_seats(players)?;
        let (tiles, needed) = (self.tiles.count(), players.get() * self.dealt(players));
        if needed > tiles { Err(Error::TooFewTiles { tiles, needed }) } else { Ok(()) }
    }

    /// How many tiles each player starts with.
    #[inline]
    pub fn dealt(self, players: Players) -> usize {
        let usual = if self.scoring == Scoring::Fives && players.get() > 2 { 5 } else { 7 };
        self.hand_size.map_or(usual, usize::from)
    }

    #[inline]
    pub fn sides(self, players: Players) -> usize {
        if self.teams { 2 } else { players.get() }
    }

    #[inline]
    pub fn side_of(self, seat: Seat) -> usize {
        if self.teams { seat % 2 } else { seat }
    }
}
