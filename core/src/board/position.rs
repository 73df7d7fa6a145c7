//! Where the men stand, and whose move it is.

use crate::{
    pieces::{Men, Side},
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
///
/// ```
/// let position = nard::Position::parse("24:15/24:15/w", &"long-nardy".parse()?)?;
/// let plays = position.legal_plays(nard::Dice::new(6, 5)?);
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

/// Everything but the men, aligned so that it is copied as one vector.
#[derive(Clone, Copy, PartialEq, Eq, Hash, bytemuck::CheckedBitPattern, bytemuck::NoUninit)]
#[repr(C, align(16))]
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

    /// The rules as far as a position knows them: `start`, `opening`, `lead` and the cube's options are the preset's.
    ///
    /// If the sides have another number of men than the preset's, `start` is that many men on point 24.
    #[inline]
    pub fn rules(&self) -> Rules {
        Rules::around(self.context.options)
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Position({self}, {})", self.rules())
    }
}
