//! Making a position from its parts or its bytes, and checking that it is possible.

use crate::{
    BAR, BlockRule, Contact, DiceRule, Error, FirstTurn, Head, MEN, Men, Position, Preset, Reason, Result,
    Rules, Scoring, Side, block::BlockZone, error::refuse, men::BOARD, options::PlayOptions,
    position::Context,
};

impl Men {
    /// From the number of men on each point, up to the bar. Those not counted there are off, whatever index 0 holds.
    pub fn from_counts(counts: &[u8; 26]) -> Result<Self> {
        let total: u32 = counts[1..].iter().map(|&count| u32::from(count)).sum();
        if total > u32::from(MEN) {
            refuse!(BadPosition, "a side has {total} men, more than {MEN}");
        }
        let items: [_; 25] = std::array::from_fn(|index| (index as u8 + 1, counts[index + 1]));
        Ok(Self::from_items(&items))
    }

    /// The same men, with the single one on `point` pinned.
    pub fn with_pinned(self, point: u8) -> Result<Self> {
        if !(1..BAR).contains(&point) || self.count(point) != 1 {
            refuse!(
                BadPosition,
                "only a single man on the board can be pinned, and point {point} has no such man"
            );
        }
        Ok(Self(self.0 | Self::pin(point)))
    }
}

impl Position {
    /// Puts two sides on one board, or says why they cannot stand so under `rules`.
    pub fn new(rules: &Rules, white: Men, black: Men, to_move: Side) -> Result<Self> {
        let position = Self::assemble(rules.play, white, black, to_move);
        position.check_men()?;
        position.check_blocks()?;
        Ok(position)
    }

    /// The same men under other rules, if they can stand so.
    pub fn with_rules(&self, rules: &Rules) -> Result<Self> {
        Self::new(rules, self.men(Side::White), self.men(Side::Black), self.to_move())
    }

    /// An opaque form for passing to another language. Store the text form instead: this one may change.
    #[inline]
    pub fn to_bytes(&self) -> [u8; 64] {
        let Context { to_move, options: o } = self.context;
        let mut bytes = [0; 64];
        bytes[..16].copy_from_slice(&self.mover.0.to_le_bytes());
        bytes[16..32].copy_from_slice(&self.waiter.0.to_le_bytes());
        bytes[32..40].copy_from_slice(&[
            to_move as u8,
            o.preset as u8,
            o.doubles,
            o.dice as u8,
            o.scoring as u8,
            o.head as u8,
            o.first_turn as u8,
            o.block as u8,
        ]);
        bytes
    }

    /// Checks and takes back what [`to_bytes`](Self::to_bytes) gave.
    ///
    /// A forbidden block is let through, since under `block=end-of-turn` a board can show one in mid-turn.
    #[inline]
    pub fn from_bytes(bytes: &[u8; 64]) -> Result<Self> {
        let damaged = || Error::new(Reason::BadPosition, "these bytes are not a position");
        let position = Self::decode(bytes).ok_or_else(damaged)?;
        position.check_men().map(|()| position)
    }

    /// Whether [`from_bytes`](Self::from_bytes) would take these, found out in a few instructions.
    ///
    /// For the C interface alone, which relies on this: if so, they are a little-endian machine's own position.
    #[doc(hidden)]
    #[inline(always)]
    pub fn are_valid_bytes(bytes: &[u8; 64]) -> bool {
        const HIGH_BITS: u64 = 0x8080_8080_8080_8080;
        // One more than the greatest value of each byte of the context.
        const ENDS: u64 = u64::from_le_bytes([
            Side::ALL.len() as u8,
            Preset::ALL.len() as u8,
            5,
            DiceRule::ALL.len() as u8,
            Scoring::ALL.len() as u8,
            Head::ALL.len() as u8,
            FirstTurn::ALL.len() as u8,
            BlockRule::ALL.len() as u8,
        ]);
        let word = |index: usize| u64::from_le_bytes(bytes.as_chunks().0[index]);
        let [mover, waiter] = [0, 1].map(|index| Men(u128::from_le_bytes(bytes.as_chunks().0[index])));
        let past_ends = (word(4) | word(4).wrapping_add(HIGH_BITS - ENDS)) & HIGH_BITS;
        let (ours, theirs) = (mover.occupied(), waiter.occupied());
        let is_whole = (past_ends | word(5) | word(6) | word(7) == 0)
            & matches!(bytes[34], 2 | 4)
            & (mover.total() == u64::from(MEN))
            & (waiter.total() == u64::from(MEN))
            & (ours | theirs != 0);
        let Some(preset) = Preset::from_code(bytes[33].into()).filter(|_| is_whole) else { return false };

        let has_no_bar = ours | theirs <= BOARD;
        let has_plain_options =
            bytes[37..40] == [Head::Free as u8, FirstTurn::Doubles as u8, BlockRule::Off as u8];
        let is_apart =
            |contact: Contact| ours & contact.opposite_mask(theirs) | mover.pinned() | waiter.pinned() == 0;
        let stray_pins = |men: Men, held: u32, free_captors: u32| {
            men.pinned() & !(held & !men.over(1) & Contact::Pin.opposite_mask(free_captors))
        };
        match preset.contact() {
            Contact::Block => has_no_bar & is_apart(Contact::Block),
            Contact::Hit => has_plain_options & is_apart(Contact::Hit),
            Contact::Pin => {
                let strays =
                    stray_pins(mover, ours, theirs & !waiter.pinned()) | stray_pins(waiter, theirs, ours);
                has_plain_options & has_no_bar & (strays == 0)
            }
        }
    }

