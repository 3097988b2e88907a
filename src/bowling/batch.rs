//! Scoring many games fast. The rules are not written again here: [`Lane::roll`] is tabulated
//! for every state and ball, so that a ball costs one look-up and no branch.

use std::sync::OnceLock;

use super::{Ball, Error, Game, Lane, PINS, Scoring};

/// A state's row has a column for −1, one for each pin count, and one for any other number.
const ROW: usize = 16;
const TABLE: usize = 256 * ROW;
const REFUSED: usize = 0;
const OVER: usize = ROW;
const PADDED: usize = 2 * ROW;
const START: usize = 3 * ROW;
/// Games stepped side by side, so that one's look-up does not wait for another's.
const ABREAST: usize = 4;

/// Each entry holds the next state's row in its low half and the ball's points in its high half.
pub struct Scorer([u32; TABLE]);

/// A game part-way through a [`Scorer`], packed like its entries.
#[derive(Clone, Copy)]
pub struct Tally(u32);

impl Tally {
    pub const START: Self = Self(START as u32);

    fn row(self) -> usize {
        self.0 as usize % TABLE
    }

    /// The score, if the balls were exactly one legal game.
    #[inline]
    pub fn score(self) -> Option<u16> {
        (self.row() == OVER).then_some((self.0 >> 16) as u16)
    }

    fn score_with_padding(self) -> Option<u16> {
        matches!(self.row(), OVER | PADDED).then_some((self.0 >> 16) as u16)
    }
}

#[inline]
fn column(pins: i64) -> usize {
    (pins as u64).wrapping_add(1).min(u64::from(PINS) + 2) as usize
}

fn is_padding(pins: i64) -> bool {
    matches!(pins, -1 | 0)
}

impl Scorer {
    pub fn of(scoring: Scoring) -> &'static Self {
        static SCORERS: [OnceLock<Scorer>; 2] = [const { OnceLock::new() }; 2];
        SCORERS[scoring as usize].get_or_init(|| Self::tabulate(scoring))
    }

    fn tabulate(scoring: Scoring) -> Self {
        let mut table = [REFUSED as u32; TABLE];
        for pins in (-1..=PINS.into()).filter(|&pins| is_padding(pins)) {
            table[OVER + column(pins)] = PADDED as u32;
            table[PADDED + column(pins)] = PADDED as u32;
        }
        let mut lanes = vec![Lane::new(scoring)];
        let mut done = 0;
        while let Some(&lane) = lanes.get(done) {
            for ball in Ball::all() {
                let Ok(step) = lane.roll(ball) else { continue };
                let next = if step.lane.is_over() {
                    OVER
                } else {
                    let known = lanes.iter().position(|&seen| seen == step.lane);
                    START
                        + ROW
                            * known.unwrap_or_else(|| {
                                lanes.push(step.lane);
                                lanes.len() - 1
                            })
                };
                table[START + ROW * done + column(ball.pins().into())] =
                    next as u32 | u32::from(step.points) << 16;
            }
            done += 1;
        }
        Self(table)
    }

    #[inline]
    pub fn roll(&self, tally: Tally, pins: i64) -> Tally {
        let entry = self.0[(tally.0 as usize + column(pins)) % TABLE];
        Tally((tally.0 & 0xffff_0000) + entry)
    }

    /// Scores rows that may be padded with 0 or −1. `None` marks one that is no finished game.
    #[inline]
    pub fn score_rows(
        &self,
        scores: &mut [Option<u16>],
        width: usize,
        cell: impl Fn(usize, usize) -> i64,
    ) {
        let last_row = scores.len().saturating_sub(1);
        for (block, scores) in scores.chunks_mut(ABREAST).enumerate() {
            let rows: [usize; ABREAST] =
                std::array::from_fn(|offset| (block * ABREAST + offset).min(last_row));
            let mut tallies = [Tally::START; ABREAST];
            for ball in 0..width {
                for (tally, &row) in tallies.iter_mut().zip(&rows) {
                    *tally = self.roll(*tally, cell(row, ball));
                }
            }
            for (score, tally) in scores.iter_mut().zip(tallies) {
                *score = tally.score_with_padding();
            }
        }
    }
}

/// Scores one padded row ball by ball, which also says what is wrong with it.
pub fn score_row(scoring: Scoring, row: impl IntoIterator<Item = i64>) -> Result<u16, Error> {
    let mut game = Game::new(scoring);
    for pins in row {
        if !(game.lane().is_over() && is_padding(pins)) {
            game.roll(pins)?;
        }
    }
    game.score()
}
