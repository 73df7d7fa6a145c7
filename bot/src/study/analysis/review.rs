//! Every move of some games beside the bot's choices, as the JSON that the viewer of the report and of the site shows.
//!
//! `python/nard/analysis/viewer.js` says what the fields are.

use std::iter::Peekable;

use nard::{Action, Error, Game, Play, Side, Situation};
use serde_json::{Value, json};

use super::{Analysis, Decision, DecisionKind, GameAnalysis, Performance, Summary};
use crate::base::chances::Chances;
use crate::play::bot::Bot;
use crate::search::cube::CubeAdvice;
use crate::search::ranking::Ranked;

/// The most plays that are listed for a position.
const MOST_LISTED: usize = 8;

#[doc(hidden)]
impl Analysis {
    /// `played` has the parts of each game that was analysed.
    pub fn review<'a>(&self, played: impl IntoIterator<Item = &'a [Game]>) -> Result<Value, Error> {
        let games = played.into_iter().zip(&self.games).map(|(parts, analysis)| {
            let last = parts.last().map(Game::situation).ok_or_else(super::no_parts)?;
            Ok(game(&last, moves(parts, analysis)?, &analysis.chances))
        });
        let players = Value::from_iter(Side::ALL.iter().map(|&side| figures(&self.summary(side))));
        Ok(json!({ "players": players, "games": games.collect::<Result<Value, Error>>()? }))
    }
}

#[doc(hidden)]
impl Bot {
    /// One situation as a game of a review, with a move for its cube, one for its roll, or else one for its chances.
    pub fn review_situation(&self, situation: &Situation) -> Result<Value, Error> {
        let (side, mut waiting) = (situation.position.to_move(), *situation);
        waiting.dice = None;
        let mut moves = Vec::new();
        if situation.dice.is_some() {
            let mut ranked = self.rank_at(situation)?;
            ranked.truncate(MOST_LISTED);
            moves.push(shown(1, side, "play", situation, play_choices(&ranked.iter().collect::<Vec<_>>())));
        }
        if situation.cube.can_double(side, &situation.rules, &situation.score) {
            let advice = self.cube_advice_at(&waiting)?;
            let kind = if situation.doubled { DecisionKind::Take } else { DecisionKind::Double };
            let mut cube = shown(
                1,
                if situation.doubled { side.opponent() } else { side },
                kind.name(),
                &waiting,
                cube_choices(kind, &advice, false),
            );
            cube["best"] = best_cube_choice(kind, &advice).into();
            moves.push(cube);
        } else if situation.dice.is_none() {
            let chances = self.evaluate(&situation.position)?;
            let equity = chances.equity(situation.rules.scoring());
            moves.push(shown(1, side, "roll", situation, vec![choice("roll", None, equity, &chances)]));
        }
        Ok(json!({ "players": [], "games": [game(situation, moves, &[])] }))
    }
}

fn thousandths(figure: f32) -> i32 {
    (1000.0 * figure).round() as i32
}

fn figures(summary: &Summary) -> Value {
    let rating = |part: Performance| (part.decisions > 0).then(|| thousandths(part.rating()));
    json!({
        "rating": rating(summary.plays + summary.cube), "plays": rating(summary.plays), "cube": rating(summary.cube),
        "luck": thousandths(summary.luck), "decisions": summary.decisions,
    })
}

fn game(last: &Situation, moves: Vec<Value>, chances: &[[f32; 2]]) -> Value {
    let preset = last.rules.preset();
    let cells = |&side| Value::from_iter((1..=24).filter_map(|point| preset.cell(side, point).ok()));
    json!({
        "preset": preset.name(), "men": last.rules.men(), "score": [last.score.white, last.score.black],
        "cells": Value::from_iter(Side::ALL.iter().map(cells)),
        "chances": Value::from_iter(chances.iter().map(|pair| json!(pair.map(thousandths)))),
        "moves": moves,
    })
}

/// The decisions, with the forced and the illegal plays between them.
fn moves(parts: &[Game], analysis: &GameAnalysis) -> Result<Vec<Value>, Error> {
    let (mut moves, mut decisions, mut turn) = (Vec::new(), analysis.decisions.iter().peekable(), 1);
    for (index, played) in parts.iter().enumerate() {
        let mut game = played.replay(0)?.view();
        for entry in played.history() {
            let before = game.situation();
            game.apply(entry.side, &entry.action)?;
            let (Action::Play(_), Some(dice)) = (entry.action, before.dice) else { continue };
            if !add_decisions(&mut moves, &mut decisions, turn) {
                let forced = before
                    .position
                    .legal_plays(dice)
                    .into_iter()
                    .map(|play| json!([play.to_string(), steps(&play)]));
                let mut forced = shown(turn, entry.side, "play", &before, forced.take(1).collect());
                forced["made"] = 0.into();
                moves.push(forced);
            }
            turn += 1;
        }
        add_decisions(&mut moves, &mut decisions, turn);
        if index + 1 < parts.len() {
            let side = game.position().to_move();
            moves.push(shown(turn, side, "illegal", &game.situation(), Vec::new()));
            turn += 1;
        }
    }
    Ok(moves)
}

