//! The chances of two fixed strategies, one score of the first player at a time.
//!
//! It is the recurrence of [`super::side`]. With no choice to make, a whole row of the first
//! player's positions depends only on higher rows, and the second player's replies only on that
//! row. So every loop runs over adjacent memory, where a sum of scores cuts across the table.

use super::side::{SAD_CHANCE, at_most_one, one_more_die};
use super::{Solver, WinRate};
use crate::hog::Strategy;
use crate::hog::rules::{SAD_POINTS, SIDES};

const REACH: usize = SIDES as usize;
const SAD: usize = SAD_POINTS as usize;

/// `happy` by number of dice and then by a score, as it stands past the goal.
fn past_goal(strategy: &Strategy, width: usize) -> Vec<f64> {
    let rows = SAD_CHANCE[..=strategy.most_dice()].iter();
    rows.flat_map(|sad| std::iter::repeat_n(1.0 - sad, width)).collect()
}

impl Solver {
    pub fn win_rate(&self, a: &Strategy, b: &Strategy) -> WinRate {
        let (goal, width) = (self.goal, self.goal + REACH);
        let landing = &self.landing[..];
        // Each one's chance just after their own turn, by a's score and then b's. `goal` has won.
        let mut after_a = vec![1.0; (goal + 1) * goal];
        let mut after_b = vec![1.0; goal + 1];
        // For a, `happy` at this score and the next six; for b, at all its scores.
        let mut happy_a: [Vec<f64>; REACH + 1] = std::array::from_fn(|_| past_goal(a, goal));
        let mut happy_b = past_goal(b, width);
        for score in (0..goal).rev() {
            happy_a.rotate_right(1);
            let [here, ahead @ ..] = &mut happy_a;
            ahead[0][..goal].copy_from_slice(&after_a[landing[score + 1] * goal..][..goal]);
            roll_one_more(&mut here[goal..], |face| &ahead[face - 1]);
            let choices = &a.cells()[score * goal..][..goal];
            for (other, (after, dice)) in after_b.iter_mut().zip(choices).enumerate() {
                *after = 1.0
                    - match dice.get() {
                        0 => after_a[landing[self.without_dice((score, other))] * goal + other],
                        dice => {
                            here[dice * goal + other] + SAD_CHANCE[dice] * ahead[SAD - 1][other]
                        }
                    };
            }

            for (happy, &landed) in happy_b[..goal].iter_mut().zip(landing) {
                *happy = after_b[landed];
            }
            for dice in 1..happy_b.len() / width {
                let (fewer, more) = happy_b[(dice - 1) * width..].split_at_mut(width);
                roll_one_more(&mut more[..goal], |face| &fewer[face..]);
            }
            for (other, after) in after_a[score * goal..][..goal].iter_mut().enumerate() {
                *after = 1.0
                    - match b[(other, score)].get() {
                        0 => after_b[landing[self.without_dice((other, score))]],
                        dice => {
                            happy_b[dice * width + other] + SAD_CHANCE[dice] * happy_b[other + SAD]
                        }
                    };
            }
        }
        let [first, second] = [1.0 - after_b[0], after_a[0]].map(|it| at_most_one(it).max(0.0));
        WinRate { first, second }
    }
}

/// Fills `happy` from the entries for one die fewer, as they stand after each face.
#[inline]
fn roll_one_more<'a>(happy: &mut [f64], after_face: impl Fn(usize) -> &'a [f64]) {
    let rows: [&[f64]; REACH] = std::array::from_fn(|face| &after_face(face + 1)[..happy.len()]);
    for (at, chance) in happy.iter_mut().enumerate() {
        *chance = one_more_die(|face| rows[face - 1][at]);
    }
}
