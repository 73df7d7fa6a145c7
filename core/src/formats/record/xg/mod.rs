//! eXtreme Gammon's `.xg` files of a match, and `.xgp` files of one position.

mod container;
mod entry;

use encoding_rs::Encoding;

use self::entry::{Entry, Kind};
use super::{
    draft::{Draft, DraftGame},
    header, illegal,
    write::{Steps, UNPLAYED},
};
use crate::{
    base::{Error, Reason, Result, refuse},
    board::Position,
    game::Cube,
    pieces::{Men, Side},
    presets::Rules,
};

pub(super) const SIGNATURE: &[u8] = b"RGMH";
const MONEY: i32 = 99999;
const VARIATIONS: [&str; 4] = ["Backgammon", "NackGammon", "HyperGammon (3)", "LongGammon"];
/// The first versions that have names in UTF-16, and automatic doubles.
const WIDE_NAMES: i32 = 24;
const AUTOMATIC_DOUBLES: i32 = 26;
/// Points from here on only mark that a match was given up.
const MARKER: u32 = 1000;

/// `encoding` is that of the names in old files.
pub(super) fn read(file: &[u8], encoding: &'static Encoding) -> Result<Draft> {
    let plain = container::records(file)?;
    let (records, rest) = plain.as_chunks::<{ entry::SIZE }>();
    let entries: Vec<_> = (1..).zip(records).map(|(number, bytes)| Entry { number, bytes }).collect();
    let Some(&first) =
        entries.first().filter(|it| it.kind() == Kind::Match && it.bytes[556..560] == *b"DMLI")
    else {
        refuse!(BadRecord, "this is the save of some other Windows game, and no .xg file");
    };
    if !rest.is_empty() {
        refuse!(BadRecord, "the .xg file is cut off within record {}", entries.len() + 1);
    }
    let mut draft = Draft::default();
    let rules = read_header(first, encoding, &mut draft)?;
    let count = |kind| entries.iter().filter(|entry| entry.kind() == kind).count();
    let is_position = count(Kind::Game) == 1 && count(Kind::EndOfGame) == 0 && count(Kind::Play) <= 1;
    let length = draft.length;
    for entries in entries.chunk_by(|_, next| next.kind() != Kind::Game).skip(1) {
        let header = entries[0];
        let points = header.points().ok_or_else(|| damaged(header, "score"))?;
        let doubles = if version(first) >= AUTOMATIC_DOUBLES { header.number_at(64).clamp(0, 15) } else { 0 };
        let game = draft.begin_game(header.number, points, header.flag_at(20))?;
        let mut follower = Follower { game, rules, stake: 1 << doubles, position: None };
        match is_position {
            true => follower.pose(entries)?,
            false => follower.follow(entries, points, length)?,
        }
    }
    Ok(draft)
}

fn version(header: Entry) -> i32 {
    header.number_at(552)
}

fn damaged(entry: Entry, field: &str) -> Error {
    let message = format!("the .xg file is damaged: record {} holds an impossible {field}", entry.number);
    Error::new(Reason::BadRecord, message)
}

fn read_header(header: Entry, encoding: &'static Encoding, draft: &mut Draft) -> Result<Rules> {
    draft.length = match header.number_at(92) {
        MONEY => 0,
        length => length.try_into().map_err(|_| damaged(header, "length of the match"))?,
    };
    let text = |at| if version(header) >= WIDE_NAMES { header.wide_text_at(at) } else { String::new() };
    draft.players = [(880, 9), (1138, 50)].map(|(wide, short)| {
        Some(text(wide))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| header.short_name_at(short, encoding))
    });
    [("Site", 1396), ("Event", 622), ("Round", 1654)]
        .into_iter()
        .for_each(|(tag, at)| draft.tag(tag, &text(at)));
    draft.date(header.date());
    if draft.length == 0 {
        draft.switch("Jacoby", header.flag_at(101));
        draft.switch("Beaver", header.flag_at(102));
    } else {
        draft.switch("Crawford", header.flag_at(100));
    }
    if let doublings @ 1..=15 = header.number_at(612) {
        draft.tag("CubeLimit", &(1 << doublings).to_string());
    }
    let variation = usize::try_from(header.number_at(96)).ok().and_then(|code| VARIATIONS.get(code));
    let variation = variation.ok_or_else(|| damaged(header, "kind of game"))?;
    draft.tag("Variation", variation);
    Ok(header::variation(variation)?.rules(0))
}

/// Goes through one game.
struct Follower<'a> {
    game: &'a mut DraftGame,
    rules: Rules,
    /// What automatic doubles multiply the stored cube by.
    stake: u32,
    /// As the last play left it.
    position: Option<Position>,
}

