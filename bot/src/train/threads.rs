//! The trainer's threads.

use std::process;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use nard::{Error, Reason};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// How often the waiting caller is asked whether to go on.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// A pool that still works after a fork, which copies the pool but none of its threads.
pub struct Threads {
    /// Empty only while it is dropped.
    pool: Option<ThreadPool>,
    count: usize,
    process: u32,
}

impl Threads {
    /// Starts `count` threads, where 0 means one for each core.
    pub fn new(count: usize) -> Result<Self, Error> {
        let pool = ThreadPoolBuilder::new()
            .num_threads(count)
            .build()
            .map_err(|error| Error::new(Reason::System, format!("cannot start the threads: {error}")))?;
        Ok(Self { pool: Some(pool), count, process: process::id() })
    }

    /// Runs `work` in the pool, and meanwhile asks `go_on` on this thread. After a no, the flag that `work` was
    /// given is set so that it can hurry to its end, and the result is `None`.
    pub fn run<T: Send>(
        &mut self,
        mut go_on: impl FnMut() -> bool,
        work: impl FnOnce(&AtomicBool) -> T + Send,
    ) -> Result<Option<T>, Error> {
        if self.process != process::id() {
            *self = Self::new(self.count)?;
        }
        let (stop, (sender, receiver)) = (&AtomicBool::new(false), mpsc::channel());
        Ok(self.pool.as_ref().expect("not yet dropped").in_place_scope(|scope| {
            scope.spawn(move |_| _ = sender.send(work(stop)));
            loop {
                match receiver.recv_timeout(POLL_INTERVAL) {
                    Err(RecvTimeoutError::Timeout) if go_on() => {}
                    Err(_) => break stop.store(true, Ordering::Relaxed),
                    Ok(result) => return Some(result),
                }
            }
            None
        }))
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        if self.process != process::id() {
            // Closing the parent's pool takes locks that its threads may have held at the fork.
            std::mem::forget(self.pool.take());
        }
    }
}
