//! What stops a search.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use nard::{Error, Reason};

/// A browser gives Rust no clock.
const HAS_CLOCK: bool = cfg!(not(all(target_family = "wasm", target_os = "unknown")));

/// Stops searches from another thread. Clones are the same token.
///
/// ```
/// use nard_bot::{Bot, Cancel, Level};
///
/// let start = nard::Rules::new(nard::Preset::Backgammon).start();
/// let cancel = Cancel::new();
/// let bot = Bot::new(Level::Master, 0).with_cancel(cancel.clone());
/// cancel.cancel();
/// assert_eq!(bot.rank(&start, nard::Dice::new(4, 3)?)?[0].plies, 0);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    condition: Option<Arc<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>>,
}

impl Cancel {
    /// A token that is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// A token that is also cancelled whenever `condition` holds. A search asks it on its own thread, every
    /// hundred evaluations or so, which lets a program with one thread stop a search.
    pub fn when(condition: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self { condition: Some(Arc::new(condition)), ..Self::default() }
    }

    /// Makes every search that has this token return its best answer so far, now and until [`Cancel::reset`].
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Lets searches run again.
    pub fn reset(&self) {
        self.flag.store(false, Ordering::Relaxed);
    }

    /// Whether it is cancelled.
    pub fn is_cancelled(&self) -> bool {
        self.flag.load(Ordering::Relaxed) || self.condition.as_ref().is_some_and(|condition| condition())
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cancel({:?})", self.flag)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Limits {
    pub deadline: Option<Duration>,
    pub cancel: Option<Cancel>,
}

impl Limits {
    /// When a search that starts now must end.
    pub fn end(&self) -> Result<Option<Instant>, Error> {
        self.end_by(HAS_CLOCK.then_some(Instant::now))
    }

    fn end_by(&self, clock: Option<impl Fn() -> Instant>) -> Result<Option<Instant>, Error> {
        let Some(deadline) = self.deadline else { return Ok(None) };
        let message = "a deadline needs a clock, and Rust has none in a browser: use Cancel::when with the page's clock";
        Ok(clock.ok_or_else(|| Error::new(Reason::Unsupported, message))?().checked_add(deadline))
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }
}

#[test]
fn a_deadline_is_refused_where_there_is_no_clock() {
    let (no_clock, deadline) = (None::<fn() -> Instant>, Some(Duration::from_secs(1)));
    assert_eq!(Limits::default().end_by(no_clock), Ok(None));
    assert_eq!(Limits { deadline, cancel: None }.end_by(no_clock).unwrap_err().reason(), Reason::Unsupported);
}
