//! The rules, as one step from the state of the lane before a ball to its state after.

use super::Error;

pub const PINS: u8 = 10;
pub const FRAMES: u8 = 10;
/// How many scores there are: 0 to 300.
pub const SCORES: usize = 301;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scoring {
    #[default]
    Traditional,
    /// World Bowling's system, in which a frame's score is known as soon as it ends.
    CurrentFrame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameKind {
    Strike,
    Spare,
    Open,
}

/// What a frame earns beyond its pins.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reward {
    pub bonus_balls: u8,
    pub points: u8,
}

impl Scoring {
    #[inline]
    pub(super) fn reward(self, kind: FrameKind, first_ball: u8) -> Reward {
        let (bonus_balls, points) = match (self, kind) {
            (_, FrameKind::Open) => (0, 0),
            (Self::Traditional, FrameKind::Strike) => (2, 0),
            (Self::Traditional, FrameKind::Spare) => (1, 0),
            (Self::CurrentFrame, FrameKind::Strike) => (0, 20),
            (Self::CurrentFrame, FrameKind::Spare) => (0, first_ball),
        };
        Reward { bonus_balls, points }
    }
}

/// One delivery, of 0 to 10 pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pins: u8,
    foul: bool,
}

impl Ball {
    pub const MISS: Self = Self { pins: 0, foul: false };
    pub const FOUL: Self = Self { pins: 0, foul: true };

    #[inline]
    pub fn new(pins: i64) -> Option<Self> {
        (0..=PINS.into()).contains(&pins).then_some(Self { pins: pins as u8, foul: false })
    }

    /// One ball for each pin count.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=PINS).map(|pins| Self { pins, foul: false })
    }

    pub fn pins(self) -> u8 {
        self.pins
    }

    pub fn is_foul(self) -> bool {
        self.foul
    }
}

/// All that the next ball depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lane {
    scoring: Scoring,
    /// The tenth frame counts as closed while its bonus balls are rolled.
    closed_frames: u8,
    /// The pins that the first ball at this rack took, if it has been rolled.
    first_ball: Option<u8>,
    /// How many frames wait for the next ball, and for the one after it.
    waiting: [u8; 2],
}

/// What one ball did.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub lane: Lane,
    /// What the ball adds to the final score, through every frame that counts it.
    pub points: u8,
    pub closes: Option<FrameKind>,
}

impl Lane {
    pub fn new(scoring: Scoring) -> Self {
        Self { scoring, closed_frames: 0, first_ball: None, waiting: [0, 0] }
    }

    pub fn scoring(self) -> Scoring {
        self.scoring
    }

    #[inline]
    pub fn is_over(self) -> bool {
        self.closed_frames == FRAMES && self.waiting[0] == 0
    }

    /// The frame of the next ball, from 1.
    pub fn frame(self) -> u8 {
        (self.closed_frames + 1).min(FRAMES)
    }

    /// Whether the next ball is the first at its rack, so that all ten would be a strike.
    pub fn is_fresh_rack(self) -> bool {
        self.first_ball.is_none()
    }

    #[inline]
    pub fn pins_standing(self) -> u8 {
        if self.is_over() { 0 } else { PINS - self.first_ball.unwrap_or(0) }
    }

    #[inline]
    pub fn roll(self, ball: Ball) -> Result<Step, Error> {
        let (pins, standing) = (ball.pins, self.pins_standing());
        if self.is_over() {
            return Err(Error::NoBallsLeft { frame: FRAMES });
        }
        if pins > standing {
            return Err(Error::TooManyPins { frame: self.frame(), pins, standing });
        }
        let ends_rack = match (self.is_fresh_rack(), pins == standing) {
            (true, true) => Some(FrameKind::Strike),
            (true, false) => None,
            (false, true) => Some(FrameKind::Spare),
            (false, false) => Some(FrameKind::Open),
        };
        let is_bonus_ball = self.closed_frames == FRAMES;
        let closes = ends_rack.filter(|_| !is_bonus_ball);
        let reward = closes.map_or_else(Reward::default, |kind| {
            self.scoring.reward(kind, self.first_ball.unwrap_or(pins))
        });
        let lane = Self {
            scoring: self.scoring,
            closed_frames: self.closed_frames + u8::from(closes.is_some()),
            first_ball: ends_rack.is_none().then_some(pins),
            waiting: [
                self.waiting[1] + u8::from(reward.bonus_balls >= 1),
                u8::from(reward.bonus_balls == 2),
            ],
        };
        let times_counted = self.waiting[0] + u8::from(!is_bonus_ball);
        Ok(Step { lane, points: pins * times_counted + reward.points, closes })
    }
}
