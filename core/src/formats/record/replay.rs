//! Playing one game's cells through the rules.

use super::{
    Problems, RecordedGame,
    cell::{Cell, Kind},
    header::{Notes, Tag},
    outline::Sheet,
    printable, result,
};
use crate::{
    base::{Error, Reason, Result, refuse, text::quoted},
    board::Position,
    game::{Action, DiceSource, Entry, Game, Phase, Score, opening},
    moves::{Ending, Notation, Outcome, Play},
    pieces::{Dice, Side},
    presets::Rules,
    rules::Opening,
};

/// What programs write for a roll that could not be played.
const PASSES: [&str; 5] = ["cannot move", "can't move", "cant move", "no move", "no play"];

/// Replays `sheet` as far as the rules allow.
///
/// `last` is the result of the game before it, and `next_points` the score that the game after it states.
pub(super) fn game(
    sheet: &Sheet,
    notes: Option<&Notes>,
    rules: Rules,
    score: Score,
    last: Option<Outcome>,
    next_points: Option<[u32; 2]>,
    problems: &mut Problems,
) -> RecordedGame {
    let moves =
        &sheet.cells[..sheet.cells.iter().rposition(|cell| !cell.is_result()).map_or(0, |last| last + 1)];
    let mut replay =
        Replay { game: Game::new(rules, DiceSource::Supplied), sheet, problems, is_resigning: false };
    let fault = replay.run(moves, notes.unwrap_or(&Notes::default()), score, last).err();
    let mut game = replay.game;
    let mut broken = None;
    if let Some((line, text, error)) = fault {
        let consequence = if game.outcome().is_some() {
            "the moves from here on are skipped"
        } else {
            let row = |row: &&str| printable(&row.trim_end().replace('\t', "        ")) + "\n";
            broken = Some(sheet.rows.iter().map(row).collect());
            "the game is read up to here"
        };
        let message = format_args!("game {}, {}: {error}; {consequence}", sheet.number, quoted(text));
        problems.add(line, error.reason(), message);
    }
    let outcome = result::settle(&mut game, sheet, moves.len(), broken.is_some(), next_points, problems);
    RecordedGame { game, outcome, line: sheet.line, broken }
}

/// A line, the text at fault on it, and why.
type Fault<'a> = (usize, &'a str, Error);

struct Replay<'a> {
    game: Game,
    sheet: &'a Sheet<'a>,
    problems: &'a mut Problems,
    /// Whether the cell before offered a resignation, which the next one may answer.
    is_resigning: bool,
}

impl<'a> Replay<'a> {
    fn run(
        &mut self,
        moves: &[Cell<'a>],
        notes: &Notes<'a>,
        score: Score,
        last: Option<Outcome>,
    ) -> std::result::Result<(), Fault<'a>> {
        let in_tag = |tag: Tag<'a>| move |error| (tag.line, tag.value, error);
        let rules = self.game.rules();
        let led = opening::led_by_winner(&rules, last);
        self.game = Game::at_score(rules, led.as_ref(), score, None)
            .map_err(|error| (self.sheet.line, "Game", error))?;
        if let Some(tag) = notes.setup {
            Position::parse(tag.value, &rules).and_then(|setup| self.set_up(&setup)).map_err(in_tag(tag))?;
        }
        let mut actions = notes.actions.iter().peekable();
        for index in 0..=moves.len() {
            while let Some(&(_, tag)) = actions.next_if(|&&(cells, _)| cells == index) {
                let entry = tag.value.parse::<Entry>();
                entry.and_then(|entry| self.game.perform(entry.side, &entry.action)).map_err(in_tag(tag))?;
            }
            if let Some(cell) = moves.get(index) {
                self.take(cell, &moves[index + 1..]).map_err(|error| (cell.line, cell.text, error))?;
            }
        }
        Ok(())
    }

    fn set_up(&mut self, position: &Position) -> Result<()> {
        self.game = Game::at_score(self.game.rules(), Some(position), self.game.score(), None)?;
        Ok(())
    }

    fn take(&mut self, cell: &Cell, later: &[Cell]) -> Result<()> {
        let was_resigning = std::mem::replace(&mut self.is_resigning, cell.kind == Kind::Resign);
        let last_action = self.game.history().last().map(|entry| entry.action);
        let action = match cell.kind {
            Kind::Roll => return self.roll_and_play(cell, later),
            // Play went on, so the resignation was declined; the format does not say what it was for.
            Kind::Resign => return Ok(()),
            Kind::Take | Kind::Drop if was_resigning => return Ok(()),
            // Some programs have the doubler take a beaver, which he cannot refuse.
            Kind::Take if last_action == Some(Action::Beaver) => return Ok(()),
            Kind::Take => Action::Take,
            Kind::Drop => Action::Drop,
            Kind::Beaver if last_action == Some(Action::Beaver) => {
                refuse!(NoBeavers, "raccoons are not played")
            }
            Kind::Beaver => Action::Beaver,
            Kind::Double if self.game.phase() == Phase::DoubleOffered => Action::Beaver,
            Kind::Double => Action::Double,
            Kind::Unknown => {
                refuse!(BadRecord, "expected a roll such as \"31: 8/5 6/5\", a double or a result")
            }
            _ => refuse!(BadRecord, "moves follow this result"),
        };
        self.check_column(cell)?;
        self.game.perform(self.game.to_act().unwrap_or(Side::White), &action)?;
        let due = self.game.cube().value * if action == Action::Double { 2 } else { 1 };
        if let Some(stated) = cell.number().filter(|&stated| stated != due && action != Action::Drop) {
            let message = format_args!("game {}: the cube goes to {due}, not {stated}", self.sheet.number);
            self.problems.add(cell.line, Reason::BadRecord, message);
        }
        Ok(())
    }