/// Adds those of one turn, and says whether its play was among them.
fn add_decisions<'a>(
    moves: &mut Vec<Value>,
    decisions: &mut Peekable<impl Iterator<Item = &'a Decision>>,
    turn: usize,
) -> bool {
    let mut has_play = false;
    while let Some(decision) = decisions.next_if(|decision| decision.turn <= turn) {
        has_play |= decision.kind == DecisionKind::Play;
        moves.push(judged(decision));
    }
    has_play
}

fn shown(turn: usize, side: Side, kind: &str, situation: &Situation, choices: Vec<Value>) -> Value {
    let Situation { rules, cube, score, doubled, .. } = situation;
    json!({
        "turn": turn, "side": side.index(), "kind": kind, "position": situation.position.to_string(),
        "cube": if rules.cube() && !score.crawford { cube.value << u32::from(*doubled) } else { 0 },
        "owner": cube.owner.filter(|_| !doubled).map(Side::index),
        "dice": situation.dice.map(|dice| format!("{}{}", dice.high(), dice.low())).unwrap_or_default(),
        "identifier": situation.identifier(), "choices": choices, "best": 0,
    })
}

fn judged(decision: &Decision) -> Value {
    let (choices, made, best) = match &decision.cube {
        None => {
            let ranked: Vec<_> = decision.candidates().collect();
            let place = |index: usize| {
                ranked.iter().position(|it| decision.plays.is_some_and(|plays| plays[index] == it.play))
            };
            (play_choices(&ranked), place(0), place(1))
        }
        Some(advice) => {
            let made = match decision.made {
                Action::Double => 1 + usize::from(!advice.should_take),
                action => usize::from(action == Action::Drop),
            };
            let choices = cube_choices(decision.kind, advice, decision.made == Action::Beaver);
            (choices, Some(made), Some(best_cube_choice(decision.kind, advice)))
        }
    };
    let mut judged = shown(decision.turn, decision.side, decision.kind.name(), &decision.situation, choices);
    (judged["made"], judged["best"]) = (made.into(), best.unwrap_or(0).into());
    if let Some(grade) = decision.grade() {
        (judged["grade"], judged["loss"]) = (grade.name().into(), thousandths(decision.loss).into());
        judged["about"] = decision.position_kind().name().into();
    }
    judged
}

fn steps(play: &Play) -> Value {
    play.steps().iter().flat_map(|step| [step.origin(), step.target()]).collect()
}

fn choice(label: &str, play: Option<&Play>, equity: f32, chances: &Chances) -> Value {
    let [equity, wins, won, lost] =
        [equity, chances.win(), chances.win_gammon(), chances.lose_gammon()].map(thousandths);
    json!([label, play.map_or(json!([]), steps), equity, wins, won, lost])
}

/// Plays are searched to different depths, and only their losses compare like with like.
fn play_choices(ranked: &[&Ranked]) -> Vec<Value> {
    let equity = |it: &Ranked| ranked[0].cubeful - it.loss;
    ranked.iter().map(|it| choice(&it.play.to_string(), Some(&it.play), equity(it), &it.chances)).collect()
}

/// As the side that chooses sees them.
fn cube_choices(kind: DecisionKind, advice: &CubeAdvice, is_beaver: bool) -> Vec<Value> {
    if kind == DecisionKind::Take {
        let answers =
            [(if is_beaver { "beaver" } else { "take" }, advice.double_take), ("drop", advice.double_drop)];
        return answers.map(|(label, equity)| choice(label, None, -equity, &advice.chances.flipped())).into();
    }
    let waiting = if advice.is_too_good() { "too-good" } else { "no-double" };
    let actions = [
        (waiting, advice.no_double),
        ("double-take", advice.double_take),
        ("double-drop", advice.double_drop),
    ];
    actions.map(|(label, equity)| choice(label, None, equity, &advice.chances)).into()
}

fn best_cube_choice(kind: DecisionKind, advice: &CubeAdvice) -> usize {
    let answer = usize::from(!advice.should_take);
    match kind {
        DecisionKind::Take => answer,
        _ if advice.should_double => 1 + answer,
        _ => 0,
    }
}
