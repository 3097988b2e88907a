//! The engine's own ways to choose a move: the bots and the solver.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use pyo3::prelude::*;

use super::game::DominoGame;
use super::values::move_value;
use super::view::View;
use crate::dominoes::{self, Error, bots};
use crate::python::convert::{Named, Seed, named};
use crate::python::package::{options, reduce, value};
use crate::python::threads::check_signals;
use crate::random::{Random, child_seed};

named!(bots::Bot, "bot", bots::Bot::NAMED.iter().copied());

/// A built-in player. Call it with a View to get its Move.
///
/// "random" picks evenly among the playable tiles. "heaviest" plays the tile with most pips.
/// "doubles_first" plays its highest double, or else the heaviest tile. "expert" deals the hidden
/// tiles in thousands of ways that fit what it has seen, and plays each deal out.
///
/// >>> game = DominoGame.from_deal([[(1, 1), (5, 6)], [(0, 1)]])
/// >>> Bot("heaviest")(game.view())
/// Move(tile=(5, 6), end='left')
#[pyclass(module = "ludoteca.dominoes", frozen)]
pub struct Bot {
    kind: bots::Bot,
    seed: u64,
    moves_made: AtomicU64,
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(
        signature = (name = bots::Bot::Expert, *, seed = None),
        text_signature = "(name='expert', *, seed=None)"
    )]
    fn new(name: bots::Bot, seed: Option<Seed>) -> PyResult<Self> {
        Ok(Self { kind: name, seed: Seed::or_fresh(seed)?, moves_made: AtomicU64::new(0) })
    }

    fn __call__<'py>(&self, view: &Bound<'py, View>) -> PyResult<Bound<'py, PyAny>> {
        let (py, view) = (view.py(), &view.get().0);
        if view.current_player.ok_or(Error::GameOver)? != view.player {
            return Err(Error::NotToPlay { seat: view.player }.into());
        }
        let mut random = Random::new(child_seed(self.seed, self.moves_made.fetch_add(1, Relaxed)));
        move_value(py, py.detach(|| self.kind.choose(view.options, || view.clone(), &mut random)))
    }

    /// Which bot this is.
    #[getter]
    fn name(&self) -> &'static str {
        self.kind.label()
    }

    /// The seed that repeats its choices within a release.
    #[getter]
    fn seed(&self) -> u64 {
        self.seed
    }

    fn __repr__(&self) -> String {
        format!("Bot('{}', seed={})", self.name(), self.seed)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let it = this.get();
        let options = options!(this.py(), name = it.name(), seed = it.seed);
        reduce(this, options, it.moves_made.load(Relaxed))
    }

    fn __setstate__(&self, moves_made: u64) {
        self.moves_made.store(moves_made, Relaxed);
    }
}

/// The best move and its exact value, with every tile face up and the boneyard's order known.
///
/// The game must have two sides: two players, or teams. It takes at most 54 MiB, and Ctrl-C
/// stops it.
///
/// >>> solve(DominoGame.from_deal([[(1, 2), (2, 3)], [(3, 6)]]))
/// Solution(move=Move(tile=(1, 2), end='left'), value=9)
#[pyfunction]
pub fn solve<'py>(game: &Bound<'py, DominoGame>) -> PyResult<Bound<'py, PyAny>> {
    let (py, game) = (game.py(), game.try_borrow()?.0);
    let solution = py.detach(|| dominoes::solve(&game, check_signals))?;
    value!(py, "Solution", (move_value(py, solution.best)?, solution.points))
}