impl Follower<'_> {
    /// In the file of a position the question is its roll, or else its cube. Nothing is played.
    fn pose(&mut self, entries: &[Entry]) -> Result<()> {
        let asks = |kind| {
            let mut of_kind = entries.iter().copied().filter(|it| it.kind() == kind && it.mover().is_some());
            of_kind.find(|entry| kind == Kind::Cube || entry.dice().is_some())
        };
        let Some(entry) = asks(Kind::Play).or(asks(Kind::Cube)) else { return Ok(()) };
        let position = self.position_of(entry, entry.men())?;
        self.set_up(entry, &position)?;
        if let Some(dice) = entry.dice().filter(|_| entry.kind() == Kind::Play) {
            self.game.roll(position.to_move(), dice, UNPLAYED);
        }
        Ok(())
    }

    fn follow(&mut self, entries: &[Entry], points: [u32; 2], length: u32) -> Result<()> {
        let last_play = entries.iter().rfind(|entry| entry.kind() == Kind::Play).map(|entry| entry.number);
        for &entry in entries {
            self.game.line = entry.number;
            match entry.kind() {
                // A record of the cube comes before every roll, and most are no action.
                Kind::Cube if entry.number_at(16) == 1 => self.double(entry)?,
                Kind::Play => self.play(entry, Some(entry.number) == last_play)?,
                Kind::EndOfGame => self.end(entry, points, length),
                _ => {}
            }
        }
        Ok(())
    }

    fn double(&mut self, entry: Entry) -> Result<()> {
        let doubler = self.begin_turn(entry)?.to_move();
        self.game.double(doubler);
        // The answers to the double, to a beaver and to a raccoon, of which 2 doubles again.
        for (at, side) in [(20, doubler.opponent()), (24, doubler), (28, doubler.opponent())] {
            match entry.number_at(at) {
                2 => {
                    self.game.double(side);
                    continue;
                }
                0 if at == 20 => self.game.answer(side, false),
                ..0 if at == 20 => {}
                _ => self.game.answer(side, true),
            }
            break;
        }
        Ok(())
    }

    fn play(&mut self, entry: Entry, is_last: bool) -> Result<()> {
        let Some(dice) = entry.dice() else {
            return if is_last { Ok(()) } else { Err(damaged(entry, "roll")) };
        };
        let before = self.begin_turn(entry)?;
        let side = before.to_move();
        let after = self.position_of(entry, entry.men_after()).map(|it| it.with_to_move(side.opponent()));
        // The board says what was played. The listed moves may merge dice, and leave out a step backwards.
        let by_board = before.legal_plays(dice).into_iter().find(|play| Ok(play.result()) == after);
        let by_moves = || before.read_play(dice, &entry.moves()).ok().filter(|_| !entry.is_marked_illegal());
        let (words, after) = match by_board.or_else(by_moves) {
            Some(play) => (Steps(play).to_string(), play.result()),
            None if is_last && !entry.is_marked_illegal() => (UNPLAYED.to_owned(), before),
            None => after.map(|after| (illegal::words_for(&after), after))?,
        };
        self.game.roll(side, dice, &words);
        self.position = Some(after);
        Ok(())
    }

    fn end(&mut self, entry: Entry, before: [u32; 2], length: u32) {
        let Some(winner) = entry.side_at(24) else { return };
        let gain = entry.points().and_then(|after| after[winner.index()].checked_sub(before[winner.index()]));
        match gain.filter(|&gain| gain > 0).or(entry.number_at(28).try_into().ok()) {
            Some(MARKER..) if length > 0 => self.game.end(winner, length),
            Some(points @ 1..) => self.game.end(winner, points),
            _ => {}
        }
    }

    /// The position of a record, which is set up unless the game has led to it.
    fn begin_turn(&mut self, entry: Entry) -> Result<Position> {
        let position = self.position_of(entry, entry.men())?;
        let is_start = self.stake == 1 && position == self.rules.start().with_to_move(position.to_move());
        if self.position.map_or(!is_start, |last| last != position) {
            self.set_up(entry, &position)?;
        }
        Ok(*self.position.insert(position))
    }

    fn set_up(&mut self, entry: Entry, position: &Position) -> Result<()> {
        let cube = entry.cube().ok_or_else(|| damaged(entry, "cube"))?;
        self.game.cube = Cube { value: cube.value.saturating_mul(self.stake), ..cube };
        self.game.set_up([Side::White, Side::Black].map(|side| position.men(side)), position.to_move());
        Ok(())
    }

    fn position_of(&self, entry: Entry, men: Option<[Men; 2]>) -> Result<Position> {
        let parts = men.zip(entry.mover());
        let position =
            parts.and_then(|([white, black], side)| Position::new(&self.rules, white, black, side).ok());
        position.ok_or_else(|| damaged(entry, "position"))
    }
}
