//! Positions and turns as rows of small numbers.

use nard::{
    Contact, MEN, Men, Position, Turn,
    internal::{HEAD, Movement},
};

/// The version of the observations and the action numbers. A version never changes its meaning.
pub const ENCODING_VERSION: u32 = 1;

/// The length of an [`Observation`].
pub const OBSERVATION_SIZE: usize = 252;

/// The whole state of a game, seen by the side to move.
///
/// It begins with ten planes of 24 points. Both sides' planes run from the mover's point 1 to his 24.
///
/// | Mover | Opponent | Holds |
/// |---|---|---|
/// | 0..24 | 120..144 | 1 with at least one man |
/// | 24..48 | 144..168 | 1 with at least two |
/// | 48..72 | 168..192 | 1 with at least three |
/// | 72..96 | 192..216 | the men beyond three |
/// | 96..120 | 216..240 | 1 where the man is pinned |
/// | 240 | 242 | men on the bar |
/// | 241 | 243 | men borne off |
/// | 244..250 | | how many 1s, 2s, … 6s are left to play |
/// | 250 | | men taken from the head this turn, in a block game |
/// | 251 | | steps made this turn |
///
/// Under `hit-and-run=off` it does not say where a man has hit in this turn. The mask shows that he must stay.
///
/// ```
/// let start = nard::Rules::new(nard::Preset::Backgammon).start();
/// let observation: nard_rl::Observation = nard_rl::encode(&start);
/// assert_eq!(observation.len(), nard_rl::OBSERVATION_SIZE);
/// ```
pub type Observation = [u8; OBSERVATION_SIZE];

pub(crate) const POINTS: usize = 24;
pub(crate) const SIDE: usize = 5 * POINTS;
pub(crate) const BAR_AND_OFF: usize = 2 * SIDE;
pub(crate) const DICE: usize = BAR_AND_OFF + 4;
const FROM_HEAD: usize = DICE + 6;
const STEPS_MADE: usize = FROM_HEAD + 1;

/// The most that each entry of an [`Observation`] can be. The least is 0.
pub const OBSERVATION_HIGH: Observation = {
    let mut high = [0; OBSERVATION_SIZE];
    let mut index = 0;
    while index < OBSERVATION_SIZE {
        high[index] = match index {
            ..BAR_AND_OFF if index % SIDE / POINTS == 3 => MEN - 3,
            ..BAR_AND_OFF => 1,
            BAR_AND_OFF..DICE => MEN,
            _ => 4,
        };
        index += 1;
    }
    high
};

/// The observation of a position before its roll: no dice are left and no step is made.
pub fn encode(position: &Position) -> Observation {
    let mut row = [0; OBSERVATION_SIZE];
    write_position(position, &mut row);
    row
}

/// The observation of a turn as it stands.
pub fn encode_turn(turn: &Turn) -> Observation {
    let mut row = [0; OBSERVATION_SIZE];
    write_turn(turn, &mut row);
    row
}

#[inline]
pub(crate) fn write_turn(turn: &Turn, row: &mut Observation) {
    let board = turn.board();
    write_position(&board, row);
    // The last eight entries (the dice left, the men from the head and the steps made) are built as the bytes
    // of one `u64`, which avoids a loop over the dice.
    let entry = |index: usize, value: usize| (value as u64) << (8 * (index - DICE));
    let mut last = entry(STEPS_MADE, turn.steps().len());
    if let [first, rest @ ..] = turn.dice_left() {
        let of_face = |die: u8, count| entry(DICE + usize::from(die) - 1, count);
        last += of_face(*first, 1) + of_face(turn.dice().low(), rest.len());
    }
    if board.contact().has_head() {
        last += entry(FROM_HEAD, (turn.position().mover().count(HEAD) - board.mover().count(HEAD)).into());
    }
    row[DICE..].copy_from_slice(&last.to_le_bytes());
}

#[inline]
pub(crate) fn write_position(position: &Position, row: &mut Observation) {
    let (mover, waiter, contact) = (position.mover(), position.waiter(), position.contact());
    write_side(counts(mover), pins(mover), &mut row[..SIDE]);
    write_side(opposite(counts(waiter), contact), opposite(pins(waiter), contact), &mut row[SIDE..2 * SIDE]);
    row[BAR_AND_OFF..DICE].copy_from_slice(&[mover.bar(), mover.off(), waiter.bar(), waiter.off()]);
    row[DICE..].fill(0);
}

/// A byte for each of the 24 points, eight to a word, so that one operation serves eight points.
type Plane = [u64; 3];

/// A 1 in each of the eight bytes.
const ONES: u64 = u64::MAX / 255;

/// `BITS[byte]` is the eight bits of `byte`, lowest first.
pub(crate) static BITS: [[bool; 8]; 256] = {
    let mut table = [[false; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        table[index / 8][index % 8] = (index / 8) >> (index % 8) & 1 == 1;
        index += 1;
    }
    table
};

/// Spreads the four-bit counts of points 1 to 24 into a byte each, by halving the groups three times.
#[inline(always)]
fn counts(men: Men) -> Plane {
    [4, 36, 68].map(|shift| {
        let nibbles = u64::from((men.bits() >> shift) as u32);
        let fours = (nibbles | nibbles << 16) & 0x0000_ffff_0000_ffff;
        let twos = (fours | fours << 8) & 0x00ff_00ff_00ff_00ff;
        (twos | twos << 4) & (15 * ONES)
    })
}

#[inline(always)]
fn pins(men: Men) -> Plane {
    if men.pinned() == 0 {
        return [0; 3];
    }
    [1, 9, 17].map(|shift| u64::from_le_bytes(BITS[usize::from((men.pinned() >> shift) as u8)].map(u8::from)))
}

/// The plane in the other side's numbering.
#[inline(always)]
fn opposite([low, middle, high]: Plane, contact: Contact) -> Plane {
    match contact.movement() {
        Movement::Contrary => [high.swap_bytes(), middle.swap_bytes(), low.swap_bytes()],
        Movement::Parallel => [middle >> 32 | high << 32, high >> 32 | low << 32, low >> 32 | middle << 32],
    }
}

#[inline(always)]
fn write_side(counts: Plane, pins: Plane, planes: &mut [u8]) {
    for word in 0..3 {
        let men = counts[word];
        // Adding `16 - least` to a count carries into bit 4 exactly when the count is at least `least`.
        let [one, two, three] = [1, 2, 3].map(|least| (men + (16 - least) * ONES) >> 4 & ONES);
        for (plane, bytes) in [one, two, three, men - one - two - three, pins[word]].into_iter().enumerate() {
            planes[plane * POINTS + word * 8..][..8].copy_from_slice(&bytes.to_le_bytes());
        }
    }
}
