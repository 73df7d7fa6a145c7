//! Whole games as training data.

use nard::{Error, Play, Reason, Result, Rules, Side, Turn};
use nard_bot::{Bot, Level, Player, Ranked};

use crate::{
    PASS, action, encode, encode_turn,
    state::{Stage, Stakes},
    throws::Throws,
};

/// How many of a turn's best plays [`SelfPlay`] keeps the equities of.
pub const CANDIDATES: usize = 16;

/// Games without the cube, one row for each turn, in flat arrays.
///
/// ```
/// use nard_bot::{Bot, Level};
///
/// let mut data = nard_rl::SelfPlay::default();
/// data.add_game(&"hypergammon".parse()?, 1, 0, &Bot::new(Level::Advanced, 0))?;
/// assert_eq!(data.observation.len(), data.player.len() * nard_rl::OBSERVATION_SIZE);
/// assert_eq!(data.value.last(), data.points.last());
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SelfPlay {
    /// The number of the game.
    pub game: Vec<u64>,
    /// The side to move: 0 for White and 1 for Black.
    pub player: Vec<i8>,
    /// The observation once the dice are rolled.
    pub observation: Vec<u8>,
    /// Four a row: the actions of the play, then −1.
    pub actions: Vec<i16>,
    /// The index of the play among the turn's afterstates.
    pub choice: Vec<i16>,
    /// The features of that afterstate.
    pub afterstate: Vec<u8>,
    /// The points that `player` won in the end; negative for a loss.
    pub points: Vec<f32>,
    /// The points that the search expects for `player` after the best play, which a weak level may not make.
    pub value: Vec<f32>,
    /// Six a row: his chances then of a win, a gammon and a backgammon, and of losing each.
    pub chances: Vec<f32>,
    /// [`CANDIDATES`] a row: the indices of the best plays among the turn's afterstates, best first, then −1.
    pub candidates: Vec<i16>,
    /// The points that the search expects for `player` after each candidate, then minus infinity.
    pub equities: Vec<f32>,
    /// How many rolls ahead the search looked for each candidate, then −1.
    pub plies: Vec<i8>,
}

impl SelfPlay {
    /// Adds a game of `bot` against itself. After an error nothing is added.
    ///
    /// The game depends on the bot's settings, `seed` and `number` alone, so games can be shared out in any way. Its dice
    /// are those of the first game at index `number` of a [`VecEnv`](crate::VecEnv) with that seed.
    pub fn add_game(&mut self, rules: &Rules, seed: u64, number: u64, bot: &Bot) -> Result<()> {
        self.add_game_while(rules, seed, number, bot, &mut || true)
    }

    /// As [`add_game`](Self::add_game), but it fails as soon as `go_on` says no.
    #[doc(hidden)]
    pub fn add_game_while(
        &mut self,
        rules: &Rules,
        seed: u64,
        number: u64,
        bot: &Bot,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Result<()> {
        // A weak bot's mistakes depend on its seed and the position, so each game has a seed of its own.
        let bot = bot.clone().with_seed(seed.rotate_left(32) ^ number);
        let (games, stakes) = ([rules.without_doubling()], Stakes::new(nard::Score::default(), 0));
        let mut throws = Throws::new(seed, number, 0);
        let (mut turn, mut turns) = (throws.open(rules), Vec::new());
        let last = loop {
            if !go_on() {
                return Err(Error::new(Reason::System, "interrupted"));
            }
            let situation = stakes.at(turn.position(), Stage::Roll).situation(Some(turn.dice()), &games);
            let mut ranked = bot.rank_at(&situation)?;
            ranked.truncate(CANDIDATES);
            let errs = bot.skill() < Level::Advanced.skill();
            let play = if errs { bot.play(&situation)? } else { ranked[0].play };
            turns.push((turn, play, ranked));
            let state = stakes.after_play(play.result(), &games);
            if let Stage::Over(_) = state.stage {
                break state;
            }
            turn = Turn::new(&state.position, throws.roll())?;
        };
        for (turn, play, ranked) in turns {
            let side = turn.position().to_move();
            self.add_play(&turn, &play, &ranked);
            self.game.push(number);
            self.player.push((side == Side::Black).into());
            self.points.push(last.reward(side).unwrap_or_default());
        }
        Ok(())
    }

    fn add_play(&mut self, turn: &Turn, play: &Play, ranked: &[Ranked]) {
        let plays = turn.position().legal_plays(turn.dice());
        let index =
            |play: &Play| plays.iter().position(|legal| legal == play).expect("a bot's plays are legal");
        let mut actions = [PASS as i16, -1, -1, -1];
        for (action, step) in actions.iter_mut().zip(play.steps()) {
            *action = action::number(step.origin(), step.die()) as i16;
        }
        self.observation.extend(encode_turn(turn));
        self.actions.extend(actions);
        self.choice.push(index(play) as i16);
        self.afterstate.extend(encode(&play.result()));

        let Ranked { cubeful, chances, .. } = ranked[0];
        self.value.push(cubeful);
        self.chances.extend([chances.win(), chances.win_gammon(), chances.win_backgammon()]);
        self.chances.extend([chances.lose(), chances.lose_gammon(), chances.lose_backgammon()]);
        for candidate in (0..CANDIDATES).map(|place| ranked.get(place)) {
            self.candidates.push(candidate.map_or(-1, |it| index(&it.play) as i16));
            // Nobody may double, so `cubeful` differs from `equity` only in that it counts the Jacoby rule.
            self.equities.push(candidate.map_or(f32::NEG_INFINITY, |it| it.cubeful));
            self.plies.push(candidate.map_or(-1, |it| it.plies as i8));
        }
    }
}
