//! What is played for: single games, with the cube or without, or matches.

use nard::{Error, Reason, Rotation, Rules, Score};

/// What an [`Arena`](crate::Arena) or an environment plays, again and again.
///
/// ```
/// use nard_bot::Contest;
///
/// let for_money = Contest::money("backgammon jacoby=on".parse()?)?;
/// let tavli = Contest::matches("tavli".parse()?, 5)?;
/// assert_eq!((for_money.has_cube(), tavli.has_cube()), (true, false));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Contest {
    rotation: Rotation,
    length: u32,
    has_cube: bool,
}

impl Contest {
    /// The longest match. An observation holds the points that a side needs in one byte.
    pub const MAX_LENGTH: u32 = 255;

    /// Single games in which nobody doubles.
    pub fn cubeless(rules: Rules) -> Self {
        Self { rotation: rules.into(), length: 0, has_cube: false }
    }

    /// Single games with the cube.
    ///
    /// # Errors
    /// If the rules have no cube.
    pub fn money(rules: Rules) -> Result<Self, Error> {
        Self::new(rules.into(), Some(true), None)
    }

    /// Matches to `length` points, with the cube in those games whose rules have one.
    ///
    /// # Errors
    /// If `length` is not from 1 to [`MAX_LENGTH`](Self::MAX_LENGTH).
    pub fn matches(rotation: Rotation, length: u32) -> Result<Self, Error> {
        Self::new(rotation, None, Some(length))
    }

    /// Matches if there is a `length`, and otherwise single games. Unless `cube` is given, a match has the cube if its
    /// rules do, and a single game has none.
    ///
    /// # Errors
    /// As [`money`](Self::money) and [`matches`](Self::matches), and for a rotation of several games with no length.
    pub fn new(mut rotation: Rotation, cube: Option<bool>, length: Option<u32>) -> Result<Self, Error> {
        let refuse = |reason, message: String| Err(Error::new(reason, message));
        let rules_have_cube = rotation.games().iter().any(Rules::cube);
        if let Some(length) = length.filter(|length| !(1..=Self::MAX_LENGTH).contains(length)) {
            let most = Self::MAX_LENGTH;
            return refuse(
                Reason::BadArgument,
                format!("a match's length is from 1 to {most}, not {length}"),
            );
        }
        if length.is_none() && rotation.games().len() > 1 {
            let message =
                format!("{rotation} is a rotation of games, which only a match takes: give a length");
            return refuse(Reason::BadRules, message);
        }
        if cube == Some(true) && !rules_have_cube {
            let message = format!("{rotation} is played without the cube; cube=on in a game's rules adds it");
            return refuse(Reason::BadRules, message);
        }
        let has_cube = cube.unwrap_or(length.is_some() && rules_have_cube);
        if length.is_some() && !has_cube {
            let games: Vec<_> = rotation.games().iter().map(Rules::without_doubling).collect();
            rotation = Rotation::new(&games)?;
        }
        Ok(Self { rotation, length: length.unwrap_or(0), has_cube })
    }

    /// The games that a match plays in turn, or the rules of every single game. A match in which nobody may double has
    /// `max-cube=1` in its rules.
    pub fn rotation(&self) -> &Rotation {
        &self.rotation
    }

    /// The rules as the players must follow them, which forbid doubling unless the contest has the cube.
    #[doc(hidden)]
    pub fn rules_in_force(&self) -> Rotation {
        match self.rotation.games() {
            [only] if !self.has_cube => only.without_doubling().into(),
            _ => self.rotation.clone(),
        }
    }

    /// The points that win a match, or `None` for single games.
    pub fn length(&self) -> Option<u32> {
        (self.length > 0).then_some(self.length)
    }

    /// Whether the cube is used.
    pub fn has_cube(&self) -> bool {
        self.has_cube
    }

    /// The score at which it begins.
    pub fn start(&self) -> Score {
        Score { length: self.length, ..Score::default() }
    }
}
