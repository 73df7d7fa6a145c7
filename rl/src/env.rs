//! Many games or matches, stepped together.

use nard::{Dice, Position, Result, Rules, Score, Situation, Turn};
use nard_bot::Contest;
use rand_chacha::{ChaCha8Rng, rand_core::Rng};

use crate::{
    Afterstates, Batch, Buffers, CUBE_NUM_ACTIONS, CUBE_OBSERVATION_SIZE, NUM_ACTIONS, OBSERVATION_SIZE,
    Opponent,
    action::{self, Legal},
    adopting::{adopt, find_game},
    bad_argument,
    batch::{self, Row},
    check_one_each, in_game, memory,
    pool::Pool,
    state::{Choice, Stage, State},
    table::{House, Table},
    throws::{Throws, stream},
};

/// The most threads that an environment can have.
pub const MAX_THREADS: usize = 1024;

/// The stream of random actions, apart from every game's dice.
pub(crate) const SAMPLING: u64 = u64::MAX;

/// How a [`VecEnv`] runs.
///
/// ```
/// let mut options = nard_rl::Options::seeded(7);
/// options.max_steps = Some(1000);
/// assert_eq!(nard_rl::VecEnv::new("tavla".parse()?, 4, options)?.options().seed, 7);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Decides all dice. Each game's come from the seed and its index, whatever the size of the batch.
    pub seed: u64,
    /// Cuts an episode off after this many actions. A whole play by [`VecEnv::play`] counts as one.
    pub max_steps: Option<u64>,
    /// The number of threads, the caller's included. It changes no result.
    pub threads: usize,
}

impl Options {
    /// One thread, and no limit on an episode's length.
    pub fn seeded(seed: u64) -> Self {
        Self { seed, max_steps: None, threads: 1 }
    }
}

/// A batch of games or matches, in which dice roll, turns end and finished episodes restart by themselves.
///
/// A call that is refused changes no game and writes to no buffer.
///
/// ```
/// use nard_rl::{Batch, Options, VecEnv};
///
/// let mut env = VecEnv::new("backgammon".parse()?, 4, Options::seeded(7))?;
/// let mut batch = Batch::new(4)?;
/// env.reset(None, &mut batch)?;
/// let actions = env.sample();
/// env.step(&actions, &mut batch)?;
/// # Ok::<(), nard::Error>(())
/// ```
pub struct VecEnv {
    contest: Contest,
    pub(crate) house: House,
    options: Options,
    pub(crate) tables: Vec<Table>,
    /// Apart from the tables, so that the caller's thread can check and sample actions without taking every game
    /// out of its own thread's cache.
    legal: Vec<Legal>,
    pub(crate) sampler: ChaCha8Rng,
    /// Whether nothing has happened yet, so that a reset starts the dice from their beginning.
    pub(crate) is_new: bool,
    pool: Pool,
}

/// Calls [`VecEnv::advance`] with the widths of the environment's encoding, so that each has a loop of its own.
macro_rules! advance {
    ($env:ident, $out:expr, $change:expr) => {
        if $env.has_cube_encoding() {
            $env.advance::<CUBE_OBSERVATION_SIZE, CUBE_NUM_ACTIONS>($out, $change)
        } else {
            $env.advance::<OBSERVATION_SIZE, NUM_ACTIONS>($out, $change)
        }
    };
}

impl VecEnv {
    /// Starts `num_envs` games without the cube, the same that the first [`reset`](Self::reset) gives.
    pub fn new(rules: Rules, num_envs: usize, options: Options) -> Result<Self> {
        Self::of(Contest::cubeless(rules), None, num_envs, options)
    }

    /// Starts `num_envs` episodes of any contest. With an `opponent`, the caller acts for White alone.
    ///
    /// With the cube or a match's length, an observation is a [`CubeObservation`](crate::CubeObservation) and there are
    /// [`CUBE_NUM_ACTIONS`] actions.
    pub fn of(
        contest: Contest,
        opponent: Option<Opponent>,
        num_envs: usize,
        options: Options,
    ) -> Result<Self> {
        Self::filled(contest, opponent, num_envs, options, |index, house| {
            Table::open(house, Throws::new(options.seed, index as u64, 0))
        })
    }

