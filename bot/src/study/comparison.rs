//! A rollout of several choices on the same dice, with the cube and at any score.

use std::num::NonZero;
use std::thread;

use nard::{Action, Error, Play, Reason, Situation};
use rayon::{ThreadPoolBuilder, prelude::*};
use sha2::{Digest, Sha256};

use super::figures::Figures;
use crate::base::chances::{Chances, OUTPUTS, Values};
use crate::base::random::Random;
use crate::net::Net;
use crate::play::advice::{check_chosen, check_may_double};
use crate::play::bot::Bot;
use crate::search::cube::rescaled;
use crate::search::stakes::Stakes;
use crate::search::terms::Terms;
use crate::search::trial::{Ending, Start, Trial};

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
/// The trials contradict the net where they surely differ from it by this much, in ordinary wins. It is 5% of the games.
const CONTRADICTION: f64 = 0.1;
const SAVE_MARK: &str = "nard-rollout-1";

/// Each choice has so many figures: the four [`Ending::worths`], and then these two.
const FIGURES: usize = 6;
/// Its worth if the cube were never turned again.
const DEAD: usize = 4;
/// Its points, with no cube and no score.
const POINTS: usize = 5;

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
    truncation: Option<u32>,
    is_cubeless: bool,
    lines: Vec<Line>,
    figures: Figures,
}

/// One choice.
#[derive(Clone, Debug)]
struct Line {
    action: Action,
    /// A dropped double has nothing to play out.
    start: Option<Start>,
    /// The points that the net expects, with no cube and no score.
    expected: f64,
    /// The sums of its trials' chances.
    chances: [f64; OUTPUTS],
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
        let choice = |play: &Play| ((*play).into(), Some(Start::after_play(play.result(), situation.cube)));
        Comparison::new(self, situation, plays.iter().map(choice).collect())
    }

    /// Begins a rollout of a cube decision. Its choices are no double, a double that is taken, and one that is dropped.
    ///
    /// # Errors
    /// As [`Bot::cube_advice_at`].
    pub fn roll_out_cube(&self, situation: &Situation) -> Result<Comparison, Error> {
        self.consider(situation, |_, _| check_may_double(situation))?;
        let [held, taken] = Start::after_cube(situation.position, situation.cube).map(Some);
        Comparison::new(
            self,
            situation,
            vec![(Action::Roll(None), held), (Action::Take, taken), (Action::Drop, None)],
        )
    }
}

impl Comparison {
    fn new(bot: &Bot, situation: &Situation, choices: Vec<(Action, Option<Start>)>) -> Result<Self, Error> {
        let (net, values) = (bot.net_for(situation.rules)?, Values::points(situation.rules.scoring()));
        let lines: Vec<_> = bot.search(&net, |search| {
            let line = |(action, start): (Action, Option<Start>)| {
                let expected = start.map_or(0.0, |Start { position, .. }| {
                    let points = values.of(&search.evaluator.evaluate(&position));
                    if position.to_move() == situation.position.to_move() { points } else { -points }
                });
                Line { action, start, expected: expected.into(), chances: [0.0; _] }
            };
            Ok(choices.into_iter().map(line).collect())
        })?;
        let figures = Figures::new(FIGURES * lines.len());
        Ok(Self {
            bot: bot.clone(),
            net,
            situation: *situation,
            truncation: None,
            is_cubeless: false,
            lines,
            figures,
        })
    }

    /// Ends each trial after so many `rolls`, where the net judges the position. That is quicker and less noisy than
    /// playing to the end, but it trusts the net more.
    ///
    /// # Errors
    /// If `rolls` is 0, or trials have been played.
    pub fn with_truncation(self, rolls: u32) -> Result<Self, Error> {
        if rolls == 0 {
            return Err(Error::new(Reason::BadArgument, "a truncated trial needs at least one roll"));
        }
        self.check_unplayed()?;
        Ok(Self { truncation: Some(rolls), ..self })
    }

    /// Leaves the cube where it is in every trial. The match score still counts.
    ///
    /// # Errors
    /// If the rollout is of a cube decision, or trials have been played.
    pub fn without_cube(self) -> Result<Self, Error> {
        if self.situation.dice.is_none() {
            return Err(Error::new(
                Reason::BadArgument,
                "a cube decision cannot be rolled out without the cube",
            ));
        }
        self.check_unplayed()?;
        Ok(Self { is_cubeless: true, ..self })
    }

    fn check_unplayed(&self) -> Result<(), Error> {
        let message = "a rollout's settings cannot change once it has played trials";
        if self.trials() == 0 { Ok(()) } else { Err(Error::new(Reason::WrongPhase, message)) }
    }

    /// The trials so far as one line of text, for [`Comparison::resume`].
    pub fn save(&self) -> String {
        let numbers: String = self.clone().numbers().map(|number| format!(" {number:e}")).collect();
        let body = format!("{SAVE_MARK} {} {}{numbers}", self.fingerprint(), self.trials());
        format!("{body} {}", short_hash(body.as_bytes()))
    }

