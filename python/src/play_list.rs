//! Lists of plays. Making and freeing their objects costs more than finding the plays, so objects that Python
//! has let go of are filled again, as CPython does with the tuples of `zip`.

use std::sync::Mutex;

use nard::Play;
use pyo3::{ffi, prelude::*, types::PyList};

use crate::play::PyPlay;

/// Enough that an object has usually been let go of by the time its turn comes again.
const RING_SIZE: usize = 256;

/// The objects most recently handed out.
struct Ring {
    objects: [Option<Py<PyPlay>>; RING_SIZE],
    next: usize,
}

static RING: Mutex<Ring> = Mutex::new(Ring { objects: [const { None }; RING_SIZE], next: 0 });

impl Ring {
    #[inline]
    fn object<'py>(&mut self, py: Python<'py>, play: &Play) -> PyResult<Bound<'py, PyPlay>> {
        self.next = (self.next + 1) % RING_SIZE;
        let place = &mut self.objects[self.next];
        if let Some(object) = place
            && refill(object.bind(py), play)
        {
            return Ok(object.bind(py).clone());
        }
        let object = Bound::new(py, PyPlay(*play))?;
        *place = Some(object.clone().unbind());
        Ok(object)
    }
}

/// Puts `play` into the object if this is the only reference to it, and says whether it did.
#[inline]
fn refill(object: &Bound<'_, PyPlay>, play: &Play) -> bool {
    // SAFETY: a `Bound` points to a live object, and proves that this thread holds the GIL.
    let is_unshared = unsafe { ffi::Py_REFCNT(object.as_ptr()) } == 1;
    // A `Play` takes no weak references, so at a count of one no Python code can see the change.
    is_unshared && object.try_borrow_mut().map(|mut contents| contents.0 = *play).is_ok()
}

/// The plays as a list of `Play`.
pub(crate) fn play_list<'py>(py: Python<'py>, plays: &[Play]) -> PyResult<Bound<'py, PyList>> {
    // The ring can already be locked, since making a list can run a finalizer that asks for plays, or let
    // another thread run. New objects are used then.
    let Ok(mut ring) = RING.try_lock() else { return PyList::new(py, plays.iter().copied().map(PyPlay)) };
    PyList::new(py, plays.iter().map(|play| Made(ring.object(py, play))))
}

/// Lets a list be filled straight from calls that can fail.
struct Made<'py>(PyResult<Bound<'py, PyPlay>>);

impl<'py> IntoPyObject<'py> for Made<'py> {
    type Target = PyPlay;
    type Output = Bound<'py, PyPlay>;
    type Error = PyErr;

    #[inline]
    fn into_pyobject(self, _: Python<'py>) -> PyResult<Self::Output> {
        self.0
    }
}
