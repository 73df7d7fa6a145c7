//! `NardBot`.

use std::time::Duration;

use godot::prelude::*;
use nard::{Error, Game, Reason, Result};
use nard_bot::{Bot, Level};

use crate::{
    advice::{self, NardChances, NardCubeAdvice},
    arguments::{self, count, required},
    class::class,
    game::{NardGame, change},
    net::NardNet,
    result::{Answer, answer},
    rules::rules_of,
    situation::NardSituation,
    thought::NardThought,
    values::{NardPlay, NardPosition, NardScore},
};

class! {
    /// An opponent for every game. It remembers nothing, and a seeded one answers alike on every machine.
    ///
    /// The calls that begin with `think` search on another thread, so that no frame is dropped:
    ///
    /// ```gdscript
    /// var decision: NardResult = await bot.think(game).finished
    /// game.apply(game.to_act, decision.value)
    /// ```
    NardBot(bot: Bot) prints format!("{} bot", bot.level());
    properties {
        /// One of `levels`.
        level: GString = bot.level().name().into(),
        /// Its strength, from 0 (`random`) to 1 (`master`).
        skill: f64 = bot.skill(),
        /// Whether it offers to resign once no dice could change the result.
        resigns: bool = bot.resigns(),
        /// What decides the mistakes of the levels below `advanced`.
        seed: i64 = bot.seed().cast_signed(),
        /// The most evaluations for one decision.
        budget: i64 = bot.budget().cast_signed(),
        /// The most seconds for one decision, or `INF`.
        deadline: f64 = bot.deadline().map_or(f64::INFINITY, |deadline| deadline.as_secs_f64()),
    }
}

#[godot_api(secondary)]
impl NardBot {
    /// Gives a `NardBot` of one of the `levels`.
    #[func]
    fn create(level: String, #[opt(default = 0)] seed: i64) -> Answer {
        answer(|| Ok(Self::wrap(Bot::new(level.parse()?, seed.cast_unsigned()))))
    }

    /// The names of the levels, weakest first.
    #[func]
    fn levels() -> PackedStringArray {
        Level::ALL.iter().map(|level| GString::from(level.name())).collect()
    }

    /// Gives a `NardBot` of another strength, from 0 to 1. Its `level` is the nearest one that is no stronger.
    #[func]
    fn with_skill(&self, skill: f64) -> Answer {
        answer(|| self.inner.clone().with_skill(skill).map(Self::wrap))
    }

    /// Gives a `NardBot` that offers to resign once no dice could change the result.
    #[func]
    fn with_resigning(&self, #[opt(default = true)] resigns: bool) -> Answer {
        answer(|| Ok(Self::wrap(self.inner.clone().with_resigning(resigns))))
    }

    /// Gives a `NardBot` that takes at most this many evaluations for one decision.
    #[func]
    fn with_budget(&self, evaluations: i64) -> Answer {
        answer(|| Ok(Self::wrap(self.inner.clone().with_budget(count("a budget", evaluations)?))))
    }

    /// Gives a `NardBot` that gives its best answer so far after this many seconds.
    #[func]
    fn with_deadline(&self, seconds: f64) -> Answer {
        answer(|| match Duration::try_from_secs_f64(seconds) {
            Ok(deadline) => Ok(Self::wrap(self.inner.clone().with_deadline(deadline))),
            Err(_) => Err(Error::new(Reason::BadArgument, format!("a deadline cannot be {seconds} seconds"))),
        })
    }

    /// Gives a `NardBot` that uses a net of your own training.
    #[func]
    fn with_net(&self, net: Option<Gd<NardNet>>) -> Answer {
        answer(|| Ok(Self::wrap(self.inner.clone().with_net(required(net)?.bind().inner.clone()))))
    }

    /// Gives the bot's `NardPlay`, for money.
    #[func]
    fn choose(&self, position: Option<Gd<NardPosition>>, dice: Vector2i) -> Answer {
        answer(|| {
            self.inner.choose(&required(position)?.bind().inner, arguments::dice(dice)?).map(NardPlay::wrap)
        })
    }