    #[inline]
    fn decode(bytes: &[u8; 64]) -> Option<Self> {
        let men = |at: usize| Some(Men(u128::from_le_bytes(*bytes[at..].first_chunk()?)));
        let code = |at: usize| u32::from(bytes[at]);
        let options = PlayOptions {
            preset: Preset::from_code(code(33))?,
            doubles: bytes[34],
            dice: DiceRule::from_code(code(35))?,
            scoring: Scoring::from_code(code(36))?,
            head: Head::from_code(code(37))?,
            first_turn: FirstTurn::from_code(code(38))?,
            block: BlockRule::from_code(code(39))?,
        };
        let (mover, waiter) = (men(0)?, men(16)?);
        let options_apply = options.preset.contact() == Contact::Block
            || (options.head, options.first_turn, options.block)
                == (Head::Free, FirstTurn::Doubles, BlockRule::Off);
        let is_whole = options_apply
            && matches!(options.doubles, 2 | 4)
            && bytes[40..] == [0; 24]
            && mover.total() == u64::from(MEN)
            && waiter.total() == u64::from(MEN);
        let context = Context { to_move: Side::from_code(code(32))?, options };
        is_whole.then_some(Self { mover, waiter, context })
    }

    #[inline]
    fn check_men(&self) -> Result<()> {
        let (contact, side) = (self.contact(), self.to_move());
        let (ours, theirs) = (self.mover.occupied(), self.waiter.occupied());
        if ours | theirs == 0 {
            refuse!(BadPosition, "both sides have no men left");
        }
        if contact != Contact::Hit && ours | theirs > BOARD {
            refuse!(BadPosition, "a man is on the bar, but {} has no bar: nothing is hit", self.preset());
        }
        if self.mover.pinned() | self.waiter.pinned() != 0 {
            self.check_pins()?;
        }
        let shared = ours & contact.opposite_mask(theirs);
        if contact != Contact::Pin && shared != 0 {
            refuse!(
                BadPosition,
                "both colours share {side}'s point {}, which only Nard allows",
                shared.ilog2()
            );
        }
        Ok(())
    }

    fn check_pins(&self) -> Result<()> {
        if self.contact() != Contact::Pin {
            refuse!(BadPosition, "a man is pinned, but {} has no pins", self.preset());
        }
        for &side in Side::ALL {
            let (men, captors) = (self.men(side), self.men(side.opponent()));
            for point in crate::men::descending(men.pinned()) {
                let across = Contact::Pin.opposite(point);
                if men.count(point) != 1 {
                    refuse!(BadPosition, "{side}'s pin on point {point} is not of a single man");
                }
                if captors.count(across) == 0 {
                    refuse!(BadPosition, "{side}'s pinned man on point {point} has no captor");
                }
                if captors.is_pinned(across) {
                    refuse!(BadPosition, "both men on {side}'s point {point} are pinned");
                }
            }
        }
        Ok(())
    }

    pub(crate) fn check_blocks(&self) -> Result<()> {
        for &side in Side::ALL {
            let zone = BlockZone::before(self.men(side.opponent()), self.context.options.block);
            if zone.is_blocked_by(self.men(side).occupied()) {
                refuse!(
                    BadPosition,
                    "{side} holds a forbidden block: six points in a row before every enemy man"
                );
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_check_of_bytes_agrees_with_the_full_one() {
        let positions = [
            ("long-nardy", "24:14,13:1/24:15/b"),
            ("long-nardy-sport", "1:1/-/w"),
            ("backgammon", "bar:1,24:1,6:13/13:5,6:10/w"),
            ("nard", "13:p,8:1,6:13/17:p,12:1,6:13/w"),
            ("nard", "13:1,8:2,6:12/17:2,12:1,6:12/b"),
        ];
        for (rules, text) in positions {
            let whole = Position::parse(text, &rules.parse().unwrap()).unwrap().to_bytes();
            let check = |change: &dyn Fn(&mut [u8; 64])| {
                let mut bytes = whole;
                change(&mut bytes);
                assert_eq!(
                    Position::are_valid_bytes(&bytes),
                    Position::from_bytes(&bytes).is_ok(),
                    "{bytes:?}"
                );
            };
            for at in 0..64 {
                (0..=255).for_each(|byte| check(&|bytes| bytes[at] = byte));
                (0..at).for_each(|other| check(&|bytes| bytes.swap(at, other)));
                (0..at).for_each(|other| {
                    check(&|bytes| {
                        (bytes[at], bytes[other]) = (bytes[other].rotate_left(4), bytes[at].rotate_left(4))
                    })
                });
            }
        }
    }
}
