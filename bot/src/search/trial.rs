//! One game played out, with the luck of its rolls taken out. Every rollout is made of these.

use nard::{Cube, Dice, Error, Position, Side};

use super::cube::{self, CubeAdvice, turned};
use super::look_ahead::Search;
use super::stakes::{Outlook, Stakes};
use super::terms::Terms;
use crate::base::chances::Chances;
use crate::base::odds::{is_same_roll, likelihood};
use crate::base::random::Random;

/// Where a trial starts. The side to move is about to roll.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    pub position: Position,
    pub cube: Cube,
    /// Whether the side to move may double before its first roll.
    pub may_double: bool,
    /// Whether the first roll is a game's opening throw, which is never a double.
    pub is_opening: bool,
}

impl Start {
    /// After a play, which left `position`.
    pub fn after_play(position: Position, cube: Cube) -> Self {
        Self { position, cube, may_double: true, is_opening: false }
    }

    /// After the side to move did not double, and after it doubled and was taken.
    pub fn after_cube(position: Position, cube: Cube) -> [Self; 2] {
        [cube, turned(cube, position.to_move())].map(|cube| Self {
            position,
            cube,
            may_double: false,
            is_opening: false,
        })
    }
}

/// Who makes the decisions of a trial.
pub(crate) trait Policy {
    /// Where the play of `dice` leads.
    fn play(
        &self,
        search: &mut Search,
        position: &Position,
        dice: Dice,
        terms: &Terms,
        stakes: &Stakes,
    ) -> Result<Position, Error>;

    /// The cube action, given that of looking one roll ahead, which costs a trial nothing. `None` is never to double.
    fn cube(
        &self,
        search: &mut Search,
        position: &Position,
        terms: &Terms,
        cube: Cube,
        ahead: CubeAdvice,
    ) -> Option<CubeAdvice>;
}

/// What the trials of one rollout share.
#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub terms: &'a Terms,
    /// The side for which results are given, and the value of the cube that they are scaled to.
    pub side: Side,
    pub scale: u32,
    /// After so many rolls the net judges the position, and the trial ends.
    pub truncation: Option<u32>,
}

/// How a trial ended, for its side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ending {
    /// Its worth as it was played, and then if every double had been dropped: by its side, by the other, and by both.
    pub worths: [f64; 4],
    /// A game that ends in a drop counts with the chances that it had then.
    pub chances: Chances,
}

/// What a trial has added up so far.
struct Account<'a> {
    trial: &'a Trial<'a>,
    worth: f64,
    chances: Chances,
    /// The [`Ending::worths`] that a drop has already settled.
    settled: [Option<f64>; 4],
}

impl Account<'_> {
    fn own_worth(&self, side: Side, cube: Cube, worth: f32) -> f64 {
        let Trial { terms, side: own, scale, .. } = *self.trial;
        cube::rescaled(terms, own, if side == own { worth } else { -worth }, cube.value, scale).into()
    }

    /// Counts in `share` of a worth and of chances that are `side`'s.
    fn add(&mut self, side: Side, cube: Cube, share: f32, worth: f32, chances: Chances) {
        self.worth += f64::from(share) * self.own_worth(side, cube, worth);
        self.chances =
            self.chances.plus(share, &if side == self.trial.side { chances } else { chances.flipped() });
    }

    /// Notes what it would have come to if the double that is about to be taken were dropped.
    fn note_take(&mut self, doubler: Side, cube: Cube) {
        let dropped = self.worth + self.own_worth(doubler, cube, 1.0);
        for droppers in [if doubler == self.trial.side { 2 } else { 1 }, 3] {
            self.settled[droppers].get_or_insert(dropped);
        }
    }

    fn close(mut self, side: Side, cube: Cube, worth: f32, chances: Chances) -> Ending {
        self.add(side, cube, 1.0, worth, chances);
        Ending { worths: self.settled.map(|settled| settled.unwrap_or(self.worth)), chances: self.chances }
    }
}

impl Trial<'_> {
    pub fn play(
        &self,
        search: &mut Search,
        policy: &impl Policy,
        start: Start,
        random: &mut Random,
    ) -> Result<Ending, Error> {
        let Start { mut position, mut cube, mut may_double, mut is_opening } = start;
        let mut account =
            Account { trial: self, worth: 0.0, chances: Chances::default(), settled: [None; 4] };
        let (terms, mut rolls) = (self.terms, 0);
        let mut stakes = Stakes::new(terms, cube);
        search.evaluator.start_remembering();
        while position.outcome().is_none() {
            let mover = position.to_move();
            if self.truncation.is_some_and(|most| rolls >= most) {
                let outlook = search.deepest_outlook(&position, 0, &stakes);
                let worths = if may_double { stakes.worths(mover, &outlook) } else { outlook.holding };
                return Ok(account.close(mover, cube, worths[0], outlook.chances));
            }
            search.evaluator.finalists = 1;
            let mut replies = Dice::ALL.map(|dice| search.after_roll(&position, dice, &stakes));
            if let Some(ladder) =
                stakes.ladder().filter(|ladder| may_double && ladder.may_double(mover.index(), 0))
            {
                let ahead = cube::verdict(
                    ladder,
                    mover,
                    &Outlook::mean(mover, replies.iter().map(|it| &it.1), &stakes),
                );
                let double = policy.cube(search, &position, terms, cube, ahead).filter(|it| it.should_double);
                if let Some(advice) = double {
                    if !advice.should_take {
                        return Ok(account.close(mover, cube, advice.double_drop, advice.chances));
                    }
                    account.note_take(mover, cube);
                    cube = turned(if advice.should_beaver { turned(cube, mover) } else { cube }, mover);
                    stakes = Stakes::new(terms, cube);
                    for (result, reply) in &mut replies {
                        *reply = search.glance(result, mover.opponent(), reply.chances, &stakes);
                    }
                }
            }
            let is_possible = |dice: &Dice| !(is_opening && dice.is_double());
            let thrown =
                std::iter::repeat_with(|| random.dice()).find(is_possible).expect("the dice never run out");
            // The luck of a roll is its worth less the mean roll's. That is zero on average, so taking it away adds no bias.
            for (dice, (_, reply)) in
                Dice::ALL.into_iter().zip(&replies).filter(|(dice, _)| is_possible(dice))
            {
                let chance = if is_opening { 1.0 / 15.0 } else { likelihood(dice) };
                let happened = is_same_roll(dice, thrown);
                let worth = -stakes.worths(mover.opponent(), reply)[0];
                account.add(mover, cube, chance - f32::from(happened), worth, reply.chances.flipped());
            }
            position = policy.play(search, &position, thrown, terms, &stakes)?;
            (may_double, is_opening, rolls) = (true, false, rolls + 1);
        }
        let mover = position.to_move();
        let points = position.winner().map_or(0, |winner| {
            let loser = if winner == mover { position.waiter() } else { position.mover() };
            let size = if terms.is_capped(cube) { 1 } else { position.scoring().points(loser) };
            i64::from(size) * i64::from(cube.value) * if winner == mover { 1 } else { -1 }
        });
        let worth = terms.in_points(mover, cube.value)(points);
        Ok(account.close(mover, cube, worth, Chances::if_over(&position).unwrap_or_default()))
    }
}
