//! Statuses, errors, and the guard that every export runs in.

use std::{
    any::Any,
    ffi::c_char,
    panic::{AssertUnwindSafe, catch_unwind},
};

use nard::{ErrorKind, Reason};

use crate::pointer::report;

/// NARD_OK, or the broad class of a failure.
pub type nard_status = i32;

/// The call succeeded.
pub const NARD_OK: i32 = 0;
/// Status: a text, a file or an argument makes no sense.
pub const NARD_MALFORMED: i32 = 1;
/// Status: the rules forbid the step, the play or the offer.
pub const NARD_ILLEGAL: i32 = 2;
/// Status: the call came in the wrong phase, or from the wrong side.
pub const NARD_WRONG_PHASE: i32 = 3;
/// Status: the machine or its operating system could not do it.
pub const NARD_SYSTEM: i32 = 4;
/// Status: the buffer is too small for what `needed` now holds.
pub const NARD_SHORT_BUFFER: i32 = 5;
/// Status: this build leaves the feature out, or has another ABI version.
pub const NARD_UNSUPPORTED: i32 = 6;
/// Status: the call was cancelled, and has no partial answer to give.
pub const NARD_CANCELLED: i32 = 7;
/// Status: a fault in the library. Free the handles that the call was given.
pub const NARD_PANIC: i32 = 8;

/// Why a call failed.
#[repr(C)]
pub struct nard_error {
    /// What the call returned.
    pub status: i32,
    /// A NARD_REASON_ code, for a program to test or translate.
    pub reason: i32,
    /// An English sentence. Its wording may change between releases. What follows its NUL is for nard_error_fact.
    pub message: [c_char; 504],
}

/// Boxed, so that success costs one word.
pub(crate) struct Failure(Box<(nard_status, nard::Error)>);

pub(crate) type Fallible<T = ()> = Result<T, Failure>;

impl Failure {
    #[cold]
    pub fn new(status: nard_status, reason: Reason, message: String) -> Self {
        Self(Box::new((status, nard::Error::new(reason, message))))
    }

    #[cold]
    pub fn bad_argument(message: String) -> Self {
        Self::new(NARD_MALFORMED, Reason::BadArgument, message)
    }

    #[cold]
    fn of_panic(payload: Box<dyn Any + Send>) -> Self {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("unknown");
        Self::new(NARD_PANIC, Reason::System, format!("a fault in the nard library: {cause}"))
    }

    #[cold]
    unsafe fn tell(self, error: *mut nard_error) -> nard_status {
        let (status, cause) = *self.0;
        let reason = cause.reason() as i32;
        _ = report(error, nard_error { status, reason, message: crate::facts::pack(&cause) });
        status
    }
}

impl From<nard::Error> for Failure {
    #[cold]
    fn from(error: nard::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Malformed => NARD_MALFORMED,
            ErrorKind::Illegal => NARD_ILLEGAL,
            ErrorKind::Phase => NARD_WRONG_PHASE,
            _ if error.reason() == Reason::Unsupported => NARD_UNSUPPORTED,
            _ => NARD_SYSTEM,
        };
        Self(Box::new((status, error)))
    }
}

/// Runs the body of an export, and turns its failure or its panic into a status.
#[inline]
pub(crate) unsafe fn guard(error: *mut nard_error, body: impl FnOnce() -> Fallible) -> nard_status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => NARD_OK,
        Ok(Err(failure)) => failure.tell(error),
        Err(payload) => Failure::of_panic(payload).tell(error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_with_its_message_cut_between_characters() {
        let mut error = nard_error { status: 0, reason: 0, message: [1; 504] };
        let status = unsafe { guard(&mut error, || panic!("x{}", "я".repeat(400))) };
        let message = unsafe { std::ffi::CStr::from_ptr(error.message.as_ptr()) }.to_str().unwrap();
        assert_eq!((status, error.status, message.len()), (NARD_PANIC, NARD_PANIC, 502));
        assert!(message.starts_with("a fault in the nard library: xя"));
    }
}
