//! One player's part of the dynamic programme, for all positions with one sum of scores.
//!
//! Let `happy[n]` be the chance of rolling `n` dice with no 1 and then winning. It is a sixth of
//! the sum of `happy[n - 1]` at 2 to 6 points further on. That takes five terms for each number
//! of dice, where summing over the dice's totals takes up to 41. All positions with one sum are
//! done in a single loop over adjacent memory, which vectorises.

use super::{CHOICES, Chances, Solver, TIE};
use crate::hog::rules::{SAD_FACE, SAD_POINTS, SIDES};
use crate::hog::strategy::Position;
use crate::hog::{DiceCount, Strategy};

const FACE_CHANCE: f64 = 1.0 / SIDES as f64;

/// The chance of at least one 1, by number of dice.
pub(super) const SAD_CHANCE: [f64; CHOICES] = {
    let mut chances = [0.0; CHOICES];
    let mut dice = 1;
    while dice < CHOICES {
        chances[dice] = 1.0 - (1.0 - chances[dice - 1]) * (1.0 - FACE_CHANCE);
        dice += 1;
    }
    chances
};

#[inline]
pub(super) fn one_more_die(after_face: impl Fn(usize) -> f64) -> f64 {
    (SAD_FACE as usize + 1..SIDES as usize + 1).map(after_face).sum::<f64>() * FACE_CHANCE
}

pub(super) struct Side<'a> {
    solver: &'a Solver,
    /// One more than the most dice that this player ever rolls.
    choices: usize,
    /// By how far the sum of scores is past the current one, then by the opponent's score, then by
    /// number of dice. One die looks only six sums ahead.
    happy: [Vec<f64>; SIDES as usize + 1],
}

impl<'a> Side<'a> {
    pub fn choosing(solver: &'a Solver) -> Self {
        Self::new(solver, CHOICES)
    }

    pub fn playing(solver: &'a Solver, strategy: &Strategy) -> Self {
        Self::new(solver, 1 + strategy.most_dice())
    }

    fn new(solver: &'a Solver, choices: usize) -> Self {
        // Entries past the goal are never written, and there every roll wins.
        let past_goal = SAD_CHANCE.map(|sad| 1.0 - sad)[..choices].repeat(solver.goal);
        Self { solver, choices, happy: std::array::from_fn(|_| past_goal.clone()) }
    }

    /// Moves on to the next sum down. `theirs` must be known for all higher sums.
    pub fn descend(&mut self, sum: usize, theirs: &Chances) {
        self.happy.rotate_right(1);
        for (total, opponent) in self.solver.positions(sum + 1) {
            self.happy[1][opponent * self.choices] =
                self.solver.after_turn(total, opponent, theirs);
        }
        // Each entry comes from those just before it in the rows ahead. That spoils the entries
        // for no dice, which the next call fills in before they are read.
        let opponents = self.solver.opponents(sum);
        let (start, length) = (opponents.start * self.choices, opponents.len() * self.choices - 1);
        let [here, ahead @ ..] = &mut self.happy;
        let ahead = ahead.each_ref().map(|row| &row[start..][..length]);
        for (at, chance) in here[start + 1..][..length].iter_mut().enumerate() {
            *chance = one_more_die(|face| ahead[face - 1][at]);
        }
    }

    /// The chance of winning with `dice`, in a position of the current sum.
    #[inline]
    pub fn chance(&self, position: Position, dice: DiceCount, theirs: &Chances) -> f64 {
        let at = position.1 * self.choices;
        match dice.get() {
            0 => self.solver.after_zero_dice(position, theirs),
            dice => at_most_one(self.happy[0][at + dice] + SAD_CHANCE[dice] * self.sad(at)),
        }
    }

    /// The fewest dice among the best choices, and their chance.
    #[inline]
    pub fn best(&self, position: Position, theirs: &Chances) -> (DiceCount, f64) {
        let at = position.1 * CHOICES;
        let (happy, sad) = (&self.happy[0][at..][..CHOICES], self.sad(at));
        let mut chances: [f64; CHOICES] =
            std::array::from_fn(|dice| happy[dice] + SAD_CHANCE[dice] * sad);
        chances[0] = self.solver.after_zero_dice(position, theirs);
        let best =
            chances.into_iter().rev().fold(0.0, |best, it| if it > best { it } else { best });
        // A mask and not a search, because the processor cannot guess where a search would end.
        let is_best = |dice: usize| u16::from(chances[dice] >= best - TIE) << dice;
        let mask: u16 = (0..CHOICES).map(is_best).sum();
        (DiceCount(mask.trailing_zeros() as u8), at_most_one(best))
    }

    #[inline]
    fn sad(&self, at: usize) -> f64 {
        self.happy[SAD_POINTS as usize][at]
    }
}

/// Rounding can lift a sure win just past 1.
#[inline]
pub(super) fn at_most_one(chance: f64) -> f64 {
    if chance < 1.0 { chance } else { 1.0 }
}
