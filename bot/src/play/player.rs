//! What an arena or an environment asks of those who play in it.

use nard::{Action, Dice, Error, Play, Position, Reason, Situation};

/// Anything that can take a seat in an [`Arena`](crate::Arena): a [`Bot`](crate::Bot), a function, or a type of your own.
///
/// Only [`choose`](Self::choose) is required. A player that has nothing else never doubles and always takes.
///
/// ```
/// use nard_bot::{Arena, Bot, Level};
///
/// let arena = Arena::new("hypergammon".parse()?, 1);
/// let first_play = |position: &nard::Position, dice| Ok(position.legal_plays(dice)[0]);
/// assert_eq!(arena.play(&Bot::new(Level::Advanced, 0), &first_play, 0..5)?.games(), 10);
/// # Ok::<(), nard::Error>(())
/// ```
pub trait Player {
    /// One of the legal plays of `position` with `dice`.
    ///
    /// # Errors
    /// An error of this or any other method ends the games, and is passed on.
    fn choose(&self, position: &Position, dice: Dice) -> Result<Play, Error>;

    /// One of the legal plays of the situation's dice, for a player that looks at the cube and the score.
    fn play(&self, situation: &Situation) -> Result<Play, Error> {
        self.choose(&situation.position, dice_of(situation)?)
    }

    /// Whether to double before the roll. It is asked only where the rules allow that.
    fn doubles(&self, _situation: &Situation) -> Result<bool, Error> {
        Ok(false)
    }

    /// The answer to a double by the situation's side to move: [`Action::Take`], [`Action::Drop`] or [`Action::Beaver`].
    fn answer(&self, _situation: &Situation) -> Result<Action, Error> {
        Ok(Action::Take)
    }
}

impl<F: Fn(&Position, Dice) -> Result<Play, Error>> Player for F {
    fn choose(&self, position: &Position, dice: Dice) -> Result<Play, Error> {
        self(position, dice)
    }
}

pub(crate) fn dice_of(situation: &Situation) -> Result<Dice, Error> {
    situation.dice.ok_or_else(|| Error::new(Reason::WrongPhase, "there are no dice to play: roll first"))
}

/// What `player` plays, doubles or answers in a situation that waits for one of those, once it is checked to be legal.
/// To leave the cube alone is to roll.
///
/// # Errors
/// The player's own, or if what it chose is not legal.
#[doc(hidden)]
pub fn ask(player: &dyn Player, situation: &Situation) -> Result<Reply, Error> {
    let Situation { position, cube, rules, score, .. } = situation;
    let refuse = |fault: String| Err(Error::new(Reason::BadArgument, format!("a player {fault}")));
    if let Some(dice) = situation.dice {
        let (result, mut legal) = (player.play(situation)?.result(), None);
        position.for_each_play(dice, |play| legal = legal.or((play.result() == result).then_some(play)));
        return match legal {
            Some(play) => Ok(Reply::Play(play)),
            None => refuse(format!("chose a play that is not legal in {position} with {dice}")),
        };
    }
    if !situation.doubled {
        return Ok(if player.doubles(situation)? { Reply::Double } else { Reply::Roll });
    }
    match player.answer(situation)? {
        Action::Take => Ok(Reply::Take),
        Action::Drop => Ok(Reply::Drop),
        Action::Beaver => cube.check_beaver(rules, score).map(|()| Reply::Beaver),
        other => refuse(format!("answered a double with \"{other}\", and not with take, drop or beaver")),
    }
}

/// What [`ask`] gives.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum Reply {
    Play(Play),
    Roll,
    Double,
    Take,
    Drop,
    Beaver,
}
