//! Choosing the line, and its facts, for an entry of a history, a refusal or a result.

use super::Words;
use crate::{
    base::{Error, ErrorKind, Fact, Reason},
    game::{Action, Entry, Game},
    moves::{Ending, Outcome},
    pieces::Side,
};

impl Words {
    /// An entry of a game's history as a sentence, such as "White rolls 6-5" or "Black plays 24/13".
    ///
    /// A resignation's points are before the cube.
    pub fn entry(&self, entry: &Entry) -> String {
        let (key, facts) = self.entry_line(entry);
        // Only a throw that names no dice has no sentence, and no history holds one.
        self.text(&key, &facts).unwrap_or_else(|_| entry.to_string())
    }

    /// The key and the facts of an entry's sentence.
    pub(crate) fn entry_line(&self, entry: &Entry) -> (String, Vec<(&'static str, Fact)>) {
        let mut key = format!("did-{}", entry.action.name());
        let mut facts = vec![("side", Fact::from(entry.side))];
        match entry.action {
            Action::Opening(Some(dice)) => {
                facts.extend([("white", dice.first().into()), ("black", dice.second().into())]);
                if self.names != [None, None] {
                    key.insert_str(0, "named-");
                    facts.push(("white-name", self.name(Side::White).into()));
                    facts.push(("black-name", self.name(Side::Black).into()));
                }
            }
            Action::Roll(Some(dice)) => {
                facts.push(("dice", format!("{}-{}", dice.high(), dice.low()).into()))
            }
            Action::Play(play) if play.hops().is_empty() => key = "did-pass".to_owned(),
            Action::Play(play) => facts.push(("play", self.play(play).into())),
            Action::Resign(points) | Action::Concede(points) => facts.push(("points", points.into())),
            _ => {}
        }
        (key, facts)
    }

    /// A play or a step as it is written, with `bar` and `off` in this language.
    pub fn play(&self, play: impl ToString) -> String {
        // These invisible marks keep a word that runs from the right from turning the numbers round it.
        let mark = if self.is_right_to_left() { "\u{200e}" } else { "" };
        ["bar", "off"].into_iter().fold(play.to_string(), |text, word| match text.contains(word) {
            true => text.replace(word, &format!("{mark}{}{mark}", self.line(&format!("play-{word}"), &[]))),
            false => text,
        })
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
        if error.reason() == Reason::NotInLesson {
            return error.message().to_owned();
        }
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
