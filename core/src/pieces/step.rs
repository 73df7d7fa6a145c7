//! One man moved by one die.

use std::fmt;

use crate::pieces::{BAR, OFF};

/// One man moved by one die, in the mover's numbering, with all that a game needs to animate it.
///
/// ```
/// let start = nard::Rules::new(nard::Preset::Backgammon).start();
/// let step = nard::Turn::new(&start, nard::Dice::new(6, 5)?)?.step(24, 6)?;
/// assert_eq!((step.origin(), step.target(), step.hits()), (24, 18, false));
/// # Ok::<(), nard::Error>(())
/// ```
// From the low byte: origin, die, target, effects. One word is quicker to make than four fields.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step(pub(crate) u32);

impl Step {
    /// Fills the unused places of a list of steps.
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const HITS: Self = Self(1 << 24);
    pub(crate) const PINS: Self = Self(2 << 24);
    pub(crate) const FREES: Self = Self(4 << 24);

    /// A step that has no effect on the enemy.
    pub(crate) const fn plain(origin: u8, die: u8) -> Self {
        Self(u32::from_le_bytes([origin, die, origin.saturating_sub(die), 0]))
    }

    pub(crate) const fn with(self, effect: Self) -> Self {
        Self(self.0 | effect.0)
    }

    /// The point that the man leaves: [`BAR`] when he enters.
    #[inline]
    pub const fn origin(self) -> u8 {
        self.0 as u8
    }

    /// The die used.
    #[inline]
    pub const fn die(self) -> u8 {
        (self.0 >> 8) as u8
    }

    /// The point that he lands on: [`OFF`] when he is borne off.
    #[inline]
    pub const fn target(self) -> u8 {
        (self.0 >> 16) as u8
    }

    /// Whether he sends the enemy man on the target to the bar.
    #[inline]
    pub const fn hits(self) -> bool {
        self.0 & Self::HITS.0 != 0
    }

    /// Whether he pins the enemy man on the target, who was free until now.
    #[inline]
    pub const fn pins(self) -> bool {
        self.0 & Self::PINS.0 != 0
    }

    /// Whether his leaving frees the enemy man on the origin.
    #[inline]
    pub const fn frees(self) -> bool {
        self.0 & Self::FREES.0 != 0
    }

    /// Whether he is borne off.
    #[inline]
    pub const fn bears_off(self) -> bool {
        self.target() == OFF
    }
}

/// A point as a play is written: `bar`, `off` or its number.
pub(crate) struct PointName(pub u8);

impl fmt::Display for PointName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            BAR => f.write_str("bar"),
            OFF => f.write_str("off"),
            point => write!(f, "{point}"),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.hits() || self.pins() { "*" } else { "" };
        write!(f, "{}/{}{mark}", PointName(self.origin()), PointName(self.target()))
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Step({self}, die {})", self.die())
    }
}

/// The steps of a list, without its unused places.
#[inline]
pub(crate) fn used(steps: &[Step; 4]) -> &[Step] {
    &steps[..steps.iter().filter(|&&step| step != Step::NONE).count()]
}

/// A point as a sentence names it.
pub(crate) fn place(point: u8) -> String {
    if point == BAR { "the bar".to_owned() } else { format!("point {point}") }
}
