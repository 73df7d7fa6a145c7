//! A Python function in the place of a bot's net.

use std::{cell::RefCell, panic::AssertUnwindSafe};

use nard::{Position, Reason};
use nard_bot::{Bot, Chances};
use nard_rl::OBSERVATION_SIZE;
use numpy::{AllowTypeChange, PyArrayLikeDyn, prelude::*};
use pyo3::prelude::*;

use crate::{
    convert::wrong_type,
    error::{Result, refusal},
};

const FAILED: &str = "the evaluator raised an exception";

thread_local! {
    /// The exception of an evaluator, while the search that called it returns. Only a core error can pass through that.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// The evaluator's own exception, if `error` stands for one.
pub(crate) fn take_exception(error: &nard::Error) -> Option<PyErr> {
    (error.message() == FAILED).then(|| RAISED.take()).flatten()
}

pub(super) fn attach(bot: Bot, function: &Bound<'_, PyAny>) -> PyResult<Bot> {
    if !function.is_callable() {
        return Err(wrong_type(function.as_borrowed(), "a function from observations to values"));
    }
    let function = AssertUnwindSafe(function.clone().unbind());
    Ok(bot.with_evaluator(move |positions| {
        Python::attach(|py| evaluate(function.bind(py), positions)).map_err(|raised| {
            RAISED.set(Some(raised.into()));
            nard::Error::new(Reason::BadArgument, FAILED)
        })
    }))
}

fn evaluate(function: &Bound<'_, PyAny>, positions: &[Position]) -> Result<Vec<Chances>> {
    let count = positions.len();
    let observations = positions.iter().map(nard_rl::encode).collect::<Vec<_>>().into_flattened();
    let answer =
        function.call1((observations.into_pyarray(function.py()).reshape([count, OBSERVATION_SIZE])?,))?;
    let refuse = |cause: String| refusal(Reason::BadArgument, format!("the evaluator {cause}"));
    let not_numbers =
        || Ok(refuse(format!("must give an array of numbers, not {}", answer.get_type().name()?)));
    let array: PyArrayLikeDyn<f32, AllowTypeChange> = match answer.extract() {
        Ok(array) if !answer.is_none() => array,
        _ => return not_numbers().and_then(Err),
    };
    let values: Vec<f32> = array.as_array().iter().copied().collect();
    let width = match *array.shape() {
        [rows] if rows == count => 1,
        [rows, width @ (1 | 6)] if rows == count => width,
        _ => {
            return Err(refuse(format!(
                "must give the shape ({count},) or ({count}, 6), not {}",
                array.getattr("shape")?
            )));
        }
    };
    let is_sound =
        |value: &f32| if width == 1 { value.is_finite() } else { (-0.001..=1.001).contains(value) };
    if let Some(index) = values.iter().position(|value| !is_sound(value)) {
        let wanted = if width == 1 { "a finite number" } else { "a chance from 0 to 1" };
        return Err(refuse(format!(
            "gave {} for row {}, where {wanted} is needed",
            values[index],
            index / width
        )));
    }
    let chances = |(row, position): (&[f32], &Position)| match row.try_into() {
        Ok(shares) => Chances::from_shares(shares),
        Err(_) => Chances::from_equity(row[0], position.scoring()),
    };
    Ok(values.chunks(width).zip(positions).map(chances).collect())
}
