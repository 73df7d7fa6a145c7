//! What a bot thinks of a position, its plays and the cube.

use nard::{Cube, Dice, Error, Game, Phase, Play, Position, Reason, Rules, Score, Side, Situation};

use crate::base::chances::Chances;
use crate::play::bot::Bot;
use crate::play::level::Level;
use crate::play::player::dice_of;
use crate::search::cube::{self, CubeAdvice};
use crate::search::look_ahead::Search;
use crate::search::ranking::{MOST_PLIES, Ranked, Ranking};
use crate::search::settle::{settle_cube, settle_plays};
use crate::search::stakes::Stakes;
use crate::search::terms::Terms;

pub(crate) fn game_over() -> Error {
    Error::new(Reason::GameOver, "the game is over, so there is nothing to decide")
}

pub(crate) fn legal_plays(position: &Position, dice: Dice) -> Result<Vec<Play>, Error> {
    Some(position.legal_plays(dice)).filter(|plays| !plays.is_empty()).ok_or_else(game_over)
}

fn check_plies(plies: u32) -> Result<(), Error> {
    if plies > MOST_PLIES {
        let message = format!("a search looks at most {MOST_PLIES} rolls ahead, not {plies}");
        return Err(Error::new(Reason::BadArgument, message));
    }
    Ok(())
}

/// Refuses plays that are none, repeated, or not those of the situation's dice.
pub(crate) fn check_chosen(situation: &Situation, plays: &[Play]) -> Result<(), Error> {
    let dice = dice_of(situation)?;
    let legal = legal_plays(&situation.position, dice)?;
    let refuse = |message: String| Err(Error::new(Reason::BadArgument, message));
    for (index, play) in plays.iter().enumerate() {
        if !legal.iter().any(|legal| legal.result() == play.result()) {
            return refuse(format!("{play} is not a play of {dice} in this position"));
        }
        if plays[..index].iter().any(|earlier| earlier.result() == play.result()) {
            return refuse(format!("the play {play} is named twice"));
        }
    }
    if plays.is_empty() { refuse("name at least one play".into()) } else { Ok(()) }
}

/// Refuses a situation in which the side on roll may not double.
pub(crate) fn check_may_double(situation: &Situation) -> Result<(), Error> {
    if situation.dice.is_some() {
        return Err(Error::new(Reason::WrongPhase, "the dice are thrown, so it is too late to double"));
    }
    situation.cube.check_double(situation.position.to_move(), &situation.rules, &situation.score)
}

impl Bot {
    /// Every legal play, best first, for money and without the cube. The levels below `advanced` make no mistakes here.
    ///
    /// # Errors
    /// As [`Bot::choose`].
    pub fn rank(&self, position: &Position, dice: Dice) -> Result<Vec<Ranked>, Error> {
        let (terms, stakes) = (Terms::cubeless(position.rules()), Stakes::cubeless(position.scoring()));
        self.search(&self.net_for(position.rules())?, |search| {
            self.shown(search, position, dice, &terms, &stakes)
        })
    }

