//! What the board says, and when.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Session, contest::Contest, flow::Automatic, settings::PlayerKind, state::Dialog};
use crate::{
    base::Fact,
    game::{Action, Cube, Entry, Phase},
    moves::Turn,
    pieces::Side,
    rules::bearing_off::is_all_home,
};

/// A person is told how to move until he has played this many turns by hand.
const EXPLAINED_TURNS: u32 = 3;

/// The line to show beside the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Line {
    /// Its key in [`Words`](crate::Words). It is empty for a line of the maker's own, and when there is nothing to say.
    pub key: String,
    /// What the key's line is filled with.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, number | string>"))]
    pub facts: BTreeMap<&'static str, Fact>,
    /// The line itself, in the session's words. Show it as plain text.
    pub text: String,
    /// Whether it should stand out as a warning.
    pub warning: bool,
}

impl Session {
    pub(super) fn line(&self) -> Line {
        let own = |text: &str, warning| Line { text: text.to_owned(), warning, ..Line::default() };
        self.dialog_line()
            .or_else(|| self.seats_line())
            .or_else(|| self.state.notice.as_ref().map(|(text, warning)| own(text, *warning)))
            .or_else(|| self.advice_line())
            .or_else(|| self.lesson_line().map(|text| own(text, false)))
            .or_else(|| self.game_line())
            .unwrap_or_default()
    }