    pub(crate) fn filled(
        contest: Contest,
        opponent: Option<Opponent>,
        num_envs: usize,
        options: Options,
        table: impl Fn(usize, &House) -> Result<Table>,
    ) -> Result<Self> {
        if num_envs == 0 || options.max_steps == Some(0) {
            let name = if num_envs == 0 { "num_envs" } else { "max_steps" };
            return Err(bad_argument(format!("{name} must be at least 1, not 0")));
        }
        if !(1..=MAX_THREADS).contains(&options.threads) {
            return Err(bad_argument(format!("threads is from 1 to {MAX_THREADS}, not {}", options.threads)));
        }
        // A caller holds one batch while the next is filled.
        memory::check_room(num_envs, size_of::<(Table, Legal)>() + 2 * batch::MOST_BYTES_PER_GAME)?;
        let games = contest.rules_in_force().games().to_vec();
        let house = House { games, start: contest.start(), max_steps: options.max_steps, opponent };
        let tables = memory::collect((0..num_envs).map(|index| table(index, &house)))?;
        Ok(Self {
            contest,
            options,
            legal: memory::collect(tables.iter().map(|table| Ok(table.legal(&house))))?,
            house,
            tables,
            sampler: stream(options.seed, SAMPLING, 0),
            is_new: true,
            pool: Pool::new(options.threads.min(num_envs))?,
        })
    }

    /// The rules of every game, or of the first game of a rotation.
    pub fn rules(&self) -> Rules {
        self.contest.rotation().rules(0)
    }

    /// What each episode is.
    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// Who replies to the caller's actions, if anybody does.
    pub fn opponent(&self) -> Option<&Opponent> {
        self.house.opponent.as_ref()
    }

    /// The number of games.
    pub fn num_envs(&self) -> usize {
        self.tables.len()
    }

    /// The length of each observation.
    pub fn observation_size(&self) -> usize {
        if self.has_cube_encoding() { CUBE_OBSERVATION_SIZE } else { OBSERVATION_SIZE }
    }

    /// The length of each mask.
    pub fn num_actions(&self) -> usize {
        if self.has_cube_encoding() { CUBE_NUM_ACTIONS } else { NUM_ACTIONS }
    }

    /// A batch with room for what this environment writes.
    pub fn batch(&self) -> Result<Batch> {
        Batch::sized(self.num_envs(), self.observation_size(), self.num_actions())
    }

