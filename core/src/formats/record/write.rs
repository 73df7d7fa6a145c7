//! Writing a match file in the plainest form, which other programs read too.

use std::fmt::{self, Write};

use super::{
    MAX_GAMES, MAX_RECORD_BYTES, Record, RecordedGame, Verbatim,
    header::{Note, VERSION, column_name, variation_of},
};
use crate::{
    base::{Result, refuse, text},
    game::{Action, Entry, Game, Phase, Score, opening},
    moves::{Outcome, Play},
    pieces::Side,
    rules::Opening,
};

/// The width of the left column, after the row's number.
const COLUMN: usize = 34;
pub(super) const UNPLAYED: &str = "????";

impl Record {
    /// The text of a match file, which reads back as the same match.
    ///
    /// What the format has no cell for, such as a tied opening throw, goes into tags that other programs pass over.
    /// The steps of a turn that has not ended are left out.
    ///
    /// A file too long for [`read`](Self::read) is refused.
    pub fn to_mat(&self) -> Result<String> {
        let games = self.games.len();
        if games > MAX_GAMES {
            refuse!(
                TooLong,
                "the match file would have {games} games, too many to be read back; the limit is {MAX_GAMES}"
            );
        }
        let mut text = String::new();
        self.write(&mut text).expect("a string takes any text");
        text::check_written("the match file", text, games, MAX_RECORD_BYTES)
    }

    fn write(&self, out: &mut String) -> fmt::Result {
        let switch = |is_on| if is_on { "On" } else { "Off" };
        let mut tag = |name: &str, value: &dyn fmt::Display| writeln!(out, "; [{name} \"{value}\"]");
        tag("NardRecord", &VERSION)?;
        tag("Rules", &self.rotation)?;
        tag("Player 1", &self.players[0])?;
        tag("Player 2", &self.players[1])?;
        // These are for other programs, which play only hit games, and only one in a match.
        if let [rules] = self.rotation.games() {
            variation_of(rules).map(|name| tag("Variation", &name)).transpose()?;
            if rules.contact().has_bar() && rules.cube() && self.score.is_money() {
                tag("Jacoby", &switch(rules.jacoby()))?;
                tag("Beaver", &switch(rules.beavers()))?;
            }
        }
        self.tags.iter().try_for_each(|(name, value)| tag(name, value))?;

        let mut body = String::new();
        let mut expected = Score { length: self.length(), ..Score::default() };
        let mut last = None;
        for (number, recorded) in (1..).zip(&self.games) {
            let (game, score) = (recorded.game(), recorded.game().score());
            let led = opening::led_by_winner(&game.rules(), last);
            if let Some(setup) = game.setup().filter(|&setup| Some(setup) != led) {
                tag(&format!("Setup {number}"), &setup)?;
            }
            if let Some(cube) = game.setup_cube {
                tag(&format!("SetupCube {number}"), &cube.text())?;
            }
            if score != expected && score.white.max(score.black).saturating_add(1) == score.length {
                tag(&format!("CrawfordGame {number}"), &switch(score.crawford))?;
            }
            (expected, last) = (recorded.score_after(), recorded.outcome);
            let Verbatim { rows, notes } = recorded.verbatim.clone().unwrap_or_else(|| written(recorded));
            for (note, cells, value) in &notes {
                tag(&format!("{} {number}.{cells}", note.name()), value)?;
            }
            let [white, black] = [Side::White, Side::Black]
                .map(|side| format!("{} : {}", column_name(self.player(side)), score.points(side)));
            writeln!(body, " Game {number}\n {white:<width$}  {black}", width = COLUMN + 2)?;
            writeln!(body, "{rows}")?;
        }
        write!(out, "\n {} point match\n\n{body}", self.length())
    }
}

/// The rows and tags of a game that has no fault.
fn written(recorded: &RecordedGame) -> Verbatim {
    let Transcript { cells, notes } = Transcript::of(recorded.game());
    let result = recorded.outcome.map(|Outcome { winner, points, .. }| {
        let ending = if recorded.score_after().winner().is_some() { " and the match" } else { "" };
        (winner, winner.map_or(" Draw".to_owned(), |_| wins(points) + ending))
    });
    let notes = notes.into_iter().map(|(cells, entry)| (Note::Action, cells, entry.to_string())).collect();
    Verbatim { rows: rows(&cells, result), notes }
}

