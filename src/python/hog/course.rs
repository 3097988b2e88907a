//! The rules behind the course's functions, which take any dice and scores of any size.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::{HIGHEST_SCORE, checked_goal, solver_goal};
use crate::hog::rules::{self, SCORE_CYCLE, points_or, sow_sad, turn_points};
use crate::hog::{self, Bonus, DiceCount, Error, Score, course};
use crate::python::Object;
use crate::python::convert::{Int, callable, index};

/// So many turns of the highest outcomes still add up within a `Score`.
const MOST_SAMPLES: u64 = 1_000_000_000;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(boar_brawl, module)?)?;
    module.add_function(wrap_pyfunction!(num_factors, module)?)?;
    module.add_function(wrap_pyfunction!(sus_points, module)?)?;
    module.add_function(wrap_pyfunction!(hog_gcd, module)?)?;
    module.add_function(wrap_pyfunction!(fuzzy_points, module)?)?;
    module.add_function(wrap_pyfunction!(square_points, module)?)?;
    module.add_function(wrap_pyfunction!(tail_points, module)?)?;
    module.add_function(wrap_pyfunction!(tail_turn, module)?)?;
    module.add_function(wrap_pyfunction!(is_always_roll, module)?)?;
    module.add_function(wrap_pyfunction!(max_scoring_num_rolls, module)?)?;
    module.add_function(wrap_pyfunction!(sample_count, module)?)?;
    module.add_function(wrap_pyfunction!(roll_dice, module)?)?;
    module.add_function(wrap_pyfunction!(take_turn, module)?)?;
    module.add_function(wrap_pyfunction!(play, module)?)?;
    module.add_function(wrap_pyfunction!(zero_or_roll, module)?)?;
    module.add_function(wrap_pyfunction!(dice_count, module)?)?;
    module.add_function(wrap_pyfunction!(dice_outcome, module)?)
}

fn checked_score(Int(score): Int) -> Result<Score, Error> {
    score.try_into().map_err(|_| Error::NegativeScore { score })
}

fn positive(number: Int, option: &'static str) -> PyResult<Score> {
    if number.0 < 1 {
        return Err(Error::NotPositive { number: number.0 }.into());
    }
    number.within(option, 1..=HIGHEST_SCORE)
}

/// A score, or only its last two digits if it is huge: a turn's points depend on no others.
struct Digits(Score);

impl<'py> FromPyObject<'_, 'py> for Digits {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        match object.extract()? {
            Int(i64::MAX) => index(&object)?.rem(SCORE_CYCLE)?.extract().map(Self),
            score => Ok(Self(checked_score(score)?)),
        }
    }
}

/// The points for a turn in which the player rolls no dice.
///
/// Three times the distance between the opponent's tens digit and the player's ones digit, and
/// at least 1.
///
/// >>> boar_brawl(21, 46)
/// 9
#[pyfunction]
fn boar_brawl(player_score: Digits, opponent_score: Digits) -> Score {
    rules::boar_brawl(player_score.0, opponent_score.0)
}

/// How many numbers divide `n`, 1 and `n` included. `n` is from 1 to 10**9.
///
/// >>> num_factors(28)
/// 6
#[pyfunction]
fn num_factors(n: Int) -> PyResult<u32> {
    Ok(hog::num_factors(positive(n, "n")?))
}

/// The score after Sus Fuss: with exactly 3 or 4 factors, it rises to the next prime.
///
/// >>> sus_points(21), sus_points(64)
/// (23, 64)
#[pyfunction]
fn sus_points(score: Int) -> PyResult<Score> {
    after(Bonus::SUS_FUSS, score)
}

/// The score after Fuzzy Factors.
///
/// If its greatest common divisor with 100 is over 10, it rises by twice that divisor's tens digit.
///
/// >>> fuzzy_points(60), fuzzy_points(30)
/// (64, 30)
#[pyfunction]
fn fuzzy_points(score: Int) -> PyResult<Score> {
    after(Bonus::FUZZY_FACTORS, score)
}

/// The score after Square Swine.
#[pyfunction]
fn square_points(score: Int) -> PyResult<Score> {
    after(Bonus::SQUARE_SWINE, score)
}

fn after(bonus: Bonus, score: Int) -> PyResult<Score> {
    checked_score(score)?;
    Ok(bonus.apply(score.within("score", 0..=HIGHEST_SCORE)?))
}

/// The greatest common divisor of two numbers from 0 to 10**9.
///
/// >>> hog_gcd(60, 100), hog_gcd(7, 0)
/// (20, 7)
#[pyfunction]
fn hog_gcd(x: Int, y: Int) -> PyResult<Score> {
    let (x, y) = (x.within("x", 0..=HIGHEST_SCORE)?, y.within("y", 0..=HIGHEST_SCORE)?);
    Ok(hog::greatest_common_divisor(x, y))
}

