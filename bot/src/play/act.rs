//! What a bot does when it is its turn.

use nard::{Action, Cube, Dice, Error, Event, Game, Phase, Play, Position, Side, Situation};

use crate::base::random::Random;
use crate::exact::resigning::certain_loss;
use crate::net::Net;
use crate::play::advice::{check_may_double, game_over, legal_plays};
use crate::play::bot::Bot;
use crate::play::level::Level;
use crate::play::mistakes::careless_choice;
use crate::play::player::{Player, dice_of};
use crate::search::cube::{self, CubeAdvice};
use crate::search::look_ahead::Search;
use crate::search::ranking::Ranking;
use crate::search::stakes::Stakes;
use crate::search::terms::Terms;
use crate::search::trial::{Ending, Policy, Start, Trial};

impl Bot {
    /// The bot's play, for money and without the cube.
    ///
    /// # Errors
    /// If the game is over, or the bot's net is for another game.
    pub fn choose(&self, position: &Position, dice: Dice) -> Result<Play, Error> {
        let (terms, stakes) = (Terms::cubeless(position.rules()), Stakes::cubeless(position.scoring()));
        self.search(&self.net_for(position.rules())?, |search| {
            self.pick(search, position, dice, &terms, &stakes)
        })
    }

    /// What the bot would do for the side to act: throw the opening, double or roll, play, or answer a
    /// double or a resignation. It resigns only after [`Bot::with_resigning`], and reads nothing that a player could not see.
    ///
    /// # Errors
    /// If the game is over, or the bot's net is for another game.
    pub fn decide(&self, game: &Game) -> Result<Action, Error> {
        let side = game.to_act().ok_or_else(game_over)?;
        self.net_for(game.rules())?;
        match game.phase() {
            Phase::Opening => Ok(Action::Opening(None)),
            Phase::Move => Ok(Player::play(self, &game.situation())?.into()),
            Phase::DoubleOffered => self.answer(&game.situation()),
            Phase::ResignationOffered => self.consider(&game.situation(), |search, terms| {
                let playing_on = self.worth_of_playing_on(search, game, terms, side)?;
                let points = game.resignation().unwrap_or_default();
                Ok(if cube::accepts(terms, side, game.cube(), points, playing_on) {
                    Action::Accept
                } else {
                    Action::Decline
                })
            }),
            _ if game.can_double() && self.doubles(&game.situation())? => Ok(Action::Double),
            _ => Ok(self.resignation(game, side).map_or(Action::Roll(None), Action::Resign)),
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

    pub(crate) fn pick(
        &self,
        search: &mut Search,
        position: &Position,
        dice: Dice,
        terms: &Terms,
        stakes: &Stakes,
    ) -> Result<Play, Error> {
        let level = self.level_in(position);
        if level == Level::Random {
            return self.any_play(position, dice);
        }
        let plays = legal_plays(position, dice)?;
        if let [only] = plays[..] {
            return Ok(only);
        }
        let ranking = self.ranking(search, position, &plays, terms, stakes);
        let carelessness = self.carelessness() * stakes.unit();
        Ok(if carelessness > 0.0 {
            careless_choice(position, &ranking, carelessness, &mut Random::about(self.seed(), position, dice))
        } else {
            ranking.best().play
        })
    }

    /// Plays one game out against itself.
    pub(crate) fn play_trial(
        &self,
        net: &Net,
        trial: Trial,
        start: Start,
        mut random: Random,
    ) -> Result<Ending, Error> {
        self.search(net, |search| trial.play(search, self, start, &mut random))
    }

    fn any_play(&self, position: &Position, dice: Dice) -> Result<Play, Error> {
        let plays = legal_plays(position, dice)?;
        Ok(plays[Random::about(self.seed(), position, dice).below(plays.len())])
    }

    /// The points that the bot offers to resign for before its roll, if it does.
    fn resignation(&self, game: &Game, side: Side) -> Option<u32> {
        let points = self.resigns().then(|| certain_loss(&game.position()))??;
        let has_offered = game
            .history()
            .iter()
            .any(|entry| entry.side == side && matches!(entry.action, Action::Resign(_)));
        (!has_offered).then_some(points)
    }

    /// What it is worth to `side` to decline the resignation that is offered to it.
    fn worth_of_playing_on(
        &self,
        search: &mut Search,
        game: &Game,
        terms: &Terms,
        side: Side,
    ) -> Result<f32, Error> {
        let (position, stakes) = (game.position(), Stakes::new(terms, game.cube()));
        let (mover, plies) = (position.to_move(), self.level_in(&position).plies().min(1));
        let to_mover = match game.dice() {
            Some(dice) => {
                Ranking::new(search, &position, &legal_plays(&position, dice)?, plies, &stakes).best().cubeful
            }
            None if game.situation().doubled => {
                let advice = cube::advise(search, &position, plies, terms, game.cube());
                advice.double_take.min(advice.double_drop)
            }
            None => stakes.worths(mover, &search.deepest_outlook(&position, plies, &stakes))[0],
        };
        Ok(if side == mover { to_mover } else { -to_mover })
    }
}

impl Player for Bot {
    fn choose(&self, position: &Position, dice: Dice) -> Result<Play, Error> {
        self.choose(position, dice)
    }

    fn play(&self, situation: &Situation) -> Result<Play, Error> {
        let (Situation { position, cube, .. }, dice) = (situation, dice_of(situation)?);
        if self.level_in(position) == Level::Random {
            return self.net_for(situation.rules).and_then(|_| self.any_play(position, dice));
        }
        self.consider(situation, |search, terms| {
            self.pick(search, position, dice, terms, &Stakes::new(terms, *cube))
        })
    }

    fn doubles(&self, situation: &Situation) -> Result<bool, Error> {
        let Situation { position, cube, score, .. } = situation;
        let is_pointless =
            self.level_in(position) == Level::Random || cube.is_dead(position.to_move(), score);
        if is_pointless {
            return Ok(false);
        }
        self.consider(situation, |search, terms| {
            check_may_double(situation)?;
            let is_far = cube::is_far_from_double(search, position, terms, *cube);
            Ok(!is_far && self.advice(search, position, terms, *cube).should_double)
        })
    }

    fn answer(&self, situation: &Situation) -> Result<Action, Error> {
        if self.level_in(&situation.position) == Level::Random {
            return Ok(Action::Take);
        }
        Ok(self.cube_advice_at(situation)?.answer())
    }
}

impl Policy for Bot {
    fn play(
        &self,
        search: &mut Search,
        position: &Position,
        dice: Dice,
        terms: &Terms,
        stakes: &Stakes,
    ) -> Result<Position, Error> {
        search.renew(self.budget());
        Ok(self.pick(search, position, dice, terms, stakes)?.result())
    }

    fn cube(
        &self,
        search: &mut Search,
        position: &Position,
        terms: &Terms,
        cube: Cube,
        ahead: CubeAdvice,
    ) -> Option<CubeAdvice> {
        search.renew(self.budget());
        match self.level_in(position) {
            Level::Random => None,
            level if level.plies() <= 1 || cube::is_far_from_double(search, position, terms, cube) => {
                Some(ahead)
            }
            _ => Some(self.advice(search, position, terms, cube)),
        }
    }
}
