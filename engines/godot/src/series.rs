//! `NardMatch`.

use godot::prelude::*;
use nard::{Match, Side};

use crate::{
    arguments::{self, Optional, count, required},
    class::class,
    enums::Code,
    game::NardGame,
    result::{Answer, answer},
    rules::NardRules,
    values::NardScore,
};

class! {
    /// A series of games to a number of points, or for money. It hands out each game and takes it back finished.
    NardMatch(series: Match) prints format!("{} {:?}", series.rotation(), series.score());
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
            let (rotation, dice) = (arguments::rotation(&rules)?, arguments::dice_source(&dice_source)?);
            Match::from_rotation(rotation, count("the length of a match", length)?, dice).map(Self::wrap)
        })
    }

    /// Opens a save. Gives a `NardMatch`, whose `next_game` is the one that was in progress.
    #[func]
    fn load(save: String) -> Answer {
        answer(|| Match::load(&save).map(Self::wrap))
    }

    /// Gives the whole match as JSON text, with the `NardGame` in progress if there is one.
    #[func]
    fn save(&self, #[opt(default = &Optional::default())] in_progress: Optional) -> Answer {
        answer(|| self.inner.save(arguments::game_in_progress(&in_progress)?.as_ref()))
    }

    /// Gives the `NardGame` to play now. Until it is recorded, asking again gives the same game with the same dice.
    #[func]
    fn next_game(&self) -> Answer {
        answer(|| self.inner.next_game().map(NardGame::wrap))
    }

    /// Checks that `game` is the one handed out and is over, and scores it.
    #[func]
    fn record(&mut self, game: Option<Gd<NardGame>>) -> Answer {
        answer(|| self.inner.record(&required(game)?.bind().inner))
    }

    /// Gives up the match for `side`: abandons the game `in_progress`, or else the next, and records it.
    #[func]
    fn abandon(
        &mut self,
        side: Code<Side>,
        #[opt(default = &Optional::default())] in_progress: Optional,
    ) -> Answer {
        answer(|| self.inner.abandon(side.get()?, arguments::game_in_progress(&in_progress)?.as_ref()))
    }

    /// A copy that is safe to send to a client: it holds no secret of any game.
    #[func]
    fn view(&self) -> Gd<NardMatch> {
        Self::wrap(self.inner.view())
    }

    /// Gives a copy of the `NardMatch` with other dice to come. Its `next_game` is a branch of the game `in_progress`.
    #[func]
    fn branch(
        &self,
        #[opt(default = &Optional::default())] in_progress: Optional,
        #[opt(default = &Optional::default())] dice_source: Optional,
    ) -> Answer {
        answer(|| {
            let game = arguments::game_in_progress(&in_progress)?;
            self.inner.branch(game.as_ref(), arguments::dice_source(&dice_source)?).map(Self::wrap)
        })
    }

    /// A copy. The same dice follow.
    #[func]
    fn duplicate(&self) -> Gd<NardMatch> {
        Self::wrap(self.inner.clone())
    }
}
