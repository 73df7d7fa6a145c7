//! Refusals: a reason code for programs and a sentence for people.

use crate::base::{Fact, named_enum};

/// The result of a call that can be refused. A refused call changes nothing.
///
/// ```
/// fn start_of(rules: &str) -> nard::Result<nard::Position> {
///     Ok(rules.parse::<nard::Rules>()?.start())
/// }
/// assert!(start_of("tavla").is_ok() && start_of("chess").is_err());
/// # Ok::<(), nard::Error>(())
/// ```
pub type Result<T> = std::result::Result<T, Error>;

/// Why a call was refused. Two errors are equal if their reasons and messages are.
///
/// ```
/// let start = nard::Rules::new(nard::Preset::Backgammon).start();
/// let error = start.read_play(nard::Dice::new(6, 5)?, "24/19 24/18").unwrap_err();
/// assert_eq!(error.reason(), nard::Reason::PointClosed);
/// println!("{}", error.message());
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    reason: Reason,
    message: Box<str>,
    facts: Box<[(&'static str, Fact)]>,
}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.reason == other.reason && self.message == other.message
    }
}

impl Error {
    /// An error with this code and English sentence.
    pub fn new(reason: Reason, message: impl Into<String>) -> Self {
        Self { reason, message: message.into().into(), facts: Box::default() }
    }

    /// The same error with one more fact.
    #[must_use]
    pub fn with_fact(self, name: &'static str, value: impl Into<Fact>) -> Self {
        let mut facts = self.facts.into_vec();
        facts.retain(|(known, _)| *known != name);
        facts.push((name, value.into()));
        Self { facts: facts.into(), ..self }
    }

