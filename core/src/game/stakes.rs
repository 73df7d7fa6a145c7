//! What a game is played for: the cube, and the score of its match.

use crate::{
    base::{Result, refuse, text},
    pieces::Side,
    presets::Rules,
};

/// The longest match.
pub const MAX_MATCH_LENGTH: u32 = 32767;

/// The doubling cube.
///
/// ```
/// let mut game = nard::Game::new("backgammon".parse()?, nard::DiceSource::Seed(7));
/// game.throw_opening_with(nard::Dice::new(3, 1)?)?;
/// game.play_text("8/5 6/5")?;
/// game.offer_double()?;
/// game.take()?;
/// assert_eq!(game.cube(), nard::Cube { value: 2, owner: Some(nard::Side::White) });
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cube {
    /// What the game's points are multiplied by.
    pub value: u32,
    /// The side that alone may double next, or `None` while the cube is in the middle.
    pub owner: Option<Side>,
}

impl Default for Cube {
    /// In the middle, at 1.
    fn default() -> Self {
        Self { value: 1, owner: None }
    }
}

impl Cube {
    /// Whether `side` may turn this cube, or why not. A game also forbids it on the first turn.
    pub fn check_double(&self, side: Side, rules: &Rules, score: &Score) -> Result<()> {
        self.ban_on_double(side, rules, score).map_or(Ok(()), |ban| ban.refuse(rules))
    }

    /// As [`check_double`](Self::check_double), and quicker, since it gives no reason.
    #[inline]
    pub fn can_double(&self, side: Side, rules: &Rules, score: &Score) -> bool {
        self.ban_on_double(side, rules, score).is_none()
    }

    /// The cube once `side` has taken a double of it.
    #[inline]
    #[must_use]
    pub fn taken_by(&self, side: Side) -> Self {
        Self { value: self.value.saturating_mul(2), owner: Some(side) }
    }

    /// The cube once `side` has beavered a double of it.
    #[inline]
    #[must_use]
    pub fn beavered_by(&self, side: Side) -> Self {
        self.taken_by(side).taken_by(side)
    }

    /// Whether this cube is dead for `side`: any win at its value already wins him the match, so a double gains nothing.
    ///
    /// ```
    /// use nard::{Cube, Score, Side};
    ///
    /// let score = Score { length: 5, white: 3, black: 1, crawford: false };
    /// let cube = Cube { value: 2, owner: Some(Side::White) };
    /// assert!(cube.is_dead(Side::White, &score) && !cube.is_dead(Side::Black, &score));
    /// ```
    #[inline]
    pub fn is_dead(&self, side: Side, score: &Score) -> bool {
        !score.is_money() && self.value >= score.length.saturating_sub(score.points(side))
    }

    /// Whether a double of this cube may be beavered, or why not.
    pub fn check_beaver(&self, rules: &Rules, score: &Score) -> Result<()> {
        self.ban_on_beaver(rules, score).map_or(Ok(()), |ban| ban.refuse(rules))
    }

    /// As [`check_beaver`](Self::check_beaver), and quicker, since it gives no reason.
    #[inline]
    pub fn can_beaver(&self, rules: &Rules, score: &Score) -> bool {
        self.ban_on_beaver(rules, score).is_none()
    }

    #[inline]
    fn ban_on_double(&self, side: Side, rules: &Rules, score: &Score) -> Option<Ban> {
        if !rules.cube() {
            Some(Ban::NoCube)
        } else if score.crawford {
            Some(Ban::Crawford)
        } else if self.owner == Some(side.opponent()) {
            Some(Ban::NotOwnedBy(side))
        } else {
            self.ban_on_growing(2, rules)
        }
    }

    #[inline]
    fn ban_on_beaver(&self, rules: &Rules, score: &Score) -> Option<Ban> {
        if !rules.beavers() {
            Some(Ban::NoBeavers)
        } else if !score.is_money() {
            Some(Ban::BeaverInMatch)
        } else {
            self.ban_on_growing(4, rules)
        }
    }

    #[inline]
    fn ban_on_growing(&self, factor: u32, rules: &Rules) -> Option<Ban> {
        (self.value.saturating_mul(factor) > rules.max_cube()).then_some(Ban::AtMost)
    }
}

/// Why the cube may not be turned.
enum Ban {
    NoCube,
    Crawford,
    NotOwnedBy(Side),
    NoBeavers,
    BeaverInMatch,
    AtMost,
}

