//! Following one game's history, and judging each action as a hint would have.
//!
//! A decision that would be graded a mistake gets a deeper look first, so that a player is not blamed for the bot's error.

use nard::{Action, Dice, Entry, Error, Game, Phase, Position, Side, Situation};

use super::{CANDIDATES, Decision, DecisionKind, GameAnalysis, Grade};
use crate::base::chances::Chances;
use crate::base::odds::likelihood;
use crate::net::Net;
use crate::play::bot::Bot;
use crate::play::level::Level;
use crate::search::cube::{self, CubeAdvice};
use crate::search::ranking::{Ranked, Ranking};
use crate::search::settle::{kinder_advice, smaller_loss};
use crate::search::stakes::Stakes;
use crate::search::terms::Terms;

/// Leaving the cube alone counts as a decision only where a double would have cost less than this.
const CLOSE_DOUBLE: f32 = 0.2;
/// Where the choices differ by less than this, there was nothing to decide.
const NO_DIFFERENCE: f32 = 0.001;
/// A side that is worth less than this is not rated for leaving the cube alone.
const HOPELESS: f32 = -0.9;
/// A search that is less deep than this is checked by a deeper one, and any other by short rollouts.
const SURE_PLIES: u32 = 2;
/// Checking a mistake may take so many times the bot's budget.
const CHECKING_BUDGETS: u64 = 3;

pub(super) struct Judge<'a> {
    bot: &'a Bot,
    net: &'a Net,
    game: Game,
    /// The game before the action that is being judged. A copy of the game would cost as much as its history.
    before: Situation,
    terms: Terms,
    pub analysis: GameAnalysis,
}

impl<'a> Judge<'a> {
    pub fn new(bot: &'a Bot, net: &'a Net, played: &Game) -> Result<Self, Error> {
        let game = played.replay(0)?;
        let start = bot.search(net, |search| Ok(search.evaluator.evaluate(&game.position())))?;
        let chances = match game.setup() {
            Some(setup) => by_colour(&start, setup.to_move()),
            None => [(start.win() + start.lose()) / 2.0; 2],
        };
        Ok(Self {
            bot,
            net,
            before: game.situation(),
            terms: Terms::new(game.rules(), game.score(), net),
            game,
            analysis: GameAnalysis { chances: vec![chances], ..Default::default() },
        })
    }

    pub fn follow(&mut self, entry: &Entry) -> Result<(), Error> {
        let (may_double, is_opening) = (self.game.can_double(), self.game.phase() == Phase::Opening);
        let is_cube_dead = self.game.is_cube_dead();
        self.before = self.game.situation();
        self.game.apply(entry.side, &entry.action)?;
        match (entry.action, self.before.dice) {
            (Action::Play(_), Some(dice)) => self.judge_play(entry, dice, self.game.position())?,
            (Action::Roll(_), _) if may_double && !is_cube_dead => self.judge_double(entry)?,
            (Action::Double, _) => self.judge_double(entry)?,
            (Action::Take | Action::Drop | Action::Beaver, _) if self.before.doubled => {
                self.judge_take(entry)?
            }
            _ => {}
        }
        if let (Action::Opening(_) | Action::Roll(_), Some(dice)) = (entry.action, self.game.dice()) {
            let position = self.game.position();
            self.analysis.luck[position.to_move().index()] += self.luck(&position, dice, is_opening)?;
        }
        Ok(())
    }

    fn judge_play(&mut self, entry: &Entry, dice: Dice, result: Position) -> Result<(), Error> {
        let (position, stakes) = (self.before.position, self.stakes());
        let (plays, plies) = (position.legal_plays(dice), self.bot.level_in(&position).plies());
        let mut ranking = self.bot.search(self.net, |search| {
            Ok(self.bot.ranking(search, &position, &plays, &self.terms, &stakes))
        })?;
        let Some(index) = ranking.plays().position(|ranked| ranked.play.result() == result) else {
            return Ok(());
        };
        if index > 0 {
            self.look_into(&mut ranking, index, plies)?;
        }
        let ranked: Vec<Ranked> = ranking.plays().collect();
        let (best, made) = (ranked[0], ranked[index]);
        if plays.len() > 1 {
            let shown = |place: usize| {
                if place + 1 < CANDIDATES { ranked.get(place) } else { (index >= place).then_some(&made) }
            };
            self.analysis.decisions.push(Decision {
                plays: Some([made.play, best.play]),
                is_rated: ranked.iter().any(|ranked| ranked.loss >= NO_DIFFERENCE * self.unit()),
                candidates: std::array::from_fn(|place| shown(place).copied()),
                ..self.decision(entry, DecisionKind::Play, best.play.into(), made.loss)
            });
        }
        self.analysis.chances.push(by_colour(&made.chances, entry.side));
        Ok(())
    }

