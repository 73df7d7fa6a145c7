//! Playing one game's cells through the rules.

use super::{
    Problems, RecordedGame, Verbatim,
    cell::{Cell, Kind},
    header::{Note, Notes, Tag},
    illegal,
    numbering::Numbering,
    outline::Sheet,
    plays::{first_play_of, notation_of},
    printable, result,
    roll::{self, Spelling},
};
use crate::{
    base::{
        Error, ErrorKind, Reason, Result, refuse,
        text::{excerpt, quoted},
    },
    board::Position,
    game::{Action, Cube, DiceSource, Entry, Game, Phase, Score, opening},
    moves::{Ending, Notation, Outcome, Play},
    pieces::{Dice, Side},
    presets::Rules,
    rules::Opening,
};

/// A game with more illegal plays than this is of other rules.
const MOST_PARTS: usize = 10;

/// What a game is played under.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub rules: Rules,
    pub score: Score,
    pub numbering: Numbering,
    /// The result of the game before it.
    pub last: Option<Outcome>,
    /// The score that the game after it states.
    pub next_points: Option<[u32; 2]>,
}

/// Replays `sheet` as far as it can be followed.
pub(super) fn game(sheet: &Sheet, notes: &Notes, setting: Setting, problems: &mut Problems) -> RecordedGame {
    let moves =
        &sheet.cells[..sheet.cells.iter().rposition(|cell| !cell.is_result()).map_or(0, |last| last + 1)];
    let known_problems = problems.0.len();
    let mut attempt = |reads_on| {
        problems.0.truncate(known_problems);
        let game = Game::new(setting.rules, DiceSource::Supplied);
        let mut replay =
            Replay { game, earlier: Vec::new(), sheet, setting, problems, reads_on, is_resigning: false };
        let fault = replay.run(moves, notes).err();
        (replay.earlier, replay.game, fault)
    };
    let (mut parts, mut game, mut fault) = attempt(true);
    // If the later moves do not fit the board that an illegal play left, then that was a slip of the pen, and the board is wrong.
    if !parts.is_empty() && fault.as_ref().is_some_and(|(_, _, error)| error.kind() == ErrorKind::Illegal) {
        (parts, game, fault) = attempt(false);
    }
    let is_broken_off = fault.is_some() && game.outcome().is_none();
    if let Some((line, text, error)) = fault {
        let consequence =
            if is_broken_off { "the game is read up to here" } else { "the moves from here on are skipped" };
        report(problems, sheet, (line, text, error), consequence);
    }
    let verbatim = (is_broken_off || !parts.is_empty()).then(|| Verbatim {
        rows: sheet
            .rows
            .iter()
            .map(|row| printable(&row.trim_end().replace('\t', "        ")) + "\n")
            .collect(),
        notes: notes.later.iter().map(|&(note, cells, tag)| (note, cells, printable(tag.value))).collect(),
    });
    let outcome = result::settle(&mut game, sheet, moves.len(), is_broken_off, setting.next_points, problems);
    parts.push(game);
    RecordedGame { parts, outcome, line: sheet.line, is_broken_off, verbatim }
}

/// A line, the text at fault on it, and why.
type Fault<'a> = (usize, &'a str, Error);

fn report(problems: &mut Problems, sheet: &Sheet, (line, text, error): Fault, consequence: &str) {
    // A play's own refusal already names any character at fault.
    let text = if error.reason() == Reason::BadRecord { quoted(text) } else { excerpt(text) };
    problems.add(line, error.reason(), format_args!("game {}, {text}: {error}; {consequence}", sheet.number));
}

struct Replay<'a> {
    game: Game,
    /// The parts of the game before its board was last changed against the rules.
    earlier: Vec<Game>,
    sheet: &'a Sheet<'a>,
    setting: Setting,
    problems: &'a mut Problems,
    /// Whether an illegal play is made as it is written.
    reads_on: bool,
    /// Whether the cell before offered a resignation, which the next one may answer.
    is_resigning: bool,
}

