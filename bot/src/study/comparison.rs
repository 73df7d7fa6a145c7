//! A rollout of several choices on the same dice, with the cube and at any score.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use nard::{Action, Error, Play, Reason, Situation};

use crate::base::chances::Chances;
use crate::base::odds::interval;
use crate::base::random::Random;
use crate::net::Net;
use crate::play::advice::{check_chosen, check_may_double};
use crate::play::bot::Bot;
use crate::play::trial::{Start, play_trial};
use crate::search::cube::turned;
use crate::search::terms::Terms;

const MOST_PLAYS: usize = 64;
/// The places of the answers among a cube decision's choices.
const TAKE: usize = 1;
const DROP: usize = 2;
/// The trials between looks at whether the order is clear. There is no look after the first round.
const ROUND: u64 = 72;
/// A difference is clear at this many 95% intervals, which is more than one since it is looked at again and again.
const CLEAR: f64 = 1.6;
/// Two choices that are known to within this are as good as equal.
const EQUAL: f64 = 0.001;
/// What rounding can add to a mean. It is the whole interval where every evaluation is exact.
const ROUNDING: f64 = 1e-5;

/// A rollout in progress, which compares plays or the sides of a cube decision by playing each out many times.
///
/// Both sides are played by the bot, with the cube. Every choice gets the same dice, and the luck of each roll is taken
/// out. The figures depend only on the bot's settings and the number of trials, and not on the threads.
///
/// ```
/// use nard::Situation;
/// use nard_bot::{Bot, Level};
///
/// let situation = Situation::parse("XGID=-A--A-B-------------a-aba-:1:1:1:00:0:0:0:0:10", None)?;
/// let mut rollout = Bot::new(Level::Advanced, 1).roll_out_cube(&situation)?;
/// rollout.run(1296, 0)?;
/// let [no_double, take, _drop] = rollout.choices()[..] else { unreachable!() };
/// assert!(rollout.is_clear() && take.equity > no_double.equity);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Comparison {
    bot: Bot,
    net: Net,
    situation: Situation,
    sums: Vec<Sums>,
    trials: u64,
}

/// What the trials of one choice add up to.
#[derive(Clone, Debug)]
struct Sums {
    action: Action,
    /// A dropped double has nothing to play out.
    start: Option<Start>,
    equity: f64,
    /// The sum of this choice's equity times each choice's, from which the spread of any difference follows.
    products: Vec<f64>,
    chances: [f64; 8],
}

/// What a [`Comparison`] has found for one choice. It is all for the side on roll.
///
/// ```
/// use nard_bot::{Bot, Level};
///
/// let race = nard::Position::parse("2:2/1:1/w", &"backgammon".parse()?)?;
/// let mut rollout = Bot::new(Level::Advanced, 1).roll_out_cube(&nard::Situation::new(race))?;
/// rollout.advance(10, 1)?;
/// for choice in rollout.choices() {
///     println!("{}: {:+.3}, loses {:.3}", choice.action, choice.equity, choice.loss);
/// }
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The play. In a cube decision, a bare roll is no double, and a take and a drop follow a double.
    pub action: Action,
    /// The mean points with the cube, scaled so that winning its present value is 1 and losing it is −1.
    pub equity: f64,
    /// How far the 95% interval reaches on each side of `equity`. It is infinite before two trials.
    pub interval: f64,
    /// How much this choice loses: a play against the best one, no double against a double, and a take or a drop against
    /// the other answer, to the side that answers.
    pub loss: f64,
    /// The 95% interval of `loss`. Since both choices had the same dice, it is narrower than theirs suggest.
    pub loss_interval: f64,
    /// The chance of each ending. A game that ends in a drop counts with the chances that it had then.
    pub chances: Chances,
}

