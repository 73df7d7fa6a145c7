//! Stopping a long call from another thread.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use crate::prelude::*;

/// A flag that stops a search or a perft. Any thread may set it while a call is using it.
#[derive(Clone, Default)]
pub struct nard_cancel {
    flag: Arc<AtomicBool>,
    #[cfg(feature = "bot")]
    pub(crate) searches: nard_bot::Cancel,
}

impl nard_cancel {
    pub(crate) fn is_set(&self) -> bool {
        self.flag.load(Relaxed)
    }

    fn store(&self, is_set: bool) -> Fallible {
        self.flag.store(is_set, Relaxed);
        #[cfg(feature = "bot")]
        if is_set {
            self.searches.cancel()
        } else {
            self.searches.reset()
        }
        Ok(())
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

/// Asks every call that is given this flag to stop, now and until nard_cancel_reset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_cancel_cancel(
    cancel: *const nard_cancel,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || read(cancel, "cancel")?.store(true))
}

/// Lets calls that are given this flag run again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_cancel_reset(
    cancel: *const nard_cancel,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || read(cancel, "cancel")?.store(false))
}

/// Whether the flag is set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_cancel_is_cancelled(
    cancel: *const nard_cancel,
    is_cancelled: *mut i32,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(is_cancelled, "is_cancelled")?.put(read(cancel, "cancel")?.is_set()))
}
