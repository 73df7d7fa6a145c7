//! Writing a match file in the plainest form, which other programs read too.

use std::fmt::{self, Write};

use super::{
    MAX_GAMES, MAX_RECORD_BYTES, Record, RecordedGame,
    header::{VERSION, column_name, variation_of},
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
const UNPLAYED: &str = "????";

impl Record {
    /// The text of a match file, which reads back as the same match.
    ///
    /// What the format has no cell for, such as a tied opening throw, goes into tags that other programs pass over.
    /// The steps of a turn that has not ended are left out.
    ///
    /// A file too long for [`read`](Self::read) is refused.
    pub fn try_to_mat(&self) -> Result<String> {
        let games = self.games.len();
        if games > MAX_GAMES {
            refuse!(
                TooLong,
                "the match file would have {games} games, too many to be read back; the limit is {MAX_GAMES}"
            );
        }
        text::check_written("the match file", self.to_mat(), games, MAX_RECORD_BYTES)
    }

    /// As [`try_to_mat`](Self::try_to_mat), whatever the length. Prefer that for a file that must be read again.
    pub fn to_mat(&self) -> String {
        let mut text = String::new();
        self.write(&mut text).expect("a string takes any text");
        text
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
            let (game, score) = (&recorded.game, recorded.game.score());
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
            let transcript = Transcript::of(game);
            for (cells, entry) in &transcript.notes {
                tag(&format!("Action {number}.{cells}"), entry)?;
            }
            let [white, black] = [Side::White, Side::Black]
                .map(|side| format!("{} : {}", column_name(self.player(side)), score.points(side)));
            writeln!(body, " Game {number}\n {white:<width$}  {black}", width = COLUMN + 2)?;
            write_rows(&mut body, recorded, &transcript.cells)?;
            body.push('\n');
        }
        write!(out, "\n {} point match\n\n{body}", self.length())
    }
}

fn write_rows(out: &mut String, recorded: &RecordedGame, cells: &[(Side, String)]) -> fmt::Result {
    if let Some(rows) = &recorded.broken {
        return out.write_str(rows);
    }
    let mut result = recorded.outcome.map(|Outcome { winner, points, .. }| {
        let plural = if points == 1 { "" } else { "s" };
        let ending = if recorded.score_after().winner().is_some() { " and the match" } else { "" };
        (winner, winner.map_or(" Draw".to_owned(), |_| format!(" Wins {points} point{plural}{ending}")))
    });
    let mut cells = cells.iter().peekable();
    let mut row = 0;
    while cells.peek().is_some() {
        row += 1;
        let mut next = |side| cells.next_if(|(owner, _)| *owner == side).map(|(_, text)| text.clone());
        let (left, mut right) = (next(Side::White).unwrap_or_default(), next(Side::Black));
        // GNU Backgammon misreads a drop unless the result stands in the next cell.
        if right.is_none() && cells.peek().is_none() {
            right = result.take_if(|(winner, _)| *winner == Some(Side::Black)).map(|(_, text)| text);
        }
        writeln!(out, "{}", format!("{row:>3}) {left:<COLUMN$}{}", right.unwrap_or_default()).trim_end())?;
    }
    let Some((winner, text)) = result else { return Ok(()) };
    let indent = if winner == Some(Side::Black) { COLUMN } else { 0 };
    writeln!(out, "     {:indent$}{text}", "")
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
            let (dice, cube) = (replay.dice(), replay.cube().value);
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
                (Action::Double, ..) => Some((entry.side, format!(" Doubles => {}", cube * 2))),
                (Action::Beaver, ..) => Some((entry.side, format!(" Beavers => {}", cube * 4))),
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
struct Steps(Play);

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
