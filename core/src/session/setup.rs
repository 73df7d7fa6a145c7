//! How a session begins.

use serde::Deserialize;

use super::{
    Lesson, Session, Settings, command::read_json, contest::Contest, flow::throw_due, online::Seat,
    replay::Replay, settings::Player, state::State,
};
use crate::{
    base::{Result, refuse, text},
    formats::{MAX_SAVE_BYTES, Situation},
    game::{Cube, DiceSource, Game, Match, Phase, Score, Secret},
    pieces::Side,
    presets::Rotation,
    words::Words,
};

/// A match of several games in turn is this long unless told otherwise, since one point would end it after the first.
const ROTATION_LENGTH: u32 = 5;

/// What a [`Session`] plays, and who plays it. The default is one game of Long Nardy between two people.
///
/// ```
/// use nard::session::{Session, Setup};
///
/// let mut setup = Setup::default();
/// (setup.rules, setup.black) = (Some("tavli".into()), Some("casual".into()));
/// assert_eq!(Session::new(setup)?.view().terms, "Tavli · Match to 5");
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// A rules text, or games in turn such as `tavli`.
    pub rules: Option<String>,
    /// The points that win the match, or 0 for play with no end. It is 1 by default, and 5 for games in turn.
    pub length: Option<u32>,
    /// A number that fixes the dice and the bots' mistakes.
    pub seed: Option<u64>,
    /// The secret of the dice, as 64 hexadecimal digits.
    pub secret: Option<String>,
    /// Whether every throw comes from `dice` or the command `dice`, as when people throw real ones.
    pub supplied_dice: Option<bool>,
    /// Anything that [`Session::load`] opens, to go on from.
    pub save: Option<String>,
    /// Who plays White: `person`, `remote`, a bot's level, or `bot` for a bot of your own.
    pub white: Option<String>,
    /// Who plays Black.
    pub black: Option<String>,
    /// The name of White's player.
    pub white_name: Option<String>,
    /// The name of Black's player.
    pub black_name: Option<String>,
    /// Whether this is a seat at an online table, whose host says what is played.
    pub online: Option<bool>,
    /// A position or an identifier to begin a single game from, with any dice, cube and score that it has.
    pub position: Option<String>,
    /// The cube of that position.
    pub cube: Option<Cube>,
    /// The score of that position.
    pub score: Option<Score>,
    /// The game's next throws, such as `65`, the opening throw first. After them it throws its own.
    pub dice: Option<Vec<String>>,
    /// A tutorial: one lesson for each of the first turns.
    pub lessons: Option<Vec<Lesson>>,
    /// Whether a person makes one decision in the `position` or the `save`, and gets a verdict on it.
    pub puzzle: Option<bool>,
    /// Saves of games and matches to step through.
    pub replay: Option<Vec<String>>,
    /// What is done unasked, and what is offered.
    #[cfg_attr(feature = "typescript", ts(optional, type = "Partial<Settings>"))]
    pub settings: Option<Settings>,
}

impl Setup {
    /// Reads a JSON object that has any of the fields.
    pub fn from_json(json: &str) -> Result<Self> {
        text::check_length("the set-up", json.len(), 2 * MAX_SAVE_BYTES)?;
        read_json("set-up", json)
    }

    /// Refuses a field that would be ignored.
    fn check(&self) -> Result<()> {
        let is_set = |flag: Option<bool>| flag == Some(true);
        let dice = [self.seed.is_some(), self.secret.is_some(), is_set(self.supplied_dice)];
        let sources = [self.save.is_some(), self.replay.is_some(), is_set(self.online)];
        let is_new =
            self.rules.is_some() || self.length.is_some() || self.position.is_some() || dice.contains(&true);
        let count = |flags: [bool; 3]| flags.iter().filter(|&&flag| flag).count();
        let fault = match () {
            () if count(dice) > 1 => "give only one of seed, secret and supplied_dice",
            () if count(sources) > 1 => "give only one of save, replay and online",
            () if count(sources) > 0 && is_new => {
                "a save, a replay or an online table has its own game, so it takes no rules, length, position or seed"
            }
            () if self.position.is_some() && self.length.is_some() => {
                "a position takes a score, not a length"
            }
            () if self.position.is_none() && (self.cube.is_some() || self.score.is_some()) => {
                "a cube or a score needs a position"
            }
            () => return Ok(()),
        };
        refuse!(BadArgument, "{fault}")
    }

