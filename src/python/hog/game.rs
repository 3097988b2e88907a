use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use super::term::{BOAR_BRAWL, BonusOption, SUS_FUSS, ZeroDiceOption, saved, term};
use super::{HIGHEST_SCORE, checked_goal};
use crate::hog::{DiceCount, Face, Game, Score, Turn};
use crate::python::convert::{Int, Seed, callable};
use crate::python::package::{options, picture, reduce, value};
use crate::python::shared::Shared;
use crate::random::Random;

/// A game of Hog between seats 0 and 1, with Sow Sad, a rule for no dice and a bonus rule.
///
/// `zero_dice` is "boar_brawl", "pig_tail" or a function of (score, opponent_score). `bonus` is
/// "sus_fuss", "fuzzy_factors", "square_swine", None or a function of the total. With a function,
/// the goal is at most 1,000. The dice come from `seed`, or from `dice`, a function that returns
/// 1 to 6. A refused call leaves the game as it was.
///
/// >>> game = HogGame(dice=lambda: 5)
/// >>> game.roll(5)
/// Turn(player=0, dice=[5, 5, 5, 5, 5], points=25, bonus=4, total=29)
#[pyclass(module = "ludoteca.hog")]
pub struct HogGame {
    game: Shared<Game>,
    seed: u64,
    random: Shared<Random>,
    dice: Option<Py<PyAny>>,
}

fn faces(turn: &Turn) -> Vec<Score> {
    turn.faces().iter().map(|face| face.get()).collect()
}

fn rules_of(game: &Game, turn: &Turn) -> Vec<String> {
    game.rules_fired(turn).map(String::from).collect()
}

fn turn_value<'py>(
    py: Python<'py>,
    turn: &Turn,
    rules: Vec<String>,
) -> PyResult<Bound<'py, PyAny>> {
    value!(py, "Turn", (turn.player, faces(turn), turn.points, turn.bonus, turn.total, rules))
}

impl HogGame {
    fn seeded_faces(&self, count: usize) -> Vec<Face> {
        self.random.with(|random| (0..count).map(|_| Face::roll(random)).collect())
    }
}

#[pymethods]
impl HogGame {
    #[new]
    #[pyo3(
        signature = (goal = Int(100), *, bonus = SUS_FUSS, zero_dice = BOAR_BRAWL, seed = None, dice = None),
        text_signature = "(goal=100, *, bonus='sus_fuss', zero_dice='boar_brawl', seed=None, dice=None)"
    )]
    fn new(
        py: Python<'_>,
        goal: Int,
        bonus: BonusOption,
        zero_dice: ZeroDiceOption,
        seed: Option<Seed>,
        dice: Option<Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        dice.as_ref().map(|dice| callable(dice, "a function as dice")).transpose()?;
        let game = Game::new(checked_goal(goal, HIGHEST_SCORE)?, term(py, goal, zero_dice, bonus)?);
        let seed = Seed::or_fresh(seed)?;
        Ok(Self {
            game: Shared::new(game),
            seed,
            random: Shared::new(Random::new(seed)),
            dice: dice.map(Bound::unbind),
        })
    }

    /// Roll 0 to 10 dice for the current player, and return the Turn.
    fn roll<'py>(&self, py: Python<'py>, num_rolls: Int) -> PyResult<Bound<'py, PyAny>> {
        self.game.with(|game| game.player_to_roll())?;
        let count = DiceCount::new(num_rolls.0)?.get();
        let shown = match &self.dice {
            Some(dice) => (0..count)
                .map(|_| Ok(Face::new(dice.call0(py)?.extract::<Int>(py)?.0)?))
                .collect::<PyResult<_>>()?,
            None => self.seeded_faces(count),
        };
        let (turn, rules) =
            self.game.with(|game| game.play(&shown).map(|turn| (turn, rules_of(game, &turn))))?;
        turn_value(py, &turn, rules)
    }

    /// The scores of seats 0 and 1.
    #[getter]
    fn scores(&self) -> (Score, Score) {
        self.game.with(|game| game.race()).scores().into()
    }

    /// The seat that rolls next, or None when the game is over.
    #[getter]
    fn current_player(&self) -> Option<usize> {
        self.game.with(|game| game.race()).current_player()
    }

    /// Whether a player has reached the goal.
    #[getter]
    fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    /// The seat that has reached the goal, or None.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.game.with(|game| game.race()).winner()
    }

    /// Each Turn so far.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let game = self.game.get();
        game.history().iter().map(|turn| turn_value(py, turn, rules_of(&game, turn))).collect()
    }

    /// The score that wins.
    #[getter]
    fn goal(&self) -> Score {
        self.game.with(|game| game.race()).goal()
    }

    /// The name of the bonus rule, or None.
    #[getter]
    fn bonus(&self) -> Option<String> {
        self.game.with(|game| game.term().bonus.name().map(String::from))
    }

    /// The name of the rule for no dice.
    #[getter]
    fn zero_dice(&self) -> String {
        self.game.with(|game| game.term().zero_dice.name().into())
    }

    /// The seed that repeats these dice, unless a `dice` function replaces them.
    #[getter]
    fn seed(&self) -> u64 {
        self.seed
    }

    /// A separate copy of the game, which will roll the same dice. A `dice` function is shared.
    fn copy(&self, py: Python<'_>) -> Self {
        let dice = self.dice.as_ref().map(|dice| dice.clone_ref(py));
        Self {
            game: Shared::new(self.game.get()),
            seed: self.seed,
            random: Shared::new(self.random.get()),
            dice,
        }
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        self.copy(py)
    }

    fn __repr__(&self) -> String {
        let state = match self.winner() {
            Some(seat) => format!("seat {seat} has won"),
            None => format!("seat {} to roll", self.current_player().unwrap_or(0)),
        };
        format!("<HogGame to {}: scores {:?}, {state}>", self.goal(), self.scores())
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        picture(this.py(), "hog", "game_html")?.call1((this,))?.extract()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let it = this.try_borrow()?;
        let game = it.game.get();
        let (zero_dice, bonus) = saved(this.py(), game.term())?;
        let options = options!(
            this.py(),
            goal = it.goal(),
            bonus = bonus,
            zero_dice = zero_dice,
            seed = it.seed,
            dice = &it.dice
        );
        reduce(this, options, game.history().iter().map(faces).collect::<Vec<_>>())
    }

    fn __setstate__(&self, turns: Vec<Vec<Int>>) -> PyResult<()> {
        for shown in turns {
            let shown: Result<Vec<_>, _> =
                shown.into_iter().map(|face| Face::new(face.0)).collect();
            let turn = self.game.with(|game| game.play(&shown?))?;
            // The seed's dice go on from where they were.
            self.seeded_faces(turn.faces().len());
        }
        Ok(())
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.dice)
    }

    fn __clear__(&mut self) {
        self.dice = None;
    }
}