    fn check_column(&self, cell: &Cell) -> Result<()> {
        match self.game.to_act() {
            None => refuse!(GameOver, "the game is already over"),
            Some(side) if cell.column == Some(side.opponent()) => {
                refuse!(WrongSide, "it is the other player's turn, so a move is missing or repeated")
            }
            Some(_) => Ok(()),
        }
    }

    fn roll_and_play(&mut self, cell: &Cell, later: &[Cell]) -> Result<()> {
        let (dice, play) = cell.text.split_once(':').unwrap_or_default();
        let digits = dice.as_bytes();
        let (dice, play) = (Dice::new(digits[0] - b'0', digits[digits.len() - 1] - b'0')?, play.trim_start());
        let is_unplayed = !play.is_empty() && play.bytes().all(|byte| byte == b'?');
        // We write a made-up roll in a game given up before its first, which other programs pass on without its `????`.
        let was_given_up = |outcome: Outcome| {
            matches!(
                outcome.ending,
                Ending::Resigned | Ending::Forfeited | Ending::Abandoned | Ending::TimedOut
            )
        };
        if (is_unplayed || play.is_empty()) && self.game.outcome().is_some_and(was_given_up) {
            return Ok(());
        }
        if self.game.phase() == Phase::Opening {
            // Where the layout is lost, a first move alone in its row is still the right column's.
            let is_alone = later.first().is_some_and(|next| next.line > cell.line);
            self.open(
                cell.column.unwrap_or(if is_alone { Side::Black } else { Side::White }),
                dice,
                cell.line,
            )?;
        }
        self.check_column(cell)?;
        if self.game.dice() != Some(dice) && self.game.dice() != Some(Dice::new(dice.second(), dice.first())?)
        {
            self.game.roll_with(dice)?;
        }
        if later.is_empty() && (is_unplayed || play.is_empty() && !self.game.can_end_turn()) {
            return Ok(());
        }
        let notation = match play {
            "" => Notation::default(),
            _ if is_unplayed => refuse!(BadPlay, "the play is not recorded"),
            _ if play.starts_with(|letter: char| letter.is_ascii_digit()) => moves_of(play)?,
            _ => in_words(play)?,
        };
        self.play(&notation)
    }

    fn open(&mut self, leader: Side, dice: Dice, line: usize) -> Result<()> {
        let rules = self.game.rules();
        if rules.opening() == Opening::Play && !dice.is_double() {
            let [white, black] =
                if leader == Side::White { [dice.high(), dice.low()] } else { [dice.low(), dice.high()] };
            return self.game.throw_opening_with(Dice::new(white, black)?);
        }
        if rules.opening() == Opening::Play {
            let message = format_args!(
                "game {}: an opening roll cannot be a double; it is played all the same",
                self.sheet.number
            );
            self.problems.add(line, Reason::BadDie, message);
        }
        // The file does not hold the opening throw, so the game is set up with its leader to move.
        self.set_up(&rules.start().with_to_move(leader))
    }

    /// In a match file, a man who could have hit on the way did not, unless the play names that point.
    fn play(&mut self, notation: &Notation) -> Result<()> {
        let refusal = match self.game.play_notation(notation) {
            Err(error) if error.reason() == Reason::Ambiguous => error,
            done => return done.map(|_| ()),
        };
        let captures = |play: &Play| play.steps().iter().filter(|step| step.hits() || step.pins()).count();
        match self.game.turn().map(|turn| turn.readings(notation)).transpose()? {
            Some((one, Some(other))) if captures(&one) != captures(&other) => {
                self.game.play(&std::cmp::min_by_key(one, other, captures))
            }
            _ => Err(refusal),
        }
    }
}

/// Moves, less any verdict such as `?!` after them.
fn moves_of(play: &str) -> Result<Notation> {
    play.trim_end_matches(['?', '!']).parse()
}

fn in_words(play: &str) -> Result<Notation> {
    let words = play
        .trim_matches(['(', ')', '.'])
        .split_whitespace()
        .take(3)
        .collect::<Vec<_>>()
        .join(" ")
        .to_ascii_lowercase();
    if words.starts_with("illegal play") {
        refuse!(BadPlay, "the file marks this play as illegal");
    }
    if PASSES.contains(&words.as_str()) { Ok(Notation::default()) } else { moves_of(play) }
}
