use pyo3::prelude::*;

use super::errors::raised_as;
use crate::workbook::{self, Tab};

raised_as!("NotationError": workbook::Error);

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(workbook_tabs, module)?)
}

/// Each tab's name, and its rows that are not empty, each after its number.
#[pyfunction]
fn workbook_tabs(py: Python<'_>, data: &[u8], limit: usize) -> PyResult<Vec<Tab>> {
    Ok(py.detach(|| workbook::read(data, limit))?)
}
