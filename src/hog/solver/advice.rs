//! Which of a strategy's mistakes matter.
//!
//! Change a strategy into the best response one turn at a time, from the last turn back. Each
//! change gains what that choice gave away, as often as the strategy meets the position. So the
//! costs add up to the whole gap between the two.

use super::{CHOICES, Chances, Mistake, Solver};
use crate::hog::Strategy;
use crate::hog::rules::{MOST_POINTS, SAD_FACE, SAD_POINTS, SIDES};
use crate::hog::strategy::{Position, positions};

#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub mistake: Mistake,
    /// The chance of meeting the position, as the mean of both seats.
    pub reach: f64,
}

impl Advice {
    pub fn cost(&self) -> f64 {
        self.reach * self.mistake.loss
    }
}

/// The points that each number of dice can score, with their chances.
fn outcomes() -> [Vec<(usize, f64)>; CHOICES] {
    let mut happy = [0.0; MOST_POINTS + 1];
    happy[0] = 1.0;
    std::array::from_fn(|dice| {
        let sad = (SAD_POINTS as usize, super::side::SAD_CHANCE[dice]);
        let all = happy.into_iter().enumerate().chain([sad]);
        happy = std::array::from_fn(|points| {
            let faces = SAD_FACE as usize + 1..=points.min(SIDES.into());
            faces.map(|face| happy[points - face]).sum::<f64>() / f64::from(SIDES)
        });
        all.filter(|&(_, chance)| chance > 0.0).collect()
    })
}

impl Solver {
    /// The mistakes that `strategy` can meet against `opponent`, costliest first.
    pub fn advice(&self, strategy: &Strategy, opponent: &Strategy) -> Vec<Advice> {
        let (best, reach) = (self.best_response(opponent), self.reach([strategy, opponent]));
        let mut advice: Vec<Advice> = positions(self.goal)
            .filter(|&position| reach[position] > 0.0)
            .filter_map(|position| best.mistake(strategy, position))
            .map(|mistake| Advice { mistake, reach: reach[mistake.position] })
            .collect();
        advice.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        advice
    }

    /// The chance that the first of `players` has to roll in each position, if a coin says who opens.
    fn reach(&self, players: [&Strategy; 2]) -> Chances {
        let outcomes = outcomes();
        let mut reach = [self.blank(), self.blank()];
        reach.iter_mut().for_each(|reach| reach[(0, 0)] = 0.5);
        let in_order = self.sums().rev().flat_map(|sum| self.positions(sum));
        for position @ (score, opponent) in in_order {
            for (player, strategy) in players.into_iter().enumerate() {
                let here = reach[player][position];
                let mut arrive = |total: usize, chance: f64| {
                    let next: Position = (opponent, self.landing[total]);
                    if next.1 < self.goal {
                        reach[1 - player][next] += here * chance;
                    }
                };
                match strategy[position].get() {
                    0 => arrive(self.without_dice(position), 1.0),
                    dice => {
                        for &(points, chance) in &outcomes[dice] {
                            arrive(score + points, chance);
                        }
                    }
                }
            }
        }
        let [first, _] = reach;
        first
    }
}
