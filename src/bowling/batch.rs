//! Scoring many games fast. The rules are not written again here: [`Lane::roll`] is tabulated
//! for every state and ball, so that a ball costs one look-up, one addition and no branch.

use std::ops::Range;
use std::sync::OnceLock;

use super::{Ball, Error, Game, Lane, Scoring};

/// A column for −1 and for each byte, so that a `u8` needs no range check. The last is refused.
const COLUMNS: usize = 257;
const STATES: usize = 256;
const REFUSED: u8 = 0;
const OVER: u8 = 1;
const PADDED: u8 = 2;
const START: u8 = 3;
const PADDING: [i64; 2] = [-1, 0];
/// Games stepped side by side, so that one's look-up does not wait for another's.
const ABREAST: usize = 8;

/// What each ball adds to a [`Progress`]: by ball and then by state, which keeps the entries of legal
/// balls together in the cache.
pub struct Scorer(Box<[u32; COLUMNS * STATES]>);

/// A game part-way through: its state in the low byte, and its points in the high half. The byte
/// between them takes the carries.
#[derive(Clone, Copy)]
pub struct Progress(u32);

impl Progress {
    pub const START: Self = Self(START as u32);

    fn change(from: u8, to: u8, points: u8) -> u32 {
        u32::from(points) << 16 | u32::from(to.wrapping_sub(from))
    }

    #[inline]
    fn state(self) -> u8 {
        self.0 as u8
    }

    /// The score, if the balls were exactly one legal game.
    #[inline]
    pub fn score(self) -> Option<u16> {
        self.score_with_padding().filter(|_| self.state() == OVER)
    }

    #[inline]
    fn score_with_padding(self) -> Option<u16> {
        matches!(self.state(), OVER | PADDED).then_some((self.0 >> 16) as u16)
    }
}

#[inline]
fn slot(state: u8, pins: i64) -> usize {
    let column = (pins as u64).wrapping_add(1).min(COLUMNS as u64 - 1) as usize;
    column * STATES + usize::from(state)
}

impl Scorer {
    pub fn of(scoring: Scoring) -> &'static Self {
        static SCORERS: [OnceLock<Scorer>; 2] = [const { OnceLock::new() }; 2];
        SCORERS[scoring as usize].get_or_init(|| Self::tabulate(scoring))
    }

    fn tabulate(scoring: Scoring) -> Self {
        let refuse = |slot: usize| Progress::change(slot as u8, REFUSED, 0);
        let mut table: Vec<u32> = (0..COLUMNS * STATES).map(refuse).collect();
        let mut allow =
            |from, pins, to, points| table[slot(from, pins)] = Progress::change(from, to, points);
        for pins in PADDING {
            allow(OVER, pins, PADDED, 0);
            allow(PADDED, pins, PADDED, 0);
        }
        let state = |index| u8::try_from(usize::from(START) + index).expect("lanes fit in a byte");
        let mut lanes = vec![Lane::new(scoring)];
        let mut done = 0;
        while let Some(&lane) = lanes.get(done) {
            for ball in Ball::all() {
                let Ok(step) = lane.roll(ball) else { continue };
                let index = lanes.iter().position(|&seen| seen == step.lane).unwrap_or_else(|| {
                    lanes.push(step.lane);
                    lanes.len() - 1
                });
                let next = if step.lane.is_over() { OVER } else { state(index) };
                allow(state(done), ball.pins().into(), next, step.points);
            }
            done += 1;
        }
        Self(table.try_into().expect("the table has its full size"))
    }

    #[inline]
    pub fn roll(&self, progress: Progress, pins: i64) -> Progress {
        Progress(progress.0 + self.0[slot(progress.state(), pins)])
    }

    /// Scores rows that may be padded with 0 or −1, and adds to `scores`. `None` marks a row that
    /// is no finished game. Returns whether all were.
    #[inline]
    pub fn score_rows(
        &self,
        rows: Range<usize>,
        width: usize,
        cell: impl Fn(usize, usize) -> i64,
        scores: &mut Vec<Option<u16>>,
    ) -> bool {
        let (mut row, mut all_scored) = (rows.start, true);
        while row + ABREAST <= rows.end {
            let block = self.score_block::<ABREAST>(row, width, &cell);
            all_scored &= !block.contains(&None);
            scores.extend(block);
            row += ABREAST;
        }
        for row in row..rows.end {
            let [score] = self.score_block(row, width, &cell);
            all_scored &= score.is_some();
            scores.push(score);
        }
        all_scored
    }

    #[inline]
    fn score_block<const ROWS: usize>(
        &self,
        first_row: usize,
        width: usize,
        cell: impl Fn(usize, usize) -> i64,
    ) -> [Option<u16>; ROWS] {
        let mut lanes = [Progress::START; ROWS];
        for ball in 0..width {
            for (offset, progress) in lanes.iter_mut().enumerate() {
                *progress = self.roll(*progress, cell(first_row + offset, ball));
            }
        }
        lanes.map(Progress::score_with_padding)
    }
}

/// Scores one padded row ball by ball, which also says what is wrong with it.
pub fn score_row(scoring: Scoring, row: impl IntoIterator<Item = i64>) -> Result<u16, Error> {
    let mut game = Game::new(scoring);
    for pins in row {
        if !(game.lane().is_over() && PADDING.contains(&pins)) {
            game.roll(pins)?;
        }
    }
    game.score()
}
