use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use super::game::DominoGame;
use super::rules::Rules;
use super::values::{self, Pair, pair, pairs};
use crate::dominoes::{self, Layout, Sampler, Seat};
use crate::python::Object;
use crate::python::convert::Seed;
use crate::python::package::picture;
use crate::python::threads::check_signals;
use crate::random::Random;

/// What one seat may know of a game, from DominoGame.view(). It holds no hidden tile.
///
/// Any function from a View to a Move is a bot.
#[pyclass(module = "ludoteca.dominoes", frozen)]
pub struct View {
    pub view: dominoes::View,
    /// A search draws many samples from one view.
    sampler: OnceLock<Box<Sampler>>,
}

impl From<dominoes::View> for View {
    fn from(view: dominoes::View) -> Self {
        Self { view, sampler: OnceLock::new() }
    }
}

impl View {
    fn game_from(&self, seed: u64) -> PyResult<DominoGame> {
        let sampler = self.sampler.get_or_init(|| Box::new(Sampler::new(&self.view)));
        sampler.sample(&mut Random::new(seed), check_signals).map(DominoGame::from)
    }
}

#[pymethods]
impl View {
    /// Each Move of this seat, or none if it is not its turn.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        values::legal_moves(py, self.view.options)
    }

    /// A whole DominoGame that looks the same from this seat, drawn evenly among all such games.
    ///
    /// It fits every play, draw and pass so far. Play it out to search for a move.
    ///
    /// >>> view = DominoGame(2, seed=1).view()
    /// >>> view.sample().view() == view
    /// True
    #[pyo3(signature = (seed = None))]
    fn sample(&self, seed: Option<Seed>) -> PyResult<DominoGame> {
        self.game_from(Seed::or_fresh(seed)?)
    }

    /// The seat that sees this.
    #[getter]
    fn player(&self) -> Seat {
        self.view.player
    }

    /// This seat's tiles, sorted, as (low, high).
    #[getter]
    fn hand(&self) -> Vec<Pair> {
        pairs(self.view.hand.iter())
    }

    /// The tiles as they lie, left to right.
    #[getter]
    fn table(&self) -> Vec<Pair> {
        self.view.table().line().into_iter().map(pair).collect()
    }

    /// The numbers at the left and right ends, or None while the table is empty.
    #[getter]
    fn ends(&self) -> Option<Pair> {
        self.view.layout.line().numbers().map(pair)
    }

    /// How many tiles each seat holds.
    #[getter]
    fn hand_sizes(&self) -> Vec<usize> {
        self.view.hand_sizes.clone()
    }

    /// How many tiles are left over.
    #[getter]
    fn boneyard_size(&self) -> usize {
        self.view.boneyard_size
    }

    /// The number at each open end, by its name: "left", "right", "up" or "down".
    #[getter]
    fn open_ends<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        values::open_ends(py, &self.view.layout)
    }

    /// The tiles of the "up" and "down" arms, from the spinner outwards.
    #[getter]
    fn arms<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        values::arms(py, self.view.table())
    }

    /// The double from which the arms grow, or None.
    #[getter]
    fn spinner(&self) -> Option<Pair> {
        values::spinner(self.view.rules, self.view.table())
    }

    /// For each seat, what its side has scored in this game, the end included.
    #[getter]
    fn scores(&self) -> Vec<u16> {
        self.view.scores[..self.view.players.get()].to_vec()
    }

    /// For each seat, the points that its side lacks to win the match. It is None outside a match.
    #[getter]
    fn needs(&self) -> Option<Vec<u32>> {
        self.view.needs()
    }

    /// The seat that plays next, or None when the game is over.
    #[getter]
    fn current_player(&self) -> Option<Seat> {
        self.view.current_player
    }

    /// The house rules.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.view.rules)
    }

    /// Each Event so far. The tile is None in another seat's draw.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::events(py, &self.view.history)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.view == other.view
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.view.hash(&mut hasher);
        hasher.finish()
    }

    /// As the view of a sampled game, so that a pickle gives no hidden tile away.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (DominoGame, Seat))> {
        Ok((py.get_type::<DominoGame>().getattr("view")?, (self.game_from(0)?, self.player())))
    }

    fn __repr__(&self) -> String {
        let ends = self.ends().map_or("an empty table".into(), |ends| format!("ends {ends:?}"));
        format!("<View from seat {}: hand {:?}, {ends}>", self.player(), self.hand())
    }

    fn __str__(this: &Bound<'_, Self>) -> PyResult<String> {
        picture(this.py(), "dominoes", "text")?.call1((this,))?.extract()
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        picture(this.py(), "dominoes", "html")?.call1((this,))?.extract()
    }
}