    fn judge_double(&mut self, entry: &Entry) -> Result<(), Error> {
        let (Situation { position, cube, .. }, has_doubled) = (&self.before, entry.action == Action::Double);
        if !has_doubled
            && self.bot.search(self.net, |search| {
                Ok(cube::is_far_from_double(search, position, &self.terms, *cube))
            })?
        {
            return Ok(());
        }
        let advice = self.cube_advice(|advice| if has_doubled { -advice.gain() } else { advice.gain() })?;
        let gain = advice.gain();
        let action = |doubles| if doubles { Action::Double } else { Action::Roll(None) };
        let is_close = gain > -CLOSE_DOUBLE * self.unit() && gain.abs() >= NO_DIFFERENCE * self.unit();
        if has_doubled || is_close {
            let mut entry = *entry;
            entry.action = action(has_doubled);
            self.analysis.decisions.push(Decision {
                cube: Some(advice),
                is_rated: has_doubled || advice.no_double >= HOPELESS * self.unit(),
                ..self.decision(
                    &entry,
                    DecisionKind::Double,
                    action(advice.should_double),
                    if has_doubled { -gain } else { gain },
                )
            });
        }
        Ok(())
    }

    fn judge_take(&mut self, entry: &Entry) -> Result<(), Error> {
        let sign = if entry.action == Action::Drop { -1.0 } else { 1.0 };
        let advice = self.cube_advice(|advice| sign * (advice.double_take - advice.double_drop))?;
        let best = match (advice.should_take, entry.action) {
            (true, Action::Beaver) => Action::Beaver,
            (true, _) => Action::Take,
            (false, _) => Action::Drop,
        };
        let loss = (advice.double_take - advice.double_drop).abs();
        self.analysis
            .decisions
            .push(Decision { cube: Some(advice), ..self.decision(entry, DecisionKind::Take, best, loss) });
        Ok(())
    }

    /// How much more this roll is worth than the average one, each played as the net likes best.
    fn luck(&self, position: &Position, dice: Dice, is_opening: bool) -> Result<f32, Error> {
        let stakes = self.stakes();
        self.bot.search(self.net, |search| {
            let mut worth = |dice| {
                -stakes.worths(position.to_move().opponent(), &search.after_roll(position, dice, &stakes).1)
                    [0]
            };
            let is_possible = |dice: &Dice| !(dice.is_double() && is_opening);
            let weighed =
                Dice::ALL.into_iter().filter(is_possible).map(|dice| (likelihood(dice), worth(dice)));
            let (share, sum) = weighed
                .fold((0.0, 0.0), |(share, sum), (weight, worth)| (share + weight, sum + weight * worth));
            Ok((worth(dice) - sum / share) / self.unit())
        })
    }

    fn stakes(&self) -> Stakes {
        Stakes::new(&self.terms, self.before.cube)
    }

    /// What an ordinary win scores, which is not 1 where every man left counts.
    fn unit(&self) -> f32 {
        self.stakes().unit().max(1.0)
    }

    fn is_graded(&self, loss: f32) -> bool {
        loss >= Grade::Doubtful.least_loss() * self.unit()
    }

    /// Makes sure of the loss of the play at `index`, which is not the best.
    fn look_into(&self, ranking: &mut Ranking, index: usize, plies: u32) -> Result<(), Error> {
        let made = |ranking: &Ranking| ranking.plays().nth(index).expect("the play is in the ranking");
        self.bot.search(self.net, |search| {
            ranking.look_into(search, index, plies);
            if !self.is_graded(made(ranking).loss) {
                return Ok(());
            }
            if plies < SURE_PLIES {
                ranking.look_into(search, index, plies + 1);
                return Ok(());
            }
            let (results, claimed) =
                ([*ranking.best(), made(ranking)].map(|it| it.play.result()), made(ranking).loss);
            search.renew(self.bot.budget().saturating_mul(CHECKING_BUDGETS));
            if let Some(loss) = smaller_loss(search, results, &self.terms, self.before.cube, claimed) {
                ranking.excuse(index, loss);
            }
            Ok(())
        })
    }

    /// The bot's advice, after a deeper look if that would grade the decision. `cost` is what an advice says it cost.
    fn cube_advice(&self, cost: impl Fn(&CubeAdvice) -> f32) -> Result<CubeAdvice, Error> {
        let (Situation { position, cube, .. }, terms) = (&self.before, &self.terms);
        let level = self.bot.level_in(position);
        self.bot.search(self.net, |search| {
            let advice = self.bot.advice(search, position, terms, *cube);
            search.renew(self.bot.budget().saturating_mul(CHECKING_BUDGETS));
            Ok(match level {
                _ if !self.is_graded(cost(&advice)) => advice,
                Level::Master | Level::Grandmaster => {
                    kinder_advice(search, position, terms, *cube, advice, cost).unwrap_or(advice)
                }
                _ => cube::advise(search, position, SURE_PLIES, terms, *cube),
            })
        })
    }

    /// A decision that cost `loss` points, unless the action made was the `best`.
    fn decision(&self, entry: &Entry, kind: DecisionKind, best: Action, loss: f32) -> Decision {
        Decision {
            turn: self.analysis.chances.len(),
            side: entry.side,
            kind,
            situation: self.before,
            made: entry.action,
            best,
            plays: None,
            loss: if best == entry.action { 0.0 } else { loss.max(0.0) / self.unit() },
            cube: None,
            is_rated: true,
            candidates: [None; _],
        }
    }
}

fn by_colour(chances: &Chances, side: Side) -> [f32; 2] {
    if side == Side::White { [chances.win(), chances.lose()] } else { [chances.lose(), chances.win()] }
}
