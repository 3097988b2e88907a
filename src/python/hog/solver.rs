use pyo3::prelude::*;

use super::strategy::Strategy;
use super::tabulate::tabulate;
use super::{BonusOption, SUS_FUSS, bonus_rule, solver_goal};
use crate::hog::solver::Solver;
use crate::hog::tournament;
use crate::parallel::Workers;
use crate::python::Object;
use crate::python::convert::Int;
use crate::python::package::value;
use crate::python::threads::{check_signals, thread_count};

const MOST_ENTRANTS: u64 = 2000;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(optimal, module)?)?;
    module.add_function(wrap_pyfunction!(best_response, module)?)?;
    module.add_function(wrap_pyfunction!(win_rate, module)?)?;
    module.add_function(wrap_pyfunction!(play_tournament, module)?)
}

/// The solved Strategy that no opponent beats on average. Of equal choices it takes the fewest dice.
///
/// >>> best = optimal()
/// >>> best(0, 0), round(best.win_chance(0, 0), 4)
/// (4, 0.5692)
#[pyfunction]
#[pyo3(
    signature = (*, goal = Int(100), bonus = SUS_FUSS),
    text_signature = "(*, goal=100, bonus='sus_fuss')"
)]
fn optimal(py: Python<'_>, goal: Int, bonus: BonusOption) -> PyResult<Strategy> {
    Ok(Strategy::solve(py, &Solver::new(solver_goal(goal)?, bonus_rule(bonus)), None))
}

/// The solved Strategy that wins most against `opponent`: a number of dice, a function or a table.
#[pyfunction]
#[pyo3(
    signature = (opponent, *, goal = Int(100), bonus = SUS_FUSS),
    text_signature = "(opponent, *, goal=100, bonus='sus_fuss')"
)]
fn best_response(opponent: &Object<'_>, goal: Int, bonus: BonusOption) -> PyResult<Strategy> {
    let goal = solver_goal(goal)?;
    let table = tabulate(opponent, None, goal)?;
    Ok(Strategy::solve(opponent.py(), &Solver::new(goal, bonus_rule(bonus)), Some(table)))
}

/// The exact WinRate of `a` against `b`. Each is a number of dice, a function or a Strategy.
///
/// >>> round(win_rate(5, 6).mean, 4)
/// 0.4915
#[pyfunction]
#[pyo3(
    signature = (a, b, *, goal = Int(100), bonus = SUS_FUSS),
    text_signature = "(a, b, *, goal=100, bonus='sus_fuss')"
)]
fn win_rate<'py>(
    a: &Object<'py>,
    b: &Object<'py>,
    goal: Int,
    bonus: BonusOption,
) -> PyResult<Object<'py>> {
    let (py, goal) = (a.py(), solver_goal(goal)?);
    let table_a = tabulate(a, None, goal)?;
    let table_b = if a.is(b) { table_a.clone() } else { tabulate(b, None, goal)? };
    let rate = py.detach(|| Solver::new(goal, bonus_rule(bonus)).win_rate(&table_a, &table_b));
    value!(py, "WinRate", (rate.first, rate.second, rate.mean()))
}

/// Each entrant's win rate against each.
#[pyfunction]
fn play_tournament<'py>(
    py: Python<'py>,
    entrants: Vec<(String, Object<'py>)>,
    goal: Int,
    bonus: BonusOption,
    threads: Option<Int>,
) -> PyResult<Vec<Vec<f64>>> {
    let (goal, threads) = (solver_goal(goal)?, thread_count(threads)?);
    Int(entrants.len() as i64).within("strategies", 0..=MOST_ENTRANTS)?;
    let tables = entrants.iter().map(|(name, strategy)| {
        tabulate(strategy, Some(name), goal).or_else(|error| {
            error.add_note(py, format!("The strategy is the tournament's {name:?}."))?;
            Err(error)
        })
    });
    let tables = tables.collect::<PyResult<Vec<_>>>()?;
    let solver = Solver::new(goal, bonus_rule(bonus));
    py.detach(|| {
        tournament::win_rates(&solver, &tables, &Workers::new(threads), |_| check_signals())
    })
}
