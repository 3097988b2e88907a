//! One player's part of the dynamic programme, for all positions with one sum of scores.
//!
//! Let `happy[n]` be the chance of rolling `n` dice with no 1 and then winning. It is a sixth of
//! the sum of `happy[n - 1]` at 2 to 6 points further on. That takes five terms for each number
//! of dice, where summing over the dice's totals takes up to 41. Rows are indexed by the
//! opponent's score, which a turn leaves alone, so the sums run over adjacent memory.

use std::ops::Range;

use super::{CHOICES, Chances, Solver, TIE};
use crate::hog::rules::{SAD_FACE, SAD_POINTS, SIDES};
use crate::hog::{DiceCount, Strategy};

/// One die looks six sums ahead, so only a few need keeping.
const KEPT_SUMS: usize = 8;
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
    /// By number of dice, then by sum of scores in a ring, then by the opponent's score.
    happy: Vec<Vec<f64>>,
    /// The chance of winning at the current sum, by number of dice and the opponent's score.
    choices: Vec<Vec<f64>>,
    best: Vec<f64>,
    /// Floats, so that the comparison with `best` vectorises.
    best_dice: Vec<f64>,
}

impl<'a> Side<'a> {
    pub fn new(solver: &'a Solver, most_dice: usize) -> Self {
        let goal = solver.goal;
        // Entries past the goal are never written, and there every roll wins.
        let past_goal = |dice: usize| vec![1.0 - SAD_CHANCE[dice]; KEPT_SUMS * goal];
        Self {
            solver,
            happy: (0..=most_dice).map(past_goal).collect(),
            choices: vec![vec![0.0; goal]; CHOICES],
            best: vec![0.0; goal],
            best_dice: vec![0.0; goal],
        }
    }

    pub fn playing(solver: &'a Solver, strategy: &Strategy) -> Self {
        Self::new(solver, strategy.cells().iter().copied().max().map_or(0, DiceCount::get))
    }

    /// The opponent's scores in the positions with this sum.
    fn opponents(&self, sum: usize) -> Range<usize> {
        (sum + 1).saturating_sub(self.solver.goal)..(sum + 1).min(self.solver.goal)
    }

    fn row(&self, sum: usize, opponents: &Range<usize>) -> Range<usize> {
        let start = sum % KEPT_SUMS * self.solver.goal;
        start + opponents.start..start + opponents.end
    }

    fn roll_dice(&mut self, sum: usize, theirs: &Chances) {
        let opponents = self.opponents(sum + 1);
        let row = self.row(sum + 1, &opponents);
        for (chance, opponent) in self.happy[0][row].iter_mut().zip(opponents) {
            *chance = self.solver.after_turn(sum + 1 - opponent, opponent, theirs);
        }
        let opponents = self.opponents(sum);
        let rows: [_; SIDES as usize + 1] =
            std::array::from_fn(|points| self.row(sum + points, &opponents));
        let length = opponents.len();
        for dice in 1..self.happy.len() {
            let (fewer, more) = self.happy.split_at_mut(dice);
            let ahead: [&[f64]; SIDES as usize + 1] =
                std::array::from_fn(|face| &fewer[dice - 1][rows[face].start..][..length]);
            let chances = &mut more[0][rows[0].start..][..length];
            for (at, chance) in chances.iter_mut().enumerate() {
                *chance = one_more_die(|face| ahead[face][at]);
            }
        }
    }

    /// Fills in this sum's chances for a player who keeps to `strategy`.
    pub fn follow(
        &mut self,
        sum: usize,
        strategy: &Strategy,
        ours: &mut Chances,
        theirs: &Chances,
    ) {
        self.roll_dice(sum, theirs);
        let opponents = self.opponents(sum);
        let here = self.row(sum, &opponents);
        let sad = &self.happy[0][self.row(sum + SAD_POINTS as usize, &opponents)];
        for ((opponent, at), sad) in opponents.zip(here).zip(sad) {
            let position = (sum - opponent, opponent);
            ours[position] = match strategy[position].get() {
                0 => self.solver.after_brawl(position, theirs),
                dice => at_most_one(self.happy[dice][at] + SAD_CHANCE[dice] * sad),
            };
        }
    }

    /// Works out the chance of winning with each number of dice, for [`Self::choose_best`].
    pub fn weigh_choices(&mut self, sum: usize, theirs: &Chances) {
        self.roll_dice(sum, theirs);
        let opponents = self.opponents(sum);
        let here = self.row(sum, &opponents);
        let sad = &self.happy[0][self.row(sum + SAD_POINTS as usize, &opponents)];
        for (choice, opponent) in self.choices[0].iter_mut().zip(opponents) {
            *choice = self.solver.after_brawl((sum - opponent, opponent), theirs);
        }
        self.best.copy_from_slice(&self.choices[0]);
        for (dice, choices) in self.choices.iter_mut().enumerate().skip(1) {
            let inputs = self.happy[dice][here.clone()].iter().zip(sad);
            for ((choice, best), (happy, sad)) in choices.iter_mut().zip(&mut self.best).zip(inputs)
            {
                *choice = happy + SAD_CHANCE[dice] * sad;
                *best = if *choice > *best { *choice } else { *best };
            }
        }
    }

    /// Records the fewest dice among the best choices, and their chance.
    pub fn choose_best(&mut self, sum: usize, strategy: &mut Strategy, ours: &mut Chances) {
        let opponents = self.opponents(sum);
        let best = &self.best[..opponents.len()];
        for (dice, choices) in self.choices.iter().enumerate().rev() {
            for ((chosen, choice), best) in self.best_dice.iter_mut().zip(choices).zip(best) {
                *chosen = if *choice >= best - TIE { dice as f64 } else { *chosen };
            }
        }
        for ((opponent, &best), &dice) in opponents.zip(best).zip(&self.best_dice) {
            ours[(sum - opponent, opponent)] = at_most_one(best);
            strategy[(sum - opponent, opponent)] = DiceCount(dice as u8);
        }
    }
}

/// Rounding can lift a sure win just past 1.
#[inline]
fn at_most_one(chance: f64) -> f64 {
    if chance < 1.0 { chance } else { 1.0 }
}
