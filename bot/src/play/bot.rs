//! The opponent and its settings.

use std::time::Duration;

use nard::{Dice, Error, Position, Reason, Rules};

use crate::base::chances::Chances;
use crate::base::limits::{Cancel, Limits};
use crate::base::random::Random;
use crate::net::Net;
use crate::play::level::Level;
use crate::search::look_ahead::Search;
use crate::search::outside::Function;

/// An opponent for every game.
///
/// A bot remembers nothing: its answer depends only on its settings and the question, and is the same on
/// every machine unless a deadline or a cancellation cuts the search short. It starts no thread, is cheap
/// to clone, and can be shared between threads.
///
/// ```
/// use nard_bot::{Bot, Level};
///
/// let start = nard::Rules::new(nard::Preset::Backgammon).start();
/// let play = Bot::new(Level::Expert, 0).choose(&start, nard::Dice::new(3, 1)?)?;
/// assert_eq!(play.to_string(), "8/5 6/5");
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    skill: f64,
    seed: u64,
    net: Option<Net>,
    evaluator: Option<Function>,
    resigns: bool,
    budget: Option<u64>,
    pub(crate) limits: Limits,
}

impl Bot {
    /// The evaluations that one decision may take, unless told otherwise: enough for two rolls ahead.
    pub const DEFAULT_BUDGET: u64 = 30_000;
    /// The same for `grandmaster`, whose rollouts use it all only on the closest decisions.
    pub const GRANDMASTER_BUDGET: u64 = 600_000;

    /// A bot with the built-in nets. The seed decides the mistakes of the levels below `advanced`.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            skill: level.skill(),
            seed,
            net: None,
            evaluator: None,
            resigns: false,
            budget: None,
            limits: Limits::default(),
        }
    }

    /// Sets the strength anywhere from 0, which is `random`, to 1, which is `master`. `grandmaster`, which is far
    /// slower, stands apart from that scale, and is had only by its own [`Level::skill`].
    ///
    /// # Errors
    /// If `skill` is not from 0 to 1, or that of `grandmaster`.
    pub fn with_skill(mut self, skill: f64) -> Result<Self, Error> {
        if !(0.0..=1.0).contains(&skill) && skill != Level::Grandmaster.skill() {
            return Err(Error::new(Reason::BadArgument, format!("a skill is from 0 to 1, not {skill}")));
        }
        self.skill = skill;
        Ok(self)
    }

    /// The same bot with another seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Lets the bot offer to resign, once in a game, when no dice could change the result.
    #[must_use]
    pub fn with_resigning(mut self, resigns: bool) -> Self {
        self.resigns = resigns;
        self
    }

    /// Judges positions by a function and not by a net. It is given unfinished positions, many at a time, and gives the
    /// chances of the side to move in each.
    #[must_use]
    pub fn with_evaluator(
        mut self,
        evaluate: impl Fn(&[Position]) -> Result<Vec<Chances>, Error>
        + Send
        + Sync
        + std::panic::RefUnwindSafe
        + 'static,
    ) -> Self {
        self.evaluator = Some(Function(std::sync::Arc::new(evaluate)));
        self
    }

    /// Uses `net` instead of the built-in ones. The bot then refuses positions of any other game.
    #[must_use]
    pub fn with_net(mut self, net: Net) -> Self {
        self.net = Some(net);
        self
    }

    /// Sets the most evaluations for one decision. Every legal play gets one, whatever the budget.
    #[must_use]
    pub fn with_budget(mut self, evaluations: u64) -> Self {
        self.budget = Some(evaluations);
        self
    }

    /// Sets the most time for one decision, after which the bot gives its best answer so far.
    ///
    /// Rust has no clock in a browser, so there a bot with a deadline refuses to think. Use [`Cancel::when`] instead.
    #[must_use]
    pub fn with_deadline(mut self, deadline: Duration) -> Self {
        self.limits.deadline = Some(deadline);
        self
    }

    /// Makes the bot give its best answer so far whenever `cancel` is cancelled.
    #[must_use]
    pub fn with_cancel(mut self, cancel: Cancel) -> Self {
        self.limits.cancel = Some(cancel);
        self
    }

    /// The bot's level. If its skill is between two levels, this is the lower.
    pub fn level(&self) -> Level {
        Level::around(self.skill).0
    }

    /// The bot's strength: from 0 to 1, or more for `grandmaster`.
    pub fn skill(&self) -> f64 {
        self.skill
    }

    /// Whether the bot may offer to resign.
    pub fn resigns(&self) -> bool {
        self.resigns
    }

    /// The bot's seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The net given to [`Bot::with_net`], if any.
    pub fn net(&self) -> Option<&Net> {
        self.net.as_ref()
    }

    /// The most evaluations for one decision.
    pub fn budget(&self) -> u64 {
        let is_grandmaster = self.level() == Level::Grandmaster;
        self.budget.unwrap_or(if is_grandmaster { Self::GRANDMASTER_BUDGET } else { Self::DEFAULT_BUDGET })
    }

    /// The most time for one decision, if there is a limit.
    pub fn deadline(&self) -> Option<Duration> {
        self.limits.deadline
    }

    /// The built-in nets that the bot needs for `rules`, by the names of their files in `bot/nets`. A program that is
    /// built without them can fetch them for [`Net::supply`].
    pub fn net_files(&self, rules: Rules) -> Vec<String> {
        let count = if self.net.is_some() { 0 } else { 1 + usize::from(self.wants_deep_net()) };
        Net::files(rules).take(count).collect()
    }

    pub(crate) fn net_for(&self, rules: Rules) -> Result<Net, Error> {
        match &self.net {
            Some(net) => net.check(rules).map(|()| net.clone()),
            None if self.wants_deep_net() => Net::strongest(rules),
            None => Net::try_built_in(rules),
        }
    }

    pub(crate) fn has_evaluator(&self) -> bool {
        self.evaluator.is_some()
    }

    /// The weak levels keep to the small nets, so that a program that has only them can offer those levels.
    fn wants_deep_net(&self) -> bool {
        self.skill >= Level::Advanced.skill() && self.evaluator.is_none()
    }

    /// Runs one search, with the whole budget. It fails if the user's evaluator did.
    pub(crate) fn search<T>(
        &self,
        net: &Net,
        think: impl FnOnce(&mut Search) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut search = Search::new(net, self.budget(), &self.limits, self.evaluator.as_ref())?;
        let answer = think(&mut search);
        search.failure().map_or(answer, Err)
    }

    /// The level whose search is used in a position. Between two levels, each is used in its share of the positions.
    pub(crate) fn level_in(&self, position: &Position) -> Level {
        let (low, high, share) = Level::around(self.skill);
        let is_high = share > 0.0 && Random::about(!self.seed, position, Dice::ALL[0]).fraction() < share;
        if is_high { high } else { low }
    }

    pub(crate) fn carelessness(&self) -> f32 {
        let (low, high, share) = Level::around(self.skill);
        low.carelessness() + share * (high.carelessness() - low.carelessness())
    }
}
