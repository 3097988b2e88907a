//! Scoring the rows of a 2-D array through the buffer protocol, with no NumPy.

use pyo3::buffer::{ElementType, PyUntypedBuffer};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyMemoryView;

use super::refusal::{Invalid, out_of_memory};
use crate::bowling::Scoring;
use crate::bowling::batch::{Scorer, score_row};
use crate::python::convert::Int;
use crate::python::threads::check_signals;

const CELLS_BETWEEN_SIGNALS: usize = 1 << 24;
const WIDEST_ROW: u64 = 1000;

pub struct Array(PyUntypedBuffer);

impl Array {
    /// `None` for what must be read item by item, such as a list or an array of score lines.
    pub fn of(games: &Bound<'_, PyAny>) -> PyResult<Option<Self>> {
        // A memoryview fills in the strides that some exporters, such as ctypes, leave out.
        let Ok(buffer) = PyMemoryView::from(games).and_then(|view| PyUntypedBuffer::get(&view))
        else {
            return Ok(None);
        };
        let is_plain = buffer.suboffsets().is_none() && buffer.format() != c"O";
        Ok((buffer.dimensions() == 2 && is_plain).then_some(Self(buffer)))
    }

    pub fn score(&self, scoring: Scoring, invalid: Invalid) -> PyResult<Vec<Option<u16>>> {
        Int(self.0.shape()[1] as i64).within("columns", 0..=WIDEST_ROW)?;
        let format = self.0.format();
        let is_big_endian = match format.to_bytes().first() {
            Some(b'>' | b'!') => true,
            Some(b'<') => false,
            _ => cfg!(target_endian = "big"),
        };
        macro_rules! read_as {
            ($int:ty) => {{
                let widen = |cell: $int| i64::try_from(i128::from(cell)).unwrap_or(i64::MAX);
                if is_big_endian {
                    self.score_as(scoring, invalid, |bytes| widen(<$int>::from_be_bytes(bytes)))
                } else {
                    self.score_as(scoring, invalid, |bytes| widen(<$int>::from_le_bytes(bytes)))
                }
            }};
        }
        match (ElementType::from_format(format), self.0.item_size()) {
            (ElementType::UnsignedInteger { .. }, 1) => read_as!(u8),
            (ElementType::UnsignedInteger { .. }, 2) => read_as!(u16),
            (ElementType::UnsignedInteger { .. }, 4) => read_as!(u32),
            (ElementType::UnsignedInteger { .. }, 8) => read_as!(u64),
            (ElementType::SignedInteger { .. }, 1) => read_as!(i8),
            (ElementType::SignedInteger { .. }, 2) => read_as!(i16),
            (ElementType::SignedInteger { .. }, 4) => read_as!(i32),
            (ElementType::SignedInteger { .. }, 8) => read_as!(i64),
            _ => Err(PyTypeError::new_err(format!(
                "expected an array of integers, not one of format {format:?}"
            ))),
        }
    }

    fn score_as<const SIZE: usize>(
        &self,
        scoring: Scoring,
        invalid: Invalid,
        decode: impl Fn([u8; SIZE]) -> i64 + Copy,
    ) -> PyResult<Vec<Option<u16>>> {
        let (rows, width) = (self.0.shape()[0], self.0.shape()[1]);
        let (row_stride, ball_stride) = (self.0.strides()[0], self.0.strides()[1]);
        let start = self.0.buf_ptr().cast::<u8>();
        let cell = move |row: usize, ball: usize| {
            let offset = row as isize * row_stride + ball as isize * ball_stride;
            // SAFETY: we hold the buffer, its items are `SIZE` bytes, and both indices are within
            // its shape. A byte array needs no alignment.
            decode(unsafe { start.offset(offset).cast::<[u8; SIZE]>().read() })
        };
        let mut scores = Vec::new();
        scores.try_reserve_exact(rows).map_err(out_of_memory)?;
        while scores.len() < rows {
            let first = scores.len();
            if first > 0 {
                check_signals()?;
            }
            let block = first..rows.min(first + CELLS_BETWEEN_SIGNALS / width.max(1));
            let all_scored = Scorer::of(scoring).score_rows(block, width, cell, &mut scores);
            if !all_scored
                && invalid == Invalid::Raise
                && let Some(row) = scores.iter().position(Option::is_none)
                && let Err(error) = score_row(scoring, (0..width).map(|ball| cell(row, ball)))
            {
                invalid.refuse::<(), _>(row, error)?;
            }
        }
        Ok(scores)
    }
}
