//! Long work without the GIL.

use pyo3::prelude::*;

use super::convert::Int;

const MOST_THREADS: u64 = 1024;

pub fn thread_count(threads: Option<Int>) -> PyResult<Option<usize>> {
    threads.map(|threads| Ok(threads.within("threads", 1..=MOST_THREADS)? as usize)).transpose()
}

/// Raises `KeyboardInterrupt` after Ctrl-C, which work without the GIL does not otherwise see.
pub fn check_signals() -> PyResult<()> {
    Python::attach(|py| py.check_signals())
}
