//! Calling a user's strategy function, once or for a whole table.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use serde::Serialize;

use crate::hog::{self, DiceCount};
use crate::python::Object;
use crate::python::convert::Int;
use crate::python::errors::wrong_type;
use crate::python::package::options;

#[derive(Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum StrategyError {
    StrategyRaised { name: String, score: i64, opponent_score: i64, error: String },
    StrategyMisplayed { name: String, score: i64, opponent_score: i64, returned: String },
    TableTooSmall { table_goal: usize, goal: usize },
}

pub fn describe(object: &Object<'_>) -> String {
    object.repr().map_or("?".into(), |text| text.to_string_lossy().chars().take(200).collect())
}

/// `name`, or else the function's own.
fn name_of(function: &Object<'_>, name: Option<&str>) -> String {
    let own_name = || function.getattr("__name__").and_then(|name| name.extract()).ok();
    name.map(String::from).or_else(own_name).unwrap_or_else(|| describe(function))
}

/// Warns if `tabulate` uses the `random` module: its table is then only one draw of many.
pub fn warn_if_random<T>(
    py: Python<'_>,
    name: impl FnOnce() -> String,
    tabulate: impl FnOnce() -> PyResult<T>,
) -> PyResult<T> {
    let state = py.import("random")?.getattr("getstate")?;
    let before = state.call0()?;
    let table = tabulate()?;
    if state.call0()?.ne(before)? {
        let words = py.import("ludoteca.words")?.call_method0("Words")?;
        let message = words.call(("hog_used_random",), Some(&options!(py, name = name())))?;
        py.import("warnings")?.call_method1("warn", (message,))?;
    }
    Ok(table)
}

/// A function's choice in one position. Its errors carry `name`, or else the function's own.
pub fn ask(
    function: &Object<'_>,
    name: Option<&str>,
    score: &Object<'_>,
    opponent_score: &Object<'_>,
) -> PyResult<DiceCount> {
    let py = function.py();
    let answer = function.call1((score, opponent_score));
    let count = answer.as_ref().ok().and_then(|answer| answer.extract::<Int>().ok());
    if let Some(Ok(count)) = count.map(|count| DiceCount::new(count.0)) {
        return Ok(count);
    }
    let name = name_of(function, name);
    let (Int(score), Int(opponent_score)) = (score.extract()?, opponent_score.extract()?);
    Err(match answer {
        Ok(answer) => {
            let returned = describe(&answer);
            StrategyError::StrategyMisplayed { name, score, opponent_score, returned }.into()
        }
        Err(cause) if cause.is_instance_of::<PyException>(py) => {
            let error = describe(cause.value(py));
            let raised =
                PyErr::from(StrategyError::StrategyRaised { name, score, opponent_score, error });
            raised.set_cause(py, Some(cause));
            raised
        }
        Err(interruption) => interruption,
    })
}

/// The table of a number of dice or a function.
pub fn tabulate(strategy: &Object<'_>, name: Option<&str>, goal: usize) -> PyResult<hog::Strategy> {
    let py = strategy.py();
    if strategy.is_callable() {
        let scores =
            (0..goal).map(|score| score.into_bound_py_any(py)).collect::<PyResult<Vec<_>>>()?;
        let choose =
            |(score, other): (usize, usize)| ask(strategy, name, &scores[score], &scores[other]);
        warn_if_random(py, || name_of(strategy, name), || hog::Strategy::tabulate(goal, choose))
    } else {
        let expected = "a number of dice, a function or a Strategy";
        let Int(dice) = strategy.extract().map_err(|_| wrong_type(expected, strategy))?;
        Ok(hog::Strategy::filled(goal, DiceCount::new(dice)?))
    }
}
