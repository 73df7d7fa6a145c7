//! From a file's bytes to its record, with the score carried from each game to the next.

use std::str::FromStr;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{
    DEFAULT_NAMES, MAX_RECORD_BYTES, Problems, Record, RecordedGame,
    cell::Kind,
    header::{self, Notes},
    outline::{Outline, Sheet},
    printable,
    replay::{self, Setting},
    sgf, xg,
};
use crate::{
    base::{Error, Reason, Result, letters, refuse, text},
    game::Score,
    pieces::Side,
    presets::{Rotation, Rules},
};

/// The length that Backgammon Galaxy gives a game for money.
const GALAXY_MONEY: u32 = 16;

/// What a match file may leave unsaid. `None`, or the name of an encoding in a `Some`, can stand for the whole.
///
/// ```
/// use nard::{ReadOptions, Record};
///
/// let fevga = "fevga".parse()?;
/// let record = Record::read(b"6:5 24-13  5:3 24-16", ReadOptions { rules: Some(&fevga), ..Default::default() })?;
/// assert_eq!(record.games()[0].game().position().to_string(), "24:14,13:1/24:14,16:1/w");
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions<'a> {
    /// The encoding of a file with no byte-order mark, such as `windows-1251`. By default it is UTF-8.
    pub encoding: Option<&'a str>,
    /// The rules of a file that names no game that we know. By default they are guessed from the moves.
    pub rules: Option<&'a Rotation>,
    /// Whether a lone game headed `16 point match`, as Backgammon Galaxy heads one for money, is read as for money.
    pub money: bool,
}

impl<'a> From<Option<&'a str>> for ReadOptions<'a> {
    fn from(encoding: Option<&'a str>) -> Self {
        Self { encoding, ..Self::default() }
    }
}

impl Record {
    /// Reads a match file of any kind, which its content tells: `.mat` or `.txt`, a typed game, `.sgf`, `.xg` or `.xgp`.
    ///
    /// Faults in the games become [`problems`](Self::problems). Only what is no match file, or is damaged, is refused.
    pub fn read<'a>(bytes: &[u8], options: impl Into<ReadOptions<'a>>) -> Result<Self> {
        read(bytes, &options.into())
    }
}

fn read(bytes: &[u8], options: &ReadOptions) -> Result<Record> {
    if bytes.len() > MAX_RECORD_BYTES {
        refuse!(TooLong, "the match file is over the limit of {} MiB", MAX_RECORD_BYTES >> 20);
    }
    let given = options.encoding.map(encoding_named).transpose()?;
    if bytes.starts_with(xg::SIGNATURE) {
        return xg::read(bytes, given.unwrap_or(WINDOWS_1252))?.into_record(options);
    }
    if bytes.starts_with(br#"{"format":"BGF""#) {
        refuse!(
            BadRecord,
            "this is a .bgf file, which only BGBlitz reads: open it there, and export the match as .mat"
        );
    }
    let declared = sgf::encoding_label(bytes).and_then(Encoding::for_label_no_replacement);
    let (text, encoding, is_damaged) = given.or(declared).unwrap_or(UTF_8).decode(bytes);
    if sgf::is_sgf(&text) {
        let mut draft = sgf::read(&text)?;
        if is_damaged && draft.players.iter().any(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
            draft.problems.undecoded(1, "a player's name", encoding);
        }
        return draft.into_record(options);
    }
    let plain = letters::plain(&text);
    let mut outline = Outline::of(&text, &plain)?;
    if is_damaged {
        outline.report_undecoded(&text, encoding);
    }
    outline.check_has_games(&text)?;
    outline.into_record(options)
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text.as_bytes(), Some("utf-8"))
    }
}

fn encoding_named(label: &str) -> Result<&'static Encoding> {
    // Python writes `latin-1` and `utf_8`, which the web's labels do not.
    let spellings = [label.replace('_', "-"), label.replace(['-', '_'], "")];
    let known = spellings.iter().find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    let examples = ["utf-8", "utf-16le", "latin1", "windows-1251", "koi8-r", "the web's other labels"];
    known.ok_or_else(|| text::unknown(Reason::BadArgument, "encoding", label, &examples))
}

/// The game before the one whose score is wanted.
#[derive(Clone, Copy)]
struct Before {
    /// As it began.
    score: Score,
    /// Whether it has a result, and no game is missing after it.
    tells_score: bool,
}

