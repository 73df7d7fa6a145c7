//! A table that is made when it is first needed, and for which no thread ever waits.
//!
//! A forked process has only the thread that forked. If another was making the table under a lock, the child would wait
//! for it for ever. So each thread that finds no table makes its own, and the first to finish is kept.

use std::marker::PhantomData;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering};

pub struct Once<T: 'static>(AtomicPtr<T>, PhantomData<&'static T>);

impl<T: Sync> Once<T> {
    pub const fn new() -> Self {
        Self(AtomicPtr::new(null_mut()), PhantomData)
    }

    #[inline]
    pub fn get_or_make(&self, make: impl FnOnce() -> T) -> &'static T {
        let mut kept = self.0.load(Ordering::Acquire);
        if kept.is_null() {
            let made = Box::into_raw(Box::new(make()));
            kept = match self.0.compare_exchange(null_mut(), made, Ordering::AcqRel, Ordering::Acquire) {
                Ok(_) => made,
                Err(first) => {
                    // Safety: it is the box that was made above, and no other thread has seen it.
                    drop(unsafe { Box::from_raw(made) });
                    first
                }
            };
        }
        // Safety: a table that was kept is never changed or freed.
        unsafe { &*kept }
    }
}

#[test]
fn a_table_that_is_being_made_holds_up_nobody() {
    let once = Once::new();
    let meanwhile = || std::thread::scope(|scope| *scope.spawn(|| once.get_or_make(|| 1)).join().unwrap());
    assert_eq!(*once.get_or_make(|| meanwhile() + 1), 1);
}
