//! One game played out with the cube, at a match score or for money, with the luck of its rolls taken out.

use nard::{Cube, Dice, Error, Position, Side};

use crate::base::chances::Chances;
use crate::base::odds::likelihood;
use crate::base::random::Random;
use crate::net::Net;
use crate::play::bot::Bot;
use crate::play::level::Level;
use crate::search::cube::{self, turned};
use crate::search::stakes::Stakes;
use crate::search::terms::Terms;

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

/// Plays the game out, and gives what it was worth to `side` on the scale of the cube's value `scale`, and that side's
/// chances. A game that ends in a drop counts with the chances that it had then.
pub(crate) fn play_trial(
    bot: &Bot,
    net: &Net,
    terms: &Terms,
    start: Start,
    (side, scale): (Side, u32),
    random: &mut Random,
) -> Result<(f64, Chances), Error> {
    let Start { mut position, mut cube, mut may_double, mut is_opening } = start;
    let (mut total, mut chances, mut stakes) = (0.0, Chances::default(), Stakes::new(terms, cube));
    // Counts in `share` of a worth and of chances that are the mover's.
    let mut count = |mover: Side, cube: Cube, share: f32, worth: f32, of_mover: Chances| {
        let (worth, own) = if mover == side { (worth, of_mover) } else { (-worth, of_mover.flipped()) };
        total += f64::from(share) * f64::from(cube::rescaled(terms, side, worth, cube.value, scale));
        chances = chances.plus(share, &own);
    };
    while position.outcome().is_none() {
        let (mover, level) = (position.to_move(), bot.level_in(&position));
        if may_double
            && level != Level::Random
            && stakes.ladder().is_some_and(|ladder| ladder.may_double(mover.index(), 0))
        {
            let advice =
                bot.search(net, |search| Ok(cube::advise(search, &position, level.plies(), terms, cube)))?;
            if advice.should_double && !advice.should_take {
                count(mover, cube, 1.0, advice.double_drop, advice.chances);
                return Ok((total, chances));
            }
            for _ in 0..u32::from(advice.should_double) * (1 + u32::from(advice.should_beaver)) {
                cube = turned(cube, mover);
                stakes = Stakes::new(terms, cube);
            }
        }
        let is_possible = |dice: &Dice| !(is_opening && dice.is_double());
        let thrown =
            std::iter::repeat_with(|| random.dice()).find(is_possible).expect("the dice never run out");
        // The luck of a roll is its worth less the mean roll's. That is zero on average, so taking it away adds no bias.
        bot.search(net, |search| {
            for dice in Dice::ALL.into_iter().filter(is_possible) {
                let chance = if is_opening { 1.0 / 15.0 } else { likelihood(dice) };
                let happened = (dice.high(), dice.low()) == (thrown.high(), thrown.low());
                let (_, reply) = search.after_roll(&position, dice, &stakes);
                let worth = -stakes.worths(mover.opponent(), &reply)[0];
                count(mover, cube, chance - f32::from(happened), worth, reply.chances.flipped());
            }
            Ok(())
        })?;
        position = bot.search(net, |search| bot.pick(search, &position, thrown, &stakes))?.result();
        (may_double, is_opening) = (true, false);
    }
    let (mover, result) = (position.to_move(), Chances::if_over(&position).unwrap_or_default());
    let points = position.winner().map_or(0, |winner| {
        let loser = if winner == mover { position.waiter() } else { position.mover() };
        let size = if cube.is_under_jacoby(&terms.rules, &terms.score) {
            1
        } else {
            position.scoring().points(loser)
        };
        i64::from(size) * i64::from(cube.value) * if winner == mover { 1 } else { -1 }
    });
    count(mover, cube, 1.0, terms.in_points(mover, cube.value)(points), result);
    Ok((total, chances))
}