impl Outline<'_> {
    fn check_has_games(&self, text: &str) -> Result<()> {
        let has_games = self.sheets.iter().any(|sheet| sheet.players.is_some() || !sheet.cells.is_empty());
        if !has_games && self.header.length.is_none() {
            refuse!(
                BadRecord,
                "{}; expected an .xg or .sgf file, a match exported as text (.mat or .txt) with lines such as \
                 \"7 point match\" and \"Game 1\", or a list of rolls and moves such as \"6:5 24-13\"{}",
                describe(text),
                self.problems.0.first().map(|first| format!(" ({first})")).unwrap_or_default()
            );
        }
        Ok(())
    }

    pub fn into_record(mut self, options: &ReadOptions) -> Result<Record> {
        self.header.check()?;
        if self.header.length.is_none() && !self.is_typed() {
            let message =
                "no line such as \"7 point match\" comes before the games; they are read as money play";
            self.problems.add(self.sheets[0].line, Reason::BadRecord, message);
        }
        self.doubt_length(options.money);
        let rotation = self.rotation(options.rules)?;
        self.choose_numbering(&rotation);
        let mut record = self.replay(rotation, usize::MAX);
        // Most programs do not say whether a money session had beavers, raccoons or the Jacoby rule. The games then do.
        let is_unsaid = |tag| self.header.tag("Rules").or(self.header.tag(tag)).is_none();
        for (tag, beavers, raccoons, jacoby) in
            [("Beaver", true, false, false), ("Raccoon", true, true, false), ("Jacoby", false, false, true)]
        {
            let so_far = record.rules();
            let has_faults = record.problems.len() > self.problems.0.len();
            let is_one_game = record.rotation.games().len() == 1;
            let is_possible = is_unsaid(tag) && (!beavers || so_far.beavers || is_unsaid("Beaver"));
            if record.score.is_money() && is_one_game && so_far.cube && is_possible && has_faults {
                let rules = Rules {
                    beavers: beavers || so_far.beavers,
                    raccoons: raccoons || so_far.raccoons,
                    jacoby: jacoby || so_far.jacoby,
                    ..so_far
                };
                let other = self.replay(rules.into(), usize::MAX);
                let faults = |it: &Record| {
                    (it.games.iter().filter(|game| game.is_broken_off).count(), it.problems.len())
                };
                if faults(&other) < faults(&record) {
                    record = other;
                }
            }
        }
        Ok(record)
    }

    /// Backgammon Galaxy exports a game for money as the only game of a match to 16.
    fn doubt_length(&mut self, is_money: bool) {
        let ([only], Some(GALAXY_MONEY)) = (&self.sheets[..], self.header.length) else { return };
        if only.points() != Some([0, 0]) || self.header.tag("NardRecord").is_some() {
            return;
        }
        if is_money {
            self.header.length = Some(0);
        } else {
            let message = "one game headed \"16 point match\" was probably played for money, as on Backgammon Galaxy; \
                           it is read as a match, unless you give the money argument";
            self.problems.add(only.line, Reason::BadRecord, message);
        }
    }

    /// The record of the first games, up to `most` of them.
    pub fn replay(&self, rotation: Rotation, most: usize) -> Record {
        let mut problems = self.problems.clone();
        let mut score = Score { length: self.header.length.unwrap_or(0), ..Score::default() };
        let (mut games, mut drift) = (Vec::<RecordedGame>::new(), [0; 2]);
        let is_typed = self.is_typed();
        let names = self
            .sheets
            .iter()
            .find_map(|sheet| sheet.players)
            .map(|(_, players)| players.map(|(name, _)| name));
        for (index, sheet) in self.sheets.iter().enumerate().take(most) {
            let is_empty = sheet.players.is_none() && sheet.cells.is_empty();
            if is_empty && index + 1 == self.sheets.len() {
                break;
            }
            if let (Some((line, [(left, _), (right, _)])), Some(first)) = (sheet.players, names)
                && [left, right].map(header::without_rating) != first.map(header::without_rating)
            {
                let message = "these are not the first game's players in its order; each column is read as it was there";
                problems.add(line, Reason::BadRecord, message);
            }
            if sheet.players.is_none() && !is_typed {
                let message = "no line such as \"Ani : 0   Boris : 0\" gives the players and the score";
                problems.add(sheet.line, Reason::BadRecord, format_args!("game {}: {message}", sheet.number));
            }
            let before = games.last().map(|last| Before {
                score: last.game().score(),
                tells_score: last.outcome.is_some()
                    && sheet.number <= self.sheets[index - 1].number.saturating_add(1),
            });
            score = self.score_at(sheet, before, score, &mut drift, &mut problems);
            // A score that has drifted from the games still shows what each one gained.
            let next_points = self.sheets.get(index + 1).and_then(Sheet::points).and_then(|points| {
                let [white, black] =
                    [0, 1].map(|side| u32::try_from(i64::from(points[side]) - drift[side]).ok());
                Some([white?, black?])
            });
            let (rules, last) = (rotation.rules(index), games.last().and_then(RecordedGame::outcome));
            let setting = Setting { rules, score, numbering: self.numbering, last, next_points };
            let notes = self.header.notes.get(&sheet.number);
            let game = replay::game(sheet, notes.unwrap_or(&Notes::default()), setting, &mut problems);
            if let Some(Err(error)) = game.outcome.map(|it| score.checked_after(it.winner, it.points)) {
                problems.add(sheet.line, error.reason(), format_args!("game {}: {error}", sheet.number));
            }
            score = game.score_after();
            games.push(game);
        }
        if let Some(message) = self.cut_off(games.last().is_some_and(|game| game.outcome.is_some())) {
            problems.add(self.last_line, Reason::BadRecord, message);
        }
        problems.0.sort_by_key(|problem| problem.line);
        let players = [Side::White, Side::Black].map(|side| self.player(side, names));
        Record { rotation, players, tags: self.header.other_tags(), games, score, problems: problems.0 }
    }

    /// The score at which a game is played: the `expected` one of the games before, or where they cannot tell, its own.
    ///
    /// `drift` is how far the file's scores are from the games'. Each change of it is reported once.
    fn score_at(
        &self,
        sheet: &Sheet,
        before: Option<Before>,
        expected: Score,
        drift: &mut [i64; 2],
        problems: &mut Problems,
    ) -> Score {
        let is_told = before.is_some_and(|before| before.tells_score) && expected.winner().is_none();
        let before = before.map(|before| before.score);
        let mut score = sheet.points().map_or(expected, |[white, black]| Score { white, black, ..expected });
        let line = sheet.players.map_or(sheet.line, |(line, _)| line);
        let mut report = |reason, message: &str| {
            problems.add(line, reason, format_args!("game {}: {message}", sheet.number))
        };
        let gap = [Side::White, Side::Black]
            .map(|side| i64::from(score.points(side)) - i64::from(expected.points(side)));
        let known_gap = std::mem::replace(drift, if is_told { gap } else { [0; 2] });
        let stated = score;
        let differs = |verdict| {
            let (white, black) = (expected.white, expected.black);
            format!(
                "the games before give {white}-{black}, but it states {}-{}; {verdict}",
                stated.white, stated.black
            )
        };
        if score.winner().is_some() {
            // The game is still worth keeping, so it is played at the last score that allows one.
            let last = if expected.winner().is_none() { expected } else { before.unwrap_or(expected) };
            let (length, white, black) = (score.length, score.white, score.black);
            let message = format!(
                "a match to {length} is over at {white}-{black}; the game is read at {}-{}",
                last.white, last.black
            );
            report(Reason::MatchOver, &message);
            score = last;
        } else if score != expected && is_told {
            if gap != known_gap {
                report(Reason::BadRecord, &differs("the games are believed"));
            }
            score = expected;
        } else if score != expected {
            if before.is_some() {
                report(Reason::BadRecord, &differs("that is believed"));
            }
            let is_at_match_point = |score: Score| score.white.max(score.black) + 1 == score.length;
            score.crawford = !score.is_money()
                && is_at_match_point(score)
                && before.map_or(score.white != score.black && !sheet.has(Kind::Double), |before| {
                    !is_at_match_point(before)
                });
        }
        if let Some(crawford) = self.header.notes.get(&sheet.number).and_then(|notes| notes.crawford) {
            score.crawford = crawford && Score { crawford, ..score }.check().is_ok();
        }
        score.crawford &= !self.header.waives_crawford;
        if score.crawford && sheet.has(Kind::Double) {
            report(Reason::Crawford, "nobody may double in the Crawford game; it is read as an ordinary one");
            score.crawford = false;
        }
        score
    }

    /// A program ends each game with a blank line, so an unfinished game has one and a cut-off file has none.
    fn cut_off(&self, has_result: bool) -> Option<&'static str> {
        let last_cell = self.sheets.last().and_then(|sheet| sheet.cells.last());
        let has_ended =
            has_result && last_cell.is_some_and(|cell| cell.is_whole_result() || self.line_ends > 0);
        // Programs number their rows as `3)`. A person who types a game stops anywhere.
        let is_numbered = |row: &&str| row.split_whitespace().next().is_some_and(|word| word.ends_with(')'));
        let is_typed = self.is_typed()
            || last_cell.is_some() && !self.sheets.iter().flat_map(|it| &it.rows).any(is_numbered);
        match self.line_ends {
            _ if is_typed => None,
            0 if self.is_last_line_stray || !has_ended => {
                Some("the file is cut off in the middle of this line")
            }
            1 if !has_ended && last_cell.is_none_or(|cell| cell.column == Some(Side::Black)) => {
                Some("the file ends with no result: it is cut off, or play stopped here")
            }
            _ => None,
        }
    }

    /// The columns say who is who. A tag has the name in full, where the column had no room or no way to spell it.
    fn player(&self, side: Side, names: Option<[&str; 2]>) -> String {
        let tag = self.header.tag(["Player 1", "Player 2"][side.index()]).map(|tag| tag.value.trim());
        let speaker = self.speakers.map(|names| names[side.index()]);
        let name = match (names.map(|names| names[side.index()]), tag) {
            (Some(name), Some(tag)) if header::column_name(tag) == name => tag,
            (name, tag) => name.map(header::without_rating).or(tag).or(speaker).unwrap_or_default(),
        };
        printable(if name.is_empty() { DEFAULT_NAMES[side.index()] } else { name })
    }
}

/// What a file with no games looks like, for its refusal.
fn describe(text: &str) -> &'static str {
    let start = text.trim_start();
    match () {
        () if start.is_empty() => "the file is empty",
        () if start.starts_with('{') => "this is JSON, perhaps a save",
        () if start.contains('\0') => {
            "this is a binary file, or UTF-16 with no byte-order mark that needs the encoding argument"
        }
        () => "the file holds no games",
    }
}
