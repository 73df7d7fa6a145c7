//! Many games, stepped together.

use nard::{Dice, DiceSource, Game, Position, Result, Rules, Turn};
use rand_chacha::{ChaCha8Rng, rand_core::Rng};

use crate::{
    Afterstates, Buffers,
    action::{self, Legal},
    bad_argument,
    batch::{self, Row},
    check_one_each, in_game, memory,
    pool::Pool,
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
    /// Cuts a game off after this many actions. A whole play by [`VecEnv::play`] counts as one.
    pub max_steps: Option<u64>,
    /// The number of threads, the caller's included. It changes no result.
    pub threads: usize,
}

impl Options {
    /// One thread, and no limit on a game's length.
    pub fn seeded(seed: u64) -> Self {
        Self { seed, max_steps: None, threads: 1 }
    }
}

/// A batch of games without the cube, in which dice roll, turns end and finished games restart by themselves.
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
    house: House,
    options: Options,
    pub(crate) tables: Vec<Table>,
    /// Apart from the tables, so that the caller's thread can check and sample actions without taking every game
    /// out of its own thread's cache.
    pub(crate) legal: Vec<Legal>,
    pub(crate) sampler: ChaCha8Rng,
    /// Whether nothing has happened yet, so that a reset starts the dice from their beginning.
    pub(crate) is_new: bool,
    pool: Pool,
}

impl VecEnv {
    /// Starts `num_envs` games, the same that the first [`reset`](Self::reset) gives.
    pub fn new(rules: Rules, num_envs: usize, options: Options) -> Result<Self> {
        if num_envs == 0 || options.max_steps == Some(0) {
            let name = if num_envs == 0 { "num_envs" } else { "max_steps" };
            return Err(bad_argument(format!("{name} must be at least 1, not 0")));
        }
        if !(1..=MAX_THREADS).contains(&options.threads) {
            return Err(bad_argument(format!("threads is from 1 to {MAX_THREADS}, not {}", options.threads)));
        }
        // A caller holds one batch while the next is filled.
        memory::check_room(num_envs, size_of::<(Table, Legal)>() + 2 * batch::BYTES_PER_GAME)?;
        let open = |index| Ok(Table::open(&rules, Throws::new(options.seed, index as u64, 0)));
        let tables = memory::collect((0..num_envs).map(open))?;
        Ok(Self {
            house: House { rules, max_steps: options.max_steps },
            options,
            legal: memory::collect(tables.iter().map(|table| Ok(Legal::of(&table.turn))))?,
            tables,
            sampler: stream(options.seed, SAMPLING, 0),
            is_new: true,
            pool: Pool::new(options.threads.min(num_envs))?,
        })
    }

    /// The rules of every game.
    pub fn rules(&self) -> Rules {
        self.house.rules
    }

    /// The number of games.
    pub fn num_envs(&self) -> usize {
        self.tables.len()
    }

