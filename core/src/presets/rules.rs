//! A preset with its overrides.

use super::{PlayOptions, Preset};
use crate::{
    pieces::Men,
    rules::{BearOff, BlockRule, Closed, Contact, DiceRule, FirstTurn, Head, Lead, Mother, Opening, Scoring},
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
    pub(crate) lead: Lead,
    pub(crate) cube: bool,
    pub(crate) max_cube: u32,
    pub(crate) jacoby: bool,
    pub(crate) beavers: bool,
    pub(crate) raccoons: bool,
}

impl Rules {
    /// The preset's own rules.
    #[inline]
    pub fn new(preset: Preset) -> Self {
        let row = preset.row();
        Self {
            play: PlayOptions::of(preset),
            start: row.start,
            opening: row.opening,
            lead: row.lead,
            cube: row.cube,
            max_cube: 1024,
            jacoby: false,
            beavers: false,
            raccoons: false,
        }
    }

    /// The nearest rules that have these options. They are the preset's in all else, unless the options are for another
    /// number of men, who then all start on point 24.
    #[inline]
    pub(crate) fn around(play: PlayOptions) -> Self {
        let plain = Self::new(play.preset);
        let start = if play.men() == plain.men() { plain.start } else { Men::starting(&[(24, play.men())]) };
        Self { play, start, ..plain }
    }

    /// The preset that these rules start from.
    pub fn preset(&self) -> Preset {
        self.play.preset
    }

    /// What happens where the two sides meet.
    pub fn contact(&self) -> Contact {
        self.preset().contact()
    }

    /// The number of men that each side has: 15, or fewer if the `start` of a hit game has fewer.
    #[inline]
    pub fn men(&self) -> u8 {
        self.play.men()
    }

    /// The most that a win can score, before the cube.
    pub fn most_points(&self) -> u32 {
        self.scoring().most_against(self.men())
    }

    /// What players call a win of `size` points before the cube: `single`, `gammon`, `mars` or `backgammon`.
    ///
    /// Backgammon's players say "gammon" for what the others call a mars. Where the men are counted, it is `points`.
    pub fn name_of_win(&self, size: u32) -> &'static str {
        let is_backgammon =
            matches!(self.preset(), Preset::Backgammon | Preset::Nackgammon | Preset::Hypergammon);
        match size {
            _ if self.scoring() == Scoring::Quadrants => "points",
            2 if is_backgammon => "gammon",
            2 => "mars",
            3 => "backgammon",
            _ => "single",
        }
    }

    /// Who leads the later games of a match.
    pub fn lead(&self) -> Lead {
        self.lead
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

    /// The same rules with a cube that nobody may turn. The Jacoby rule, if it is on, then holds every win to 1 point.
    #[must_use]
    pub fn without_doubling(&self) -> Self {
        if self.cube { Self { max_cube: 1, ..*self } } else { *self }
    }

    /// Whether, for money, a win with the cube never turned scores 1.
    pub fn jacoby(&self) -> bool {
        self.jacoby
    }

    /// Whether, for money, a doubled side may redouble at once and keep the cube.
    pub fn beavers(&self) -> bool {
        self.beavers
    }

    /// How many men may leave point 24 in a turn; free outside the block games.
    pub fn head(&self) -> Head {
        self.play.head
    }

    /// When two men may leave a full head.
    pub fn first_turn(&self) -> FirstTurn {
        self.play.first_turn
    }

    /// Which rows of six points are forbidden; none outside the block games.
    pub fn block(&self) -> BlockRule {
        self.play.block
    }

    /// Whether the first man must pass the enemy's head before a second may leave his own.
    pub fn runner(&self) -> bool {
        self.play.runner
    }

    /// Whether a man who hits in his own home may move on in the same turn.
    pub fn hit_and_run(&self) -> bool {
        !self.play.bans_hit_and_run
    }

    /// Whether the rearmost man may be moved within his home by a roll that could bear him off.
    pub fn waste(&self) -> bool {
        !self.play.bans_waste
    }

    /// How many enemy men close a point in a pin game.
    #[inline]
    pub fn closed(&self) -> Closed {
        self.play.closed
    }

    /// When a side may bear off in a pin game.
    pub fn bear_off(&self) -> BearOff {
        self.play.bear_off
    }

    /// Whether pinning the last man on the enemy's point 24 ends the game.
    pub fn mother(&self) -> Mother {
        self.play.mother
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
