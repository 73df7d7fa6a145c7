//! Two players against each other on mirrored dice.

pub(crate) mod contest;
mod luck;
pub(crate) mod tally;

use std::ops::Range;

use nard::{DiceSource, Error, Game, Match, Opening, Phase, Rules, Side};

use self::contest::Contest;
use self::luck::Luck;
use self::tally::Tally;
use crate::base::random::Random;
use crate::net::Net;
use crate::play::player::{Player, Reply, ask};

/// Plays pairs of games or of matches. Both halves of a pair have the same dice, and the players change seats between them.
///
/// A pair depends only on the seed and its number, so ranges of pairs can be played in any order, on any
/// threads or machines, and their tallies add up to exactly that of the whole.
///
/// ```
/// use nard_bot::{Arena, Bot, Contest, Level};
///
/// let arena = Arena::of(Contest::matches("hypergammon".parse()?, 3)?, 1);
/// let tally = arena.play(&Bot::new(Level::Advanced, 0), &Bot::new(Level::Random, 0), 0..20)?;
/// assert!(tally.wins > tally.losses);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Arena {
    contest: Contest,
    seed: u64,
    remove_luck: bool,
}

impl Arena {
    /// An arena for single games without the cube, whose dice come from `seed`.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::of(Contest::cubeless(rules), seed)
    }

    /// An arena for any contest, whose dice come from `seed`.
    pub fn of(contest: Contest, seed: u64) -> Self {
        Self { contest, seed, remove_luck: false }
    }

    /// Whether to take the luck of each roll, as the built-in net sees it, out of the results. The mean to
    /// expect is the same whoever plays, and the interval is several times narrower.
    #[must_use]
    pub fn with_luck_removed(self, remove_luck: bool) -> Self {
        Self { remove_luck, ..self }
    }

    /// Plays the pairs with these numbers, on this thread.
    ///
    /// # Errors
    /// The first error of a player, or if one chooses what is not legal.
    pub fn play(&self, first: &dyn Player, second: &dyn Player, pairs: Range<u64>) -> Result<Tally, Error> {
        let play_pair = |pair| {
            let dice = Random::new(self.seed, pair).bits();
            let (won, luck) = self.play_half([first, second], dice)?;
            let (lost, other_luck) = self.play_half([second, first], dice)?;
            Ok(Tally::of_pair([won, -lost], luck - other_luck, self.contest.length()))
        };
        pairs.map(play_pair).sum()
    }

    /// White's result and his luck in one game or one match. A match counts as 1 or −1.
    fn play_half(&self, players: [&dyn Player; 2], dice: u64) -> Result<(i64, f64), Error> {
        let length = self.contest.start().length;
        let mut series = Match::from_rotation(self.contest.rules_in_force(), length, DiceSource::Seed(dice))?;
        let mut luck = 0.0;
        loop {
            luck += self.play_game(series.game_mut()?, players)?;
            series.finish_game()?;
            let score = series.score();
            match score.winner() {
                Some(winner) => return Ok((if winner == Side::White { 1 } else { -1 }, luck)),
                None if score.is_money() => {
                    return Ok((i64::from(score.white) - i64::from(score.black), luck));
                }
                None => {}
            }
        }
    }

    /// Plays the game to its end, and returns White's luck in it.
    fn play_game(&self, game: &mut Game, players: [&dyn Player; 2]) -> Result<f64, Error> {
        let net = self.remove_luck.then(|| Net::try_built_in(game.rules())).transpose()?;
        let (mut judge, mut luck) = (net.as_ref().map(|net| Luck::new(net, game)), 0.0);
        while let Some(side) = game.to_act() {
            let has_choice = game.can_double() || !matches!(game.phase(), Phase::Opening | Phase::Roll);
            match if has_choice { ask(players[side.index()], &game.situation())? } else { Reply::Roll } {
                Reply::Play(play) => game.play(&play)?,
                Reply::Double => game.offer_double()?,
                Reply::Take => game.take()?,
                Reply::Drop => game.drop()?,
                Reply::Beaver => game.beaver()?,
                Reply::Roll => {
                    let is_opening =
                        game.phase() == Phase::Opening && game.rules().opening() == Opening::Play;
                    let dice = game.roll()?;
                    if let Some(judge) = &mut judge {
                        luck += judge.of_roll(&game.position(), game.cube(), dice, is_opening);
                    }
                }
            }
        }
        Ok(luck)
    }
}
