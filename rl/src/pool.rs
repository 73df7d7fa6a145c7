//! Threads that take a share of each step.

use std::{panic::AssertUnwindSafe, process};

use nard::{Error, Reason, Result};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// The calling thread and any others. It still works after a fork, which copies none of those.
#[derive(Default)]
pub(crate) struct Pool {
    /// A panic in a part reaches the caller, and leaves the threads fit for use.
    others: Option<AssertUnwindSafe<ThreadPool>>,
    /// The process that started them.
    process: u32,
}

impl Pool {
    pub fn new(threads: usize) -> Result<Self> {
        if threads <= 1 {
            return Ok(Self::default());
        }
        let others = ThreadPoolBuilder::new()
            .num_threads(threads - 1)
            .thread_name(|index| format!("nard-rl-{}", index + 1))
            .build()
            .map_err(|error| Error::new(Reason::System, format!("cannot start a thread: {error}")))?;
        Ok(Self { others: Some(AssertUnwindSafe(others)), process: process::id() })
    }

    fn threads(&self) -> usize {
        1 + self.others.as_ref().map_or(0, |others| others.current_num_threads())
    }

    fn has_forked(&self) -> bool {
        self.others.is_some() && self.process != process::id()
    }

    /// How many of `count` items go in a part, for there to be no more parts than threads.
    pub fn share(&self, count: usize) -> usize {
        count.div_ceil(self.threads()).max(1)
    }

    /// Does the first part on this thread and the rest on the others. Returns the error of the first that failed.
    pub fn run<T: Send>(
        &mut self,
        mut parts: impl Iterator<Item = T>,
        work: impl Fn(T) -> Result<()> + Sync,
    ) -> Result<()> {
        if self.has_forked() {
            *self = Self::new(self.threads())?;
        }
        let Some(others) = &self.others else { return parts.try_for_each(work) };
        let (own, work) = (parts.next(), &work);
        let rest: Vec<T> = parts.collect();
        let mut outcomes = vec![Ok(()); rest.len()];
        others.in_place_scope(|scope| {
            for (part, outcome) in rest.into_iter().zip(&mut outcomes) {
                scope.spawn(move |_| *outcome = work(part));
            }
            own.map_or(Ok(()), work)
        })?;
        outcomes.into_iter().collect()
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        if self.has_forked() {
            // Closing the parent's pool takes locks that its threads may have held at the fork.
            std::mem::forget(self.others.take());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::panic::catch_unwind;

    use super::*;

    #[test]
    fn every_part_is_done_once_even_after_a_panic() {
        let mut pool = Pool::new(4).unwrap();
        let failing = |part| if part == 2 { panic!("part 2") } else { Ok(()) };
        assert!(catch_unwind(AssertUnwindSafe(|| pool.run(0..4, failing))).is_err());
        let mut counts = [0; 4];
        for round in 0..1000 {
            let count = |done: &mut u32| {
                *done += 1;
                Ok(())
            };
            pool.run(counts.iter_mut().take(round % 5), count).unwrap();
        }
        assert_eq!(counts, [800, 600, 400, 200]);
    }
}
