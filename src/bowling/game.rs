//! One bowler's game: the balls so far and the lane that they leave.

use super::{Ball, Error, Lane, Scoring};

const MOST_BALLS: usize = 21;

#[derive(Clone, Copy, Debug)]
pub struct Game {
    balls: [Ball; MOST_BALLS],
    rolled: u8,
    lane: Lane,
    points: u16,
}

impl Game {
    pub fn new(scoring: Scoring) -> Self {
        Self { balls: [Ball::MISS; MOST_BALLS], rolled: 0, lane: Lane::new(scoring), points: 0 }
    }

    pub fn balls(&self) -> &[Ball] {
        &self.balls[..self.rolled.into()]
    }

    pub fn lane(&self) -> Lane {
        self.lane
    }

    #[inline(always)]
    pub fn roll(&mut self, pins: i64) -> Result<(), Error> {
        match Ball::new(pins) {
            Some(ball) => self.deliver(ball),
            None => Err(Error::ImpossiblePins { frame: self.lane.frame(), pins }),
        }
    }

    #[inline(always)]
    pub fn deliver(&mut self, ball: Ball) -> Result<(), Error> {
        let step = self.lane.roll(ball)?;
        self.balls[usize::from(self.rolled)] = ball;
        self.rolled += 1;
        self.lane = step.lane;
        self.points += u16::from(step.points);
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), Error> {
        let (_, kept) = self.balls().split_last().ok_or(Error::NothingToUndo)?;
        let mut earlier = Self::new(self.lane.scoring());
        kept.iter().try_for_each(|&ball| earlier.deliver(ball))?;
        *self = earlier;
        Ok(())
    }

    pub fn score(&self) -> Result<u16, Error> {
        if self.lane.is_over() {
            Ok(self.points)
        } else {
            Err(Error::GameNotOver { frame: self.lane.frame() })
        }
    }

    /// The score if every ball from now on takes all that stands.
    pub fn max_possible(&self) -> u16 {
        let mut best = *self;
        while best.roll(best.lane.pins_standing().into()).is_ok() {}
        best.points
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.lane == other.lane && self.balls() == other.balls()
    }
}
