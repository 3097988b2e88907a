use pyo3::prelude::*;
use pyo3::types::PyType;

use super::game::{DominoGame, load};
use super::rules::Rules;
use crate::dominoes::record::{self, LoadError};
use crate::dominoes::{self, Game, Players, Seat};
use crate::python::convert::{Int, Seed};

/// Games of dominoes, one after another, until a side leads with at least `target` points.
///
/// The usual target is 6 under batida, 150 under fives, and else 100. Play on `game`, whose points
/// `scores` counts at once. When it ends, call next_game(), in which the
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
        signature = (players = Int(2), target = None, *, seed = None, rules = Rules::default()),
        text_signature = "(players=2, target=None, *, seed=None, rules=...)"
    )]
    fn new(
        py: Python<'_>,
        players: Int,
        target: Option<Int>,
        seed: Option<Seed>,
        rules: Rules,
    ) -> PyResult<Self> {
        let (players, seed) = (Players::new(players.0)?, Seed::or_fresh(seed)?);
        let target = target.map_or(rules.0.scoring.usual_target(), |it| it.0);
        let (series, game) = dominoes::Match::new(players, rules.0, target, seed)?;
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
        let game = self.live(py)?;
        Ok(self.series.series().scores(&game)[..game.players().get()].to_vec())
    }

    /// Whether a game has ended with one side in the lead, at the target or past it.
    #[getter]
    fn is_over(&self, py: Python<'_>) -> PyResult<bool> {
        Ok(!self.winners(py)?.is_empty())
    }

    /// The seats of the side that has won the match, if one has.
    #[getter]
    fn winners(&self, py: Python<'_>) -> PyResult<Vec<Seat>> {
        Ok(self
            .series
            .series()
            .winners(&self.live(py)?)
            .into_iter()
            .flat_map(|it| it.seats())
            .collect())
    }

    /// It multiplies this game's points: 1, and under batida one more after each tie in a row.
    #[getter]
    fn stake(&self) -> u32 {
        self.series.series().stake
    }

    /// The points that win the match.
    #[getter]
    fn target(&self) -> u32 {
        self.series.series().target
    }

    /// The seed that repeats every deal of the match.
    #[getter]
    fn seed(&self) -> u64 {
        self.series.series().seed
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (target, number) = (self.target(), self.game_number());
        Ok(format!("<Match to {target}: game {number}, scores {:?}>", self.scores(py)?))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((this.get_type().getattr("from_json")?, (this.try_borrow()?.to_json(this.py())?,)))
    }
}
