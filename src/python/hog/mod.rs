mod course;
mod game;
mod solver;
mod strategy;
mod tabulate;

use pyo3::prelude::*;

use super::convert::{Int, Named, named};
use super::errors::raised_as;
use crate::hog::solver::HIGHEST_GOAL;
use crate::hog::{Bonus, Error, Score};

raised_as!("RuleError": Error, tabulate::StrategyError);

/// Counting a score's factors takes time.
const HIGHEST_SCORE: Score = 1_000_000_000;

#[derive(Clone, Copy, PartialEq)]
struct NamedBonus(Bonus);

named!(
    NamedBonus,
    "bonus",
    Bonus::NAMED.iter().filter_map(|&bonus| Some((bonus.name()?, NamedBonus(bonus))))
);

/// The `bonus` option, which is `None` for no bonus.
type BonusOption = Option<NamedBonus>;
const SUS_FUSS: BonusOption = Some(NamedBonus(Bonus::SUS_FUSS));

fn bonus_rule(option: BonusOption) -> Bonus {
    option.map_or(Bonus::NONE, |named| named.0)
}

fn checked_goal(goal: Int, highest: Score) -> PyResult<Score> {
    if goal.0 < 1 {
        return Err(Error::ImpossibleGoal { goal: goal.0 }.into());
    }
    goal.within("goal", 1..=highest)
}

fn solver_goal(goal: Int) -> PyResult<usize> {
    Ok(checked_goal(goal, HIGHEST_GOAL as u64)? as usize)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<game::HogGame>()?;
    module.add_class::<strategy::Strategy>()?;
    module.add("BONUSES", NamedBonus::names())?;
    course::register(module)?;
    solver::register(module)
}
