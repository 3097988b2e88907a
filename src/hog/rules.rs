//! What one turn scores.

use super::Error;
use crate::random::Random;

pub type Score = u64;

pub const SIDES: u8 = 6;
pub const MOST_DICE: u8 = 10;
/// The most that dice score in a turn.
pub const MOST_POINTS: usize = (MOST_DICE * SIDES) as usize;
/// The highest goal of any game. Counting a score's factors takes time.
pub const HIGHEST_SCORE: Score = 1_000_000_000;
/// The face that spoils a turn, and what that turn then scores.
pub const SAD_FACE: Score = 1;
pub const SAD_POINTS: Score = 1;
/// A named rule's points depend on each score only below this, that is on its last two digits.
pub const SCORE_CYCLE: Score = 100;

/// How many dice a player rolls: 0 to 10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct DiceCount(pub(super) u8);

impl DiceCount {
    pub fn new(dice: i64) -> Result<Self, Error> {
        Self::at_least(0, dice)
    }

    pub fn at_least(fewest: u8, dice: i64) -> Result<Self, Error> {
        match u8::try_from(dice) {
            Ok(dice) if (fewest..=MOST_DICE).contains(&dice) => Ok(Self(dice)),
            _ => Err(Error::ImpossibleDiceCount { dice, fewest, most: MOST_DICE }),
        }
    }

    pub fn get(self) -> usize {
        self.0.into()
    }
}

/// What a six-sided die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(u8);

impl Face {
    pub const LOWEST: Self = Self(1);

    pub fn new(face: i64) -> Result<Self, Error> {
        match u8::try_from(face) {
            Ok(face @ 1..=SIDES) => Ok(Self(face)),
            _ => Err(Error::ImpossibleFace { face }),
        }
    }

    pub fn roll(random: &mut Random) -> Self {
        Self(1 + random.below(SIDES.into()) as u8)
    }

    pub fn get(self) -> Score {
        self.0.into()
    }
}

/// Points for a turn with dice: their sum, unless any shows 1.
pub fn sow_sad(faces: impl Iterator<Item = Score> + Clone) -> Score {
    if is_sad(faces.clone()) { SAD_POINTS } else { faces.sum() }
}

pub(super) fn is_sad(mut faces: impl Iterator<Item = Score>) -> bool {
    faces.any(|face| face == SAD_FACE)
}

/// Points for a turn in which the player rolls no dice.
#[inline]
pub fn boar_brawl(player: Score, opponent: Score) -> Score {
    (3 * tens_digit(opponent).abs_diff(player % 10)).max(1)
}

/// Points for a turn with no dice, in the terms before Boar Brawl.
pub fn pig_tail(opponent: Score) -> Score {
    2 * tens_digit(opponent).abs_diff(opponent % 10) + 1
}

/// Points for a turn in which the dice, if any, showed `faces`.
pub fn turn_points(
    faces: impl ExactSizeIterator<Item = Score> + Clone,
    player: Score,
    opponent: Score,
) -> Score {
    points_or(faces, || boar_brawl(player, opponent))
}

/// As [`turn_points`], under any rule for no dice.
pub fn points_or(
    faces: impl ExactSizeIterator<Item = Score> + Clone,
    zero_dice: impl FnOnce() -> Score,
) -> Score {
    if faces.len() == 0 { zero_dice() } else { sow_sad(faces) }
}

pub(super) fn tens_digit(number: Score) -> Score {
    number / 10 % 10
}