    /// Goes on from what [`Comparison::save`] gave, in place of any trials so far. The figures are then those of a
    /// rollout that was never stopped.
    ///
    /// # Errors
    /// If the text is no saved rollout, or is of other choices, other settings, or another bot or net.
    pub fn resume(&mut self, saved: &str) -> Result<(), Error> {
        let damaged = || Error::new(Reason::BadArgument, "this is not a saved rollout, or it is damaged");
        let is_whole = |(body, hash): &(&str, &str)| *hash == short_hash(body.as_bytes());
        let mut words = saved.trim().rsplit_once(' ').filter(is_whole).ok_or_else(damaged)?.0.split(' ');
        if words.next() != Some(SAVE_MARK) {
            return Err(damaged());
        }
        if words.next() != Some(&self.fingerprint()) {
            let message = "the saved rollout differs from this one in its position, choices, settings, level, seed or net";
            return Err(Error::new(Reason::BadArgument, message));
        }
        let mut resumed = self.clone();
        resumed.figures.trials = words.next().and_then(|word| word.parse().ok()).ok_or_else(damaged)?;
        for number in resumed.numbers() {
            *number = words.next().and_then(|word| word.parse().ok()).ok_or_else(damaged)?;
        }
        *self = resumed;
        Ok(())
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f64> {
        self.figures.numbers().chain(self.lines.iter_mut().flat_map(|line| &mut line.chances))
    }

    /// Stands for all that decides the trials.
    fn fingerprint(&self) -> String {
        let Self { bot, situation: Situation { rules, position, cube, score, .. }, truncation, .. } = self;
        let starts = self.lines.iter().flat_map(|line| line.start);
        let starts: String =
            starts.map(|start| format!(" {} {}", start.position, start.cube.value)).collect();
        let owner = cube.owner.map_or(2, |side| side.index());
        let score = format!("{} {} {} {}", score.length, score.white, score.black, score.crawford);
        let settings = format!(
            "{} {} {} {} {}",
            bot.skill(),
            bot.seed(),
            bot.budget(),
            truncation.unwrap_or(0),
            self.is_cubeless
        );
        let net = if bot.has_evaluator() { &[] } else { self.net.checksum() };
        short_hash(
            &[format!("{rules} {position} {owner} {score} {settings}{starts}").as_bytes(), net].concat(),
        )
    }

    /// Plays on until each choice has had `trials` trials, the order is clear, or the bot is cancelled. `threads` may be
    /// 0, for one on each core.
    ///
    /// # Errors
    /// If the threads cannot be started.
    pub fn run(&mut self, trials: u64, threads: usize) -> Result<(), Error> {
        while self.trials() < trials && !self.is_clear() && !self.bot.limits.is_cancelled() {
            self.advance((ROUND - self.trials() % ROUND).min(trials - self.trials()), threads)?;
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
        let goal = self.trials().saturating_add(trials);
        let mut terms = Terms::new(self.situation.rules, self.situation.score, &self.net);
        terms.is_cubeless = self.is_cubeless;
        while self.trials() < goal {
            let Some(round) = self.play_round(&terms, ROUND.min(goal - self.trials()), threads)? else {
                break;
            };
            for endings in round.chunks(self.lines.len()) {
                let figures = self
                    .lines
                    .iter()
                    .zip(endings)
                    .flat_map(|(line, ending)| self.figures_of(&terms, line, ending));
                let figures: Vec<f64> = figures.collect();
                self.figures.add_trial(&figures);
                for (line, ending) in self.lines.iter_mut().zip(endings) {
                    line.chances
                        .iter_mut()
                        .zip(ending.chances.0)
                        .for_each(|(sum, chance)| *sum += f64::from(chance));
                }
            }
        }
        Ok(())
    }

    fn figures_of(&self, terms: &Terms, line: &Line, Ending { worths, chances }: &Ending) -> [f64; FIGURES] {
        let (side, scoring) = (self.situation.position.to_move(), terms.rules.scoring());
        // In a match, the mean of quadrant points does not say what they are worth.
        let is_known = terms.score.is_money() || scoring.rates().quadrants == 0;
        let dead = line.start.filter(|_| is_known).map_or(worths[0], |Start { cube, .. }| {
            let worth = Stakes::new(terms, cube).without_doubles(side, chances);
            rescaled(terms, side, worth, cube.value, self.situation.cube.value).into()
        });
        [worths[0], worths[1], worths[2], worths[3], dead, Values::points(scoring).of(chances).into()]
    }

    /// The result of each choice in each of the next `trials` trials, or `None` if the bot was cancelled meanwhile.
    fn play_round(&self, terms: &Terms, trials: u64, threads: usize) -> Result<Option<Vec<Ending>>, Error> {
        let games = trials as usize * self.lines.len();
        let Situation { position, cube, .. } = self.situation;
        let trial = Trial { terms, side: position.to_move(), scale: cube.value, truncation: self.truncation };
        let play = |game: usize| {
            let random = Random::new(self.bot.seed(), self.trials() + (game / self.lines.len()) as u64);
            (!self.bot.limits.is_cancelled()).then(|| match self.lines[game % self.lines.len()].start {
                Some(start) => self.bot.play_trial(&self.net, trial, start, random),
                None => Ok(Ending { worths: [1.0; 4], chances: Chances::default() }),
            })
        };
        // Naming WebAssembly, which has no threads, keeps the pool out of its build.
        let endings: Option<Result<Vec<_>, _>> = if threads == 1 || cfg!(target_family = "wasm") {
            (0..games).map(play).collect()
        } else {
            let pool = ThreadPoolBuilder::new().num_threads(threads.min(games)).build().map_err(|cause| {
                Error::new(Reason::BadArgument, format!("cannot start {threads} threads: {cause}"))
            })?;
            pool.install(|| (0..games).into_par_iter().with_max_len(1).map(play).collect())
        };
        Ok(endings.transpose()?.filter(|_| !self.bot.limits.is_cancelled()))
    }

    /// The trials that each choice has had.
    pub fn trials(&self) -> u64 {
        self.figures.trials
    }

    /// What has been found so far, in the order in which the choices were given.
    pub fn choices(&self) -> Vec<Choice> {
        let (count, worths) = (self.trials().max(1) as f64, self.worths());
        let choice = |(index, line): (usize, &Line)| {
            // A dropped double is shown with the chances of the game that it ends.
            let played = if line.start.is_some() { line } else { &self.lines[0] };
            let (lead, loss_interval) = self.lead_over_rival(index, &worths);
            Choice {
                loss: (-lead).max(0.0),
                loss_interval,
                action: line.action,
                equity: self.figures.mean(worths[index]),
                interval: self.figures.interval(worths[index]),
                chances: Chances(played.chances.map(|sum| (sum / count) as f32)).consistent(),
            }
        };
        self.lines.iter().enumerate().map(choice).collect()
    }

    /// For each choice, the figure that is its worth.
    ///
    /// Where the net misjudges a position, it takes doubles and makes redoubles that the trials then punish, and their
    /// mean can be more than any real game would give. But a side can always drop every double, and the cube's owner can
    /// always leave it alone. If the trials show that a side would surely have done better so, that is what counts.
    fn worths(&self) -> Vec<usize> {
        let is_surely_more = |first, second| {
            let (lead, interval) = self.figures.lead(first, second);
            lead > interval
        };
        let worth = |(index, line): (usize, &Line)| {
            let (first, side) = (FIGURES * index, self.situation.position.to_move());
            let after_reply = |own: usize| if is_surely_more(own, own + 2) { own + 2 } else { own };
            let [taking, dropping] = [first, first + 1].map(after_reply);
            let worth = if is_surely_more(dropping, taking) { dropping } else { taking };
            match line.start.and_then(|start| start.cube.owner) {
                Some(owner) if owner == side && is_surely_more(first + DEAD, worth) => first + DEAD,
                Some(owner) if owner != side && is_surely_more(worth, first + DEAD) => first + DEAD,
                _ => worth,
            }
        };
        self.lines.iter().enumerate().map(worth).collect()
    }

    /// How much better a choice is than its best rival, for the side that chooses, and the 95% interval of that.
    fn lead_over_rival(&self, index: usize, worths: &[usize]) -> (f64, f64) {
        let by_equity =
            |a: &usize, b: &usize| self.figures.mean(worths[*a]).total_cmp(&self.figures.mean(worths[*b]));
        let (rival, sign) = match self.lines[index].action {
            Action::Roll(_) => (std::cmp::min_by(TAKE, DROP, by_equity), 1.0),
            Action::Take => (DROP, -1.0),
            Action::Drop => (TAKE, -1.0),
            _ => (
                (0..self.lines.len()).filter(|&other| other != index).max_by(by_equity).unwrap_or(index),
                1.0,
            ),
        };
        let (lead, interval) = self.figures.lead(worths[index], worths[rival]);
        (sign * lead, interval)
    }

    /// Whether the trials show that the net which played them misjudges this position: by 5% of the games or more, or so
    /// that its use of the cube was worse than none. Their plays cannot be trusted then, and the order is never clear.
    pub fn contradicts_judge(&self) -> bool {
        let unit = f64::from(Values::points(self.situation.rules.scoring()).unit());
        self.lines.iter().zip(self.worths()).enumerate().any(|(index, (line, worth))| {
            let (first, figures) = (FIGURES * index, &self.figures);
            let miss =
                (figures.mean(first + POINTS) - line.expected).abs() - figures.interval(first + POINTS);
            let (misplay, doubt) = figures.lead(first, worth);
            miss > CONTRADICTION * unit || misplay.abs() > doubt + EQUAL * unit
        })
    }

    /// Whether more trials are unlikely to change which play is best, or the right double and the right answer. With one
    /// play there is no order, and it is never clear. Nor is it where the rollout [contradicts its judge](Self::contradicts_judge).
    pub fn is_clear(&self) -> bool {
        let is_clear = |(lead, interval): (f64, f64)| lead.abs() > CLEAR * interval || interval < EQUAL;
        let (choices, worths) = (0..self.lines.len(), self.worths());
        self.trials() >= 2 * ROUND
            && choices.len() > 1
            && choices.map(|index| self.lead_over_rival(index, &worths)).all(is_clear)
            && !self.contradicts_judge()
    }
}

fn short_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
