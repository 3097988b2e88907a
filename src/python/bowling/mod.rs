mod array;
mod batch;
mod game;
mod refusal;

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::convert::{Int, Named, items, named, text};
use crate::bowling::{self, Game, SCORES, Scoring, league, notation};
use game::BowlingGame;

named!(
    Scoring,
    "scoring",
    [("traditional", Scoring::Traditional), ("current_frame", Scoring::CurrentFrame)]
);

const HIGHEST_SCORE: u64 = SCORES as u64 - 1;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<BowlingGame>()?;
    module.add("BOWLING_SCORINGS", Scoring::names())?;
    module.add_function(wrap_pyfunction!(score, module)?)?;
    module.add_function(wrap_pyfunction!(batch::score_many, module)?)?;
    module.add_function(wrap_pyfunction!(distribution, module)?)?;
    module.add("HIGHEST_BOWLING_SCORE", HIGHEST_SCORE)?;
    module.add_function(wrap_pyfunction!(league_average, module)?)?;
    module.add_function(wrap_pyfunction!(league_handicap, module)?)?;
    module.add_function(wrap_pyfunction!(parse_frames, module)?)?;
    module.add_function(wrap_pyfunction!(parse_boxes, module)?)
}

/// The outer error is Python's, such as a wrong type. The inner one is a broken rule.
fn bowl(
    rolls: &Bound<'_, PyAny>,
    expected: &str,
    scoring: Scoring,
) -> PyResult<Result<Game, bowling::Error>> {
    let mut game = Game::new(scoring);
    for pins in items(rolls, expected)? {
        if let Err(error) = game.roll(pins?.extract::<Int>()?.0) {
            return Ok(Err(error));
        }
    }
    Ok(Ok(game))
}

const LINE_OR_ROLLS: &str = "a score line or pin counts";

/// The score of one finished game, given as a score line or as the pins that each ball took.
///
/// >>> score("X X X 72 8/ F9 X 7/ 9- XX8")
/// 180
#[pyfunction]
#[pyo3(
    signature = (line_or_rolls, *, scoring = Scoring::Traditional),
    text_signature = "(line_or_rolls, *, scoring='traditional')"
)]
fn score(line_or_rolls: &Bound<'_, PyAny>, scoring: Scoring) -> PyResult<u16> {
    let game = match line_or_rolls.is_instance_of::<PyString>() {
        true => notation::parse(&text(line_or_rolls)?, scoring)?,
        false => bowl(line_or_rolls, LINE_OR_ROLLS, scoring)??,
    };
    Ok(game.score()?)
}

/// How many legal games give each score, from 0 to 300. A foul counts as a miss.
///
/// >>> distribution()[290]
/// 11
#[pyfunction]
#[pyo3(signature = (*, scoring = Scoring::Traditional), text_signature = "(*, scoring='traditional')")]
fn distribution(scoring: Scoring) -> Vec<u64> {
    bowling::distribution(scoring).to_vec()
}

/// The pins for each game, without the fraction.
#[pyfunction]
fn league_average(pins: u64, games: std::num::NonZeroU64) -> u64 {
    league::average(pins, games)
}

/// See `ludoteca.bowling.Handicap`.
#[pyfunction]
fn league_handicap(base: Int, percent: Int, average: Int) -> PyResult<u64> {
    let (base, percent) =
        (base.within("base", 0..=HIGHEST_SCORE)?, percent.within("percent", 0..=100)?);
    Ok(league::handicap(base, percent, average.within("average", 0..=HIGHEST_SCORE)?))
}

/// The game in a sheet's cells, one per frame.
#[pyfunction]
fn parse_frames(cells: Vec<String>, scoring: Scoring) -> PyResult<BowlingGame> {
    Ok(BowlingGame::from(notation::parse_frames(&cells, scoring)?))
}

/// The game in a sheet's cells, one per ball, each with its frame's number.
#[pyfunction]
fn parse_boxes(boxes: Vec<(u8, String)>, scoring: Scoring) -> PyResult<BowlingGame> {
    Ok(BowlingGame::from(notation::parse_boxes(&boxes, scoring)?))
}
