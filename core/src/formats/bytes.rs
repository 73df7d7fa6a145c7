//! Values as the bytes that cross to C. They are for our own bindings, and may change in any release.

use crate::{
    base::{Error, Reason, Result, refuse},
    board::{Context, Position},
    moves::Play,
    pieces::{BAR, Men, Step},
};

#[doc(hidden)]
impl Position {
    #[inline]
    pub fn to_bytes(&self) -> [u8; 64] {
        let mut bytes = [0; 64];
        bytes[..16].copy_from_slice(&self.mover.0.to_le_bytes());
        bytes[16..32].copy_from_slice(&self.waiter.0.to_le_bytes());
        bytes[32..48].copy_from_slice(bytemuck::bytes_of(&self.context));
        bytes
    }

    /// A forbidden block is let through, since under `block=end-of-turn` a board can show one in mid-turn.
    #[inline(always)]
    pub fn from_bytes(bytes: &[u8; 64]) -> Result<Self> {
        match Self::decode(bytes) {
            Some(position) if position.fault().is_none() => Ok(position),
            _ => Err(not_a_position()),
        }
    }

    #[inline(always)]
    fn decode(bytes: &[u8; 64]) -> Option<Self> {
        let [mover, waiter] = [0, 1].map(|index| Men(u128::from_le_bytes(bytes.as_chunks().0[index])));
        let context: Context = bytemuck::checked::try_pod_read_unaligned(&bytes[32..48]).ok()?;
        let options = context.options;
        let is_whole = options.are_possible()
            && bytes[48..] == [0; 16]
            && mover.sum_of_counts() == u64::from(options.men())
            && waiter.sum_of_counts() == u64::from(options.men());
        is_whole.then_some(Self { mover, waiter, context })
    }
}

#[cold]
fn not_a_position() -> Error {
    Error::new(Reason::BadPosition, "these bytes are not a position")
}

#[doc(hidden)]
impl Step {
    /// Origin, die, target and effects, in which bit 0 is a hit, bit 1 a pin and bit 2 a man freed.
    #[inline]
    pub const fn to_bytes(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    pub fn from_bytes(bytes: [u8; 4]) -> Result<Self> {
        match bytes {
            [origin @ 1..=BAR, die @ 1..=6, target, 0..8] if target == origin.saturating_sub(die) => {
                Ok(Self(u32::from_le_bytes(bytes)))
            }
            [origin, die, target, _] => {
                refuse!(BadPlay, "this is not a step: from {origin} by {die} to {target}")
            }
        }
    }
}

#[doc(hidden)]
impl Play {
    /// The unused places are zeros.
    #[inline]
    pub fn step_bytes(&self) -> [[u8; 4]; 4] {
        self.steps.map(Step::to_bytes)
    }

    /// Only the form is checked here; a game checks that the play is legal.
    pub fn from_bytes(result: &[u8; 64], steps: [[u8; 4]; 4]) -> Result<Self> {
        let mut play = Self { result: Position::from_bytes(result)?, steps: [Step::NONE; 4] };
        let count = steps.iter().rposition(|step| *step != [0; 4]).map_or(0, |last| last + 1);
        for (step, &bytes) in play.steps.iter_mut().zip(&steps[..count]) {
            *step = Step::from_bytes(bytes)?;
        }
        Ok(play)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Python's pickle of a board that holds a block in mid-turn has these bytes in it.
    #[test]
    fn the_bytes_of_the_first_release_mean_the_same() {
        let digits = "100000111111000000000000080000000000000000000000000000000f0000000000040101000001";
        let mut bytes = [0; 64];
        hex::decode_to_slice(digits, &mut bytes[..40]).unwrap();
        let board = Position::from_bytes(&bytes).unwrap();
        assert_eq!(board.to_string(), "24:8,11:1,10:1,9:1,8:1,7:1,6:1,1:1/24:15/w");
        assert_eq!(board.rules().to_string(), "long-nardy block=end-of-turn");
    }

    #[test]
    fn damaged_bytes_are_refused_or_are_a_position_that_its_text_gives() {
        let positions = [
            ("long-nardy block=off", "24:14,13:1/24:15/b"),
            ("long-nardy-sport", "1:1/-/w"),
            ("backgammon", "bar:1,24:1,6:13/13:5,6:10/w"),
            ("hypergammon", "bar:1,6:1/24:1,5:2/b"),
            ("takhteh", "6:1,1:2/6:15/w"),
            ("fevga", "24:14,13:1/24:15/b"),
            ("plakoto", "13:p,6:14/12:2,6:13/w"),
            ("nard", "13:p,8:1,6:13/17:p,12:1,6:13/w"),
            ("nard", "13:1,8:2,6:12/17:2,12:1,6:12/b"),
        ];
        for (rules, text) in positions {
            let whole = Position::parse(text, &rules.parse().unwrap()).unwrap().to_bytes();
            assert_eq!(Position::from_bytes(&whole).unwrap().to_string(), text);
            let check = |change: &dyn Fn(&mut [u8; 64])| {
                let mut bytes = whole;
                change(&mut bytes);
                if let Ok(taken) = Position::from_bytes(&bytes) {
                    let rules = taken.rules().to_string().parse().unwrap();
                    assert_eq!(Position::parse(&taken.to_string(), &rules).unwrap().to_bytes(), bytes);
                }
            };
            for at in 0..64 {
                (0..=255).for_each(|byte| check(&|bytes| bytes[at] = byte));
                (0..at).for_each(|other| check(&|bytes| bytes.swap(at, other)));
            }
        }
    }
}