    /// What the refusal is about, by name, so that [`Words`](crate::Words) can say it in any language.
    ///
    /// A refused step has the `side`, the man's `point`, his `target` and, if one was named, the `die`. A call out of
    /// turn has the `side` to act and the `phase`. A cube or a resignation that is too large has the `limit`.
    pub fn facts(&self) -> &[(&'static str, Fact)] {
        &self.facts
    }

    /// The [fact](Self::facts) of this name, if the error has it.
    pub fn fact(&self, name: &str) -> Option<&Fact> {
        self.facts.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// The code, for a program to test or translate.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The broad class of the reason.
    pub fn kind(&self) -> ErrorKind {
        self.reason.kind()
    }

    /// The English sentence. Its wording may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }
}

named_enum! {
    /// The broad class of a [`Reason`].
    ///
    /// ```
    /// let error = "chess".parse::<nard::Rules>().unwrap_err();
    /// assert_eq!(error.kind(), nard::ErrorKind::Malformed);
    /// ```
    #[non_exhaustive]
    ErrorKind as "kind of error" {
        /// A text, a file or an argument makes no sense.
        Malformed = 1 "malformed",
        /// The rules forbid a step, a play or an offer.
        Illegal = 2 "illegal",
        /// The call came in the wrong phase, or from the wrong side.
        Phase = 3 "phase",
        /// This build or this machine cannot do it.
        System = 4 "system",
    }
}

named_enum! {
    /// The cause of a refusal. Names and codes never change; new ones may be added.
    ///
    /// ```
    /// let error = nard::Dice::new(7, 1).unwrap_err();
    /// assert_eq!(error.reason(), nard::Reason::BadDie);
    /// ```
    #[non_exhaustive]
    Reason as "reason" {
        /// An argument is out of range.
        BadArgument = 1 "bad-argument",
        /// A text, a file, a game or a score is over its size limit.
        TooLong = 2 "too-long",
        /// A die is not from 1 to 6.
        BadDie = 3 "bad-die",
        /// The rules text is wrong.
        BadRules = 4 "bad-rules",
        /// The position is unreadable or impossible.
        BadPosition = 5 "bad-position",
        /// The play text is unreadable.
        BadPlay = 6 "bad-play",
        /// The action text is unreadable.
        BadAction = 7 "bad-action",
        /// The save is cut off, damaged or altered.
        BadSave = 8 "bad-save",
        /// The file comes from a newer release.
        NewerVersion = 9 "newer-version",
        /// The match file cannot be read.
        BadRecord = 10 "bad-record",
        /// The net is damaged, or for another game.
        BadNet = 11 "bad-net",
        /// A message to or from a table cannot be read.
        BadMessage = 16 "bad-message",

        /// The mover has no man on that point.
        NoMan = 64 "no-man",
        /// No die left to play makes that move.
        NoSuchDie = 65 "no-such-die",
        /// The point to land on is closed.
        PointClosed = 66 "point-closed",
        /// No more men may leave the head this turn.
        HeadRule = 67 "head-rule",
        /// Six points in a row would be held with every enemy man behind them.
        ForbiddenBlock = 68 "forbidden-block",
        /// A man on the bar must enter first.
        BarFirst = 69 "bar-first",
        /// The man is pinned.
        Pinned = 70 "pinned",
        /// Bearing off needs every man home.
        NotAllHome = 71 "not-all-home",
        /// A larger die bears off only the rearmost man.
        NotRearmost = 72 "not-rearmost",
        /// More of the roll can be played, so it must be.
        MustUseBothDice = 73 "must-use-both-dice",
        /// Only one die can be played, and it must be the higher.
        HigherDie = 74 "higher-die",
        /// The roll cannot be played in full, so the turn is lost.
        TurnLost = 75 "turn-lost",
        /// The move could mean two different plays.
        Ambiguous = 76 "ambiguous",
        /// The play was made for another position.
        WrongPosition = 77 "wrong-position",
        /// The game is played without the cube.
        NoCube = 78 "no-cube",
        /// Nobody may double on the first turn.
        FirstTurn = 79 "first-turn",
        /// The other side owns the cube.
        CubeNotOwned = 80 "cube-not-owned",
        /// The cube would pass `max-cube`.
        CubeAtMost = 81 "cube-at-most",
        /// Nobody may double in the Crawford game.
        Crawford = 82 "crawford",
        /// Beavers are off, or the game is part of a match.
        NoBeavers = 83 "no-beavers",
        /// The scoring has no such number of points to resign for.
        ResignationSize = 84 "resignation-size",
        /// An action named its own dice in a game that rolls them.
        OwnDice = 85 "own-dice",
        /// The secret does not give the commitment, or the dice that were thrown.
        DiceMismatch = 86 "dice-mismatch",
        /// The game is not the one this match is waiting for.
        WrongGame = 87 "wrong-game",
        /// A man who hit in his own home must stay there for the turn.
        HitAndRun = 88 "hit-and-run",
        /// The rearmost man can be borne off, so he must be.
        Waste = 89 "waste",
        /// The first man must pass the enemy's head before another leaves his own.
        Runner = 90 "runner",
        /// No man may be borne off while one of the side's own is pinned.
        PinnedAtHome = 91 "pinned-at-home",
        /// A side may not hold all six points of its starting quarter.
        StartingQuarter = 92 "starting-quarter",
        /// The enemy's men, all on one point, must be left a way out.
        ShutIn = 93 "shut-in",
        /// A limit on offers, messages, tables or spectators has been reached.
        TooMany = 94 "too-many",
        /// The host sent something that an honest host would not.
        FalseHost = 95 "false-host",
        /// A tutorial asks for another play. The message is the lesson's own, in the player's language.
        NotInLesson = 96 "not-in-lesson",

        /// The game is waiting for something else.
        WrongPhase = 128 "wrong-phase",
        /// It is the other side's turn to act.
        WrongSide = 129 "wrong-side",
        /// The game is over.
        GameOver = 130 "game-over",
        /// The match is over.
        MatchOver = 131 "match-over",
        /// There is no step or turn to take back.
        NothingToUndo = 132 "nothing-to-undo",
        /// The game holds no secret, so its dice must be supplied.
        NoSecret = 133 "no-secret",
        /// The table moved on before the request arrived.
        OutOfDate = 134 "out-of-date",
        /// A spectator cannot act.
        Spectator = 135 "spectator",
        /// The link leads to no table.
        NoTable = 136 "no-table",
        /// The ticket is missing, expired, altered or another player's.
        Unauthorized = 137 "unauthorized",

        /// This build leaves the feature out.
        Unsupported = 192 "unsupported",
        /// There is not enough memory.
        OutOfMemory = 193 "out-of-memory",
        /// The operating system refused.
        System = 194 "system",
    }
}

impl Reason {
    /// The broad class of this reason.
    pub const fn kind(self) -> ErrorKind {
        match self as u8 {
            ..64 => ErrorKind::Malformed,
            64..128 => ErrorKind::Illegal,
            128..192 => ErrorKind::Phase,
            192.. => ErrorKind::System,
        }
    }
}

/// Returns an error with this reason and formatted message, and any facts: `refuse!(NoMan { point: 6 }, "...")`.
macro_rules! refuse {
    ($reason:ident { $($name:ident: $fact:expr),+ }, $($message:tt)+) => {
        return Err($crate::Error::new($crate::Reason::$reason, format!($($message)+))
            $(.with_fact(stringify!($name), $fact))+)
    };
    ($reason:ident, $($message:tt)+) => {
        return Err($crate::Error::new($crate::Reason::$reason, format!($($message)+)))
    };
}

pub(crate) use refuse;
