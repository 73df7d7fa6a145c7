//! GNU Backgammon's Position ID and Match ID: bits, least significant first, in Base64.

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};

use super::{Situation, check_has_ids, find};
use crate::{
    base::{Result, letters, refuse, text::quoted},
    board::Position,
    game::{Cube, Score},
    pieces::{BAR, Dice, Men, Side},
    presets::{Preset, Rules},
};

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
const POSITION_BYTES: usize = 10;
const MATCH_BYTES: usize = 9;
/// GNU Backgammon's players 0 and 1.
const PLAYERS: [Side; 2] = [Side::Black, Side::White];
const CENTRED: u32 = 3;
const PLAYING: u32 = 1;
const OVER: u32 = 2;

impl Position {
    /// Reads a GNU Backgammon Position ID under the rules of a hit game.
    ///
    /// White is to move, unless a Match ID follows and says otherwise. [`Situation::parse`] keeps the rest of it.
    pub fn from_gnubg_id(id: &str, rules: &Rules) -> Result<Self> {
        let plain = letters::plain(id);
        let Some((position_id, match_id)) = find::gnubg_ids(&plain)? else {
            refuse!(
                BadPosition,
                "a Position ID is 14 characters, such as 4HPwATDgc/ABMA, not {}",
                quoted(id)
            );
        };
        Ok(read(position_id, match_id, rules)?.position)
    }

    /// The GNU Backgammon Position ID, which only the hit games have. It does not say which colour is to move.
    pub fn gnubg_id(&self) -> Result<String> {
        check_has_ids(self.preset())?;
        let mut bits = Bits::default();
        for men in [self.waiter(), self.mover()] {
            for point in 1..=BAR {
                let count = u32::from(men.count(point));
                bits.put((1 << count) - 1, count + 1);
            }
        }
        Ok(bits.encode(POSITION_BYTES))
    }
}

impl Situation {
    /// The Position ID and the Match ID, joined by a colon.
    pub fn gnubg_id(&self) -> Result<String> {
        Ok(format!("{}:{}", self.position.gnubg_id()?, self.match_id()?))
    }

    /// The GNU Backgammon Match ID: the cube, the turn, the dice and the score.
    pub fn match_id(&self) -> Result<String> {
        check_has_ids(self.position.preset())?;
        self.check()?;
        let player = |side| u32::from(side == PLAYERS[1]);
        let on_roll = self.position.to_move();
        let is_answered = self.doubled != self.resignation.is_some();
        let mut bits = Bits::default();
        for (name, value, width) in [
            ("cube", self.cube.value.ilog2(), 4),
            ("owner", self.cube.owner.map_or(CENTRED, player), 2),
            ("turn", player(on_roll), 1),
            ("Crawford game", self.score.crawford.into(), 1),
            ("state", if self.position.winner().is_some() { OVER } else { PLAYING }, 3),
            ("turn", player(if is_answered { on_roll.opponent() } else { on_roll }), 1),
            ("double", self.doubled.into(), 1),
            ("resignation", self.resignation.unwrap_or(0), 2),
            ("die", self.dice.map_or(0, Dice::high).into(), 3),
            ("die", self.dice.map_or(0, Dice::low).into(), 3),
            ("length", self.score.length, 15),
            ("score", self.score.points(PLAYERS[0]), 15),
            ("score", self.score.points(PLAYERS[1]), 15),
            ("Jacoby rule", (!(self.rules.jacoby() && self.score.is_money())).into(), 1),
        ] {
            if value >> width != 0 {
                refuse!(BadPosition, "a Match ID cannot hold a {name} of {value}");
            }
            bits.put(value, width);
        }
        Ok(bits.encode(MATCH_BYTES))
    }
}

/// Whether a word is the ID of a position, as no word of a language is.
pub(super) fn is_position_id(word: &str) -> bool {
    read(word, None, &Preset::Backgammon.into()).is_ok()
}

pub(super) fn read(position_id: &str, match_id: Option<&str>, rules: &Rules) -> Result<Situation> {
    check_has_ids(rules.preset())?;
    let mut bits = Bits::decode("Position ID", position_id, POSITION_BYTES)?;
    let (waiter, mover) = (bits.take_men()?, bits.take_men()?);
    if bits.value != 0 {
        refuse!(BadPosition, "the Position ID {} has men beyond the last point", quoted(position_id));
    }
    let with_to_move = |side| match side {
        Side::White => Position::new(rules, mover, waiter, side),
        Side::Black => Position::new(rules, waiter, mover, side),
    };
    let Some(match_id) = match_id else {
        return Ok(Situation { rules: *rules, ..Situation::new(with_to_move(Side::White)?) });
    };

    let mut bits = Bits::decode("Match ID", match_id, MATCH_BYTES)?;
    let [doublings, owner, on_roll, crawford, _state, _to_decide, doubled, resignation] =
        [4, 2, 1, 1, 3, 1, 1, 2].map(|width| bits.take(width));
    let [first, second, length, black, white, no_jacoby] =
        [3, 3, 15, 15, 15, 1].map(|width| bits.take(width));
    Situation {
        rules: Rules { jacoby: no_jacoby == 0 && length == 0, ..*rules },
        position: with_to_move(PLAYERS[on_roll as usize])?,
        dice: (first + second > 0).then(|| Dice::new(first.max(second), first.min(second))).transpose()?,
        cube: Cube { value: 1 << doublings, owner: PLAYERS.get(owner as usize).copied() },
        score: Score { length, white, black, crawford: crawford == 1 },
        doubled: doubled == 1,
        resignation: (resignation > 0).then_some(resignation),
    }
    .settled()
}

#[derive(Default)]
struct Bits {
    value: u128,
    written: u32,
}

impl Bits {
    fn decode(noun: &str, id: &str, length: usize) -> Result<Self> {
        let mut bytes = [0; 16];
        if BASE64.decode_slice(id, &mut bytes).ok() != Some(length) {
            let characters = (length * 4).div_ceil(3);
            refuse!(
                BadPosition,
                "a {noun} is {characters} characters from A-Z, a-z, 0-9, + and /, not {}",
                quoted(id)
            );
        }
        Ok(Self { value: u128::from_le_bytes(bytes), written: 0 })
    }

    fn encode(&self, length: usize) -> String {
        BASE64.encode(&self.value.to_le_bytes()[..length])
    }

    fn put(&mut self, value: u32, width: u32) {
        self.value |= u128::from(value) << self.written;
        self.written += width;
    }

    fn take(&mut self, width: u32) -> u32 {
        let field = self.value & ((1 << width) - 1);
        self.value >>= width;
        field as u32
    }

    fn take_men(&mut self) -> Result<Men> {
        let mut counts = [0; 26];
        for count in &mut counts[1..] {
            *count = self.value.trailing_ones() as u8;
            self.value >>= *count + 1;
        }
        Men::from_counts(&counts)
    }
}
