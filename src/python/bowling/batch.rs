//! Scoring many games from Python's lists and lines.

use pyo3::exceptions::PyTypeError;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};

use super::array::Array;
use super::refusal::{Invalid, out_of_memory};
use super::{LINE_OR_ROLLS, bowl};
use crate::bowling::batch::{Progress, Scorer};
use crate::bowling::{PINS, SCORES, Scoring, notation};
use crate::python::convert::{items, text};

const GAMES_BETWEEN_SIGNALS: usize = 1 << 14;

/// The scores of many finished games, each one checked against the rules.
///
/// `games` holds score lines or lists of pin counts, or is a 2-D integer array with a game in
/// each row, padded with 0, -1, or missing or masked values. An illegal or unfinished game raises
/// an error that names its index, or gives None with invalid="none".
///
/// >>> score_many(["X" * 12, [5] * 21, [5, 6]], invalid="none")
/// [300, 150, None]
#[pyfunction]
#[pyo3(
    signature = (games, *, invalid = Invalid::Raise, scoring = Scoring::Traditional),
    text_signature = "(games, *, invalid='raise', scoring='traditional')"
)]
pub fn score_many<'py>(
    games: &Bound<'py, PyAny>,
    invalid: Invalid,
    scoring: Scoring,
) -> PyResult<Bound<'py, PyList>> {
    // Sharing one object for each score is quicker than asking Python for it each time.
    static OBJECTS: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
    let py = games.py();
    let objects = OBJECTS.get_or_init(py, || {
        (0..SCORES).map(|score| PyInt::new(py, score).into()).chain([py.None()]).collect()
    });
    let object = |score: Option<u16>| &objects[score.map_or(SCORES, usize::from)];
    PyList::new(py, scores(games, invalid, scoring)?.into_iter().map(object))
}

fn scores(
    games: &Bound<'_, PyAny>,
    invalid: Invalid,
    scoring: Scoring,
) -> PyResult<Vec<Option<u16>>> {
    let py = games.py();
    // Iterating a data frame would give its column names.
    let games = if games.hasattr("__array__")? {
        py.import("ludoteca.bowling.arrays")?.call_method1("plain", (games,))?
    } else {
        games.clone()
    };
    if let Some(array) = Array::of(&games)? {
        return py.detach(|| array.score(scoring, invalid));
    }
    let (scorer, pin_counts) = (Scorer::of(scoring), PinCounts::new(py));
    let mut scores = Vec::new();
    for (index, game) in items(&games, "a list or an array of games")?.enumerate() {
        if index.is_multiple_of(GAMES_BETWEEN_SIGNALS) {
            py.check_signals()?;
            scores.try_reserve(GAMES_BETWEEN_SIGNALS).map_err(out_of_memory)?;
        }
        let game = game?;
        scores.push(match pin_counts.score(scorer, &game) {
            Some(score) => Some(score),
            None => score_ball_by_ball(&game, index, invalid, scoring)?,
        });
    }
    Ok(scores)
}

/// Takes any kind of game, and says what is wrong with a bad one.
fn score_ball_by_ball(
    game: &Bound<'_, PyAny>,
    index: usize,
    invalid: Invalid,
    scoring: Scoring,
) -> PyResult<Option<u16>> {
    let py = game.py();
    let bowled = if game.is_instance_of::<PyString>() {
        match notation::parse(&text(game)?, scoring) {
            Ok(game) => Ok(game),
            Err(error) => return invalid.refuse(index, error),
        }
    } else {
        bowl(game, LINE_OR_ROLLS, scoring).map_err(|error| {
            let named = || PyTypeError::new_err(format!("game {index}: {}", error.value(py)));
            if error.is_instance_of::<PyTypeError>(py) { named() } else { error }
        })?
    };
    bowled
        .and_then(|game| game.score())
        .map_or_else(|error| invalid.refuse(index, error), |score| Ok(Some(score)))
}

/// Knows the objects 0 to 10 by their addresses, which spares two calls into Python for each ball.
///
/// CPython keeps one object for each small number, side by side. Nothing breaks if it does not:
/// an object that is not recognised sends its game down the slow path. It borrows each item
/// through `unsafe`, because the safe iterator counts references and takes nearly three times as long.
struct PinCounts<'py> {
    objects: [Bound<'py, PyAny>; PINS as usize + 1],
    spacing_bits: u32,
}

impl<'py> PinCounts<'py> {
    fn new(py: Python<'py>) -> Self {
        let objects: [Bound<'py, PyAny>; _] =
            std::array::from_fn(|pins| PyInt::new(py, pins).into_any());
        let spacing = objects[1].as_ptr().addr().wrapping_sub(objects[0].as_ptr().addr());
        Self { objects, spacing_bits: spacing.trailing_zeros() }
    }

    /// The score of a legal game in a plain list or tuple, and `None` for anything else.
    #[inline]
    fn score(&self, scorer: &Scorer, game: &Bound<'py, PyAny>) -> Option<u16> {
        let pointer = game.as_ptr();
        // SAFETY: the type is checked and each index is in range; no Python code runs meanwhile.
        if let Ok(list) = game.cast_exact::<PyList>() {
            self.roll_all(scorer, list.len(), |at| unsafe { ffi::PyList_GetItem(pointer, at) })
        } else {
            let length = game.cast_exact::<PyTuple>().ok()?.len();
            self.roll_all(scorer, length, |at| unsafe { ffi::PyTuple_GetItem(pointer, at) })
        }
    }

    #[inline]
    fn roll_all(
        &self,
        scorer: &Scorer,
        balls: usize,
        ball: impl Fn(isize) -> *mut ffi::PyObject,
    ) -> Option<u16> {
        let (zero, mut progress) = (self.objects[0].as_ptr().addr(), Progress::START);
        for object in (0..balls as isize).map(ball) {
            let pins = object.addr().wrapping_sub(zero) >> self.spacing_bits;
            self.objects.get(pins).filter(|known| known.as_ptr() == object)?;
            progress = scorer.roll(progress, pins as i64);
        }
        progress.score()
    }
}