impl Bot {
    /// Begins a rollout of `plays`, for the dice of `situation`.
    ///
    /// # Errors
    /// As [`Bot::rank_at`], and if the plays are none, more than 64, repeated, or not legal there.
    pub fn roll_out_plays(&self, situation: &Situation, plays: &[Play]) -> Result<Comparison, Error> {
        if plays.len() > MOST_PLAYS {
            let message = format!("a rollout compares at most {MOST_PLAYS} plays, not {}", plays.len());
            return Err(Error::new(Reason::BadArgument, message));
        }
        self.consider(situation, |_, _| check_chosen(situation, plays))?;
        let start = |play: &Play| Start {
            position: play.result(),
            cube: situation.cube,
            may_double: true,
            is_opening: false,
        };
        Comparison::new(
            self,
            situation,
            plays.iter().map(|play| ((*play).into(), Some(start(play)))).collect(),
        )
    }

    /// Begins a rollout of a cube decision. Its choices are no double, a double that is taken, and one that is dropped.
    ///
    /// # Errors
    /// As [`Bot::cube_advice_at`].
    pub fn roll_out_cube(&self, situation: &Situation) -> Result<Comparison, Error> {
        self.consider(situation, |_, _| check_may_double(situation))?;
        let &Situation { position, cube, .. } = situation;
        let start = |cube| Some(Start { position, cube, may_double: false, is_opening: false });
        let taken = turned(cube, position.to_move());
        let choices =
            vec![(Action::Roll(None), start(cube)), (Action::Take, start(taken)), (Action::Drop, None)];
        Comparison::new(self, situation, choices)
    }
}

impl Comparison {
    fn new(bot: &Bot, situation: &Situation, choices: Vec<(Action, Option<Start>)>) -> Result<Self, Error> {
        let products = vec![0.0; choices.len()];
        let sums = |(action, start)| Sums {
            action,
            start,
            equity: 0.0,
            products: products.clone(),
            chances: [0.0; 8],
        };
        let (net, sums) = (bot.net_for(situation.rules)?, choices.into_iter().map(sums).collect());
        Ok(Self { bot: bot.clone(), net, situation: *situation, sums, trials: 0 })
    }

    /// Plays on until each choice has had `trials` trials, the order is clear, or the bot is cancelled. `threads` may be
    /// 0, for one on each core.
    ///
    /// # Errors
    /// If the threads cannot be started.
    pub fn run(&mut self, trials: u64, threads: usize) -> Result<(), Error> {
        while self.trials < trials && !self.is_clear() && !self.bot.limits.is_cancelled() {
            self.advance((ROUND - self.trials % ROUND).min(trials - self.trials), threads)?;
        }
        Ok(())
    }

    /// Plays `trials` more trials of each choice, whether or not the order is clear. If the bot is cancelled, it stops
    /// early.
    ///
    /// # Errors
    /// As [`Comparison::run`].
    pub fn advance(&mut self, trials: u64, threads: usize) -> Result<(), Error> {
        let threads =
            if threads == 0 { thread::available_parallelism().map_or(1, NonZero::get) } else { threads };
        let (goal, terms) = (
            self.trials.saturating_add(trials),
            Terms::new(self.situation.rules, self.situation.score, &self.net),
        );
        while self.trials < goal {
            let Some(round) = self.play_round(&terms, ROUND.min(goal - self.trials), threads)? else { break };
            for results in round.chunks(self.sums.len()) {
                for (sums, (equity, chances)) in self.sums.iter_mut().zip(results) {
                    sums.equity += equity;
                    sums.products
                        .iter_mut()
                        .zip(results)
                        .for_each(|(sum, (other, _))| *sum += equity * other);
                    sums.chances
                        .iter_mut()
                        .zip(chances.0)
                        .for_each(|(sum, chance)| *sum += f64::from(chance));
                }
                self.trials += 1;
            }
        }
        Ok(())
    }

