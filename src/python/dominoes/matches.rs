use pyo3::prelude::*;
use pyo3::types::PyType;

use super::game::{DominoGame, load};
use super::rules::Rules;
use crate::dominoes::record::{self, LoadError};
use crate::dominoes::{self, Game, Players, Seat};
use crate::python::convert::{Int, Seed};

/// Games of dominoes, one after another, until a side has `target` points (at most 10,000).
///
/// Play on `game`; `scores` counts it as soon as it ends. Then call next_game(), in which the
/// winner starts with any tile.
#[pyclass(module = "ludoteca.dominoes")]
pub struct Match {
    series: dominoes::Match,
    game: Py<DominoGame>,
}

impl Match {
    fn of(py: Python<'_>, series: dominoes::Match, game: Game) -> PyResult<Self> {
        Ok(Self { series, game: Py::new(py, DominoGame(game))? })
    }

    fn live(&self, py: Python<'_>) -> PyResult<Game> {
        Ok(self.game.try_borrow(py)?.0)
    }
}

#[pymethods]
impl Match {
    #[new]
    #[pyo3(
        signature = (players = Int(2), target = Int(100), *, seed = None, rules = Rules::default()),
        text_signature = "(players=2, target=100, *, seed=None, rules=...)"
    )]
    fn new(
        py: Python<'_>,
        players: Int,
        target: Int,
        seed: Option<Seed>,
        rules: Rules,
    ) -> PyResult<Self> {
        let (players, seed) = (Players::new(players.0)?, Seed::or_fresh(seed)?);
        let (series, game) = dominoes::Match::new(players, rules.0, target.0, seed)?;
        Self::of(py, series, game)
    }

    /// The match that to_json() or the console saved. Raises NotationError if it is damaged.
    #[classmethod]
    fn from_json(class: &Bound<'_, PyType>, text: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (game, series) = load(text)?;
        Self::of(class.py(), series.ok_or(LoadError::NotASavedMatch)?, game)
    }

    /// Every game so far, as JSON that every later release opens.
    fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        Ok(record::save(&self.live(py)?, Some(&self.series)))
    }

    /// Deal the next game and return it. The current one must be over, and the match not.
    fn next_game(&mut self, py: Python<'_>) -> PyResult<Py<DominoGame>> {
        let next = self.series.next_game(&self.live(py)?)?;
        self.game = Py::new(py, DominoGame(next))?;
        Ok(self.game(py))
    }

    /// The game in play.
    #[getter]
    fn game(&self, py: Python<'_>) -> Py<DominoGame> {
        self.game.clone_ref(py)
    }

    /// The number of the game in play, from 1.
    #[getter]
    fn game_number(&self) -> usize {
        self.series.earlier().len() + 1
    }

    /// Each seat's points. Partners have the same.
    #[getter]
    fn scores(&self, py: Python<'_>) -> PyResult<Vec<u32>> {
        Ok(self.series.scores(&self.live(py)?))
    }

    /// Whether a side has reached the target.
    #[getter]
    fn is_over(&self, py: Python<'_>) -> PyResult<bool> {
        Ok(!self.winners(py)?.is_empty())
    }

    /// The seats that have reached the target, if any.
    #[getter]
    fn winners(&self, py: Python<'_>) -> PyResult<Vec<Seat>> {
        Ok(self.series.winners(&self.live(py)?))
    }

    /// The points that win the match.
    #[getter]
    fn target(&self) -> u32 {
        self.series.target()
    }

    /// The seed that repeats every deal of the match.
    #[getter]
    fn seed(&self) -> u64 {
        self.series.seed()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (target, number) = (self.target(), self.game_number());
        Ok(format!("<Match to {target}: game {number}, scores {:?}>", self.scores(py)?))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((this.get_type().getattr("from_json")?, (this.try_borrow()?.to_json(this.py())?,)))
    }
}
