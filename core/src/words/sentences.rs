//! Choosing the line, and its facts, for an entry of a history, a refusal or a result.

use super::Words;
use crate::{
    base::{Error, ErrorKind, Fact},
    game::{Action, Entry, Game},
    moves::{Ending, Outcome},
    pieces::Side,
};

impl Words {
    /// An entry of a game's history as a sentence, such as "White rolls 6-5" or "Black plays 24/13".
    ///
    /// A play is written in the same notation in every language. A resignation's points are before the cube.
    pub fn entry(&self, entry: &Entry) -> String {
        let (mut name, mut facts) = (entry.action.name(), vec![("side", Fact::from(entry.side))]);
        match entry.action {
            Action::Opening(Some(dice)) => {
                facts.extend([("white", dice.first().into()), ("black", dice.second().into())]);
            }
            Action::Roll(Some(dice)) => {
                facts.push(("dice", format!("{}-{}", dice.high(), dice.low()).into()))
            }
            Action::Play(play) if play.hops().is_empty() => name = "pass",
            Action::Play(play) => facts.push(("play", play.to_string().into())),
            Action::Resign(points) | Action::Concede(points) => facts.push(("points", points.into())),
            _ => {}
        }
        // Only a throw that names no dice has no sentence, and no history holds one.
        self.text(&format!("did-{name}"), &facts).unwrap_or_else(|_| entry.to_string())
    }

    /// Why a call was refused, as a sentence for a player: the line `refusal-` and the reason's name.
    ///
    /// A mistake that only a programmer can make has no line, and keeps its English message.
    pub fn refusal(&self, error: &Error) -> String {
        self.refusal_with(error, error.facts())
    }

    /// For our bindings, which keep an error's facts apart from it.
    #[doc(hidden)]
    pub fn refusal_with(&self, error: &Error, facts: &[(impl AsRef<str>, Fact)]) -> String {
        let facts: Vec<_> = facts.iter().map(|(name, fact)| (name.as_ref(), fact.clone())).collect();
        let is_for_players = matches!(error.kind(), ErrorKind::Illegal | ErrorKind::Phase);
        match self.text(&format!("refusal-{}", error.reason()), &facts) {
            Err(_) if is_for_players && self.language != "en" => self.text("refusal-other", &[]),
            line => line,
        }
        .unwrap_or_else(|_| error.message().to_owned())
    }

    /// How the game ended, if it has: "White wins: 1 point", or to a `viewer`, "You win by a mars: 2 points".
    pub fn result(&self, game: &Game, viewer: Option<Side>) -> Option<String> {
        let outcome = game.outcome()?;
        let winner = match (outcome.winner, viewer) {
            (None, _) => return self.text("result-draw", &[]).ok(),
            (Some(winner), None) => winner.name(),
            (winner, viewer) if winner == viewer => "you",
            _ => "opponent",
        };
        let facts: [(_, Fact); 3] = [
            ("winner", winner.into()),
            ("points", outcome.points.into()),
            ("margin", margin(game, outcome).into()),
        ];
        self.text(&format!("result-{}", outcome.ending), &facts)
            .or_else(|_| self.text("result-borne-off", &facts))
            .ok()
    }
}

fn margin(game: &Game, outcome: Outcome) -> &'static str {
    let size = if outcome.ending == Ending::BorneOff { outcome.points / game.cube().value } else { 1 };
    game.rules().name_of_win(size)
}
