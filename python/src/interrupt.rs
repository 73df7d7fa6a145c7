//! Long calls that let other threads run, and stop at Ctrl-C.

use std::time::{Duration, Instant};

use pyo3::prelude::*;

pub(crate) const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// Runs `work` without the GIL. It must ask its argument often whether to go on, and return soon after a no.
///
/// What it returns then is dropped, and the signal handler's exception is raised instead.
pub(crate) fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&mut dyn FnMut() -> bool) -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        let (mut checked, mut signals) = (Instant::now(), Ok(()));
        let result = work(&mut || {
            if signals.is_ok() && checked.elapsed() >= SIGNAL_INTERVAL {
                signals = Python::attach(|py| py.check_signals());
                checked = Instant::now();
            }
            signals.is_ok()
        });
        signals.map(|()| result)
    })
}