    /// The options, with the seed now in force.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Each game's turn, which has its position, board, dice and steps. There is none while the cube is being decided.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = Option<&Turn>> {
        self.tables.iter().map(Table::turn)
    }

    /// Each game's position as its turn began, with its dice, cube and score.
    pub fn situations(&self) -> impl ExactSizeIterator<Item = Situation> {
        self.tables.iter().map(|table| table.situation(&self.house))
    }

    /// Starts every episode afresh. With a seed the dice start again too; without one they go on.
    pub fn reset<'a>(&mut self, seed: Option<u64>, out: impl Into<Buffers<'a>>) -> Result<()> {
        self.restart(seed, out.into(), |_, house, throws| Table::open(house, throws))
    }

    /// Starts each game from its position, with its dice or else a roll. Later episodes begin at the usual start.
    ///
    /// Against an opponent, the caller has the position's side to move until that episode ends.
    pub fn reset_to<'a>(
        &mut self,
        positions: &[Position],
        dice: Option<&[Dice]>,
        seed: Option<u64>,
        out: impl Into<Buffers<'a>>,
    ) -> Result<()> {
        check_one_each("positions", positions.len(), self.num_envs())?;
        check_one_each("rolls", dice.map_or(positions.len(), <[Dice]>::len), self.num_envs())?;
        let states = self.adopt_all(|index| {
            let mut situation = Situation::new(positions[index]);
            situation.score = self.house.start;
            situation
        })?;
        self.restart(seed, out.into(), |index, house, throws| {
            // Nobody may double on a game's first turn.
            Table::at(
                State { stage: Stage::Roll, ..states[index] },
                dice.map(|dice| dice[index]),
                house,
                throws,
            )
        })
    }

    /// As [`reset_to`](Self::reset_to), from the middle of a game: with a cube and a score, and the right to double at once.
    pub fn reset_to_situations<'a>(
        &mut self,
        situations: &[Situation],
        seed: Option<u64>,
        out: impl Into<Buffers<'a>>,
    ) -> Result<()> {
        check_one_each("situations", situations.len(), self.num_envs())?;
        let states = self.adopt_all(|index| situations[index])?;
        self.restart(seed, out.into(), |index, house, throws| {
            Table::at(states[index], situations[index].dice, house, throws)
        })
    }

    /// Makes one action in each game.
    pub fn step<'a>(&mut self, actions: &[i64], out: impl Into<Buffers<'a>>) -> Result<()> {
        check_one_each("actions", actions.len(), self.num_envs())?;
        if let Some(at) = self.legal.iter().zip(actions).position(|(legal, &action)| !legal.allows(action)) {
            return Err(self.refusal(at, actions[at]));
        }
        advance!(self, out.into(), |index, table, house, row| table.step(actions[index], house, row))
    }

    /// As [`step`](Self::step), in the manner of Gymnasium's vector environments. A game that is `waiting` ignores its
    /// action. If `forfeits`, an illegal action gives up its game. Returns the indices of the games that did.
    #[doc(hidden)]
    pub fn step_leniently<'a>(
        &mut self,
        actions: &[i64],
        waiting: &[bool],
        forfeits: bool,
        out: impl Into<Buffers<'a>>,
    ) -> Result<Vec<usize>> {
        check_one_each("actions", actions.len(), self.num_envs())?;
        check_one_each("flags", waiting.len(), self.num_envs())?;
        let is_illegal = |&at: &usize| !waiting[at] && !self.legal[at].allows(actions[at]);
        let illegal: Vec<_> = (0..actions.len()).filter(is_illegal).collect();
        let known = 0..self.num_actions() as i64;
        if let Some(&at) = illegal.iter().find(|&&at| !forfeits || !known.contains(&actions[at])) {
            return Err(self.refusal(at, actions[at]));
        }
        advance!(self, out.into(), |index, table, house, mut row| match actions[index] {
            _ if waiting[index] => {
                table.report(house, &mut row);
                Ok(())
            }
            action if row.legal.allows(action) => table.step(action, house, row),
            _ => table.forfeit(house, row),
        })?;
        Ok(illegal)
    }

    /// The result of every legal play of each game's roll, from the start of its turn. A game that waits for a decision
    /// about the cube has a row for each legal action, in the order of their numbers.
    pub fn afterstates(&mut self) -> Result<Afterstates> {
        let games = &self.house.games;
        if self.has_cube_encoding() {
            return Afterstates::of_choices(
                &self.tables,
                |table| (table.state(), table.dice(), games),
                &mut self.pool,
            );
        }
        let roll = |table: &Table| (table.state().position, table.dice().expect("nobody may double"));
        Ok(Afterstates::of_plays(&self.tables, roll, &mut self.pool)?.scored_by(&games[0]))
    }

    /// Makes a whole play in each game, in place of any steps made so far this turn, or else its decision about the cube.
    ///
    /// A choice counts from 0 among that game's own [`afterstates`](Self::afterstates).
    pub fn play<'a>(&mut self, choices: &[i64], out: impl Into<Buffers<'a>>) -> Result<()> {
        check_one_each("choices", choices.len(), self.num_envs())?;
        let mut made = memory::collect(choices.iter().map(|_| Ok(Choice::Cube(0))))?;
        let share = self.pool.share(choices.len());
        self.pool.run(made.chunks_mut(share).enumerate(), |(part, made)| {
            made.iter_mut().zip(part * share..).try_for_each(|(made, index)| {
                *made = chosen(&self.tables[index], choices[index], &self.house)
                    .map_err(|e| in_game(index, &e))?;
                Ok(())
            })
        })?;
        advance!(self, out.into(), |index, table, house, row| table.choose(made[index], house, row))
    }

    /// A legal action for each game, at random. It has no effect on the dice.
    pub fn sample(&mut self) -> Vec<i64> {
        self.legal.iter().map(|legal| legal.pick(self.sampler.next_u32())).collect()
    }

    /// A copy whose coming dice and samples are from `seed`, so that stepping it tells nothing of this one's.
    ///
    /// Each game keeps its position, cube and score, the dice that it has rolled and its steps.
    pub fn branch(&self, seed: u64) -> Result<Self> {
        let (contest, opponent) = (self.contest.clone(), self.house.opponent.clone());
        let branch = Self::filled(
            contest,
            opponent,
            self.num_envs(),
            Options { seed, ..self.options },
            |index, _| {
                let mut table = self.tables[index].clone();
                table.throws = Throws::new(seed, index as u64, 0);
                Ok(table)
            },
        )?;
        Ok(Self { is_new: self.is_new, ..branch })
    }

    fn has_cube_encoding(&self) -> bool {
        self.contest.has_cube() || self.contest.length().is_some()
    }

    #[cold]
    fn refusal(&self, index: usize, action: i64) -> nard::Error {
        let table = &self.tables[index];
        in_game(
            index,
            &action::refusal(&table.situation(&self.house), table.turn(), action, self.num_actions()),
        )
    }

    fn adopt_all(&self, situation: impl Fn(usize) -> Situation) -> Result<Vec<State>> {
        let state = |index| {
            let situation = situation(index);
            self.house
                .adopt(&situation, find_game(&situation, &self.house.games))
                .map_err(|e| in_game(index, &e))
        };
        memory::collect((0..self.num_envs()).map(state))
    }

    fn restart(
        &mut self,
        seed: Option<u64>,
        out: Buffers,
        start: impl Fn(usize, &House, Throws) -> Result<Table> + Sync,
    ) -> Result<()> {
        let seed = seed.or(self.is_new.then_some(self.options.seed));
        advance!(self, out, |index, table, house, mut row| {
            let throws = seed.map_or_else(|| table.throws.clone(), |seed| Throws::new(seed, index as u64, 0));
            *table = start(index, house, throws)?;
            table.report(house, &mut row);
            Ok(())
        })?;
        if let Some(seed) = seed {
            (self.options.seed, self.sampler) = (seed, stream(seed, SAMPLING, 0));
        }
        Ok(())
    }

    /// Changes every game and fills its row. All that could be refused, but the buffers and an opponent, has been checked.
    fn advance<const O: usize, const A: usize>(
        &mut self,
        mut out: Buffers,
        change: impl Fn(usize, &mut Table, &House, Row<O, A>) -> Result<()> + Sync,
    ) -> Result<()> {
        out.check(self.num_envs(), O, A)?;
        let (house, pool) = (&self.house, &mut self.pool);
        let mut change_all = |tables: &mut [Table], legal: &mut [Legal], out: &mut Buffers| {
            let share = pool.share(tables.len());
            let parts = tables.chunks_mut(share).zip(legal.chunks_mut(share));
            let parts = parts.map(|(tables, legal)| (out.split_off(tables.len(), O, A), tables, legal));
            pool.run(parts.enumerate(), |(part, (mut out, tables, legal))| {
                let mut games = tables.iter_mut().zip(legal).enumerate();
                games.try_for_each(|(at, (table, legal))| {
                    change(part * share + at, table, house, out.row(at, legal))
                })
            })
        };
        if house.opponent.is_none() {
            change_all(&mut self.tables, &mut self.legal, &mut out)?;
        } else {
            // An opponent can fail half-way through the batch, so it plays on copies.
            let mut tables = memory::collect(self.tables.iter().cloned().map(Ok))?;
            let mut legal = memory::collect(self.legal.iter().copied().map(Ok))?;
            let mut draft = Batch::sized(tables.len(), O, A)?;
            change_all(&mut tables, &mut legal, &mut (&mut draft).into())?;
            (self.tables, self.legal) = (tables, legal);
            out.copy_from(&draft);
        }
        self.is_new = false;
        Ok(())
    }
}

