use pyo3::prelude::*;

use super::Object;
use super::package::value;

/// Each entrant's Standing, best first, from its win rate against each.
#[pyfunction]
pub fn standings<'py>(
    py: Python<'py>,
    names: Vec<String>,
    rates: Vec<Vec<f64>>,
) -> PyResult<Vec<Object<'py>>> {
    let standings = crate::standings::standings(&rates).into_iter().map(|it| {
        value!(py, "Standing", (&names[it.entrant], it.wins, it.ties, it.losses, it.mean_win_rate))
    });
    standings.collect()
}
