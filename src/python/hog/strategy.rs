use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyType};

use super::solver_goal;
use super::tabulate::{StrategyError, tabulate};
use super::term::{BOAR_BRAWL, BonusOption, ZeroDiceOption, saved, solver};
use crate::hog::solver::{Solution, Solver};
use crate::hog::{self, DiceCount};
use crate::python::Object;
use crate::python::convert::Int;
use crate::python::errors::OptionError;
use crate::python::package::{options, picture, value};

/// How many dice to roll in every position, as a table that is called like a function.
///
/// It is built from a number of dice, or a function of (score, opponent_score) that is called once
/// for each position. The tables from optimal() and best_response() are solved: they also know
/// the chances of winning.
///
/// >>> Strategy(lambda score, opponent_score: 4 if score > opponent_score else 6)(10, 50)
/// 6
#[pyclass(module = "ludoteca.hog", frozen)]
pub struct Strategy(Table);

enum Table {
    Plain(hog::Strategy),
    /// With the opponent that it answers, from which a pickle solves it again.
    Solved(Box<Solution>, Option<hog::Strategy>),
}

impl Strategy {
    /// The best response to `opponent`, or optimal play if there is none.
    pub fn solve(py: Python<'_>, solver: &Solver, opponent: Option<hog::Strategy>) -> Self {
        let solution = py.detach(|| match &opponent {
            Some(opponent) => solver.best_response(opponent),
            None => solver.optimal(),
        });
        Self(Table::Solved(solution.into(), opponent))
    }

    pub fn dice(&self) -> &hog::Strategy {
        match &self.0 {
            Table::Plain(table) => table,
            Table::Solved(solution, _) => &solution.strategy,
        }
    }

    fn solution(&self) -> Result<&Solution, OptionError> {
        match &self.0 {
            Table::Plain(_) => Err(OptionError::NotSolved),
            Table::Solved(solution, _) => Ok(solution),
        }
    }
}

/// The table of a number of dice, a function or a `Strategy`.
pub fn table_of(strategy: &Object<'_>, name: Option<&str>, goal: usize) -> PyResult<hog::Strategy> {
    strategy.py().check_signals()?;
    let Ok(strategy) = strategy.cast::<Strategy>() else {
        return tabulate(strategy, name, goal);
    };
    let table = strategy.get().dice();
    match table.goal() {
        same if same == goal => Ok(table.clone()),
        larger if larger > goal => hog::Strategy::tabulate(goal, |position| Ok(table[position])),
        table_goal => Err(StrategyError::TableTooSmall { table_goal, goal }.into()),
    }
}

#[pymethods]
impl Strategy {
    #[new]
    #[pyo3(signature = (function_or_count, goal = Int(100)), text_signature = "(function_or_count, goal=100)")]
    fn new(function_or_count: &Object<'_>, goal: Int) -> PyResult<Self> {
        Ok(Self(Table::Plain(table_of(function_or_count, None, solver_goal(goal)?)?)))
    }

    fn __call__(&self, score: Int, opponent_score: Int) -> PyResult<usize> {
        Ok(self.dice()[self.dice().position(score.0, opponent_score.0)?].get())
    }

    /// The chance that the player about to roll wins. The table must be solved.
    fn win_chance(&self, score: Int, opponent_score: Int) -> PyResult<f64> {
        Ok(self.solution()?.chances[self.dice().position(score.0, opponent_score.0)?])
    }

    /// The chance of winning for each number of dice, 0 to 10, with this table's play afterwards.
    fn win_chances(&self, score: Int, opponent_score: Int) -> PyResult<Vec<f64>> {
        Ok(self.solution()?.choices(self.dice().position(score.0, opponent_score.0)?).to_vec())
    }

