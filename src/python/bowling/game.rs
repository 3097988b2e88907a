use pyo3::prelude::*;

use crate::bowling::{Ball, FrameKind, Game, Scoring, notation};
use crate::python::convert::{Int, Named, numbers, text};
use crate::python::package::{options, picture, reduce, value};
use crate::python::shared::Shared;

/// One bowler's game of ten-pin bowling, scored ball by ball.
///
/// `rolls` are the pins that each ball has taken so far. `scoring` is "traditional", or
/// "current_frame" for World Bowling's system. A refused call leaves the game as it was.
///
/// >>> game = BowlingGame([10, 7])
/// >>> game.roll(3)
/// >>> game.notation, game.running_totals
/// ('X 7/', [20])
#[pyclass(module = "ludoteca.bowling", frozen, eq)]
#[derive(PartialEq)]
pub struct BowlingGame(pub Shared<Game>);

impl From<Game> for BowlingGame {
    fn from(game: Game) -> Self {
        Self(Shared::new(game))
    }
}

#[pymethods]
impl BowlingGame {
    #[new]
    #[pyo3(
        signature = (rolls = None, *, scoring = Scoring::Traditional),
        text_signature = "(rolls=(), *, scoring='traditional')"
    )]
    fn new(rolls: Option<&Bound<'_, PyAny>>, scoring: Scoring) -> PyResult<Self> {
        const EXPECTED: &str = "pin counts (BowlingGame.parse reads a score line)";
        Ok(Self::from(match rolls {
            Some(rolls) => super::bowl(rolls, EXPECTED, scoring)??,
            None => Game::new(scoring),
        }))
    }

    /// The game in a score line such as "X 7/ 9-", finished or not.
    ///
    /// Raises NotationError if the line is impossible or can be read in two ways.
    #[staticmethod]
    #[pyo3(
        signature = (line, *, scoring = Scoring::Traditional),
        text_signature = "(line, *, scoring='traditional')"
    )]
    fn parse(line: &Bound<'_, PyAny>, scoring: Scoring) -> PyResult<Self> {
        Ok(Self::from(notation::parse(&text(line)?, scoring)?))
    }

    /// Roll a ball that takes this many pins.
    fn roll(&self, pins: Int) -> PyResult<()> {
        Ok(self.0.with(|game| game.roll(pins.0))?)
    }

    /// Roll a foul, which counts as a ball that took no pins.
    fn foul(&self) -> PyResult<()> {
        Ok(self.0.with(|game| game.deliver(Ball::FOUL))?)
    }

    /// Take back the last ball.
    fn undo(&self) -> PyResult<()> {
        Ok(self.0.with(Game::undo)?)
    }

    /// The final score. Raises RuleError until the game is over.
    fn score(&self) -> PyResult<u16> {
        Ok(self.0.with(|it| it.score())?)
    }

    /// How the score adds up: each frame as previous total + pins + bonus.
    ///
    /// `lang` is "en" or "pt". By default it is the language that set_language() chose.
    #[pyo3(signature = (lang = None))]
    fn explain(this: &Bound<'_, Self>, lang: Option<&str>) -> PyResult<String> {
        picture(this.py(), "bowling", "explain")?.call1((this, lang))?.extract()
    }

    /// Whether the last ball has been rolled.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.get().lane().is_over()
    }

    /// The pins that each ball took. A foul is 0.
    #[getter]
    fn rolls(&self) -> Vec<u16> {
        numbers(self.0.get().balls().iter().map(|ball| ball.pins()))
    }

    /// The pins standing for the next ball, or 0 when the game is over.
    #[getter]
    fn pins_standing(&self) -> u8 {
        self.0.get().lane().pins_standing()
    }

    /// The frame of the next ball, from 1, or None when the game is over.
    #[getter]
    fn current_frame(&self) -> Option<u8> {
        (!self.is_over()).then(|| self.0.get().lane().frame())
    }

    /// The total after each frame whose score is known.
    #[getter]
    fn running_totals(&self) -> Vec<u16> {
        self.0.get().frames().iter().map_while(|frame| frame.total).collect()
    }

    /// The score if every ball from now on takes all the pins that stand.
    #[getter]
    fn max_possible(&self) -> u16 {
        self.0.get().max_possible()
    }

    /// A Frame for each frame that has begun.
    #[getter]
    fn frames<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let frames = self.0.get().frames().into_iter().map(|frame| {
            let kind = frame.kind.map(|kind| match kind {
                FrameKind::Strike => "strike",
                FrameKind::Spare => "spare",
                FrameKind::Open => "open",
            });
            let (rolls, bonus) = (numbers(frame.rolls), numbers(frame.bonus));
            let fields = (frame.number, rolls, bonus, frame.score, frame.total, frame.marks, kind);
            value!(py, "Frame", fields)
        });
        frames.collect()
    }

    /// The game as a score line: X is a strike, / a spare, - a miss and F a foul.
    #[getter]
    fn notation(&self) -> String {
        notation::write(&self.0.get())
    }

    /// "traditional" or "current_frame".
    #[getter]
    fn scoring(&self) -> &'static str {
        self.0.get().lane().scoring().label()
    }

    /// A copy of the game. Playing on one does not change the other.
    fn copy(&self) -> Self {
        self.0.get().into()
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __repr__(&self) -> String {
        let scoring = match self.0.get().lane().scoring() {
            Scoring::Traditional => None,
            other => Some(format!("scoring='{}'", other.label())),
        };
        match (self.0.get().balls(), scoring) {
            ([], scoring) => format!("BowlingGame({})", scoring.unwrap_or_default()),
            (_, None) => format!("BowlingGame.parse('{}')", self.notation()),
            (_, Some(scoring)) => format!("BowlingGame.parse('{}', {scoring})", self.notation()),
        }
    }

    fn __str__(this: &Bound<'_, Self>) -> PyResult<String> {
        picture(this.py(), "bowling", "text")?.call1((this,))?.extract()
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        picture(this.py(), "bowling", "html")?.call1((this,))?.extract()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let game = this.get();
        let line = Some(game.notation()).filter(|line| !line.is_empty());
        reduce(this, options!(this.py(), scoring = game.scoring()), line)
    }

    fn __setstate__(&self, line: &str) -> PyResult<()> {
        let game = notation::parse(line, self.0.get().lane().scoring())?;
        self.0.with(|it| *it = game);
        Ok(())
    }
}
