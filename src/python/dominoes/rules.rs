use pyo3::prelude::*;

use crate::dominoes::{self, Opening, Scoring};
use crate::python::convert::{Named, named};
use crate::python::package::{options, reduce};

named!(Opening, "opening", [("any", Opening::Any), ("highest_double", Opening::HighestDouble)]);
named!(Scoring, "scoring", [("opponents", Scoring::Opponents), ("all", Scoring::All)]);

/// The house rules. The defaults are the class assignment's game.
///
/// draw=False is block play: the tiles left over stay out of the game.
/// teams=True sets seats 0 and 2 against seats 1 and 3.
/// opening="highest_double" makes the highest double lead, or failing that the heaviest tile.
/// scoring="all" gives the winners the pips in every hand, and not only their opponents'.
#[pyclass(module = "ludoteca.dominoes", frozen, eq, hash, from_py_object)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct Rules(pub dominoes::Rules);

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(
        signature = (*, draw = true, teams = false, opening = Opening::Any, scoring = Scoring::Opponents),
        text_signature = "(*, draw=True, teams=False, opening='any', scoring='opponents')"
    )]
    fn new(draw: bool, teams: bool, opening: Opening, scoring: Scoring) -> Self {
        Self(dominoes::Rules { draw, teams, opening, scoring })
    }

    /// Whether a player who cannot play draws from the boneyard.
    #[getter]
    fn draw(&self) -> bool {
        self.0.draw
    }

    /// Whether seats 0 and 2 play against seats 1 and 3.
    #[getter]
    fn teams(&self) -> bool {
        self.0.teams
    }

    /// "any" or "highest_double".
    #[getter]
    fn opening(&self) -> &'static str {
        self.0.opening.label()
    }

    /// "opponents" or "all".
    #[getter]
    fn scoring(&self) -> &'static str {
        self.0.scoring.label()
    }

    fn __repr__(&self) -> String {
        let flag = |on| if on { "True" } else { "False" };
        let (draw, teams) = (flag(self.draw()), flag(self.teams()));
        let (opening, scoring) = (self.opening(), self.scoring());
        format!("Rules(draw={draw}, teams={teams}, opening='{opening}', scoring='{scoring}')")
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let (py, it) = (this.py(), this.get());
        let (opening, scoring) = (it.opening(), it.scoring());
        let options = options!(
            py,
            draw = it.draw(),
            teams = it.teams(),
            opening = opening,
            scoring = scoring
        );
        reduce(this, options, py.None())
    }
}
