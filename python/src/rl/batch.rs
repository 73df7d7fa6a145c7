//! `Batch`, and lending its arrays to the environment.

use nard::Reason;
use nard_rl::Buffers;
use numpy::{Element, PyArrayDyn, PyReadwriteArrayDyn, prelude::*};
use pyo3::{
    exceptions::{PyMemoryError, PyTypeError},
    prelude::*,
    types::{PyTuple, PyType},
};

use crate::error::{Result, refusal};

/// What `VecEnv.reset`, `step` and `play` return: NumPy arrays with one row for each game.
///
/// An episode that ends is reset in the same call, so `observation`, `mask` and `player` then belong to its
/// successor. To have your own arrays filled, make a `Batch` of them and pass it as `out`.
#[pyclass(name = "Batch", module = "nard", frozen, get_all)]
pub(super) struct PyBatch {
    /// uint8, (num_envs, observation_size): the state as `player` sees it.
    observation: Py<PyAny>,
    /// bool, (num_envs, num_actions): the legal actions.
    mask: Py<PyAny>,
    /// float32: what the side that made the action won, which the other side loses: points, or 1 or -1 for a match.
    reward: Py<PyAny>,
    /// bool: whether the episode ended.
    terminated: Py<PyAny>,
    /// bool: whether the episode was cut off by `max_steps` instead.
    truncated: Py<PyAny>,
    /// int8: the side to act next, 0 for White and 1 for Black.
    player: Py<PyAny>,
    /// uint8, (num_envs, observation_size): what the action led to before any reset; `observation` where the game goes on.
    final_observation: Py<PyAny>,
}

#[pymethods]
impl PyBatch {
    #[new]
    fn new(
        observation: Py<PyAny>,
        mask: Py<PyAny>,
        reward: Py<PyAny>,
        terminated: Py<PyAny>,
        truncated: Py<PyAny>,
        player: Py<PyAny>,
        final_observation: Py<PyAny>,
    ) -> Self {
        Self { observation, mask, reward, terminated, truncated, player, final_observation }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>)> {
        let Self { observation, mask, reward, terminated, truncated, player, final_observation } = self;
        let arrays = [observation, mask, reward, terminated, truncated, player, final_observation];
        Ok((py.get_type::<Self>(), PyTuple::new(py, arrays)?))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Batch of {} games>", self.reward.bind(py).len()?))
    }
}

/// The arrays of the last two batches. One that the caller has let go of is filled again, because the
/// allocator would hand its pages back to the system, and faulting them in costs more than a step.
#[derive(Default)]
pub(super) struct Spares([[Option<Py<PyAny>>; 2]; 7]);

impl Spares {
    /// Runs `work` without the GIL, to fill `out` or, if there is none, arrays that the caller holds no
    /// reference to.
    pub fn fill<'py>(
        &mut self,
        py: Python<'py>,
        [games, observation_size, num_actions]: [usize; 3],
        out: Option<Bound<'py, PyBatch>>,
        work: impl FnOnce(Buffers) -> nard::Result<()> + Send,
    ) -> Result<Bound<'py, PyBatch>> {
        let mut spares = self.0.iter_mut();
        macro_rules! fill {
            ($($name:ident: $shape:expr),+) => {{
                $(let mut $name = match &out {
                    Some(out) => lend(out.get().$name.bind(py), stringify!($name), &$shape)?,
                    None => unseen(py, spares.next().expect("one for each array"), &$shape)?,
                };)+
                let buffers = Buffers::new($($name.as_slice_mut().map_err(PyErr::from)?),+);
                py.detach(|| work(buffers))?;
                Ok(out.map_or_else(|| Bound::new(py, PyBatch { $($name: $name.as_any().clone().unbind()),+ }), Ok)?)
            }};
        }
        fill!(
            observation: [games, observation_size],
            mask: [games, num_actions],
            reward: [games],
            terminated: [games],
            truncated: [games],
            player: [games],
            final_observation: [games, observation_size]
        )
    }
}

fn unseen<'py, T: Element>(
    py: Python<'py>,
    spares: &mut [Option<Py<PyAny>>; 2],
    shape: &[usize],
) -> Result<PyReadwriteArrayDyn<'py, T>> {
    // SAFETY: the pointer is to a live object. Every view and exported buffer of an array counts among its references.
    let is_ours_alone = |spare: &&Py<PyAny>| unsafe { pyo3::ffi::Py_REFCNT(spare.as_ptr()) } == 1;
    let mut free = spares.iter().flatten().filter(is_ours_alone);
    if let Some(array) = free.find_map(|spare| lend(spare.bind(py), "", shape).ok()) {
        return Ok(array);
    }
    let array = match py.import("numpy")?.call_method1("zeros", (shape, numpy::dtype::<T>(py))) {
        Err(error) if error.is_instance_of::<PyMemoryError>(py) => {
            let message = format!("the batch is too big for memory: {}", error.value(py));
            return Err(refusal(Reason::OutOfMemory, message));
        }
        array => array?,
    };
    *spares = [Some(array.clone().unbind()), spares[0].take()];
    lend(&array, "", shape)
}

fn lend<'py, T: Element>(
    object: &Bound<'py, PyAny>,
    name: &str,
    shape: &[usize],
) -> Result<PyReadwriteArrayDyn<'py, T>> {
    let py = object.py();
    let array = object.cast::<PyArrayDyn<T>>().map_err(|_| {
        PyTypeError::new_err(format!("out.{name} must be a NumPy array of {}", numpy::dtype::<T>(py)))
    })?;
    let fault = if array.shape() != shape {
        format!("have the shape {}, not {}", PyTuple::new(py, shape)?, array.getattr("shape")?)
    } else if !array.is_c_contiguous() || !array.data().is_aligned() {
        "be contiguous and aligned".to_owned()
    } else if let Ok(lent) = array.try_readwrite() {
        return Ok(lent);
    } else {
        "be writable, and share no memory with another array in use".to_owned()
    };
    Err(refusal(Reason::BadArgument, format!("out.{name} must {fault}")))
}