impl Ban {
    fn refuse(self, rules: &Rules) -> Result<()> {
        match self {
            Self::NoCube => refuse!(NoCube, "this game is played without the cube; cube=on adds it"),
            Self::Crawford => refuse!(Crawford, "nobody may double in the Crawford game"),
            Self::NotOwnedBy(side) => refuse!(
                CubeNotOwned { side: side },
                "{} owns the cube, so {side} may not double",
                side.opponent()
            ),
            Self::NoBeavers => {
                refuse!(NoBeavers, "this game is played without beavers; beavers=on adds them")
            }
            Self::BeaverInMatch => refuse!(NoBeavers, "there are no beavers in a match"),
            Self::AtMost => {
                refuse!(
                    CubeAtMost { limit: rules.max_cube() },
                    "the cube may not go past {}",
                    rules.max_cube()
                )
            }
        }
    }
}

/// The text of a cube in saves and match files: `2 white`, or `1` in the middle.
impl Cube {
    pub(crate) fn text(&self) -> String {
        self.owner.map_or_else(|| self.value.to_string(), |owner| format!("{} {owner}", self.value))
    }

    pub(crate) fn from_text(source: &str) -> Result<Self> {
        let (value, owner) =
            source.split_once(' ').map_or((source, None), |(value, owner)| (value, Some(owner)));
        let Ok(value) = value.parse() else {
            refuse!(
                BadPosition,
                "a cube is its value and any owner, as in \"2 white\", not {}",
                text::quoted(source)
            );
        };
        Ok(Self { value, owner: owner.map(str::parse).transpose()? })
    }
}

/// The state of a match between games. The default is money play at 0–0.
///
/// ```
/// let score = nard::Score { length: 5, white: 3, black: 0, crawford: false };
/// assert!(score.after(Some(nard::Side::White), 1).crawford);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Score {
    /// The points that win the match, or 0 for money play, which has no end.
    pub length: u32,
    /// White's points.
    pub white: u32,
    /// Black's points.
    pub black: u32,
    /// Whether the game played at this score is the Crawford game.
    #[serde(default)]
    pub crawford: bool,
}

impl Score {
    /// The points of `side`.
    pub const fn points(&self, side: Side) -> u32 {
        match side {
            Side::White => self.white,
            Side::Black => self.black,
        }
    }

    /// Whether play is for money, with no end set.
    pub const fn is_money(&self) -> bool {
        self.length == 0
    }

    /// The side that has reached the match's length, if any.
    pub fn winner(&self) -> Option<Side> {
        Side::ALL.iter().copied().find(|&side| !self.is_money() && self.points(side) >= self.length)
    }

    /// The score after a game that `winner` won for `points`; `None` is a draw.
    ///
    /// A side's points stop at `u32::MAX`. A [`Match`](crate::Match) refuses a result that would go so far.
    #[must_use]
    pub fn after(&self, winner: Option<Side>, points: u32) -> Self {
        let mut next = *self;
        match winner {
            Some(Side::White) => next.white = self.white.saturating_add(points),
            Some(Side::Black) => next.black = self.black.saturating_add(points),
            None => {}
        }
        next.crawford = next.is_at_match_point() && !self.is_at_match_point() && next.winner().is_none();
        next
    }

    /// As [`after`](Self::after), but refused if the winner's points would not fit, as only a money session's can fail to.
    pub(crate) fn checked_after(&self, winner: Option<Side>, points: u32) -> Result<Self> {
        if let Some(side) = winner.filter(|&side| self.points(side).checked_add(points).is_none()) {
            let had = self.points(side);
            refuse!(
                TooLong,
                "{side}'s score of {had} cannot take {points} more: the limit is {} points",
                u32::MAX
            );
        }
        Ok(self.after(winner, points))
    }

    fn is_at_match_point(&self) -> bool {
        !self.is_money() && self.white.max(self.black) == self.length - 1
    }

    /// Checks that a game can be played at this score.
    pub(crate) fn check(&self) -> Result<()> {
        if self.length > MAX_MATCH_LENGTH {
            refuse!(BadArgument, "a match is to {MAX_MATCH_LENGTH} points at most, not {}", self.length);
        }
        if let Some(winner) = self.winner() {
            refuse!(MatchOver, "the match is over: {winner} has won it");
        }
        if self.crawford && !self.is_at_match_point() {
            refuse!(BadArgument, "a Crawford game needs a side within one point of the match");
        }
        Ok(())
    }
}
