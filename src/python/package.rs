//! The few things that the bindings take from the Python package.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// Builds one of the records in `ludoteca.values` from its fields.
macro_rules! value {
    ($py:expr, $class:literal, $fields:expr) => {{
        static CLASS: pyo3::sync::PyOnceLock<Py<pyo3::types::PyType>> =
            pyo3::sync::PyOnceLock::new();
        CLASS.import($py, "ludoteca.values", $class).and_then(|class| class.call1($fields))
    }};
}
pub(super) use value;

/// A function in a game's module `pictures`, which is loaded on first use.
pub fn picture<'py>(py: Python<'py>, game: &str, function: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import(format!("ludoteca.{game}.pictures"))?.getattr(function)
}

/// What `__reduce__` returns for an object that is built from `options` and then given `state`.
pub fn reduce<'py>(
    object: &Bound<'py, PyAny>,
    options: Bound<'py, PyDict>,
    state: impl IntoPyObject<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let build = object.py().import("copyreg")?.getattr("__newobj_ex__")?;
    (build, (object.get_type(), (), options), state).into_bound_py_any(object.py())
}

/// A `dict` of keyword arguments.
macro_rules! options {
    ($py:expr, $($name:ident = $value:expr),*) => {{
        let options = pyo3::types::PyDict::new($py);
        $(options.set_item(stringify!($name), $value)?;)*
        options
    }};
}
pub(super) use options;
