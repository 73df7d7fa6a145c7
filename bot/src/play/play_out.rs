//! Playing a position to its end, as the arena and rollouts do.

use nard::{Dice, Error, Position, Reason};

use crate::base::chances::{Chances, Values};
use crate::base::odds::likelihood;
use crate::base::random::Random;
use crate::play::player::Player;
use crate::search::evaluator::{Evaluator, Width};

/// A game played out, for the side that moved first.
pub(crate) struct Ending {
    pub result: Chances,
    /// What the dice gave, by the judge's reckoning. Its mean is zero whoever judges, so taking it from
    /// the result removes noise and adds no bias.
    pub luck: Chances,
}

/// `players[0]` moves first. With `no_double`, its first roll is two different dice.
pub(crate) fn play_out(
    mut position: Position,
    players: [&dyn Player; 2],
    mut judge: Option<&mut Evaluator>,
    mut no_double: bool,
    random: &mut Random,
) -> Result<Ending, Error> {
    let values = Values::points(position.scoring());
    let (mut luck, mut seat) = (Chances::default(), 0);
    let for_first = |chances: Chances, seat| if seat == 0 { chances } else { chances.flipped() };
    while position.outcome().is_none() {
        let possible = |dice: &Dice| !(no_double && dice.is_double());
        let thrown = std::iter::repeat_with(|| random.dice()).find(possible).expect("the dice never run out");
        if let Some(judge) = judge.as_deref_mut() {
            for dice in Dice::ALL.into_iter().filter(possible) {
                let chance = if no_double { 1.0 / 15.0 } else { likelihood(dice) };
                let happened = (dice.high(), dice.low()) == (thrown.high(), thrown.low());
                let (_, chances) = judge.best(&position, dice, &values, Width(3, 4));
                luck = luck.plus(f32::from(happened) - chance, &for_first(chances, seat));
            }
        }
        let result = players[seat].choose(&position, thrown)?.result();
        let mut legal = false;
        position.for_each_play(thrown, |play| legal |= play.result() == result);
        if !legal {
            let message = format!("a player chose a play that is not legal in {position} with {thrown}");
            return Err(Error::new(Reason::BadArgument, message));
        }
        (position, seat, no_double) = (result, 1 - seat, false);
    }
    Ok(Ending { result: for_first(Chances::if_over(&position).unwrap_or_default(), seat), luck })
}
