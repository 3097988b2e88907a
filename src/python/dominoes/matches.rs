use pyo3::prelude::*;
use pyo3::types::PyType;

use super::game::{DominoGame, load};
use super::rules::Rules;
use crate::dominoes::record::{self, LoadError};
use crate::dominoes::{self, Game, Players, Seat, Series};
use crate::python::convert::{Int, Seed};
use crate::python::package::picture;
use crate::python::shared::Shared;

/// Games of dominoes, one after another, until a side leads with at least `target` points.
///
/// The usual target is 6 with batida scoring, 150 with fives, and otherwise 100. Make the moves on
/// `game`. Its points count in `scores` at once. When it ends, call next_game(). The winner of a
/// game starts the next one, with any tile.
#[pyclass(module = "ludoteca.dominoes", frozen)]
pub struct Match(Shared<(dominoes::Match, Py<DominoGame>)>);

impl Match {
    fn of(py: Python<'_>, series: dominoes::Match, game: Game) -> PyResult<Self> {
        Ok(Self(Shared::new((series, Py::new(py, DominoGame::from(game))?))))
    }

    /// How it stands, and the game in play.
    fn now(&self) -> (Series, Game) {
        self.0.with(|(series, game)| (*series.series(), game.get().0.get()))
    }
}

/// The console's save: its game, its match if it has one, and who plays the other seats if it says.
#[pyfunction]
pub fn read_save(
    text: &Bound<'_, PyAny>,
) -> PyResult<(DominoGame, Option<Match>, Option<Vec<String>>)> {
    let (game, series, opponents) = load(text)?;
    let series = series.map(|series| Match::of(text.py(), series, game)).transpose()?;
    // What is no list of names counts as naming nobody, which the console refuses.
    Ok((game.into(), series, serde_json::from_value(opponents).unwrap_or(Some(Vec::new()))))
}

#[pymethods]
impl Match {
    #[new]
    #[pyo3(
        signature = (players = Int(2), target = None, *, seed = None, rules = None),
        text_signature = "(players=2, target=None, *, seed=None, rules=None)"
    )]
    fn new(
        py: Python<'_>,
        players: Int,
        target: Option<Int>,
        seed: Option<Seed>,
        rules: Option<Rules>,
    ) -> PyResult<Self> {
        let rules = rules.unwrap_or_default();
        let (players, seed) = (Players::new(players.0)?, Seed::or_fresh(seed)?);
        let target = target.map_or(rules.0.scoring.usual_target(), |it| it.0);
        let (series, game) = dominoes::Match::new(players, rules.0, target, seed)?;
        Self::of(py, series, game)
    }

    /// The match that to_json() or the console saved. Raises NotationError if it is damaged.
    #[classmethod]
    fn from_json(class: &Bound<'_, PyType>, text: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (game, series, _) = load(text)?;
        Self::of(class.py(), series.ok_or(LoadError::NotASavedMatch)?, game)
    }

    /// Every game so far, as JSON that every later release opens.
    fn to_json(&self) -> String {
        self.0.with(|(series, game)| record::save(&game.get().0.get(), Some(series)))
    }

    /// Deal the next game and return it. The current one must be over, and the match not.
    fn next_game(&self, py: Python<'_>) -> PyResult<Py<DominoGame>> {
        // The object is made first, so that the match moves on in one step.
        let object = Py::new(py, DominoGame::from(self.now().1))?;
        let _ended = self.0.with(|(series, game)| {
            let next = series.next_game(&game.get().0.get())?;
            object.get().0.with(|it| *it = next);
            Ok::<_, dominoes::Error>(std::mem::replace(game, object.clone_ref(py)))
        })?;
        Ok(object)
    }

    /// The game in play.
    #[getter]
    fn game(&self, py: Python<'_>) -> Py<DominoGame> {
        self.0.with(|(_, game)| game.clone_ref(py))
    }

    /// A copy of each game so far. The last is the game in play.
    #[getter]
    fn games(&self) -> Vec<DominoGame> {
        self.0.with(|(series, game)| {
            let games = series.earlier().iter().copied().chain([game.get().0.get()]);
            games.map(DominoGame::from).collect()
        })
    }

    /// The number of the game in play, from 1.
    #[getter]
    fn game_number(&self) -> usize {
        self.0.with(|(series, _)| series.earlier().len()) + 1
    }

    /// Each seat's points. Partners have the same.
    #[getter]
    fn scores(&self) -> Vec<u32> {
        let (series, game) = self.now();
        series.scores(&game)[..game.players().get()].to_vec()
    }

    /// Whether a game has ended with one side in the lead, at the target or past it.
    #[getter]
    fn is_over(&self) -> bool {
        !self.winners().is_empty()
    }

    /// The seats of the side that has won the match, if one has.
    #[getter]
    fn winners(&self) -> Vec<Seat> {
        let (series, game) = self.now();
        series.winners(&game).into_iter().flat_map(|it| it.seats()).collect()
    }

    /// The number by which this game's points are multiplied. It is usually 1.
    ///
    /// With batida scoring, it rises by 1 after each tie, and goes back to 1 after a win.
    #[getter]
    fn stake(&self) -> u32 {
        self.now().0.standing.stake
    }

    /// The points that win the match.
    #[getter]
    fn target(&self) -> u32 {
        self.now().0.standing.target
    }

    /// The seed that repeats every deal of the match.
    #[getter]
    fn seed(&self) -> u64 {
        self.now().0.seed
    }

    fn __repr__(&self) -> String {
        let (target, number) = (self.target(), self.game_number());
        format!("<Match to {target}: game {number}, scores {:?}>", self.scores())
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        picture(this.py(), "dominoes", "match_html")?.call1((this,))?.extract()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((this.get_type().getattr("from_json")?, (this.get().to_json(),)))
    }
}
