use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use super::rules::Rules;
use super::values::{self, Pair, pair, pairs};
use crate::dominoes::{self, Layout, Seat};
use crate::python::package::display;

/// What one seat may know of a game, from DominoGame.view(). It holds no hidden tile.
///
/// Any function from a View to a Move is a bot.
#[pyclass(module = "ludoteca.dominoes", frozen, eq)]
#[derive(PartialEq)]
pub struct View(pub dominoes::View);

#[pymethods]
impl View {
    /// Each Move of this seat, or none if it is not its turn.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        values::legal_moves(py, self.0.options)
    }

    /// The seat that sees this.
    #[getter]
    fn player(&self) -> Seat {
        self.0.player
    }

    /// This seat's tiles, sorted, as (low, high).
    #[getter]
    fn hand(&self) -> Vec<Pair> {
        pairs(self.0.hand.iter())
    }

    /// The tiles as they lie, left to right.
    #[getter]
    fn table(&self) -> Vec<Pair> {
        self.0.table().line().into_iter().map(pair).collect()
    }

    /// The numbers at the left and right ends, or None while the table is empty.
    #[getter]
    fn ends(&self) -> Option<Pair> {
        self.0.layout.line().numbers().map(pair)
    }

    /// How many tiles each seat holds.
    #[getter]
    fn hand_sizes(&self) -> Vec<usize> {
        self.0.hand_sizes.clone()
    }

    /// How many tiles are left over.
    #[getter]
    fn boneyard_size(&self) -> usize {
        self.0.boneyard_size
    }

    /// The number at each open end, by its name: "left", "right", "up" or "down".
    #[getter]
    fn open_ends<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        values::open_ends(py, &self.0.layout)
    }

    /// The tiles of the "up" and "down" arms, from the spinner outwards.
    #[getter]
    fn arms<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        values::arms(py, self.0.table())
    }

    /// The double from which the arms grow, or None.
    #[getter]
    fn spinner(&self) -> Option<Pair> {
        values::spinner(self.0.rules, self.0.table())
    }

    /// For each seat, what its side has scored in this game, the end included.
    #[getter]
    fn scores(&self) -> Vec<u16> {
        self.0.scores[..self.0.players.get()].to_vec()
    }

    /// The seat that plays next, or None when the game is over.
    #[getter]
    fn current_player(&self) -> Option<Seat> {
        self.0.current_player
    }

    /// The house rules.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.0.rules)
    }

    /// Each Event so far. The tile is None in another seat's draw.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::events(py, &self.0.history)
    }

    fn __repr__(&self) -> String {
        let ends = self.ends().map_or("an empty table".into(), |ends| format!("ends {ends:?}"));
        format!("<View from seat {}: hand {:?}, {ends}>", self.player(), self.hand())
    }

    fn __str__(this: &Bound<'_, Self>) -> PyResult<String> {
        display(this.py(), "dominoes", "text")?.call1((this,))?.extract()
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        display(this.py(), "dominoes", "html")?.call1((this,))?.extract()
    }
}
