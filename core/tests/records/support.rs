//! Small files, and matches made from a seed.

use nard::{
    Action, DiceSource, Entry, Game, Match, Outcome, Phase, Reason, Record, Rotation, Rules, Score, Side,
};
use rand::{RngExt, seq::IndexedRandom};

pub use crate::common::{Rng, check};

/// Three games: a drop, a resignation with a roll unplayed, and one that the right column leads.
pub const CLEAN: &str = include_str!("../golden/clean.mat");

/// A file of one game, whose rows begin at line 4.
pub fn file(length: u32, rows: &str) -> String {
    format!("{length} point match\n Game 1\n Ani : 0                  Boris : 0\n{rows}\n\n")
}

/// The same, with tags on the lines above it.
pub fn tagged(tags: &str, length: u32, rows: &str) -> String {
    format!("{tags}\n{}", file(length, rows))
}

#[track_caller]
pub fn clean(text: &str) -> Record {
    let record: Record = text.parse().unwrap();
    assert_eq!(record.problems(), [], "{text}");
    record
}

#[track_caller]
pub fn faulty(text: &str, line: usize, reason: Reason, cause: &str) -> Record {
    let record: Record = text.parse().unwrap();
    let [problem] = record.problems() else { panic!("{:?} in\n{text}", record.problems()) };
    assert!(
        (problem.line(), problem.reason()) == (line, reason) && problem.message().contains(cause),
        "{problem:?}"
    );
    record
}

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(result: nard::Result<T>, cause: &str) {
    let error = result.unwrap_err();
    assert!(error.message().contains(cause), "{error:?} does not say {cause}");
}

/// The first game's history, as one text.
pub fn story(record: &Record) -> String {
    record.games()[0].game().history().iter().map(Entry::to_string).collect::<Vec<_>>().join(", ")
}

pub fn results(record: &Record) -> Vec<String> {
    let told = |outcome: Outcome| format!("{outcome}, {}", outcome.ending);
    record.games().iter().map(|game| game.outcome().map_or("unfinished".to_owned(), told)).collect()
}

/// All that makes two records the same match.
pub fn substance(record: &Record) -> (Rules, Score, Vec<String>) {
    let games = record.games().iter().map(|game| format!("{} {:?}", game.game().save(), game.outcome()));
    (record.rules(), record.score(), games.collect())
}

/// Takes up to `actions` random actions, of every kind that there is.
pub fn play_on(game: &mut Game, rng: &mut Rng, actions: usize) {
    for _ in 0..actions {
        let Some(side) = game.to_act() else { return };
        let dice = Some(nard::Dice::new(rng.random_range(1..=6), rng.random_range(1..=6)).unwrap());
        let action = match game.phase() {
            _ if rng.random_bool(0.001) => return game.forfeit(*Side::ALL.choose(rng).unwrap()).unwrap(),
            Phase::ResignationOffered => {
                *[Action::Accept, Action::Decline, Action::Decline].choose(rng).unwrap()
            }
            _ if rng.random_bool(0.005) => Action::Resign(rng.random_range(1..=game.rules().most_points())),
            Phase::Opening => Action::Opening(dice),
            Phase::Roll if game.can_double() && rng.random_bool(0.04) => Action::Double,
            Phase::Roll => Action::Roll(dice),
            Phase::DoubleOffered if game.can_beaver() && rng.random() => Action::Beaver,
            Phase::DoubleOffered => *[Action::Take, Action::Take, Action::Drop].choose(rng).unwrap(),
            _ => (*game.legal_plays().unwrap().choose(rng).unwrap()).into(),
        };
        game.apply(side, &action).unwrap();
    }
}

/// A match of a few games, and the one in progress if it is not over.
pub fn random_match(rotation: Rotation, length: u32, rng: &mut Rng) -> (Match, Option<Game>) {
    let mut series = Match::from_rotation(rotation, length, DiceSource::Supplied).unwrap();
    while let Ok(mut game) = series.next_game() {
        let actions = if series.games().len() >= 4 { rng.random_range(0..12) } else { 5000 };
        play_on(&mut game, rng, actions);
        if game.outcome().is_none() {
            return (series, Some(game));
        }
        series.record(&game).unwrap();
    }
    (series, None)
}
