//! The engine's own ways to choose a move: the bots and the solver.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use super::game::DominoGame;
use super::values::move_value;
use super::view::View;
use crate::dominoes::bots::expert::{self, Effort, Evaluation};
use crate::dominoes::{self, Error, bots};
use crate::python::convert::{Named, Seed, named};
use crate::python::package::{options, reduce, value};
use crate::python::threads::check_signals;
use crate::random::{Random, child_seed};

named!(bots::Bot, "bot", bots::Bot::NAMED.iter().chain(bots::Bot::LEVELS).copied());

/// A built-in player. Call it with a View to get its Move.
///
/// "random" picks evenly among the playable tiles. "heaviest" plays the tile with most pips.
/// "doubles_first" plays its highest double, or else the heaviest tile. "greedy" takes the most
/// points now, and else plays doubles first. "expert" deals the hidden tiles in thousands of ways
/// that fit what it has seen, and plays each deal out; `effort`, up to 100, multiplies their number.
/// The levels "easy", "medium" and "hard" are other names for "random", "greedy" and "expert".
///
/// >>> game = DominoGame.from_deal([[(1, 1), (5, 6)], [(0, 1)]])
/// >>> Bot("heaviest")(game.view())
/// Move(tile=(5, 6), end='left')
#[pyclass(module = "ludoteca.dominoes", frozen)]
pub struct Bot {
    kind: bots::Bot,
    effort: Effort,
    seed: u64,
    moves_made: AtomicU64,
}

/// The bot that a name or a `Bot` stands for, and `None` for anything else.
pub fn built_in(bot: &Bound<'_, PyAny>) -> PyResult<Option<bots::Bot>> {
    match bot.cast::<Bot>() {
        Ok(bot) => Ok(Some(bot.get().player())),
        Err(_) => bot.is_instance_of::<PyString>().then(|| bot.extract()).transpose(),
    }
}

impl Bot {
    fn player(&self) -> bots::Bot {
        match self.kind {
            bots::Bot::Expert(_) => bots::Bot::Expert(self.effort),
            other => other,
        }
    }

    /// The stream for its next decision, if the view has one to make.
    fn next_stream(&self, view: &dominoes::View) -> Result<Random, Error> {
        if view.current_player.ok_or(Error::GameOver)? != view.player {
            return Err(Error::NotToPlay { seat: view.player });
        }
        Ok(Random::new(child_seed(self.seed, self.moves_made.fetch_add(1, Relaxed))))
    }

    fn evaluations(&self, view: &Bound<'_, View>) -> Result<Vec<Evaluation>, Error> {
        let (py, view) = (view.py(), &view.get().view);
        let random = &mut self.next_stream(view)?;
        Ok(py.detach(|| expert::advise(view, self.effort, random)))
    }
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(
        signature = (name = bots::Bot::Expert(Effort::USUAL), *, seed = None, effort = 1.0),
        text_signature = "(name='expert', *, seed=None, effort=1.0)"
    )]
    fn new(name: bots::Bot, seed: Option<Seed>, effort: f64) -> PyResult<Self> {
        Ok(Self {
            kind: name,
            effort: Effort::new(effort)?,
            seed: Seed::or_fresh(seed)?,
            moves_made: AtomicU64::new(0),
        })
    }

    fn __call__<'py>(&self, view: &Bound<'py, View>) -> PyResult<Bound<'py, PyAny>> {
        let (py, view) = (view.py(), &view.get().view);
        let (bot, random) = (self.player(), &mut self.next_stream(view)?);
        move_value(
            py,
            py.detach(|| bot.choose(view.options, &view.layout, || view.clone(), random)),
        )
    }

    /// A table with an Evaluation of each legal move. The first is the move that the expert makes.
    ///
    /// It is the expert's advice, whichever bot this is, and uses only what the view holds. The
    /// expert weighs points too, so its move does not always have the highest chance.
    ///
    /// >>> advice = Bot().advise(DominoGame(2, seed=1).view())
    /// >>> len(advice), advice[0].exact
    /// (7, False)
    fn advise<'py>(&self, view: &Bound<'py, View>) -> PyResult<Bound<'py, PyAny>> {
        let py = view.py();
        let row = |it: Evaluation| {
            value!(py, "Evaluation", (move_value(py, it.play)?, it.chance, it.points, it.is_exact))
        };
        let rows = self.evaluations(view)?.into_iter().map(row).collect::<PyResult<Vec<_>>>()?;
        let formats =
            options!(py, move = "move", chance = ".1%", points = "+.1f", exact = "yes_no");
        py.import("ludoteca.tabular")?.call_method1("Table", (rows, "caption_advice", formats))
    }

    /// Each legal Move with the chance that this seat's side then wins the game, highest first.
    ///
    /// These are the chances of advise(). Of two equal chances, the one with more points is first.
    fn evaluate<'py>(&self, view: &Bound<'py, View>) -> PyResult<Bound<'py, PyDict>> {
        let (chances, mut evaluations) = (PyDict::new(view.py()), self.evaluations(view)?);
        evaluations
            .sort_by(|a, b| b.chance.total_cmp(&a.chance).then(b.points.total_cmp(&a.points)));
        for it in evaluations {
            chances.set_item(move_value(view.py(), it.play)?, it.chance)?;
        }
        Ok(chances)
    }

    /// How hard the expert thinks. With 10, it tries ten times as many deals as usual.
    #[getter]
    fn effort(&self) -> f64 {
        self.effort.get()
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
        let effort = (self.effort != Effort::USUAL).then(|| format!(", effort={}", self.effort()));
        format!("Bot('{}', seed={}{})", self.name(), self.seed, effort.unwrap_or_default())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let it = this.get();
        let options = options!(this.py(), name = it.name(), seed = it.seed, effort = it.effort());
        reduce(this, options, it.moves_made.load(Relaxed))
    }

    fn __setstate__(&self, moves_made: u64) {
        self.moves_made.store(moves_made, Relaxed);
    }
}

/// The best move and its exact value, with every tile face up and the boneyard's order known.
///
/// The game must have two sides: two players, or teams. The value is the side's points from here
/// on, less the other's. It takes at most 36 MiB, and Ctrl-C stops it.
///
/// >>> solve(DominoGame.from_deal([[(1, 2), (2, 3)], [(3, 6)]]))
/// Solution(move=Move(tile=(1, 2), end='left'), value=9)
#[pyfunction]
pub fn solve<'py>(game: &Bound<'py, DominoGame>) -> PyResult<Bound<'py, PyAny>> {
    let (py, game) = (game.py(), game.get().0.get());
    let solution = py.detach(|| dominoes::solve(&game, check_signals))?;
    value!(py, "Solution", (move_value(py, solution.best)?, solution.points))
}