    /// The result of each choice in each of the next `trials` trials, or `None` if the bot was cancelled meanwhile.
    fn play_round(
        &self,
        terms: &Terms,
        trials: u64,
        threads: usize,
    ) -> Result<Option<Vec<(f64, Chances)>>, Error> {
        let (games, next) = (trials as usize * self.sums.len(), AtomicUsize::new(0));
        let viewpoint = (self.situation.position.to_move(), self.situation.cube.value);
        let play = |game: usize| {
            let random = &mut Random::new(self.bot.seed(), self.trials + (game / self.sums.len()) as u64);
            let Some(start) = self.sums[game % self.sums.len()].start else {
                return Ok((game, (1.0, Chances::default())));
            };
            Ok((game, play_trial(&self.bot, &self.net, terms, start, viewpoint, random)?))
        };
        let work = || {
            let claimed = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            claimed
                .take_while(|&game| game < games && !self.bot.limits.is_cancelled())
                .map(play)
                .collect::<Result<Vec<_>, Error>>()
        };
        let mut results = thread::scope(|scope| {
            let no_thread =
                |cause| Error::new(Reason::BadArgument, format!("cannot start {threads} threads: {cause}"));
            let others = (1..threads.min(games))
                .map(|_| thread::Builder::new().spawn_scoped(scope, work).map_err(no_thread));
            let others = others.collect::<Result<Vec<_>, _>>()?;
            let mut results = work()?;
            for other in others {
                results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            }
            Ok::<_, Error>(results)
        })?;
        results.sort_by_key(|(game, _)| *game);
        let is_whole = results.len() == games && !self.bot.limits.is_cancelled();
        Ok(is_whole.then(|| results.into_iter().map(|(_, result)| result).collect()))
    }

    /// The trials that each choice has had.
    pub fn trials(&self) -> u64 {
        self.trials
    }

    /// What has been found so far, in the order in which the choices were given.
    pub fn choices(&self) -> Vec<Choice> {
        let count = self.trials.max(1) as f64;
        let choice = |(index, sums): (usize, &Sums)| {
            // A dropped double is shown with the chances of the game that it ends.
            let played = if sums.start.is_some() { sums } else { &self.sums[0] };
            let (lead, loss_interval) = self.lead_over_rival(index);
            Choice {
                loss: (-lead).max(0.0),
                loss_interval,
                action: sums.action,
                equity: sums.equity / count,
                interval: interval(self.trials as f64, sums.equity, sums.products[index]) + ROUNDING,
                chances: Chances(played.chances.map(|sum| (sum / count) as f32)).consistent(),
            }
        };
        self.sums.iter().enumerate().map(choice).collect()
    }

    /// How much better a choice is than its best rival, for the side that chooses, and the 95% interval of that.
    fn lead_over_rival(&self, index: usize) -> (f64, f64) {
        let by_equity = |a: &usize, b: &usize| self.sums[*a].equity.total_cmp(&self.sums[*b].equity);
        let (rival, sign) = match self.sums[index].action {
            Action::Roll(_) => (std::cmp::min_by(TAKE, DROP, by_equity), 1.0),
            Action::Take => (DROP, -1.0),
            Action::Drop => (TAKE, -1.0),
            _ => {
                ((0..self.sums.len()).filter(|&other| other != index).max_by(by_equity).unwrap_or(index), 1.0)
            }
        };
        let (own, other) = (&self.sums[index], &self.sums[rival]);
        let sum = own.equity - other.equity;
        let squares = own.products[index] - 2.0 * own.products[rival] + other.products[rival];
        (sign * sum / self.trials.max(1) as f64, interval(self.trials as f64, sum, squares) + ROUNDING)
    }

    /// Whether more trials are unlikely to change which play is best, or the right double and the right answer. With one
    /// play there is no order, and it is never clear.
    pub fn is_clear(&self) -> bool {
        let is_clear = |(lead, interval): (f64, f64)| lead.abs() > CLEAR * interval || interval < EQUAL;
        let choices = 0..self.sums.len();
        self.trials >= 2 * ROUND
            && choices.len() > 1
            && choices.map(|index| self.lead_over_rival(index)).all(is_clear)
    }
}