    /// As [`Bot::rank`], for the dice that a game is waiting to have played, with its match score and cube counted in.
    /// From `advanced` up, the first play is the one that [`Bot::act`] makes and [`Bot::analyse`] calls best.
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
        self.consider(situation, |search, terms| {
            self.shown(
                search,
                &situation.position,
                dice_of(situation)?,
                terms,
                &Stakes::new(terms, situation.cube),
            )
        })
    }

    /// The chosen `plays`, best first, all searched `plies` rolls ahead whatever the bot's level and budget. A deadline or
    /// a cancellation leaves them all at the last depth that was finished.
    ///
    /// # Errors
    /// As [`Bot::rank_at`], if `plies` is over 4, and if the plays are none, repeated, or not legal there.
    pub fn rank_plays(
        &self,
        situation: &Situation,
        plays: &[Play],
        plies: u32,
    ) -> Result<Vec<Ranked>, Error> {
        check_plies(plies)?;
        self.consider(situation, |search, terms| {
            check_chosen(situation, plays)?;
            search.budget = u64::MAX;
            let stakes = Stakes::new(terms, situation.cube);
            Ok(Ranking::at_one_depth(search, &situation.position, plays, plies, &stakes).plays().collect())
        })
    }

    fn shown(
        &self,
        search: &mut Search,
        position: &Position,
        dice: Dice,
        terms: &Terms,
        stakes: &Stakes,
    ) -> Result<Vec<Ranked>, Error> {
        let plies = self.level_in(position).plies();
        let mut ranking = self.ranking(search, position, &legal_plays(position, dice)?, terms, stakes);
        ranking.look_into_best(search, plies);
        Ok(ranking.plays().collect())
    }

    /// The chances of the side to move before it rolls, looking as far ahead as the level and limits allow.
    /// Those of a finished position are exact.
    ///
    /// # Errors
    /// If the bot's net is for another game.
    pub fn evaluate(&self, position: &Position) -> Result<Chances, Error> {
        Ok(self.evaluate_all(std::slice::from_ref(position))?[0])
    }

    /// As [`Bot::evaluate`], searched `plies` rolls ahead whatever the bot's level and budget.
    ///
    /// # Errors
    /// As [`Bot::evaluate`], if the game is over, and if `plies` is over 4.
    pub fn evaluate_to(&self, position: &Position, plies: u32) -> Result<Chances, Error> {
        check_plies(plies)?;
        self.consider(&Situation::new(*position), |search, _| {
            search.budget = u64::MAX;
            Ok(search.deepest_outlook(position, plies, &Stakes::cubeless(position.scoring())).chances)
        })
    }

    /// As [`Bot::evaluate`] for each position, which is quicker than one at a time.
    ///
    /// # Errors
    /// As [`Bot::evaluate`].
    pub fn evaluate_all(&self, positions: &[Position]) -> Result<Vec<Chances>, Error> {
        let mut all = Vec::with_capacity(positions.len());
        for alike in positions.chunk_by(|a, b| a.rules() == b.rules()) {
            let (net, stakes) = (self.net_for(alike[0].rules())?, Stakes::cubeless(alike[0].scoring()));
            // Positions that are looked into have a search each, since each has the whole budget.
            for batch in alike.chunks(if self.skill() > Level::Advanced.skill() { 1 } else { 1 << 16 }) {
                self.search(&net, |search| {
                    if let Some(outside) = &mut search.evaluator.outside {
                        outside.fetch(batch.iter().copied());
                    }
                    all.extend(batch.iter().map(|position| match position.outcome() {
                        Some(_) => Chances::if_over(position).unwrap_or_default(),
                        None => {
                            search.deepest_outlook(position, self.level_in(position).plies(), &stakes).chances
                        }
                    }));
                    Ok(())
                })?;
            }
        }
        Ok(all)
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
        let Situation { position, cube, .. } = situation;
        self.consider(situation, |search, terms| {
            check_may_double(situation)?;
            Ok(self.advice(search, position, terms, *cube))
        })
    }

    /// As [`Bot::cube_advice_at`], searched `plies` rolls ahead whatever the bot's level and budget.
    ///
    /// # Errors
    /// As [`Bot::cube_advice_at`], and if `plies` is over 4.
    pub fn cube_advice_to(&self, situation: &Situation, plies: u32) -> Result<CubeAdvice, Error> {
        check_plies(plies)?;
        self.consider(situation, |search, terms| {
            check_may_double(situation)?;
            search.budget = u64::MAX;
            Ok(cube::advise(search, &situation.position, plies, terms, situation.cube))
        })
    }

    /// White's chance of winning a match from `score`, between equal players, by the match equities that
    /// the bot has for `rules`.
    ///
    /// # Errors
    /// For money play, if a side needs more than 128 points, or if the bot's net is for another game.
    pub fn match_equity(&self, rules: Rules, score: Score) -> Result<f32, Error> {
        let net = self.net_for(rules)?;
        if let Some(winner) = score.winner() {
            return Ok((winner == Side::White).into());
        }
        let message = "match equities need a match in which each side needs at most 128 points";
        Terms::new(rules, score, &net).match_equity().ok_or_else(|| Error::new(Reason::BadArgument, message))
    }

    /// Judges `plays` as the bot's level does.
    pub(crate) fn ranking<'a>(
        &self,
        search: &mut Search,
        position: &Position,
        plays: &[Play],
        terms: &Terms,
        stakes: &'a Stakes,
    ) -> Ranking<'a> {
        let level = self.level_in(position);
        let mut ranking = Ranking::new(search, position, plays, level.plies(), stakes);
        if level == Level::Grandmaster {
            settle_plays(search, &mut ranking, position, terms, stakes);
        }
        ranking
    }

    /// Judges the cube as the bot's level does.
    pub(crate) fn advice(
        &self,
        search: &mut Search,
        position: &Position,
        terms: &Terms,
        cube: Cube,
    ) -> CubeAdvice {
        let level = self.level_in(position);
        let searched = cube::advise(search, position, level.plies(), terms, cube);
        if level == Level::Grandmaster {
            settle_cube(search, position, terms, cube, searched)
        } else {
            searched
        }
    }

    /// Sets up a search on the terms of a situation that can arise and is not over.
    pub(crate) fn consider<T>(
        &self,
        situation: &Situation,
        think: impl FnOnce(&mut Search, &Terms) -> Result<T, Error>,
    ) -> Result<T, Error> {
        situation.check()?;
        if situation.position.outcome().is_some() {
            return Err(game_over());
        }
        let net = self.net_for(situation.rules)?;
        self.search(&net, |search| think(search, &Terms::new(situation.rules, situation.score, &net)))
    }
}