impl<'a> Replay<'a> {
    fn run<'b>(&mut self, moves: &[Cell<'b>], notes: &Notes<'b>) -> std::result::Result<(), Fault<'b>> {
        let Setting { rules, score, last, numbering, .. } = self.setting;
        let led = opening::led_by_winner(&rules, last);
        self.game = Game::at_score(rules, led.as_ref(), score, None)
            .map_err(|error| (self.sheet.line, "Game", error))?;
        let first = [(Note::Setup, notes.setup), (Note::SetupCube, notes.cube)];
        let first = first.into_iter().filter_map(|(note, tag)| Some((note, 0, tag?)));
        let mut notes = first.chain(notes.later.iter().copied()).peekable();
        for index in 0..=moves.len() {
            while let Some((note, _, tag)) = notes.next_if(|&(_, cells, _)| cells == index) {
                self.follow(note, tag).map_err(|error| (tag.line, tag.value, error))?;
            }
            let mut rest = moves.get(index).copied();
            while let Some(whole) = rest {
                let cell;
                (cell, rest) = first_play_of(whole, &self.game.position(), numbering);
                let later = if rest.is_some() { &moves[index..] } else { &moves[index + 1..] };
                self.take(&cell, later).map_err(|error| (cell.line, cell.text, error))?;
            }
        }
        Ok(())
    }

    fn follow(&mut self, note: Note, tag: Tag) -> Result<()> {
        match note {
            Note::Action => {
                let entry: Entry = tag.value.parse()?;
                self.game.perform(entry.side, &entry.action).map(|_| ())
            }
            Note::SetupCube => self.game.set_up_cube(Cube::from_text(tag.value)?),
            Note::Setup if self.game.history().is_empty() => {
                self.set_up(&Position::parse(tag.value, &self.setting.rules)?)
            }
            Note::Setup => {
                let change = Error::new(Reason::BadPosition, "the board was set up anew in mid-game");
                self.go_on_from(
                    &Position::parse(tag.value, &self.setting.rules)?,
                    (tag.line, tag.value, change),
                )
            }
        }
    }

    /// Begins a new part of the game, from a `board` that no legal play led to.
    fn go_on_from(&mut self, board: &Position, fault: Fault) -> Result<()> {
        if self.earlier.len() == MOST_PARTS {
            return Err(fault.2);
        }
        let mut next = Game::at_score(self.setting.rules, Some(board), self.setting.score, None)?;
        next.set_up_cube(self.game.cube())?;
        self.earlier.push(std::mem::replace(&mut self.game, next));
        report(self.problems, self.sheet, fault, "the game goes on from the board that this left");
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
            Kind::Beaver => Action::Beaver,
            Kind::Double if matches!(last_action, Some(Action::Double | Action::Beaver)) => Action::Beaver,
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
        let Some(roll) = roll::read(cell.text) else { refuse!(BadRecord, "expected a roll such as 31") };
        let (dice, play) = (Dice::new(roll.faces[0], roll.faces[1])?, roll.play);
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
            // The sides take turns, so the first cell that shows its column tells who led. With none, White did.
            let is_one_play =
                |cell: &&Cell| roll::read(cell.text).is_none_or(|it| it.spelling != Spelling::LikeMove);
            let mut cells =
                [cell].into_iter().chain(later.iter().take_while(|_| is_one_play(&cell))).enumerate();
            let leader = cells.find_map(|(index, cell)| {
                cell.column.map(|side| if index % 2 == 0 { side } else { side.opponent() })
            });
            self.open(leader.unwrap_or(Side::White), dice, cell.line)?;
        }
        self.check_column(cell)?;
        if self.game.dice() != Some(dice) && self.game.dice() != Some(Dice::new(dice.second(), dice.first())?)
        {
            self.game.roll_with(dice)?;
        }
        if play.is_empty()
            && let [only] = self.game.legal_plays()?[..]
            && (!later.is_empty() || self.wins_as_stated(&only.result()))
        {
            // Some sites leave out a play that is forced.
            return self.game.play(&only);
        }
        if later.is_empty() && (is_unplayed || play.is_empty() && !self.game.can_end_turn()) {
            return Ok(());
        }
        if is_unplayed {
            refuse!(BadPlay, "the play is not recorded");
        }
        let before = self.game.position();
        if let Some(board) = illegal::stated_board(&before, play) {
            let error = Error::new(Reason::BadPlay, "the file marks this play as illegal");
            return self
                .go_on_from(&board, (cell.line, cell.text.split(" (").next().unwrap_or(cell.text), error));
        }
        let notation = notation_of(play, &before, self.setting.numbering)?;
        if let Err(error) = self.play(&notation) {
            // Two illegal plays in a row mean that the first was written wrongly.
            let follows_another = !self.earlier.is_empty() && self.game.history().len() == 1;
            let stands = self.reads_on
                && !follows_another
                && error.kind() == ErrorKind::Illegal
                && error.reason() != Reason::Ambiguous;
            let fits_result = |board: &Position| board.winner().is_none() || self.wins_as_stated(board);
            return match illegal::board_after(&before, &notation).filter(|it| stands && fits_result(it)) {
                Some(board) => self.go_on_from(&board, (cell.line, cell.text, error)),
                None => Err(error),
            };
        }
        let enemy = |position: Position| position.men(before.to_move().opponent());
        if play.contains('*')
            && before.contact().has_bar()
            && enemy(before) == enemy(self.game.position())
            && notation.to_string().contains('*')
        {
            let message = format_args!(
                "game {}, {}: a star marks a hit, but nobody is hit; the moves are followed",
                self.sheet.number,
                excerpt(cell.text)
            );
            self.problems.add(cell.line, Reason::BadRecord, message);
        }
        Ok(())
    }

    /// Whether a play's `result` ends the game for its maker, and the file tells of no other ending.
    fn wins_as_stated(&self, result: &Position) -> bool {
        let side = self.game.position().to_move();
        let denies = |cell: &Cell| {
            cell.is_result() && (cell.kind != Kind::Wins || cell.column == Some(side.opponent()))
        };
        result.winner() == Some(side) && self.sheet.has(Kind::Wins) && !self.sheet.cells.iter().any(denies)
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
