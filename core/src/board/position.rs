//! Where the men stand, and whose move it is.

use crate::{
    moves::{Play, Turn, generate},
    pieces::{Dice, Men, Side, Step},
    presets::{PlayOptions, Preset, Rules},
    rules::{Contact, Scoring},
};

/// The men of both sides, the side to move, and the options that decide plays and scores.
///
/// ```
/// use nard::{Dice, Position, Rules};
///
/// let position = Position::parse("24:15/24:15/w", &Rules::default())?;
/// let plays = position.legal_plays(Dice::new(6, 5)?);
/// assert_eq!(plays[0].to_string(), "24/13");
/// assert_eq!(plays[0].result().to_string(), "24:14,13:1/24:15/b");
/// # Ok::<(), nard::Error>(())
/// ```
// Laid out as `to_bytes` is, so that a position crosses to C in whole words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Position {
    pub(crate) mover: Men,
    pub(crate) waiter: Men,
    pub(crate) context: Context,
}

/// Everything but the men, aligned so that it is copied as one word.
#[derive(Clone, Copy, PartialEq, Eq, Hash, bytemuck::CheckedBitPattern, bytemuck::NoUninit)]
#[repr(C, align(8))]
pub(crate) struct Context {
    pub to_move: Side,
    pub options: PlayOptions,
}

const _: () = assert!(size_of::<Position>() <= 64);

impl Position {
    #[inline]
    pub(crate) fn assemble(options: PlayOptions, white: Men, black: Men, to_move: Side) -> Self {
        Self { mover: white, waiter: black, context: Context { to_move: Side::White, options } }
            .with_to_move(to_move)
    }

    /// The side to move.
    #[inline]
    pub fn to_move(&self) -> Side {
        self.context.to_move
    }

    /// The same men, with `side` to move.
    #[inline]
    pub fn with_to_move(&self, side: Side) -> Self {
        let context = Context { to_move: side, ..self.context };
        Self { mover: self.men(side), waiter: self.men(side.opponent()), context }
    }

    /// The men of `side`.
    #[inline]
    pub fn men(&self, side: Side) -> Men {
        if side == self.to_move() { self.mover } else { self.waiter }
    }

    /// The men of the side to move.
    #[inline]
    pub fn mover(&self) -> Men {
        self.mover
    }

    /// The men of the side that is not to move.
    #[inline]
    pub fn waiter(&self) -> Men {
        self.waiter
    }

    /// The pip count of `side`.
    pub fn pips(&self, side: Side) -> u32 {
        self.men(side).pips()
    }

    /// The game that this is a position of.
    #[inline]
    pub fn preset(&self) -> Preset {
        self.context.options.preset
    }

    /// What happens where the two sides meet.
    #[inline]
    pub fn contact(&self) -> Contact {
        self.preset().contact()
    }

    /// What a win is worth.
    #[inline]
    pub fn scoring(&self) -> Scoring {
        self.context.options.scoring
    }

    /// The rules as far as a position knows them: `start`, `opening` and the cube's options are the preset's.
    #[inline]
    pub fn rules(&self) -> Rules {
        Rules { play: self.context.options, ..Rules::new(self.preset()) }
    }

    /// One play for each distinct result of the roll: a pass if nothing can move, none if the game is over.
    ///
    /// Their order is the same on every platform, but may change between releases.
    pub fn legal_plays(&self, dice: Dice) -> Vec<Play> {
        let mut plays = Vec::with_capacity(32);
        self.legal_plays_into(dice, &mut plays);
        plays
    }

    /// Replaces the contents of `plays` with the [legal plays](Self::legal_plays), allocating only if it must grow.
    pub fn legal_plays_into(&self, dice: Dice, plays: &mut Vec<Play>) {
        plays.clear();
        self.for_each_play(dice, move |play| plays.push(play));
    }

    /// Hands each of the [legal plays](Self::legal_plays) to `visit`, and allocates nothing.
    #[inline]
    pub fn for_each_play(&self, dice: Dice, visit: impl FnMut(Play)) {
        if self.winner().is_none()
            && let Some(mut visit) = generate::plays(self, dice, visit)
            && !self.is_drawn()
        {
            visit(Play::pass(self));
        }
    }

    /// Every step that can begin a legal play.
    pub fn legal_steps(&self, dice: Dice) -> Vec<Step> {
        Turn::new(self, dice).map(|turn| turn.legal_steps().collect()).unwrap_or_default()
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Position({self}, {})", self.rules())
    }
}
