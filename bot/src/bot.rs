//! The opponent itself.

use std::time::Duration;

use nard::{Action, Dice, Error, Event, Game, Phase, Play, Position, Reason, Rules, Score, Side, Situation};

use crate::chances::{Chances, Values};
use crate::cube::terms::Terms;
use crate::cube::{self, CubeAdvice, Standing};
use crate::level::Level;
use crate::limits::{Cancel, Limits};
use crate::net::Net;
use crate::play_out::Player;
use crate::random::Random;
use crate::search::{Ranked, Search, is_settled};

/// An opponent for every game.
///
/// A bot remembers nothing: its answer depends only on its settings and the question, and is the same on
/// every machine unless a deadline or a cancellation cuts the search short. It starts no thread, is cheap
/// to clone, and can be shared between threads.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    seed: u64,
    net: Option<Net>,
    pub(crate) limits: Limits,
}

fn game_over() -> Error {
    Error::new(Reason::GameOver, "the game is over, so there is nothing to decide")
}

impl Bot {
    /// The evaluations that one decision may take, unless told otherwise: enough for two rolls ahead.
    pub const DEFAULT_BUDGET: u64 = 30_000;

    /// A bot with the built-in nets. The seed decides the mistakes of the levels below `advanced`.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            seed,
            net: None,
            limits: Limits { budget: Self::DEFAULT_BUDGET, deadline: None, cancel: None },
        }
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
        self.limits.budget = evaluations;
        self
    }

    /// Sets the most time for one decision, after which the bot gives its best answer so far.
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

    /// The bot's level.
    pub fn level(&self) -> Level {
        self.level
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
        self.limits.budget
    }

    /// The most time for one decision, if there is a limit.
    pub fn deadline(&self) -> Option<Duration> {
        self.limits.deadline
    }

    /// The bot's play, for money.
    ///
    /// # Errors
    /// If the game is over, or the bot's net is for another game.
    pub fn choose(&self, position: &Position, dice: Dice) -> Result<Play, Error> {
        let net = self.net_for(position.rules())?;
        self.pick(&mut Search::new(&net, &self.limits), position, dice, &Values::points(position.scoring()))
    }

    /// Every legal play, best first, for money. The levels below `advanced` rank as `advanced` does.
    ///
    /// # Errors
    /// As [`Bot::choose`].
    pub fn rank(&self, position: &Position, dice: Dice) -> Result<Vec<Ranked>, Error> {
        let net = self.net_for(position.rules())?;
        let (plays, values) = (plays(position, dice)?, Values::points(position.scoring()));
        Ok(Search::new(&net, &self.limits).rank(position, &plays, self.level.plies(), &values, false))
    }

    /// As [`Bot::rank`], for the dice that a game is waiting to have played, at its match score and cube.
    ///
    /// # Errors
    /// If no dice are waiting, or the bot's net is for another game.
    pub fn hint(&self, game: &Game) -> Result<Vec<Ranked>, Error> {
        game.to_act().ok_or_else(game_over)?;
        self.rank_at(&game.situation())
    }

    /// As [`Bot::hint`], for a situation such as an XGID gives.
    ///
    /// # Errors
    /// As [`Bot::hint`], and if the situation cannot arise.
    pub fn rank_at(&self, situation: &Situation) -> Result<Vec<Ranked>, Error> {
        let Situation { position, dice, cube, .. } = situation;
        let no_dice = || Error::new(Reason::WrongPhase, "there are no dice to play: roll first");
        self.consider(situation, |search, terms| {
            let plays = plays(position, dice.ok_or_else(no_dice)?)?;
            let values = terms.view(position.to_move()).values(cube.value);
            Ok(search.rank(position, &plays, self.level.plies(), &values, false))
        })
    }

    /// The chances of the side to move before it rolls, looking as far ahead as the level and limits allow.
    /// Those of a finished position are exact.
    ///
    /// # Errors
    /// If the bot's net is for another game.
    pub fn evaluate(&self, position: &Position) -> Result<Chances, Error> {
        let net = self.net_for(position.rules())?;
        if position.outcome().is_some() {
            return Ok(Chances::if_over(position).unwrap_or_default());
        }
        let (mut search, values) = (Search::new(&net, &self.limits), Values::points(position.scoring()));
        let deepest =
            (1..=self.level.plies()).map_while(|plies| search.chances(position, plies, &values)).last();
        Ok(deepest.unwrap_or_else(|| search.evaluator.evaluate(position)))
    }

    /// Whether the side on roll should double, and how the other should answer.
    ///
    /// # Errors
    /// Unless that side may double now or has just done so, and if the bot's net is for another game.
    pub fn cube_advice(&self, game: &Game) -> Result<CubeAdvice, Error> {
        game.to_act().ok_or_else(game_over)?;
        if game.phase() != Phase::DoubleOffered && !game.can_double() {
            // The game knows best why not.
            game.clone().offer_double()?;
        }
        self.cube_advice_at(&game.situation())
    }

    /// As [`Bot::cube_advice`], for a situation such as an XGID gives.
    ///
    /// # Errors
    /// If the dice are thrown, the side on roll may not double, the situation cannot arise, or the bot's net is for
    /// another game.
    pub fn cube_advice_at(&self, situation: &Situation) -> Result<CubeAdvice, Error> {
        let &Situation { rules, position, dice, cube, score, .. } = situation;
        self.consider(situation, |search, terms| {
            if dice.is_some() {
                return Err(Error::new(
                    Reason::WrongPhase,
                    "the dice are thrown, so it is too late to double",
                ));
            }
            cube.check_double(position.to_move(), &rules, &score)?;
            Ok(cube::advise(search, &position, self.level.plies(), terms, cube))
        })
    }

    /// White's chance of winning a match from `score`, between equal players, by the match equities that
    /// the bot works out for `rules`.
    ///
    /// # Errors
    /// For money play, if a side needs more than 128 points, or if the bot's net is for another game.
    pub fn match_equity(&self, rules: Rules, score: Score) -> Result<f32, Error> {
        let net = self.net_for(rules)?;
        if let Some(winner) = score.winner() {
            return Ok((winner == Side::White).into());
        }
        Terms::new(rules, score, &mut Search::new(&net, &self.limits).evaluator).match_equity().ok_or_else(
            || {
                Error::new(
                    Reason::BadArgument,
                    "match equities need a match in which each side needs at most 128 points",
                )
            },
        )
    }

    /// What the bot would do for the side to act: throw the opening, double or roll, play, or answer a
    /// double or a resignation. It never resigns, and reads nothing that a player could not see.
    ///
    /// # Errors
    /// If the game is over, or the bot's net is for another game.
    pub fn decide(&self, game: &Game) -> Result<Action, Error> {
        let side = game.to_act().ok_or_else(game_over)?;
        let (position, cube, plies) = (game.position(), game.cube(), self.level.plies());
        self.net_for(game.rules())?;
        match (game.phase(), game.dice()) {
            (Phase::Opening, _) => Ok(Action::Opening(None)),
            (Phase::Move, Some(dice)) => self.consider(&game.situation(), |search, terms| {
                Ok(self.pick(search, &position, dice, &terms.view(side).values(cube.value))?.into())
            }),
            (Phase::DoubleOffered, _) if self.level == Level::Random => Ok(Action::Take),
            (Phase::DoubleOffered, _) => Ok(match self.cube_advice(game)? {
                CubeAdvice { should_beaver: true, .. } => Action::Beaver,
                CubeAdvice { should_take: true, .. } => Action::Take,
                _ => Action::Drop,
            }),
            (Phase::ResignationOffered, dice) => self.consider(&game.situation(), |search, terms| {
                let standing = match dice {
                    Some(dice) => {
                        let values = terms.view(position.to_move()).values(cube.value);
                        let best = search.rank(&position, &plays(&position, dice)?, 0, &values, true);
                        Standing::BeforeRoll(best[0].play.result())
                    }
                    None if side == position.to_move() => Standing::Doubled(position),
                    None => Standing::BeforeRoll(position),
                };
                let points = game.resignation().unwrap_or_default();
                let accept = cube::accepts(search, standing, plies, terms.view(side), cube, points);
                Ok(if accept { Action::Accept } else { Action::Decline })
            }),
            _ if self.level != Level::Random
                && game.can_double()
                && self.cube_advice(game)?.should_double =>
            {
                Ok(Action::Double)
            }
            _ => Ok(Action::Roll(None)),
        }
    }

    /// Does what [`Bot::decide`] says, which is one action, and returns what happened.
    ///
    /// # Errors
    /// As [`Bot::decide`], and if a roll is due in a game whose dice are supplied.
    pub fn act(&self, game: &mut Game) -> Result<Vec<Event>, Error> {
        let side = game.to_act().ok_or_else(game_over)?;
        game.apply(side, &self.decide(game)?)
    }

    pub(crate) fn net_for(&self, rules: Rules) -> Result<Net, Error> {
        match &self.net {
            Some(net) => net.check(rules).map(|()| net.clone()),
            None => Net::try_built_in(rules),
        }
    }

    /// Sets up a search at the stakes of a situation that can arise and is not over.
    fn consider<T>(
        &self,
        situation: &Situation,
        think: impl FnOnce(&mut Search, &Terms) -> Result<T, Error>,
    ) -> Result<T, Error> {
        situation.check()?;
        if situation.position.outcome().is_some() {
            return Err(game_over());
        }
        let net = self.net_for(situation.rules)?;
        let mut search = Search::new(&net, &self.limits);
        let terms = Terms::new(situation.rules, situation.score, &mut search.evaluator);
        think(&mut search, &terms)
    }

    fn pick(
        &self,
        search: &mut Search,
        position: &Position,
        dice: Dice,
        values: &Values,
    ) -> Result<Play, Error> {
        let plays = plays(position, dice)?;
        if let [only] = plays[..] {
            return Ok(only);
        }
        if self.level == Level::Random {
            return Ok(plays[Random::about(self.seed, position, dice).below(plays.len())]);
        }
        let ranked = search.rank(position, &plays, self.level.plies(), values, true);
        let (best, spread) = (&ranked[0], self.level.misjudgement() * values.unit());
        if spread == 0.0 || best.play.result().winner().is_some() || is_settled(position, best) {
            return Ok(best.play);
        }
        // Each play seems a little better or worse than it is, so only a near rival can win.
        let mut random = Random::about(self.seed, position, dice);
        let seeming =
            ranked.iter().map(|r| (r.equity + spread * (random.fraction() - random.fraction()), r.play));
        Ok(seeming.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(best.play, |(_, play)| play))
    }
}

fn plays(position: &Position, dice: Dice) -> Result<Vec<Play>, Error> {
    Some(position.legal_plays(dice)).filter(|plays| !plays.is_empty()).ok_or_else(game_over)
}

impl Player for Bot {
    fn choose(&self, position: &Position, dice: Dice) -> Result<Play, Error> {
        self.choose(position, dice)
    }
}
