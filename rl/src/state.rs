//! A game between two turns, with its cube and score, and where each choice leads from there.
//!
//! This is the order of play of [`nard::Game`] and [`nard::Match`] with no history kept. The core decides who may double,
//! what a game scores, and which is the Crawford game.

use nard::{Cube, Dice, Ending, Outcome, Position, Rules, Score, Side, Situation};

use crate::action::{BEAVER, DOUBLE, DROP, NO_DOUBLE, TAKE};

/// What a game is played for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stakes {
    pub cube: Cube,
    pub score: Score,
    /// Which of the rotation's games this is.
    pub game: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    /// The opening throw is due, so either side may lead.
    Opening,
    /// The side to move chooses whether to double.
    MayDouble,
    /// The side to move has doubled, and the other answers.
    Doubled,
    /// The side to move rolls, or has rolled.
    Roll,
    /// The episode is over, with this reward for White.
    Over(i32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub position: Position,
    pub stage: Stage,
    pub stakes: Stakes,
}

/// What the side to act can choose: where a whole play leads, or one of the cube's actions.
#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Play(Position),
    Cube(i64),
}

impl Stakes {
    pub fn new(score: Score, game: u8) -> Self {
        Self { cube: Cube::default(), score, game }
    }

    #[inline]
    pub fn rules<'a>(&self, games: &'a [Rules]) -> &'a Rules {
        &games[usize::from(self.game)]
    }

    #[inline]
    pub fn at(self, position: Position, stage: Stage) -> State {
        State { position, stage, stakes: self }
    }

    /// The state as a turn begins, unless it is the game's first.
    #[inline]
    pub fn before_roll(self, position: Position, games: &[Rules]) -> State {
        let may_double = self.cube.can_double(position.to_move(), self.rules(games), &self.score);
        self.at(position, if may_double { Stage::MayDouble } else { Stage::Roll })
    }

    #[inline]
    pub fn after_play(self, result: Position, games: &[Rules]) -> State {
        match result.outcome() {
            None => self.before_roll(result, games),
            Some(outcome) => self.after_game(result, outcome, games),
        }
    }

    /// Scores a game whose `outcome` does not yet count the cube, and begins the match's next if there is one.
    #[cold]
    pub fn after_game(self, position: Position, outcome: Outcome, games: &[Rules]) -> State {
        let points = self.cube.worth(outcome.points, self.rules(games), &self.score);
        let for_white = |winner| if winner == Some(Side::White) { 1 } else { -1 };
        if self.score.is_money() {
            return self.at(position, Stage::Over(for_white(outcome.winner) * points as i32));
        }
        let score = self.score.after(outcome.winner, points);
        if score.winner().is_some() {
            return Self { score, ..self }.at(position, Stage::Over(for_white(score.winner())));
        }
        let next = Self::new(score, (self.game + 1) % games.len() as u8);
        match next.rules(games).start_after(outcome) {
            Some(start) => next.at(start, Stage::Roll),
            None => next.at(next.rules(games).start(), Stage::Opening),
        }
    }
}

impl State {
    /// The beginning of an episode.
    pub fn start(score: Score, games: &[Rules]) -> Self {
        Stakes::new(score, 0).at(games[0].start(), Stage::Opening)
    }

    #[inline]
    pub fn to_act(self) -> Side {
        let mover = self.position.to_move();
        if self.stage == Stage::Doubled { mover.opponent() } else { mover }
    }

    /// What `side` has won, if the episode is over.
    #[inline]
    pub fn reward(&self, side: Side) -> Option<f32> {
        let Stage::Over(for_white) = self.stage else { return None };
        Some(if side == Side::White { for_white } else { -for_white } as f32)
    }

    /// The cube's actions that are legal now.
    #[inline]
    pub fn cube_actions(&self, games: &[Rules]) -> std::ops::Range<i64> {
        let Stakes { cube, score, .. } = &self.stakes;
        match self.stage {
            Stage::MayDouble => NO_DOUBLE..DOUBLE + 1,
            Stage::Doubled if cube.can_beaver(self.stakes.rules(games), score) => TAKE..BEAVER + 1,
            Stage::Doubled => TAKE..DROP + 1,
            _ => 0..0,
        }
    }

    /// Each legal play of `dice`, or with no dice each legal action with the cube.
    #[inline]
    pub fn for_each_choice(&self, dice: Option<Dice>, games: &[Rules], mut visit: impl FnMut(Choice)) {
        match dice {
            Some(dice) => self.position.for_each_play(dice, |play| visit(Choice::Play(play.result()))),
            None => self.cube_actions(games).map(Choice::Cube).for_each(visit),
        }
    }

    /// Where a legal choice leads.
    #[inline]
    pub fn after(&self, choice: Choice, games: &[Rules]) -> Self {
        let Self { position, stakes, .. } = *self;
        let doubler = position.to_move();
        let with_cube = |cube| Stakes { cube, ..stakes }.at(position, Stage::Roll);
        match choice {
            Choice::Play(result) => stakes.after_play(result, games),
            Choice::Cube(DOUBLE) => stakes.at(position, Stage::Doubled),
            Choice::Cube(TAKE) => with_cube(stakes.cube.taken_by(doubler.opponent())),
            Choice::Cube(BEAVER) => with_cube(stakes.cube.beavered_by(doubler.opponent())),
            Choice::Cube(DROP) => {
                stakes.after_game(position, Outcome::new(Some(doubler), 1, Ending::Dropped), games)
            }
            Choice::Cube(_) => stakes.at(position, Stage::Roll),
        }
    }

    pub fn situation(&self, dice: Option<Dice>, games: &[Rules]) -> Situation {
        let mut situation = Situation::new(self.position);
        (situation.rules, situation.dice) = (*self.stakes.rules(games), dice);
        (situation.cube, situation.score) = (self.stakes.cube, self.stakes.score);
        situation.doubled = self.stage == Stage::Doubled;
        situation
    }
}