    fn contest(&self) -> Result<Contest> {
        if let Some(saves) = &self.replay {
            return Ok(Contest::Replay(Replay::new(super::save::games_of(saves)?)?.into()));
        }
        if self.online == Some(true) {
            return Ok(Contest::Online(Seat::new()?.into()));
        }
        let dice = match (self.seed, &self.secret, self.supplied_dice) {
            (Some(seed), ..) => DiceSource::Seed(seed),
            (_, Some(secret), _) => DiceSource::Secret(secret.parse::<Secret>()?),
            (.., Some(true)) => DiceSource::Supplied,
            _ => DiceSource::random()?,
        };
        if let Some(position) = &self.position {
            let rules = self.rules.as_deref().map(str::parse).transpose()?;
            let mut situation = Situation::parse(position, rules.as_ref())?;
            situation.cube = self.cube.unwrap_or(situation.cube);
            situation.score = self.score.unwrap_or(situation.score);
            return Ok(Contest::Game(Game::from_situation(&situation, dice)?.into()));
        }
        let rotation: Rotation = self.rules.as_deref().unwrap_or("long-nardy").parse()?;
        let usual_length = if rotation.games().len() > 1 { ROTATION_LENGTH } else { 1 };
        Contest::of_match(Match::from_rotation(rotation, self.length.unwrap_or(usual_length), dice)?)
    }
}

impl Session {
    /// Begins a session.
    pub fn new(setup: Setup) -> Result<Self> {
        setup.check()?;
        let mut session = match &setup.save {
            Some(save) => Self::load(save)?,
            None => Self::around(setup.contest()?)?,
        };
        let seats = [(&setup.white, &setup.white_name), (&setup.black, &setup.black_name)];
        for (player, (role, name)) in session.players.iter_mut().zip(seats) {
            if role.as_ref().is_some_and(|role| *role != player.role) {
                session.state.turn.plan = None;
            }
            *player =
                Player::new(role.as_ref().unwrap_or(&player.role), name.as_ref().unwrap_or(&player.name))?;
        }
        session.name_players();
        if let Some(settings) = setup.settings {
            settings.check()?;
            session.settings = settings;
        }
        session.queue_dice(&setup.dice.unwrap_or_default())?;
        setup.lessons.map(|lessons| session.teach(lessons)).transpose()?;
        if setup.puzzle == Some(true) {
            session.pose()?;
        }
        Ok(session)
    }

    /// A session for two people, with the usual settings.
    pub(super) fn around(contest: Contest) -> Result<Self> {
        let (mut state, person) = (State::default(), Player::new("person", "")?);
        state.stacking.restack(&contest.game().board());
        state.turn.is_held = contest.game().turn().is_some_and(|turn| !turn.steps().is_empty());
        Ok(Self {
            contest,
            players: [person.clone(), person],
            settings: Settings::default(),
            state,
            words: Words::without_translations("en"),
            now_ms: None,
            last_click: None,
            events: Vec::new(),
        })
    }

    /// Makes the decision that is due a puzzle. Where there is only a throw to make, the puzzle is its play.
    fn pose(&mut self) -> Result<()> {
        if self.contest.is_online() || self.contest.is_replay() {
            refuse!(BadArgument, "a puzzle begins from a position or from the save of a game");
        }
        self.contest = Contest::Game(self.game().clone().into());
        while matches!(self.game().phase(), Phase::Opening | Phase::Roll) && !self.may_double() {
            self.act(self.game().to_act().unwrap_or(Side::White), throw_due(self.game()))?;
        }
        let Some(side) = self.game().to_act().filter(|_| self.game().resignation().is_none()) else {
            refuse!(BadArgument, "a puzzle needs a play or a cube decision to be due");
        };
        self.players[side.index()].role = "person".to_owned();
        self.players[side.opponent().index()].role = "remote".to_owned();
        self.state.puzzle = Some(self.game().history().len());
        Ok(())
    }
}
