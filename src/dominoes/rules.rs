//! The house rules, and who wins how much under them.

use serde::{Deserialize, Serialize};

use super::{Error, TileSet};

pub(super) const MOST_PLAYERS: usize = 4;

/// A place at the table, from 0.
pub type Seat = usize;
/// Seats that nobody takes hold no tiles.
pub(super) type Hands = [TileSet; MOST_PLAYERS];

/// How many play: 2 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Whose pips the winning side gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    Opponents,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub draw: bool,
    pub teams: bool,
    pub opening: Opening,
    pub scoring: Scoring,
}

impl Default for Rules {
    fn default() -> Self {
        Self { draw: true, teams: false, opening: Opening::Any, scoring: Scoring::Opponents }
    }
}

impl Rules {
    pub fn check(self, players: Players) -> Result<(), Error> {
        match players.get() {
            players if self.teams && players != 4 => Err(Error::TeamsNeedFour { players }),
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn sides(self, players: Players) -> usize {
        if self.teams { 2 } else { players.get() }
    }

    #[inline]
    pub fn side_of(self, seat: Seat) -> usize {
        if self.teams { seat % 2 } else { seat }
    }

    /// The end of a game in which `gone_out` played a last tile, or else nobody could play.
    #[inline]
    pub(super) fn outcome(self, players: Players, hands: Hands, gone_out: Option<Seat>) -> Outcome {
        let pips = hands.map(TileSet::pips);
        let mut side_pips = [0; MOST_PLAYERS];
        for (seat, pips) in pips.into_iter().enumerate() {
            side_pips[self.side_of(seat)] += pips;
        }
        let fewest = side_pips[..self.sides(players)].iter().copied().min();
        let wins = |side| match gone_out {
            Some(seat) => side == self.side_of(seat),
            None => Some(side_pips[side]) == fewest,
        };
        let mut outcome =
            Outcome { won: [false; MOST_PLAYERS], winning_sides: 0, gone_out, pips, points: 0 };
        for (seat, &held) in pips[..players.get()].iter().enumerate() {
            let won = wins(self.side_of(seat));
            outcome.won[seat] = won;
            outcome.winning_sides += u8::from(won && self.side_of(seat) == seat);
            outcome.points += if won && self.scoring == Scoring::Opponents { 0 } else { held };
        }
        if outcome.is_tie() {
            outcome.points = 0;
        }
        outcome
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// By seat. In a tie, every tied side counts.
    pub won: [bool; MOST_PLAYERS],
    winning_sides: u8,
    /// `None` when the game was blocked.
    pub gone_out: Option<Seat>,
    pub pips: [u16; MOST_PLAYERS],
    pub points: u16,
}

impl Outcome {
    /// A whole win, in parts that divide among any number of tied sides.
    pub const WHOLE_SHARE: u8 = 12;

    #[inline]
    pub fn is_tie(&self) -> bool {
        self.winning_sides > 1
    }

    #[inline]
    pub fn won_outright(&self, seat: Seat) -> bool {
        self.won[seat] && !self.is_tie()
    }

    /// The part of [`Self::WHOLE_SHARE`] that goes to the seat's side.
    #[inline]
    pub fn share(&self, seat: Seat) -> u8 {
        u8::from(self.won[seat]) * (Self::WHOLE_SHARE / self.winning_sides)
    }

    pub fn winners(&self) -> impl Iterator<Item = Seat> {
        (0..MOST_PLAYERS).filter(|&seat| self.won[seat])
    }
}
