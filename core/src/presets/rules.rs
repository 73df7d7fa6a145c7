//! A preset with its overrides.

use crate::{
    board::Position,
    pieces::{Men, Side},
    presets::Preset,
    rules::{BlockRule, Contact, DiceRule, FirstTurn, Head, Opening, Scoring},
};

/// The rules of one game: a preset and any overrides, always valid.
///
/// ```
/// let rules: nard::Rules = "Long-Nardy  block=end-of-turn first-turn=any head=1".parse()?;
/// assert_eq!(rules.to_string(), "long-nardy first-turn=any block=end-of-turn");
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) play: PlayOptions,
    pub(crate) start: Men,
    pub(crate) opening: Opening,
    pub(crate) cube: bool,
    pub(crate) max_cube: u32,
    pub(crate) jacoby: bool,
    pub(crate) beavers: bool,
}

impl Rules {
    /// The preset's own rules.
    #[inline]
    pub fn new(preset: Preset) -> Self {
        let row = preset.row();
        let is_block_game = preset.contact() == Contact::Block;
        Self {
            play: PlayOptions {
                preset,
                doubles: row.doubles,
                dice: row.dice,
                scoring: row.scoring,
                head: if is_block_game { Head::One } else { Head::Free },
                first_turn: FirstTurn::Doubles,
                block: if is_block_game { BlockRule::EveryStep } else { BlockRule::Off },
            },
            start: row.start,
            opening: row.opening,
            cube: row.cube,
            max_cube: 1024,
            jacoby: false,
            beavers: false,
        }
    }

    /// The preset that these rules start from.
    pub fn preset(&self) -> Preset {
        self.play.preset
    }

    /// What happens where the two sides meet.
    pub fn contact(&self) -> Contact {
        self.preset().contact()
    }

    /// The starting position, with White to move.
    pub fn start(&self) -> Position {
        Position::assemble(self.play, self.start, self.start, Side::White)
    }

    /// What the winner of the opening throw plays.
    pub fn opening(&self) -> Opening {
        self.opening
    }

    /// The number of steps that a double gives: 4 or 2.
    #[inline]
    pub fn doubles(&self) -> u8 {
        self.play.doubles
    }

    /// How much of a roll must be played.
    pub fn dice(&self) -> DiceRule {
        self.play.dice
    }

    /// What a win is worth.
    pub fn scoring(&self) -> Scoring {
        self.play.scoring
    }

    /// Whether the doubling cube is used.
    pub fn cube(&self) -> bool {
        self.cube
    }

    /// The highest value of the cube.
    pub fn max_cube(&self) -> u32 {
        self.max_cube
    }

    /// Whether, for money, a win with the cube never turned scores 1.
    pub fn jacoby(&self) -> bool {
        self.jacoby
    }

    /// Whether, for money, a doubled side may redouble at once and keep the cube.
    pub fn beavers(&self) -> bool {
        self.beavers
    }

    /// How many men may leave point 24 in a turn; free outside Long Nardy.
    pub fn head(&self) -> Head {
        self.play.head
    }

    /// When two men may leave a full head.
    pub fn first_turn(&self) -> FirstTurn {
        self.play.first_turn
    }

    /// When a block is forbidden; off outside Long Nardy.
    pub fn block(&self) -> BlockRule {
        self.play.block
    }
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Self {
        Self::new(preset)
    }
}

impl Default for Rules {
    /// Long Nardy.
    fn default() -> Self {
        Self::new(Preset::LongNardy)
    }
}

impl std::fmt::Debug for Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Rules({self})")
    }
}

/// The options that decide plays and scores, which every position carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, bytemuck::CheckedBitPattern, bytemuck::NoUninit)]
#[repr(C)]
pub(crate) struct PlayOptions {
    pub preset: Preset,
    pub doubles: u8,
    pub dice: DiceRule,
    pub scoring: Scoring,
    pub head: Head,
    pub first_turn: FirstTurn,
    pub block: BlockRule,
}