    /// Each Mistake of `strategy` as this solved table sees it, worst first.
    ///
    /// Scores that the bonus rule lets no player keep are left out.
    fn mistakes<'py>(&self, strategy: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, solution) = (strategy.py(), self.solution()?);
        let table = table_of(strategy, None, self.goal())?;
        let mistakes = py.detach(|| solution.mistakes(&table)).into_iter().map(|mistake| {
            let ((score, opponent), loss) = (mistake.position, mistake.loss);
            value!(
                py,
                "Mistake",
                (score, opponent, mistake.dice.get(), mistake.best_dice.get(), loss)
            )
        });
        let rows = mistakes.collect::<PyResult<Vec<_>>>()?;
        let fields = (rows, "caption_mistakes", options!(py, loss = ".2%"));
        py.import("ludoteca.tabular")?.call_method1("Table", fields)
    }

    /// A dict for each position: score, opponent_score, dice and, if solved, win_chance.
    fn to_records<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyDict>>> {
        let records = hog::positions(self.goal()).map(|position @ (score, opponent)| {
            let dice = self.dice()[position].get();
            let record = options!(py, score = score, opponent_score = opponent, dice = dice);
            if let Ok(solution) = self.solution() {
                record.set_item("win_chance", solution.chances[position])?;
            }
            Ok(record)
        });
        records.collect()
    }

    /// The numbers of dice as rows[score][opponent_score], ready for a heat map.
    #[getter]
    fn rows(&self) -> Vec<Vec<usize>> {
        let rows = self.dice().cells().chunks(self.goal());
        rows.map(|row| row.iter().map(|dice| dice.get()).collect()).collect()
    }

    /// The table covers the scores below this one.
    #[getter]
    fn goal(&self) -> usize {
        self.dice().goal()
    }

    /// Whether the table knows the chances of winning.
    #[getter]
    fn is_solved(&self) -> bool {
        self.solution().is_ok()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.dice() == other.dice()
    }

    fn __repr__(&self) -> String {
        let kind = match &self.0 {
            Table::Plain(_) => "",
            Table::Solved(_, None) => "optimal, ",
            Table::Solved(_, Some(_)) => "a best response, ",
        };
        let opening = self.dice()[(0, 0)].get();
        format!("<Strategy to {}: {kind}opens by rolling {opening}>", self.goal())
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        picture(this.py(), "hog", "strategy_html")?.call1((this,))?.extract()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let (py, strategy) = (this.py(), this.get());
        let table = match &strategy.0 {
            Table::Plain(table) => Some(table),
            Table::Solved(_, opponent) => opponent.as_ref(),
        };
        let cells = table.map(|table| {
            PyBytes::new(py, &table.cells().iter().map(|dice| dice.get() as u8).collect::<Vec<_>>())
        });
        let restore = this.get_type().getattr("_restore")?;
        let Ok(solution) = strategy.solution() else {
            return (restore, (strategy.goal(), cells, false, py.None())).into_bound_py_any(py);
        };
        let (zero_dice, bonus) = saved(py, solution.term())?;
        (restore, (strategy.goal(), cells, true, bonus, zero_dice)).into_bound_py_any(py)
    }

    #[classmethod]
    #[pyo3(signature = (goal, cells, is_solved, bonus, zero_dice = BOAR_BRAWL))]
    fn _restore(
        class: &Bound<'_, PyType>,
        goal: Int,
        cells: Option<&[u8]>,
        is_solved: bool,
        bonus: BonusOption,
        zero_dice: ZeroDiceOption,
    ) -> PyResult<Self> {
        let solver = solver(class.py(), goal, zero_dice, bonus)?;
        let table = cells.map(|cells| {
            let mut cells = cells.iter().map(|&dice| i64::from(dice));
            hog::Strategy::tabulate(solver.goal(), |_| DiceCount::new(cells.next().unwrap_or(-1)))
        });
        Ok(match table.transpose()? {
            Some(table) if !is_solved => Self(Table::Plain(table)),
            opponent => Self::solve(class.py(), &solver, opponent),
        })
    }
}
