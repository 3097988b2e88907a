//! Exact chances of winning, by dynamic programming over all positions.

mod advice;
mod rate;
mod side;

use std::ops::Range;

use super::rules::{MOST_DICE, MOST_POINTS, SAD_POINTS, SIDES};
use super::strategy::{Position, positions};
use super::{DiceCount, Grid, Score, Strategy, Term};
pub use advice::Advice;
use side::Side;

/// A table takes 8 MB at this goal.
pub const HIGHEST_GOAL: usize = 1000;
/// Choices this close to the best count as equal, so that rounding never changes a table.
const TIE: f64 = 1e-13;
const CHOICES: usize = MOST_DICE as usize + 1;

/// The chance that the player about to roll wins.
pub type Chances = Grid<f64>;

/// The rules for one goal and term, tabulated.
#[derive(Clone, Debug)]
pub struct Solver {
    goal: usize,
    term: Term,
    /// The points for no dice.
    zero_dice: Grid<u16>,
    /// Each total that a turn can reach, after the bonus rule. All that win land on the goal.
    landing: Vec<usize>,
}

/// A strategy that no other beats against its opponent.
#[derive(Clone, Debug)]
pub struct Solution {
    pub strategy: Strategy,
    pub chances: Chances,
    /// `None` when the opponent plays the same strategy.
    opponent_chances: Option<Chances>,
    solver: Solver,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinRate {
    pub first: f64,
    pub second: f64,
}

impl WinRate {
    pub fn mean(self) -> f64 {
        (self.first + self.second) / 2.0
    }
}

/// A position in which a strategy gives away some chance of winning.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub position: Position,
    pub dice: DiceCount,
    pub best_dice: DiceCount,
    pub loss: f64,
}

impl Solver {
    pub fn new(goal: usize, term: Term) -> Self {
        let zero_dice = term.zero_dice.table(goal);
        let land = |total| term.bonus.apply(total as Score).min(goal as Score) as usize;
        // No turn ends on 0, so the bonus rule is not asked about it.
        let mut landing = Vec::from_iter([0].into_iter().chain((1..goal).map(land)));
        landing.resize(goal + goal.max(MOST_POINTS), goal);
        Self { goal, term, zero_dice, landing }
    }

    pub fn goal(&self) -> usize {
        self.goal
    }

    /// Every turn scores, so a position depends only on those with a higher sum of scores.
    fn sums(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..2 * self.goal - 1).rev()
    }

    /// The opponent's scores in the positions with this sum.
    fn opponents(&self, sum: usize) -> Range<usize> {
        (sum + 1).saturating_sub(self.goal)..(sum + 1).min(self.goal)
    }

    #[inline]
    fn positions(&self, sum: usize) -> impl Iterator<Item = Position> + use<> {
        self.opponents(sum).map(move |opponent| (sum - opponent, opponent))
    }

    /// The chance of winning for a player whose points bring them to `total`.
    #[inline]
    fn after_turn(&self, total: usize, opponent: usize, opponent_chances: &Chances) -> f64 {
        match self.landing[total] {
            score if score >= self.goal => 1.0,
            score => 1.0 - opponent_chances[(opponent, score)],
        }
    }

    /// The player's total after rolling no dice, before the bonus rule.
    #[inline]
    fn without_dice(&self, position: Position) -> usize {
        position.0 + usize::from(self.zero_dice[position])
    }

    #[inline]
    fn after_zero_dice(&self, position: Position, opponent_chances: &Chances) -> f64 {
        self.after_turn(self.without_dice(position), position.1, opponent_chances)
    }

    pub fn optimal(&self) -> Solution {
        let mut strategy = Strategy::filled(self.goal, DiceCount::default());
        let (mut side, mut chances) = (Side::choosing(self), self.blank());
        for sum in self.sums() {
            side.descend(sum, &chances);
            for position in self.positions(sum) {
                (strategy[position], chances[position]) = side.best(position, &chances);
            }
        }
        Solution { strategy, chances, opponent_chances: None, solver: self.clone() }
    }

    pub fn best_response(&self, opponent: &Strategy) -> Solution {
        let mut strategy = Strategy::filled(self.goal, DiceCount::default());
        let (mut ours, mut chances) = (Side::choosing(self), self.blank());
        let (mut theirs, mut their_chances) = (Side::playing(self, opponent), self.blank());
        for sum in self.sums() {
            ours.descend(sum, &their_chances);
            theirs.descend(sum, &chances);
            for position in self.positions(sum) {
                (strategy[position], chances[position]) = ours.best(position, &their_chances);
                their_chances[position] = theirs.chance(position, opponent[position], &chances);
            }
        }
        Solution { strategy, chances, opponent_chances: Some(their_chances), solver: self.clone() }
    }

    fn blank(&self) -> Chances {
        Chances::filled(self.goal, 0.0)
    }
}

impl Solution {
    pub fn term(&self) -> &Term {
        &self.solver.term
    }

    /// The chance of winning for each number of dice, with the best play afterwards.
    pub fn choices(&self, position @ (score, opponent): Position) -> [f64; CHOICES] {
        let theirs = self.opponent_chances.as_ref().unwrap_or(&self.chances);
        let mut happy: [f64; MOST_POINTS + 1] =
            std::array::from_fn(|points| self.solver.after_turn(score + points, opponent, theirs));
        let sad = happy[SAD_POINTS as usize];
        let mut choices = [self.solver.after_zero_dice(position, theirs); CHOICES];
        for (dice, choice) in choices.iter_mut().enumerate().skip(1) {
            for points in 0..=MOST_POINTS - dice * usize::from(SIDES) {
                happy[points] = side::one_more_die(|face| happy[points + face]);
            }
            *choice = (happy[0] + side::SAD_CHANCE[dice] * sad).min(1.0);
        }
        choices
    }

    /// Where `strategy` gives away most, worst first, among the scores that a player can hold.
    pub fn mistakes(&self, strategy: &Strategy) -> Vec<Mistake> {
        let goal = self.solver.goal;
        let held: Vec<bool> = (0..goal).map(|score| self.solver.landing.contains(&score)).collect();
        let mut mistakes: Vec<Mistake> = positions(goal)
            .filter(|&(score, opponent)| held[score] && held[opponent])
            .filter_map(|position| self.mistake(strategy, position))
            .collect();
        mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        mistakes
    }

    fn mistake(&self, strategy: &Strategy, position: Position) -> Option<Mistake> {
        let (dice, best_dice) = (strategy[position], self.strategy[position]);
        let choices = self.choices(position);
        let loss = choices[best_dice.get()] - choices[dice.get()];
        (loss > TIE).then_some(Mistake { position, dice, best_dice, loss })
    }
}
