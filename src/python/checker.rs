//! What the homework checker needs: confinement.

use std::path::PathBuf;

use pyo3::prelude::*;

use crate::confinement::{self, Allowed};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(confine, module)?)
}

/// Confine this thread for good. Return whether files, and whether system calls, are now guarded.
#[pyfunction]
fn confine(
    readable: Vec<PathBuf>,
    writable: Vec<PathBuf>,
    listable: Vec<PathBuf>,
    highest_abi: i32,
) -> (bool, bool) {
    let enforced = confinement::confine(&Allowed { readable, writable, listable }, highest_abi);
    (enforced.files, enforced.system_calls)
}
