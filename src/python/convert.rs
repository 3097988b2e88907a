//! The checked conversions that every argument goes through.

use std::ops::RangeInclusive;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyIterator, PyString};

use super::errors::{OptionError, wrong_type};
use crate::random::fresh_seed;

/// Anything with `__index__` but a `bool`, as a true `int`.
#[inline(never)]
pub fn index<'py>(object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyInt>> {
    if let Ok(int) = object.cast_exact::<PyInt>() {
        return Ok(int.clone());
    }
    if object.is_instance_of::<PyBool>() || !object.hasattr("__index__")? {
        return Err(wrong_type("an integer", object));
    }
    Ok(object.py().import("operator")?.call_method1("index", (object,))?.cast_into()?)
}

/// An integer argument. One past 64 bits saturates, so the rules refuse it as any other too large.
#[derive(Clone, Copy)]
pub struct Int(pub i64);

impl<'py> FromPyObject<'_, 'py> for Int {
    type Error = PyErr;

    #[inline(always)]
    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        match object.cast_exact::<PyInt>() {
            Ok(int) => Ok(Self::saturating(&int)),
            Err(_) => Ok(Self::saturating(&index(&object)?)),
        }
    }
}

impl Int {
    #[inline]
    fn saturating(int: &Bound<'_, PyInt>) -> Self {
        let mut overflow = 0;
        // SAFETY: the object is a live `int`, for which this call cannot fail.
        let value = unsafe { ffi::PyLong_AsLongLongAndOverflow(int.as_ptr(), &mut overflow) };
        Self(match overflow {
            0 => value,
            1.. => i64::MAX,
            _ => i64::MIN,
        })
    }

    pub fn within(self, option: &'static str, range: RangeInclusive<u64>) -> PyResult<u64> {
        let value = u64::try_from(self.0).ok().filter(|value| range.contains(value));
        value.ok_or_else(|| out_of_range(option, range))
    }
}

fn out_of_range(option: &'static str, range: RangeInclusive<u64>) -> PyErr {
    OptionError::OutOfRange { option, lowest: *range.start(), highest: *range.end() }.into()
}

pub struct Seed(u64);

impl<'py> FromPyObject<'_, 'py> for Seed {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        index(&object)?.extract().map(Self).map_err(|_| out_of_range("seed", 0..=u64::MAX))
    }
}

impl Seed {
    pub fn or_fresh(seed: Option<Self>) -> PyResult<u64> {
        Ok(seed.map_or_else(fresh_seed, |seed| Ok(seed.0))?)
    }
}

/// An option that Python gives by name.
pub trait Named: Copy + PartialEq + 'static {
    const OPTION: &str;

    fn choices() -> impl Iterator<Item = (&'static str, Self)>;

    fn names() -> Vec<&'static str> {
        Self::choices().map(|(name, _)| name).collect()
    }

    fn label(self) -> &'static str {
        Self::choices().find(|&(_, choice)| choice == self).map_or("", |(name, _)| name)
    }
}

/// Lets an enum be an argument, given as one of these names.
macro_rules! named {
    ($type:ty, $option:literal, $choices:expr) => {
        impl $crate::python::convert::Named for $type {
            const OPTION: &str = $option;

            fn choices() -> impl Iterator<Item = (&'static str, Self)> {
                $choices.into_iter()
            }
        }

        impl<'py> FromPyObject<'_, 'py> for $type {
            type Error = PyErr;

            fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
                $crate::python::convert::choose(&object)
            }
        }
    };
}
pub(super) use named;

pub fn choose<T: Named>(object: &Bound<'_, PyAny>) -> PyResult<T> {
    let name = text(object)?;
    T::choices().find(|&(choice, _)| choice == name).map(|(_, value)| value).ok_or_else(|| {
        let value = name.chars().take(40).collect();
        OptionError::UnknownOption { option: T::OPTION, value, choices: T::names() }.into()
    })
}

/// A `str`, with any lone surrogate replaced so that it is refused as a stray character.
pub fn text<'a>(object: &'a Bound<'_, PyAny>) -> PyResult<std::borrow::Cow<'a, str>> {
    Ok(object.cast::<PyString>().map_err(|_| wrong_type("a string", object))?.to_string_lossy())
}

/// The items of anything iterable but a `str`.
pub fn items<'py>(object: &Bound<'py, PyAny>, expected: &str) -> PyResult<Bound<'py, PyIterator>> {
    match object.try_iter() {
        Ok(items) if !object.is_instance_of::<PyString>() => Ok(items),
        Err(error) if !error.is_instance_of::<pyo3::exceptions::PyTypeError>(object.py()) => {
            Err(error)
        }
        _ => Err(wrong_type(expected, object)),
    }
}

pub fn callable<'a, 'py>(
    object: &'a Bound<'py, PyAny>,
    expected: &str,
) -> PyResult<&'a Bound<'py, PyAny>> {
    if object.is_callable() { Ok(object) } else { Err(wrong_type(expected, object)) }
}

/// Small numbers as a `list`, where pyo3 would give `bytes`.
pub fn numbers(small: impl IntoIterator<Item = u8>) -> Vec<u16> {
    small.into_iter().map(u16::from).collect()
}
