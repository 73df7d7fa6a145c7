//! Steps as numbers, and which of them are legal.

use std::ops::Range;

use nard::{BAR, Error, Game, Reason, Result, Situation, Turn};

use crate::{bad_argument, encoding::BITS};

/// The number of actions: six dice from each of 25 origins, and the pass.
pub const NUM_ACTIONS: usize = PASS as usize + 1;

/// The action of a turn in which nothing can move. It is legal at no other time.
pub const PASS: i64 = 6 * ORIGINS as i64;

/// The number of actions where there is a cube or a match: [`NUM_ACTIONS`], and five for the cube.
pub const CUBE_NUM_ACTIONS: usize = BEAVER as usize + 1;

/// The action of rolling, for a side that could double instead.
pub const NO_DOUBLE: i64 = PASS + 1;
/// The action of offering a double.
pub const DOUBLE: i64 = PASS + 2;
/// The action of taking a double.
pub const TAKE: i64 = PASS + 3;
/// The action of dropping a double.
pub const DROP: i64 = PASS + 4;
/// The action of taking a double and redoubling at once, where the rules allow that.
pub const BEAVER: i64 = PASS + 5;

const ORIGINS: usize = BAR as usize;

/// The action that moves a man from `origin` by `die`: `25 × (die − 1) + origin − 1`.
pub fn step_to_action(origin: impl Into<i64>, die: impl Into<i64>) -> Result<i64> {
    let (origin, die) = (origin.into(), nard::Dice::new(die, 1)?.first());
    if !(1..=BAR.into()).contains(&origin) {
        return Err(bad_argument(format!("an origin is from 1 to 24, or 25 for the bar, not {origin}")));
    }
    Ok(number(origin as u8, die))
}

/// The origin and die of an action, or `None` for the pass.
#[inline]
pub fn action_to_step(action: i64) -> Result<Option<(u8, u8)>> {
    match action {
        0..PASS => Ok(Some(split(action as u8))),
        PASS => Ok(None),
        _ => Err(out_of_range(action, NUM_ACTIONS)),
    }
}

#[cold]
fn out_of_range(action: i64, num_actions: usize) -> Error {
    bad_argument(format!("an action is from 0 to {}, not {action}", num_actions - 1))
}

/// Which actions are legal now. A turn whose steps are all made has none.
pub fn action_mask(turn: &Turn) -> [bool; NUM_ACTIONS] {
    let mut mask = [false; NUM_ACTIONS];
    Legal::of(turn).write(&mut mask);
    mask[PASS as usize] &= turn.steps().is_empty();
    mask
}

/// Makes an action in a real game, and ends the turn if that completes it, as a [`VecEnv`](crate::VecEnv) does.
pub fn apply_action(game: &mut Game, action: i64) -> Result<()> {
    match action {
        0..PASS => _ = game.step(split(action as u8).0, split(action as u8).1)?,
        PASS => return game.end_turn().map(drop),
        NO_DOUBLE => return game.roll().map(drop),
        DOUBLE => return game.offer_double(),
        TAKE => return game.take(),
        DROP => return game.drop(),
        BEAVER => return game.beaver(),
        _ => return Err(out_of_range(action, CUBE_NUM_ACTIONS)),
    }
    if game.can_end_turn() {
        game.end_turn()?;
    }
    Ok(())
}

#[inline]
pub(crate) fn number(origin: u8, die: u8) -> i64 {
    i64::from(BAR * (die - 1) + origin - 1)
}

#[inline]
fn split(action: u8) -> (u8, u8) {
    (action % BAR + 1, action / BAR + 1)
}

