//! Threads that take a share of each step.
//!
//! A step of a thousand games lasts about as long as waking a thread does, which a general pool pays on every
//! call. So these threads spin for a moment before they sleep, and each always gets the same games, which stay
//! in its cache. With two threads and 1,024 games, that measured a quarter or more faster than rayon.
//!
//! The other libraries for such work do not fit either. `paralight` and `chili` also wake sleeping threads on each call,
//! and `fork_union` needs a C++ compiler. This pool also goes on working in a forked process, which has lost its threads.

use std::{
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::{
        Arc, Mutex,
        atomic::{
            AtomicPtr, AtomicU8,
            Ordering::{Acquire, Relaxed, Release},
        },
    },
    thread::{self, Thread},
    time::{Duration, Instant},
};

use nard::{Error, Reason, Result};

const PATIENCE: Duration = Duration::from_micros(200);

const IDLE: u8 = 0;
const POSTED: u8 = 1;
const RUNNING: u8 = 2;
const CLOSED: u8 = 3;

/// Does the part with this number, and never unwinds.
type Job<'a> = &'a (dyn Fn(usize) + Sync);

/// Aligned so that no two share a cache line.
#[derive(Default)]
#[repr(align(128))]
struct Mailbox {
    state: AtomicU8,
    job: AtomicPtr<Job<'static>>,
}

impl Mailbox {
    /// Takes the posted job, unless the other thread has.
    fn claim(&self) -> bool {
        self.state.compare_exchange(POSTED, RUNNING, Acquire, Relaxed).is_ok()
    }

    /// Spins until `is_ready`, and calls `rest` between looks once that has taken too long.
    fn wait(&self, is_ready: impl Fn(u8) -> bool, rest: fn()) -> u8 {
        let began = Instant::now();
        loop {
            let state = self.state.load(Acquire);
            if is_ready(state) {
                return state;
            }
            if began.elapsed() < PATIENCE { std::hint::spin_loop() } else { rest() }
        }
    }

    fn serve(&self, part: usize) {
        while self.wait(|state| state == POSTED || state == CLOSED, thread::park) != CLOSED {
            if self.claim() {
                // SAFETY: `Pool::run` stored the pointer before it posted, and keeps the job alive until it
                // has seen this mailbox idle again.
                let job = unsafe { *self.job.load(Relaxed) };
                job(part);
                self.state.store(IDLE, Release);
            }
        }
    }
}

/// The calling thread and its helpers.
#[derive(Default)]
pub(crate) struct Pool {
    helpers: Vec<(Arc<Mailbox>, Thread)>,
}

impl Pool {
    pub fn new(threads: usize) -> Result<Self> {
        let mut pool = Self::default();
        for part in 1..threads {
            let mailbox = Arc::new(Mailbox::default());
            let theirs = Arc::clone(&mailbox);
            let helper = thread::Builder::new()
                .name(format!("nard-rl-{part}"))
                .spawn(move || theirs.serve(part))
                .map_err(|error| Error::new(Reason::System, format!("cannot start a thread: {error}")))?;
            pool.helpers.push((mailbox, helper.thread().clone()));
        }
        Ok(pool)
    }

    /// How many of `count` items go in a part, for there to be no more parts than threads.
    pub fn share(&self, count: usize) -> usize {
        count.div_ceil(self.helpers.len() + 1).max(1)
    }

    /// Does each part on a thread of its own, and returns the error of the first part that failed.
    pub fn run<T: Send>(
        &mut self,
        mut parts: impl Iterator<Item = T>,
        work: impl Fn(T) -> Result<()> + Sync,
    ) -> Result<()> {
        if self.helpers.is_empty() {
            return parts.try_for_each(work);
        }
        let slots: Vec<_> = parts.map(|part| Mutex::new((Some(part), Ok(Ok(()))))).collect();
        let helpers = &self.helpers[..slots.len().saturating_sub(1)];
        let job: Job = &|part| {
            if let Some(Ok(mut slot)) = slots.get(part).map(Mutex::lock) {
                let part = slot.0.take();
                slot.1 = catch_unwind(AssertUnwindSafe(|| part.map_or(Ok(()), &work)));
            }
        };
        for (mailbox, helper) in helpers {
            mailbox.job.store((&raw const job).cast_mut().cast(), Relaxed);
            mailbox.state.store(POSTED, Release);
            helper.unpark();
        }
        job(0);
        // A helper that is slow to wake, or was left behind by a fork, is not waited for.
        for ((mailbox, _), part) in helpers.iter().zip(1..) {
            if mailbox.claim() {
                job(part);
                mailbox.state.store(IDLE, Relaxed);
            }
        }
        for (mailbox, _) in helpers {
            mailbox.wait(|state| state == IDLE, thread::yield_now);
        }
        slots.into_iter().try_for_each(|slot| {
            let (_, outcome) = slot.into_inner().expect("a job catches its panics");
            outcome.unwrap_or_else(|panic| resume_unwind(panic))
        })
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        for (mailbox, helper) in &self.helpers {
            mailbox.state.store(CLOSED, Release);
            helper.unpark();
        }
    }
}

#[cfg(test)]
mod tests {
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