/// The points for no dice under Pig Tail.
///
/// Twice the distance between the opponent's tens and ones digits, plus 1.
///
/// >>> tail_points(46), tail_points(100)
/// (5, 1)
#[pyfunction]
fn tail_points(opponent_score: Digits) -> Score {
    rules::pig_tail(opponent_score.0)
}

/// No dice if `gain` is at least `threshold`, and else `num_rolls`.
#[pyfunction]
fn zero_or_roll(gain: Int, threshold: Int, num_rolls: Int) -> PyResult<usize> {
    Ok(course::zero_or_roll(gain.0, threshold.0, DiceCount::new(num_rolls.0)?).get())
}

/// The number of dice, if a player may roll so many.
#[pyfunction]
fn dice_count(num_rolls: Int) -> PyResult<usize> {
    Ok(DiceCount::new(num_rolls.0)?.get())
}

/// The outcome, if the course's dice may give it.
#[pyfunction]
fn dice_outcome(outcome: Int) -> PyResult<Score> {
    positive(outcome, "outcome")
}

fn outcomes(count: DiceCount, dice: &Object<'_>) -> PyResult<Vec<Score>> {
    let roll = |_| dice_outcome(callable(dice, "a function as dice")?.call0()?.extract()?);
    (0..count.get()).map(roll).collect()
}

/// See `ludoteca.hog.roll_dice`.
#[pyfunction]
fn roll_dice(num_rolls: Int, dice: &Object<'_>) -> PyResult<Score> {
    Ok(sow_sad(outcomes(DiceCount::at_least(1, num_rolls.0)?, dice)?.into_iter()))
}

/// See `ludoteca.hog.take_turn`.
#[pyfunction]
fn take_turn(
    num_rolls: Int,
    player_score: Digits,
    opponent_score: Digits,
    dice: &Object<'_>,
) -> PyResult<Score> {
    let outcomes = outcomes(DiceCount::new(num_rolls.0)?, dice)?;
    Ok(turn_points(outcomes.into_iter(), player_score.0, opponent_score.0))
}

/// The course's `take_turn` under Pig Tail, for which the player's score need only be a score.
#[pyfunction]
fn tail_turn(
    num_rolls: Int,
    player_score: Int,
    opponent_score: Digits,
    dice: &Object<'_>,
) -> PyResult<Score> {
    checked_score(player_score)?;
    let outcomes = outcomes(DiceCount::new(num_rolls.0)?, dice)?;
    Ok(points_or(outcomes.into_iter(), || rules::pig_tail(opponent_score.0)))
}

/// The number of samples, if a mean can be taken of so many.
#[pyfunction]
fn sample_count(samples: Int) -> PyResult<u64> {
    samples.within("samples", 1..=MOST_SAMPLES)
}

/// See `ludoteca.hog.max_scoring_num_rolls`.
#[pyfunction]
fn max_scoring_num_rolls(dice: &Object<'_>, samples: Int) -> PyResult<usize> {
    let turn = |count| {
        dice.py().check_signals()?;
        PyResult::Ok(sow_sad(outcomes(count, dice)?.into_iter()))
    };
    Ok(course::max_scoring_dice(sample_count(samples)?, turn)?.get())
}

/// See `ludoteca.hog.is_always_roll`.
#[pyfunction]
fn is_always_roll(strategy: &Object<'_>, goal: Int) -> PyResult<bool> {
    let py = callable(strategy, "a function")?.py();
    course::is_always_roll(solver_goal(goal)? as Score, |score, opponent| {
        py.check_signals()?;
        let (score, opponent) = (score.into_bound_py_any(py)?, opponent.into_bound_py_any(py)?);
        super::tabulate::ask(strategy, None, &score, &opponent)
    })
}

/// See `ludoteca.hog.play`.
#[pyfunction]
fn play<'py>(
    strategies: [Object<'py>; 2],
    update: &Object<'py>,
    scores: [Object<'py>; 2],
    dice: &Object<'py>,
    goal: Int,
) -> PyResult<(Object<'py>, Object<'py>)> {
    for function in strategies.iter().chain([update]) {
        callable(function, "a function")?;
    }
    // The race sees a huge score saturated, so Python's own are kept beside it.
    let scores = [index(&scores[0])?.into_any(), index(&scores[1])?.into_any()];
    let checked = |score: &Object<'_>| PyResult::Ok(checked_score(score.extract()?)?);
    // As in the course, a game to 0 is already won.
    let goal = if goal.0 == 0 { 0 } else { checked_goal(goal, HIGHEST_SCORE)? };
    let turn = |player: usize, score: &Object<'py>, opponent: &Object<'py>| {
        update.py().check_signals()?;
        let count = super::tabulate::ask(&strategies[player], None, score, opponent)?;
        Ok(index(&update.call1((count.get(), score, opponent, dice))?)?.into_any())
    };
    Ok(course::play(scores, goal, checked, turn)?.into())
}