/// The error that says why `action` is not legal.
#[cold]
pub(crate) fn refusal(situation: &Situation, turn: Option<&Turn>, action: i64, num_actions: usize) -> Error {
    let meaning = match action {
        _ if !(0..num_actions as i64).contains(&action) => return out_of_range(action, num_actions),
        0..PASS => format!("a {} from {}", split(action as u8).1, split(action as u8).0),
        _ => ["the pass", "no double", "a double", "a take", "a drop", "a beaver"][(action - PASS) as usize]
            .into(),
    };
    let Situation { position, cube, rules, score, .. } = situation;
    let out_of_phase = |side, duty| Some(Error::new(Reason::WrongPhase, format!("{side} must {duty}")));
    let error = match (turn.copied(), action) {
        (Some(mut turn), 0..PASS) => turn.step(split(action as u8).0, split(action as u8).1).err(),
        (Some(turn), PASS) => turn.finish().err(),
        (Some(_), _) => out_of_phase(position.to_move(), "play the dice"),
        (None, BEAVER) if situation.doubled => cube.check_beaver(rules, score).err(),
        (None, _) if situation.doubled => {
            out_of_phase(position.to_move().opponent(), "take or drop the double")
        }
        (None, _) => out_of_phase(position.to_move(), "first choose whether to double"),
    };
    let error = error.unwrap_or_else(|| Error::new(Reason::BadArgument, "it is not in the mask"));
    Error::new(error.reason(), format!("action {action}, {meaning}, is illegal: {error}"))
}

/// The mask of a turn or of a decision about the cube, packed.
#[derive(Clone, Copy)]
pub(crate) struct Legal {
    /// For the higher die and then the lower, the number of the action that plays it from point 1.
    first: [u8; 2],
    /// For each die, bit `n` is set if action `first + n` is legal. A double has only the second.
    origins: [u32; 2],
}

impl Legal {
    #[inline]
    pub fn of(turn: &Turn) -> Self {
        let (high, low) = (turn.dice().high(), turn.dice().low());
        let by_high = if high == low { 0 } else { turn.legal_origins(high) };
        Self {
            first: [high, low].map(|die| number(1, die) as u8),
            origins: [by_high >> 1, turn.legal_origins(low) >> 1],
        }
    }

    /// The mask of these actions with the cube.
    #[inline]
    pub fn among(actions: Range<i64>) -> Self {
        Self { first: [actions.start as u8; 2], origins: [0, (1 << (actions.end - actions.start)) - 1] }
    }

    #[inline]
    fn is_pass(self) -> bool {
        self.origins == [0, 0]
    }

    #[inline]
    pub fn allows(self, action: i64) -> bool {
        let by = |die: usize| {
            let bit = action.wrapping_sub(self.first[die].into()) as u64;
            u64::from(self.origins[die]) >> bit.min(32) & 1 == 1
        };
        by(0) | by(1) | (self.is_pass() & (action == PASS))
    }

    /// Picks a legal action evenly, given a random `fraction` of 2³².
    #[inline]
    pub fn pick(self, fraction: u32) -> i64 {
        let mut both = u64::from(self.origins[0]) | u64::from(self.origins[1]) << 32;
        if both == 0 {
            return PASS;
        }
        let skipped = (u64::from(fraction) * u64::from(both.count_ones())) >> 32;
        // `both & (both - 1)` drops the lowest legal action. Eight rounds always run, some doing nothing,
        // since that is quicker than a loop whose length the processor cannot predict.
        (0..8).for_each(|round| both &= both - u64::from(round < skipped));
        (8..skipped).for_each(|_| both &= both - 1);
        let bit = both.trailing_zeros();
        i64::from(self.first[bit as usize / 32]) + i64::from(bit % 32)
    }

    #[inline]
    pub fn write<const ACTIONS: usize>(self, mask: &mut [bool; ACTIONS]) {
        *mask = [false; ACTIONS];
        if ACTIONS == CUBE_NUM_ACTIONS && i64::from(self.first[1]) > PASS {
            let bits = self.origins[1] << (i64::from(self.first[1]) - NO_DOUBLE);
            return mask[NUM_ACTIONS..].copy_from_slice(&BITS[bits as usize][..ACTIONS - NUM_ACTIONS]);
        }
        for (first, origins) in self.first.into_iter().zip(self.origins) {
            let row = &mut mask[first.into()..][..ORIGINS];
            for (eight, byte) in row.as_chunks_mut().0.iter_mut().zip(origins.to_le_bytes()) {
                *eight = BITS[usize::from(byte)];
            }
            row[ORIGINS - 1] = origins >> (ORIGINS - 1) == 1;
        }
        mask[PASS as usize] = self.is_pass();
    }
}
