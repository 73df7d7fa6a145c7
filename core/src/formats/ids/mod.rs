//! A position with its dice, cube and score, and the identifiers that backgammon players swap.

mod find;
mod gnubg;
mod ogid;
mod own;
mod xgid;

use self::find::Found;
use crate::{
    base::{Result, letters, refuse, text},
    board::Position,
    game::{Cube, Game, Score},
    pieces::Dice,
    presets::{Preset, Rules},
};

/// The highest cube that an identifier holds, as a power of two.
const MOST_CUBE_DOUBLINGS: u32 = 15;

/// A position together with its dice, cube and match score. That is all that an XGID holds, and all that a drawing shows.
///
/// In identifiers White is the bottom player, who is GNU Backgammon's player 1.
///
/// ```
/// use nard::Situation;
///
/// let situation = Situation::parse("XGID=-B-CBBB---a---A---ABcbbbd-:1:-1:1:21:3:6:0:7:10", None)?;
/// assert_eq!((situation.cube.value, situation.score.black), (2, 6));
/// assert_eq!(situation.gnubg_id()?, "b9sBCIC5bYDQAA:QQnlAGAAGAAE");
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Situation {
    /// The rules, of which identifiers hold `jacoby`, and an XGID also `beavers` and `max-cube`.
    pub rules: Rules,
    /// The men, and the side whose turn it is.
    pub position: Position,
    /// The roll to be played, once it is thrown.
    pub dice: Option<Dice>,
    /// The cube, before any double that is on offer.
    pub cube: Cube,
    /// The score as the game began.
    pub score: Score,
    /// Whether the side to move has doubled, and waits for the answer.
    pub doubled: bool,
    /// The points of a resignation that waits for its answer.
    pub resignation: Option<u32>,
}

impl Situation {
    /// The position before its roll, for money, with the cube in the middle.
    pub fn new(position: Position) -> Self {
        let (cube, score) = (Cube::default(), Score::default());
        Self { rules: position.rules(), position, dice: None, cube, score, doubled: false, resignation: None }
    }

    /// The same situation under other rules, if its men can stand so.
    pub fn with_rules(&self, rules: &Rules) -> Result<Self> {
        Ok(Self { rules: *rules, position: self.position.with_rules(rules)?, ..*self })
    }

    /// The text to hand to a person or to another program: the XGID if that says it all, and else our own identifier,
    /// which is also what `to_string` gives.
    ///
    /// ```
    /// let text = "fevga/24:14,13:1/24:15/b/dice=53/score=2-0/length=5";
    /// assert_eq!(nard::Situation::parse(text, None)?.identifier(), text);
    /// # Ok::<(), nard::Error>(())
    /// ```
    pub fn identifier(&self) -> String {
        let is_backgammon = self.rules.cube && self.rules.play == Rules::new(Preset::Backgammon).play;
        self.xgid().ok().filter(|_| is_backgammon).unwrap_or_else(|| self.to_string())
    }

    /// Reads our own identifier or position text, an XGID, an OGID, or a GNU Backgammon Position ID with or without `:`
    /// and a Match ID.
    ///
    /// An identifier may stand anywhere in the text, under any label. Without `rules`, our own identifier names its
    /// game, a bare position text is of Long Nardy, and the others are of backgammon.
    pub fn parse(source: &str, rules: Option<&Rules>) -> Result<Self> {
        text::check_length("the position text", source.len(), text::MAX_TEXT_BYTES)?;
        Self::read(letters::plain(source).trim(), rules).map_err(|error| {
            // An editor turns two hyphens of an XGID into one dash, which the refusal must then name.
            let is_xgid = source.contains(letters::is_dash) && error.message().contains("XGID's board");
            is_xgid.then(|| Self::read(source.trim(), rules).err()).flatten().unwrap_or(error)
        })
    }

    fn read(source: &str, rules: Option<&Rules>) -> Result<Self> {
        let id_rules = rules.copied().unwrap_or(Preset::Backgammon.into());
        match find::identifier(source)? {
            Some(Found::Own(word)) => return own::read(word, rules),
            Some(Found::Ogid(id)) => return ogid::read(id, rules),
            Some(Found::Xgid(fields)) => return xgid::read(&fields, &id_rules),
            Some(Found::Gnubg(position_id, match_id)) => {
                return gnubg::read(position_id, match_id, &id_rules);
            }
            None => {}
        }
        if !source.contains('/') {
            refuse!(
                BadPosition,
                "a position is white/black/side to move, such as 24:15/24:15/w, an XGID, an OGID, or a Position ID of 14 characters, not {}",
                text::quoted(source)
            );
        }
        own::read(source, rules)
    }

    /// Checks that the rules, the cube, the dice and the score are possible, as they may not be once fields are changed.
    pub fn check(&self) -> Result<()> {
        let Self { cube, score, .. } = self;
        if !cube.value.is_power_of_two() || cube.value.ilog2() > MOST_CUBE_DOUBLINGS {
            refuse!(BadPosition, "the cube is a power of two up to 32768, not {}", cube.value);
        }
        if self.position.context.options != self.rules.play {
            refuse!(BadPosition, "the position is of {}, not of {}", self.position.rules(), self.rules);
        }
        if self.doubled && self.dice.is_some() {
            refuse!(BadPosition, "a double is on offer, so the dice cannot have been thrown");
        }
        if score.length > crate::game::MAX_MATCH_LENGTH {
            refuse!(BadPosition, "a match is to {} points at most", crate::game::MAX_MATCH_LENGTH);
        }
        // The identifier of a finished match is a real one.
        if score.winner().is_none() && score.check().is_err() {
            refuse!(
                BadPosition,
                "it is the Crawford game, but neither side is within one point of the match"
            );
        }
        Ok(())
    }

    /// Makes the rules agree with what an identifier showed.
    fn settled(mut self) -> Result<Self> {
        self.rules.jacoby &= self.rules.cube;
        self.rules.beavers &= self.rules.cube;
        self.rules.raccoons &= self.rules.beavers;
        self.rules.max_cube = self.rules.max_cube.max(self.cube.value);
        self.check().map(|()| self)
    }
}

impl Game {
    /// The game as it stands, with the position as the turn began.
    pub fn situation(&self) -> Situation {
        Situation {
            rules: self.rules(),
            position: self.position(),
            dice: self.dice(),
            cube: self.cube(),
            score: self.score(),
            doubled: self.is_doubled(),
            // A situation takes a resignation to be from the side that was to act.
            resignation: self.resignation().filter(|_| !self.is_resigned_out_of_turn),
        }
    }
}

fn check_has_ids(preset: Preset) -> Result<()> {
    if !preset.contact().has_bar() {
        refuse!(
            BadPosition,
            "GNU Backgammon IDs and XGIDs are for backgammon and the other hit games, not {preset}"
        );
    }
    Ok(())
}
