//! How scoring many games goes wrong, whether they come in lists or in an array.

use std::collections::TryReserveError;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use serde::Serialize;

use crate::bowling::{Error, notation::NotationError};
use crate::python::convert::named;
use crate::python::errors::raised_as;

/// An error about one of many games.
#[derive(Serialize)]
pub struct InGame<E> {
    game: usize,
    #[serde(flatten)]
    error: E,
}

raised_as!("RuleError": Error, InGame<Error>);
raised_as!("NotationError": NotationError, InGame<NotationError>);

/// What to do with a game that is illegal or unfinished.
#[derive(Clone, Copy, PartialEq)]
pub enum Invalid {
    Raise,
    None,
}

named!(Invalid, "invalid", [("raise", Invalid::Raise), ("none", Invalid::None)]);

impl Invalid {
    pub fn refuse<T, E>(self, game: usize, error: E) -> PyResult<Option<T>>
    where
        PyErr: From<InGame<E>>,
    {
        if self == Self::None { Ok(None) } else { Err(InGame { game, error }.into()) }
    }
}

pub fn out_of_memory(_: TryReserveError) -> PyErr {
    PyMemoryError::new_err("there is no room for so many scores")
}
