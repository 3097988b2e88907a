mod assignment;
mod bots;
mod game;
mod matches;
mod rules;
mod simulation;
mod values;
mod view;

use pyo3::prelude::*;

use super::convert::Named;
use crate::dominoes::bots::Bot;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<game::DominoGame>()?;
    module.add_class::<matches::Match>()?;
    module.add_class::<rules::Rules>()?;
    module.add_class::<view::View>()?;
    module.add_class::<bots::Bot>()?;
    module.add_class::<simulation::Simulation>()?;
    module.add("BOTS", Bot::choices().map(|(name, _)| name).collect::<Vec<_>>())?;
    module.add_function(wrap_pyfunction!(bots::solve, module)?)?;
    assignment::register(module)
}
