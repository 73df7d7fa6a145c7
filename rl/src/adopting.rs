//! Taking in a caller's situation as a state of one of the games being played.

use nard::{DiceSource, Game, Result, Rules, Score, Situation};
use nard_bot::Contest;

use crate::{
    bad_argument,
    state::{Stage, Stakes, State},
};

/// Which of `games` a situation is of: the one with its rules, or else the nearest.
pub(crate) fn find_game(situation: &Situation, games: &[Rules]) -> u8 {
    let ours = &situation.rules;
    let likeness =
        |rules: &Rules| (rules == ours, rules.preset() == ours.preset(), rules.contact() == ours.contact());
    (0..games.len()).rev().max_by_key(|&game| likeness(&games[game])).unwrap_or_default() as u8
}

/// The state of a situation under the rules `games[game]`, if it can arise there and is not over.
pub(crate) fn adopt(situation: &Situation, game: u8, games: &[Rules]) -> Result<State> {
    situation.check()?;
    let Situation { cube, score, .. } = *situation;
    let rules = games.get(usize::from(game));
    let rules = rules.ok_or_else(|| bad_argument(format!("the rotation has no game {game}")))?;
    let position = Game::from_position(*rules, &situation.position, DiceSource::Supplied)?.position();
    // Beginning a turn is refused in a finished position.
    nard::Turn::new(&position, nard::Dice::ALL[0])?;
    check_score(&score)?;
    if let Some(winner) = score.winner() {
        return Err(bad_argument(format!("the match is over: {winner} has won it")));
    }
    let most = if rules.cube() { rules.max_cube() } else { 1 };
    if cube.value > most {
        return Err(bad_argument(format!("the cube may not go past {most} here, and is at {}", cube.value)));
    }
    let stakes = Stakes { cube, score: if score.is_money() { Score::default() } else { score }, game };
    if situation.doubled {
        cube.check_double(position.to_move(), rules, &score)?;
        return Ok(stakes.at(position, Stage::Doubled));
    }
    Ok(if situation.dice.is_some() {
        stakes.at(position, Stage::Roll)
    } else {
        stakes.before_roll(position, games)
    })
}

/// Refuses a score that an observation cannot hold.
pub(crate) fn check_score(score: &Score) -> Result<()> {
    let (needed, most) = (score.length.saturating_sub(score.white.min(score.black)), Contest::MAX_LENGTH);
    if needed > most {
        return Err(bad_argument(format!(
            "a side needs {needed} points, and an observation holds {most} at most"
        )));
    }
    Ok(())
}