    pub(super) fn said(&self, key: &str, facts: &[(&'static str, Fact)]) -> Line {
        let text = self.words.line(key, facts);
        Line { key: key.to_owned(), facts: facts.iter().cloned().collect(), text, warning: false }
    }

    fn dialog_line(&self) -> Option<Line> {
        let key = match self.dialog()? {
            Dialog::NewGame => "board-really-new",
            Dialog::Leave => return self.leaving_line(),
            Dialog::Resign(side) => {
                let game = self.game();
                let ends_match = game.resignations(side).first()?.ends_match && game.score().length > 1;
                if ends_match { "board-resign-match" } else { "menu-really-resign" }
            }
        };
        Some(self.said(key, &[]))
    }

    fn advice_line(&self) -> Option<Line> {
        let turn = &self.state.turn;
        let Some(choice) = turn.choices.first() else {
            return (turn.wants_hint || self.is_puzzle_decided()).then(|| self.said("board-thinking", &[]));
        };
        let best = match choice.action.parse().ok()? {
            Action::Play(play) => self.words.play(play),
            Action::Roll(_) => self.words.line("board-no-double", &[]),
            action => self.words.line(&format!("action-{}", action.name()), &[]),
        };
        let mut facts =
            vec![("best", best.into()), ("percent", Fact::Number((100.0 * choice.win).round() as i64))];
        let key = match (&turn.verdict, self.hinted_play().map(|play| self.steps_towards(&play))) {
            (Some(verdict), _) => {
                facts.push(("loss", format!("{:.2}", verdict.made.loss).into()));
                if verdict.right { "board-verdict-best" } else { "board-verdict-worse" }
            }
            (_, Some(None)) => "board-hint-missed",
            (_, Some(Some(steps))) if steps.is_empty() => "board-hint-made",
            _ => "board-hint",
        };
        Some(self.said(key, &facts))
    }

    fn game_line(&self) -> Option<Line> {
        let game = self.game();
        let told = |entry: &Entry| Some(self.entry_line(entry, game.cube()));
        let side = game.to_act()?;
        if let Contest::Replay(replay) = &self.contest {
            return told(replay.coming()?);
        }
        let is_offer = |entry: &&Entry| !matches!(entry.action, Action::Roll(_) | Action::Play(_));
        let last = game.history().last().filter(is_offer);
        let turn = game.turn().filter(|_| game.phase() == Phase::Move);
        let key = match (self.kind(side), turn, last.map(|entry| entry.action)) {
            (_, _, Some(Action::Opening(_))) if turn.is_none() => return told(last?),
            (_, _, Some(action)) if !matches!(action, Action::Opening(_)) => return told(last?),
            (PlayerKind::Person, Some(turn), _) => self.moving_key(turn)?,
            (_, Some(turn), _) if turn.steps().is_empty() && turn.is_complete() => "did-pass",
            _ if game.history().is_empty() && self.rotates() => {
                return Some(self.said(&format!("summary-{}", game.rules().preset()), &[]));
            }
            (PlayerKind::Bot, ..) => "board-thinking",
            _ => "board-turn-of",
        };
        let is_yours = key == "board-turn-of" && self.sole_person() == Some(side);
        Some(self.said(if is_yours { "board-your-turn" } else { key }, &[("side", side.into())]))
    }

    /// What to tell a person who has dice to play.
    fn moving_key(&self, turn: &Turn) -> Option<&'static str> {
        let men = turn.board().mover();
        let is_new = self.state.turns_by_hand < EXPLAINED_TURNS;
        Some(match (turn.is_complete(), self.automatic(turn)) {
            (true, _) if turn.steps().is_empty() => "board-no-move",
            (_, Some(Automatic::Race)) => "board-race",
            (_, Some(_)) => "board-forced",
            (true, _) if is_new => "board-done",
            (false, _) if men.bar() > 0 => "refusal-bar-first",
            (false, _) if is_all_home(men.occupied()) && men.off() == 0 => "board-bear-off",
            (false, _) if is_new && self.settings.one_tap => "board-tap",
            (false, _) if is_new => "board-lift",
            _ => "board-turn-of",
        })
    }

    /// An entry as a sentence. An offer to resign tells what it is worth with this `cube`.
    fn entry_line(&self, entry: &Entry, cube: Cube) -> Line {
        let (game, mut entry) = (self.game(), *entry);
        if let Action::Resign(points) | Action::Concede(points) = &mut entry.action {
            *points = cube.worth(*points, &game.rules(), &game.score());
        }
        let (key, facts) = self.words.entry_line(&entry);
        self.said(&key, &facts)
    }

    pub(super) fn entry_text(&self, entry: &Entry, cube: Cube) -> String {
        self.entry_line(entry, cube).text
    }

    /// Whether the match plays several games in turn.
    fn rotates(&self) -> bool {
        self.series().is_some_and(|series| series.rotation().games().len() > 1)
    }

    pub(super) fn title(&self) -> String {
        self.words.line(&format!("title-{}", self.game().rules().preset()), &[])
    }

    /// What the game is part of, as in "Tavli · Match to 5".
    pub(super) fn terms(&self) -> String {
        let (game, words) = (self.game(), &self.words);
        let score = game.score();
        let rotation =
            self.series().filter(|_| self.rotates()).map(|series| format!("title-{}", series.rotation()));
        let terms = [
            rotation.and_then(|key| words.text(&key, &[]).ok()),
            (score.length > 1).then(|| words.line("board-match", &[("length", score.length.into())])),
            (score.crawford && game.rules().cube()).then(|| words.line("board-crawford", &[])),
        ];
        terms.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub(super) fn game_news(&self) -> String {
        [self.title(), self.terms()].join(" · ").trim_end_matches([' ', '·']).to_owned()
    }

    /// The dice in hand and the cube, which a screen reader cannot see.
    pub(super) fn spoken(&self) -> String {
        let (game, words) = (self.game(), &self.words);
        let left: Vec<_> = game.turn().into_iter().flat_map(Turn::dice_left).map(u8::to_string).collect();
        let dice = (!left.is_empty()).then(|| words.line("board-dice", &[("dice", left.join(", ").into())]));
        let cube = self.cube().map(|Cube { value, owner }| {
            let owner: Option<Fact> = owner.map(|side: Side| self.player_name(side).into());
            let key = if owner.is_some() { "board-cube-owned" } else { "board-cube-middle" };
            words.line(key, &[("value", value.into()), ("owner", owner.unwrap_or("".into()))])
        });
        dice.into_iter().chain(cube).collect::<Vec<_>>().join(" ")
    }
}
