//! `NardMatch`.

use godot::prelude::*;
use nard::{Game, Match, Result, Side};

use crate::{
    arguments::{self, Optional, count, required},
    class::class,
    enums::Code,
    game::NardGame,
    result::{Answer, answer},
    rules::rotation_of,
    values::{NardRules, NardScore},
};

class! {
    /// A series of games to a number of points, or for money. It hands out each game and takes it back finished.
    NardMatch(series: Match, current: Option<Gd<NardGame>>) prints format!("{} {:?}", series.rotation(), series.score());
    properties {
        /// The rules of the game to play now, or of the last one once the match is over.
        rules: Gd<NardRules> = NardRules::wrap(series.rules()),
        /// The games that the match plays in turn, as the text that `create` takes.
        rotation: GString = series.rotation().to_string().as_str().into(),
        /// The length, the points so far, and whether the next game is the Crawford game.
        score: Gd<NardScore> = NardScore::wrap(series.score()),
        /// The side that has won the match, or `Nard.NOBODY`.
        winner: Code<Side> = series.winner().into(),
        /// Copies of the finished games.
        games: Array<Gd<NardGame>> = series.games().iter().cloned().map(NardGame::wrap).collect(),
    }
}

impl NardMatch {
    /// The game that the caller gave, or else the one that was handed out, as it stands now.
    pub fn in_progress(&self, given: &Optional) -> Result<Option<Game>> {
        let handed_out = || self.current.as_ref().map(|game| game.bind().inner.clone());
        Ok(arguments::optional::<NardGame>(given)?.map(|game| game.bind().inner.clone()).or_else(handed_out))
    }

    /// `series`, with a game of its own that `derive` makes from the one in progress here.
    fn derived(&self, series: Match, derive: fn(&Game) -> Game) -> Gd<Self> {
        let mut derived = Self::wrap(series);
        derived.bind_mut().current =
            self.current.as_ref().map(|game| NardGame::wrap(derive(&game.bind().inner)));
        derived
    }
}

#[godot_api(secondary)]
impl NardMatch {
    /// Gives a `NardMatch` to `length` points, or for money if that is 0. The rest is as in `NardGame.create`.
    ///
    /// `rules` may also be the text of games to play in turn: `tavli`, or rules texts joined by `+`.
    #[func]
    fn create(
        rules: Variant,
        length: i64,
        #[opt(default = &Optional::default())] dice_source: Optional,
    ) -> Answer {
        answer(|| {
            let (rotation, dice) = (rotation_of(&rules)?, arguments::dice_source(&dice_source)?);
            Match::from_rotation(rotation, count("the length of a match", length)?, dice).map(Self::wrap)
        })
    }

    /// Opens a save. Gives a `NardMatch`, whose `next_game` is the one that was in progress.
    #[func]
    fn load(save: String) -> Answer {
        answer(|| Match::load(&save).map(Self::wrap))
    }

    /// Gives the whole match as JSON text, with the game in progress. Pass `in_progress` only if play went on in a copy.
    #[func]
    fn save(&self, #[opt(default = &Optional::default())] in_progress: Optional) -> Answer {
        answer(|| self.inner.save(self.in_progress(&in_progress)?.as_ref()))
    }

    /// Gives the `NardGame` to play now. Until it is recorded, asking again gives the same object.
    #[func]
    fn next_game(&mut self) -> Answer {
        answer(|| match &self.current {
            Some(game) => Ok(game.clone()),
            None => Ok(self.current.insert(NardGame::wrap(self.inner.game_mut()?.clone())).clone()),
        })
    }

    /// Checks that `game` is the one handed out and is over, and scores it.
    #[func]
    fn record(&mut self, game: Option<Gd<NardGame>>) -> Answer {
        answer(|| self.inner.record(&required(game)?.bind().inner).map(|()| self.current = None))
    }

    /// Gives up the match for `side`: abandons the game `in_progress`, or else the next, and records it.
    #[func]
    fn abandon(
        &mut self,
        side: Code<Side>,
        #[opt(default = &Optional::default())] in_progress: Optional,
    ) -> Answer {
        answer(|| {
            let game = self.in_progress(&in_progress)?;
            self.inner.abandon(side.get()?, game.as_ref()).map(|()| self.current = None)
        })
    }

    /// A copy that is safe to send to a client: it holds no secret of any game.
    #[func]
    fn view(&self) -> Gd<NardMatch> {
        self.derived(self.inner.view(), Game::view)
    }

    /// Gives a copy of the `NardMatch` with other dice to come. Its `next_game` is a branch of the game `in_progress`.
    #[func]
    fn branch(
        &self,
        #[opt(default = &Optional::default())] in_progress: Optional,
        #[opt(default = &Optional::default())] dice_source: Optional,
    ) -> Answer {
        answer(|| {
            let game = self.in_progress(&in_progress)?;
            self.inner.branch(game.as_ref(), arguments::dice_source(&dice_source)?).map(Self::wrap)
        })
    }

    /// A copy. The same dice follow.
    #[func]
    fn duplicate(&self) -> Gd<NardMatch> {
        self.derived(self.inner.clone(), Game::clone)
    }
}
