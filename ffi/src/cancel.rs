//! Stopping a long call from another thread.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::prelude::*;

/// A flag that stops a search or a perft. Any thread may set it while a call is using it. It cannot be unset.
#[derive(Clone, Default)]
pub struct nard_cancel(std::sync::Arc<AtomicBool>);

impl nard_cancel {
    pub(crate) fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Makes a flag that is not set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_cancel_new(
    cancel: *mut *mut nard_cancel,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(cancel, "cancel")?.give(nard_cancel::default()))
}

/// Copies a handle to the flag, which its copies share.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_cancel_clone(
    cancel: *const nard_cancel,
    copy: *mut *mut nard_cancel,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(cancel, "cancel")?.clone()))
}

/// Releases a handle to the flag, which its copies share.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_cancel_free(cancel: *mut nard_cancel) {
    free(cancel);
}

/// Asks every call that is given this flag, now or later, to stop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_cancel_set(cancel: *const nard_cancel, error: *mut nard_error) -> nard_status {
    guard(error, || {
        read(cancel, "cancel")?.0.store(true, Relaxed);
        Ok(())
    })
}