pub(super) fn wins(points: u32) -> String {
    format!(" Wins {points} point{}", if points == 1 { "" } else { "s" })
}

/// The cells in their columns, and then the result, which comes with its winner.
pub(super) fn rows(cells: &[(Side, String)], mut result: Option<(Option<Side>, String)>) -> String {
    let (mut rows, mut cells) = (Vec::new(), cells.iter().peekable());
    while cells.peek().is_some() {
        let mut next = |side| cells.next_if(|(owner, _)| *owner == side).map(|(_, text)| text.clone());
        let (left, mut right) = (next(Side::White).unwrap_or_default(), next(Side::Black));
        // GNU Backgammon misreads a drop unless the result stands in the next cell.
        if right.is_none() && cells.peek().is_none() {
            right = result.take_if(|(winner, _)| *winner == Some(Side::Black)).map(|(_, text)| text);
        }
        let row = format!(
            "{:>3}) {left:<width$} {}",
            rows.len() + 1,
            right.unwrap_or_default(),
            width = COLUMN - 1
        );
        // It also reads past the end of a short line, and so would find the double of the line above once more.
        rows.push(if left == " Takes" { row } else { row.trim_end().to_owned() });
    }
    if let Some((winner, text)) = result {
        let indent = if winner == Some(Side::Black) { COLUMN } else { 0 };
        rows.push(format!("     {:indent$}{text}", ""));
    }
    rows.into_iter().map(|row| row + "\n").collect()
}

/// A game's history, parted into what the rows can say and what they cannot.
#[derive(Default)]
struct Transcript {
    cells: Vec<(Side, String)>,
    /// Each with the number of cells before it.
    notes: Vec<(usize, Entry)>,
}

impl Transcript {
    fn of(game: &Game) -> Self {
        let history = told_history(game);
        let mut transcript = Self::default();
        let mut replay = game.replay(0).expect("a game can go back to its start");
        let last_play = history.iter().rposition(|entry| matches!(entry.action, Action::Play(_)));
        for (index, entry) in history.iter().enumerate() {
            let dice = replay.dice();
            let play = replay.perform(entry.side, &entry.action).expect("a game's history replays");
            let cell = match (entry.action, dice.zip(play), replay.dice()) {
                (_, Some((dice, play)), _) => Some((entry.side, format!("{dice}:{}", Steps(play)))),
                (Action::Opening(_) | Action::Roll(_), _, Some(dice)) => match history.get(index + 1) {
                    Some(Entry { action: Action::Play(_), .. }) => continue,
                    _ if last_play < Some(index) => {
                        Some((replay.position().to_move(), format!("{dice}: {UNPLAYED}")))
                    }
                    _ => None,
                },
                (Action::Double, ..) => {
                    Some((entry.side, format!(" Doubles => {}", replay.cube().value * 2)))
                }
                (Action::Beaver, ..) => Some((entry.side, format!(" Beavers => {}", replay.cube().value))),
                (Action::Take, ..) => Some((entry.side, " Takes".to_owned())),
                (Action::Drop, ..) => Some((entry.side, " Drops".to_owned())),
                _ => None,
            };
            match cell {
                Some(cell) => transcript.cells.push(cell),
                None => transcript.notes.push((transcript.cells.len(), *entry)),
            }
        }
        // GNU Backgammon scores no game without a roll, so one is made up. Our reader skips it, as the tags end the game first.
        if transcript.cells.is_empty()
            && game.phase() == Phase::Over
            && game.rules().opening() == Opening::Play
        {
            transcript.cells.push((Side::White, format!("21: {UNPLAYED}")));
        }
        transcript
    }
}

/// The history without a closing resignation, if a reader can work that out from the result.
fn told_history(game: &Game) -> &[Entry] {
    match (game.history(), game.outcome()) {
        (
            [before @ .., Entry { action: Action::Resign(size), .. }, Entry { action: Action::Accept, .. }],
            Some(outcome),
        ) if size * game.cube().value == outcome.points
            && before.iter().any(|entry| matches!(entry.action, Action::Play(_))) =>
        {
            before
        }
        (history, _) => history,
    }
}

/// One step for each die, with 25 for the bar and 0 for off: the oldest form, which leaves nothing to guess.
pub(super) struct Steps(pub Play);

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.steps().iter().try_for_each(|step| {
            write!(
                f,
                " {}/{}{}",
                step.origin(),
                step.target(),
                if step.hits() || step.pins() { "*" } else { "" }
            )
        })
    }
}