    /// The options, with the seed now in force.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Each game's turn, which has its position, board, dice and steps.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = &Turn> {
        self.tables.iter().map(|table| &table.turn)
    }

    /// Starts every game afresh. With a seed the dice start again too; without one they go on.
    pub fn reset<'a>(&mut self, seed: Option<u64>, out: impl Into<Buffers<'a>>) -> Result<()> {
        let rules = self.rules();
        self.restart(seed, out.into(), |_, throws| Ok(Table::open(&rules, throws)))
    }

    /// Starts each game from its position, with its dice or else a roll. Later games begin at the usual start.
    pub fn reset_to<'a>(
        &mut self,
        positions: &[Position],
        dice: Option<&[Dice]>,
        seed: Option<u64>,
        out: impl Into<Buffers<'a>>,
    ) -> Result<()> {
        check_one_each("positions", positions.len(), self.num_envs())?;
        check_one_each("rolls", dice.map_or(positions.len(), <[Dice]>::len), self.num_envs())?;
        let rules = self.rules();
        let adopt = |position| {
            let position = Game::from_position(rules, position, DiceSource::Supplied)?.position();
            Turn::new(&position, Dice::ALL[0]).map(|_| position)
        };
        let adopted = positions.iter().enumerate();
        let adopted = memory::collect(adopted.map(|(index, it)| adopt(it).map_err(|e| in_game(index, &e))))?;
        self.restart(seed, out.into(), |index, mut throws| {
            let dice = dice.map_or_else(|| throws.roll(), |dice| dice[index]);
            Ok(Table::new(Turn::new(&adopted[index], dice)?, throws))
        })
    }

    /// Makes one action in each game.
    pub fn step<'a>(&mut self, actions: &[i64], out: impl Into<Buffers<'a>>) -> Result<()> {
        check_one_each("actions", actions.len(), self.num_envs())?;
        if let Some(at) = self.legal.iter().zip(actions).position(|(legal, &action)| !legal.allows(action)) {
            return Err(in_game(at, &action::refusal(self.tables[at].turn, actions[at])));
        }
        let house = self.house;
        self.advance(out.into(), |index, table, row| table.step(actions[index], &house, row))
    }

    /// The result of every legal play of each game's roll, from the start of its turn.
    pub fn afterstates(&mut self) -> Result<Afterstates> {
        let roll = |table: &Table| (table.turn.position(), table.turn.dice());
        Afterstates::list(&self.tables, roll, &mut self.pool)
    }

    /// Makes a whole play in each game, in place of any steps made so far this turn.
    ///
    /// A choice counts from 0 among that game's own [`afterstates`](Self::afterstates).
    pub fn play<'a>(&mut self, choices: &[i64], out: impl Into<Buffers<'a>>) -> Result<()> {
        check_one_each("choices", choices.len(), self.num_envs())?;
        let mut results = memory::collect(self.turns().map(|turn| Ok(turn.position())))?;
        let share = self.pool.share(choices.len());
        self.pool.run(results.chunks_mut(share).enumerate(), |(part, results)| {
            results.iter_mut().zip(part * share..).try_for_each(|(result, index)| {
                *result = chosen(&self.tables[index].turn, choices[index]).map_err(|e| in_game(index, &e))?;
                Ok(())
            })
        })?;
        let house = self.house;
        self.advance(out.into(), |index, table, row| table.play(&results[index], &house, row))
    }

    /// A legal action for each game, at random. It has no effect on the dice.
    pub fn sample(&mut self) -> Vec<i64> {
        self.legal.iter().map(|legal| legal.pick(self.sampler.next_u32())).collect()
    }

    /// A copy whose coming dice and samples are from `seed`, so that stepping it tells nothing of this one's.
    ///
    /// Each game keeps its position, the dice that it has rolled and its steps.
    pub fn branch(&self, seed: u64) -> Result<Self> {
        let mut branch = Self::new(self.rules(), self.num_envs(), Options { seed, ..self.options })?;
        for (index, (table, original)) in branch.tables.iter_mut().zip(&self.tables).enumerate() {
            *table = Table { throws: Throws::new(seed, index as u64, 0), ..*original };
        }
        branch.legal.copy_from_slice(&self.legal);
        branch.is_new = self.is_new;
        Ok(branch)
    }

    fn restart(
        &mut self,
        seed: Option<u64>,
        out: Buffers,
        start: impl Fn(usize, Throws) -> Result<Table> + Sync,
    ) -> Result<()> {
        let seed = seed.or(self.is_new.then_some(self.options.seed));
        self.advance(out, |index, table, mut row| {
            let throws = seed.map_or_else(|| table.throws.clone(), |seed| Throws::new(seed, index as u64, 0));
            *table = start(index, throws)?;
            table.report(&mut row);
            Ok(())
        })?;
        if let Some(seed) = seed {
            (self.options.seed, self.sampler) = (seed, stream(seed, SAMPLING, 0));
        }
        Ok(())
    }

    /// Changes every game and fills its row. All that could be refused, but the buffers, has been checked.
    fn advance(
        &mut self,
        mut out: Buffers,
        change: impl Fn(usize, &mut Table, Row) -> Result<()> + Sync,
    ) -> Result<()> {
        out.check(self.num_envs())?;
        self.is_new = false;
        let share = self.pool.share(self.num_envs());
        let parts = self.tables.chunks_mut(share).zip(self.legal.chunks_mut(share));
        let parts = parts.map(|(tables, legal)| (out.split_off(tables.len()), tables, legal));
        self.pool.run(parts.enumerate(), |(part, (mut out, tables, legal))| {
            let mut games = tables.iter_mut().zip(legal).enumerate();
            games.try_for_each(|(at, (table, legal))| change(part * share + at, table, out.row(at, legal)))
        })
    }
}

fn chosen(turn: &Turn, choice: i64) -> Result<Position> {
    let (mut count, mut result) = (0, None);
    turn.position().for_each_play(turn.dice(), |play| {
        if count == choice {
            result = Some(play.result());
        }
        count += 1;
    });
    result.ok_or_else(|| {
        bad_argument(format!("a choice among its own afterstates is from 0 to {}, not {choice}", count - 1))
    })
}

impl std::fmt::Debug for VecEnv {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "VecEnv({}, {} games, {:?})", self.rules(), self.num_envs(), self.options)
    }
}