impl House {
    /// The state of a situation in the rotation's `game`, if it is of this contest.
    pub(crate) fn adopt(&self, situation: &Situation, game: u8) -> Result<State> {
        let (mut situation, length) = (*situation, self.start.length);
        let theirs = situation.score;
        let [white, black] = [theirs.white, theirs.black].map(|points| theirs.length.saturating_sub(points));
        if theirs.is_money() != self.start.is_money() || white.max(black) > length {
            let kind =
                |length| if length == 0 { "money play".to_owned() } else { format!("a match to {length}") };
            let (theirs, ours) = (kind(theirs.length), kind(length));
            return Err(bad_argument(format!(
                "the situation is of {theirs}, and the environment is of {ours}"
            )));
        }
        // Only the points that each side needs matter, so the score may be of a match of another length.
        situation.score = Score { length, white: length - white, black: length - black, ..theirs };
        adopt(&situation, game, &self.games)
    }
}

fn chosen(table: &Table, index: i64, house: &House) -> Result<Choice> {
    let (mut count, mut found) = (0, None);
    table.state().for_each_choice(table.dice(), &house.games, |choice| {
        if count == index {
            found = Some(choice);
        }
        count += 1;
    });
    found.ok_or_else(|| {
        bad_argument(format!("a choice among its own afterstates is from 0 to {}, not {index}", count - 1))
    })
}

impl std::fmt::Debug for VecEnv {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "VecEnv({:?}, {} games, {:?})", self.contest, self.num_envs(), self.options)
    }
}