    /// Gives an `Array[NardRanked]` of every legal play, best first, for money.
    #[func]
    fn rank(&self, position: Option<Gd<NardPosition>>, dice: Vector2i) -> Answer {
        answer(|| {
            self.inner.rank(&required(position)?.bind().inner, arguments::dice(dice)?).map(advice::ranking)
        })
    }

    /// As `rank`, for the dice that `game` is waiting to have played, at its match score and cube.
    #[func]
    fn hint(&self, game: Option<Gd<NardGame>>) -> Answer {
        answer(|| self.inner.hint(&copy(game)?).map(advice::ranking))
    }

    /// As `hint`, for a situation such as an XGID gives.
    #[func]
    fn rank_at(&self, situation: Option<Gd<NardSituation>>) -> Answer {
        answer(|| self.inner.rank_at(&required(situation)?.bind().inner).map(advice::ranking))
    }

    /// Gives the `NardChances` of the side to move, before it rolls.
    #[func]
    fn evaluate(&self, position: Option<Gd<NardPosition>>) -> Answer {
        answer(|| self.inner.evaluate(&required(position)?.bind().inner).map(NardChances::wrap))
    }

    /// Gives a `NardCubeAdvice`, if the side on roll may double now or has just done so.
    #[func]
    fn cube_advice(&self, game: Option<Gd<NardGame>>) -> Answer {
        answer(|| self.inner.cube_advice(&copy(game)?).map(NardCubeAdvice::wrap))
    }

    /// As `cube_advice`, for a situation such as an XGID gives.
    #[func]
    fn cube_advice_at(&self, situation: Option<Gd<NardSituation>>) -> Answer {
        answer(|| self.inner.cube_advice_at(&required(situation)?.bind().inner).map(NardCubeAdvice::wrap))
    }

    /// Gives White's chance of winning a match from `score`, between equal players.
    #[func]
    fn match_equity(&self, rules: Variant, score: Option<Gd<NardScore>>) -> Answer {
        answer(|| self.inner.match_equity(rules_of(&rules)?, required(score)?.bind().inner))
    }

    /// Gives the action that the bot would take for the side to act, as the text that `NardGame.apply` takes.
    #[func]
    fn decide(&self, game: Option<Gd<NardGame>>) -> Answer {
        answer(|| Ok(self.inner.decide(&copy(game)?)?.to_string()))
    }

    /// Does what `decide` says, which is one action: a throw, a play, a double or an answer.
    #[func]
    fn act(&self, game: Option<Gd<NardGame>>) -> Answer {
        match required(game) {
            Ok(game) => change(game, |game| self.inner.act(game)),
            Err(error) => answer::<()>(|| Err(error)),
        }
    }

    /// Runs `decide` on another thread, for the game as it is now. The game is not changed.
    #[func]
    fn think(&self, game: Option<Gd<NardGame>>) -> Gd<NardThought> {
        NardThought::start(self.task(game), Bot::decide, |action| action.to_string().to_variant())
    }

    /// Runs `hint` on another thread.
    #[func]
    fn think_hint(&self, game: Option<Gd<NardGame>>) -> Gd<NardThought> {
        NardThought::start(self.task(game), Bot::hint, |plays| advice::ranking(plays).to_variant())
    }

    /// Runs `cube_advice` on another thread.
    #[func]
    fn think_cube_advice(&self, game: Option<Gd<NardGame>>) -> Gd<NardThought> {
        let wrap = |advice| NardCubeAdvice::wrap(advice).to_variant();
        NardThought::start(self.task(game), Bot::cube_advice, wrap)
    }
}

impl NardBot {
    fn task(&self, game: Option<Gd<NardGame>>) -> Result<(Bot, Game)> {
        Ok((self.inner.clone(), copy(game)?))
    }
}

/// A copy, so that a search does not keep other threads from the game.
fn copy(game: Option<Gd<NardGame>>) -> Result<Game> {
    Ok(required(game)?.bind().inner.clone())
}
