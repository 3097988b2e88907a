use std::ops::Range;

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::game::DominoGame;
use super::rules::Rules;
use super::values::tile_or_move;
use super::view::View;
use crate::dominoes::bots::Bot;
use crate::dominoes::simulation::{self, Tally};
use crate::dominoes::{Game, Outcome, Players, record};
use crate::python::Object;
use crate::python::convert::{Int, Seed, callable};
use crate::python::threads::{thread_count, workers};

const MOST_GAMES: u64 = 1_000_000_000_000;
/// A few milliseconds of a simple Python bot.
const PYTHON_GAMES_PER_JOB: u64 = 128;

enum Player {
    BuiltIn(Bot),
    Function(Py<PyAny>),
}

impl Player {
    fn of(bot: &Object<'_>) -> PyResult<Self> {
        if bot.is_instance_of::<PyString>() {
            return Ok(Self::BuiltIn(bot.extract()?));
        }
        Ok(Self::Function(callable(bot, "a bot's name, a Bot or a function")?.clone().unbind()))
    }

    fn built_in(&self) -> Option<Bot> {
        if let Self::BuiltIn(bot) = self { Some(*bot) } else { None }
    }
}

/// The checked arguments of `ludoteca.dominoes.simulate`, which can play any part of the run.
#[pyclass(module = "ludoteca._core", frozen)]
pub struct Simulation {
    run: simulation::Simulation,
    seats: Vec<Player>,
    threads: Option<usize>,
    #[pyo3(get)]
    games: u64,
    #[pyo3(get)]
    seed: u64,
}

#[pymethods]
impl Simulation {
    #[classattr]
    const WHOLE_SHARE: u8 = Outcome::WHOLE_SHARE;

    #[new]
    fn new(
        bots: Vec<Object<'_>>,
        games: Int,
        seed: Option<Seed>,
        rules: Rules,
        threads: Option<Int>,
    ) -> PyResult<Self> {
        let seed = Seed::or_fresh(seed)?;
        Ok(Self {
            run: simulation::Simulation::new(Players::new(bots.len() as i64)?, rules.0, seed)?,
            seats: bots.iter().map(Player::of).collect::<PyResult<_>>()?,
            threads: thread_count(threads)?,
            games: games.within("games", 1..=MOST_GAMES)?,
            seed,
        })
    }

    /// About how many games take a few milliseconds.
    #[getter]
    fn games_per_job(&self) -> u64 {
        let games =
            |seat: &Player| seat.built_in().map_or(PYTHON_GAMES_PER_JOB, Bot::games_per_job);
        self.seats.iter().map(games).min().unwrap_or(1)
    }

    /// Counts of games, ties, blocks and starter's wins, then each seat's wins and share.
    fn play(&self, py: Python<'_>, start: u64, stop: u64, watch: Py<PyAny>) -> PyResult<Vec<u64>> {
        let watch = |done: u64| {
            Python::attach(|py| {
                py.check_signals().and_then(|()| watch.call1(py, (done,)).map(drop))
            })
        };
        let tally = match self.seats.iter().map(Player::built_in).collect::<Option<Vec<_>>>() {
            Some(bots) => {
                py.detach(|| self.run.run(&bots, start..stop, &workers(self.threads)?, watch))
            }
            None => self.play_with_gil(py, start..stop, watch),
        }?;
        let totals = [tally.games, tally.ties, tally.blocked, tally.starter_wins];
        let by_seat = (0..self.seats.len()).flat_map(|seat| [tally.wins[seat], tally.shares[seat]]);
        Ok(totals.into_iter().chain(by_seat).collect())
    }
}

impl Simulation {
    fn play_with_gil(
        &self,
        py: Python<'_>,
        games: Range<u64>,
        watch: impl Fn(u64) -> PyResult<()>,
    ) -> PyResult<Tally> {
        let mut tally = Tally::default();
        for index in games {
            watch(tally.games)?;
            let (mut game, mut random) = self.run.game(index);
            while let Some(seat) = game.current_player() {
                match &self.seats[seat] {
                    Player::BuiltIn(bot) => {
                        let play = bot.choose(game.options(), || game.view(seat), &mut random);
                        game.play(play.tile, Some(play.end), drop)?;
                    }
                    Player::Function(bot) => ask(bot.bind(py), &mut game, seat)
                        .or_else(|error| Err(with_game(py, error, &game, index)?))?,
                }
            }
            tally.count(&game);
        }
        Ok(tally)
    }
}

fn ask(bot: &Object<'_>, game: &mut Game, seat: usize) -> PyResult<()> {
    let (tile, end) = tile_or_move(&bot.call1((View(game.view(seat)),))?)?;
    Ok(game.play(tile, end, drop)?)
}

/// The bot's own error, with the game as it stood.
fn with_game(py: Python<'_>, error: PyErr, game: &Game, index: u64) -> PyResult<PyErr> {
    if error.is_instance_of::<PyException>(py) {
        let (seat, saved) = (game.current_player().unwrap_or(0), record::save(game, None));
        let note = format!(
            "The bot in seat {seat} failed in game {index}. To ask it again, call it with \
             `error.game.view()`, or with\nDominoGame.from_json('{saved}').view()"
        );
        error.add_note(py, note)?;
        error.value(py).getattr("__dict__")?.set_item("game", DominoGame(*game))?;
    }
    Ok(error)
}
