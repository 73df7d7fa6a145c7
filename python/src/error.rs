//! The core's refusals, raised as the classes of `nard/_errors.py`.

use nard::{ErrorKind, Reason};
use pyo3::prelude::*;

use crate::{enums::Named, words::facts_of};

/// What a method returns, so that `?` takes both the core's errors and Python's.
pub(crate) type Result<T> = std::result::Result<T, Raised>;

/// An exception on its way to Python.
pub(crate) struct Raised(PyErr);

/// A `nard.Error` of the class that `reason` belongs to.
pub(crate) fn refusal(reason: Reason, message: impl Into<String>) -> Raised {
    nard::Error::new(reason, message).into()
}

impl From<nard::Error> for Raised {
    #[cold]
    fn from(error: nard::Error) -> Self {
        if let Some(raised) = crate::bot::evaluator::take_exception(&error) {
            return Self(raised);
        }
        let class = match error.kind() {
            ErrorKind::Malformed => "MalformedError",
            ErrorKind::Illegal => "IllegalError",
            ErrorKind::Phase => "PhaseError",
            _ => "Error",
        };
        Self(Python::attach(|py| {
            py.import("nard._errors")
                .and_then(|errors| {
                    errors
                        .call_method1(class, (error.message(), Named(error.reason()), facts_of(py, &error)?))
                })
                .map_or_else(|failure| failure, PyErr::from_value)
        }))
    }
}

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Raised> for PyErr {
    fn from(raised: Raised) -> Self {
        raised.0
    }
}
