//! A play as it is written, apart from any position.

use std::{fmt, str::FromStr};

use arrayvec::ArrayVec;

use crate::{
    base::{Error, Reason, Result, letters, refuse, text},
    moves::Play,
    pieces::{BAR, OFF, PointName, Step},
    rules::{Capture, head::HEAD, hit_and_run, pin},
};

const BAR_WORDS: [&str; 4] = ["bar", "b", "бара", "бар"];
/// Longer words come before those that begin them.
const OFF_WORDS: [&str; 7] = ["off", "out", "o", "bear off", "bearoff", "офф", "в"];
/// Russian has many words for bearing off, in many forms, so these may have any ending.
const OFF_STEMS: [&str; 9] = ["выб", "выв", "вых", "вын", "вык", "вым", "сбр", "сня", "сним"];
const HEAD_WORDS: [&str; 4] = ["head", "голова", "гол", "г"];
const PASS_WORDS: [&str; 4] = ["pass", "пас", "пропуск", "пропуск хода"];
const SEPARATORS: [&str; 7] = ["/", "->", "--", "-", "→", "\\", ">"];
/// The Latin letter, the Cyrillic one and the sign.
const TIMES: [&str; 3] = ["x", "х", "×"];

/// A play as people write it, such as `24/18 13/8`, `13/8(2)`, `bar/22*`, `6/off` or `pass`.
///
/// It is not yet known to be legal: [`Position::read_play`](crate::Position::read_play) finds the play it means.
///
/// ```
/// let notation: nard::Notation = "8/5 6/5".parse()?;
/// assert_eq!(nard::Action::Play(notation).to_string(), "play 8/5 6/5");
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Notation {
    /// Each hop's points, with its flags in their top bits. A server holds one of these for every turn played.
    hops: [[u8; 2]; 4],
    count: u8,
}

/// One man's move between two points that the text names, by one die or several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hop {
    pub from: u8,
    pub to: u8,
    /// Written with a star.
    marked: bool,
    /// Written as the next leg of the hop before it.
    continues: bool,
}

impl Hop {
    fn packed(self) -> [u8; 2] {
        [self.from | u8::from(self.continues) << 7, self.to | u8::from(self.marked) << 7]
    }

    fn unpacked([from, to]: [u8; 2]) -> Self {
        Self { from: from & 0x7f, to: to & 0x7f, marked: to > 0x7f, continues: from > 0x7f }
    }
}

impl Notation {
    pub(crate) fn hops(&self) -> ArrayVec<Hop, 4> {
        self.hops[..self.count.into()].iter().copied().map(Hop::unpacked).collect()
    }

    fn push(&mut self, hop: Hop) -> Result<()> {
        let Some(place) = self.hops.get_mut(usize::from(self.count)) else {
            refuse!(BadPlay, "a play has four moves at most");
        };
        *place = hop.packed();
        self.count += 1;
        Ok(())
    }
}

impl Play {
    /// The play's one written form, which reads back as this play whatever the order of its steps.
    pub fn notation(&self) -> Notation {
        let mut marks = self.lasting_marks();
        let names_every_point = self.has_rival_route();
        let mut unwritten = self.steps.map(|step| (step != Step::NONE).then_some(step));
        unwritten
            .sort_unstable_by_key(|step| std::cmp::Reverse(step.map(|step| (step.origin(), step.target()))));
        let mut take = |origin: Option<u8>| {
            let starts_there = |step: &mut Step| origin.is_none_or(|origin| origin == step.origin());
            unwritten.iter_mut().find_map(|step| step.take_if(starts_there))
        };

        let mut notation = Notation::default();
        while let Some(mut step) = take(None) {
            let (mut from, mut continues) = (step.origin(), false);
            loop {
                let to = step.target();
                let marked = marks >> to & 1 != 0;
                marks &= !(1 << to);
                let next = take(Some(to));
                if next.is_none() || marked || names_every_point {
                    notation.hops[usize::from(notation.count)] = Hop { from, to, marked, continues }.packed();
                    notation.count += 1;
                    (from, continues) = (to, true);
                }
                let Some(next) = next else { break };
                step = next;
            }
        }
        notation
    }

    /// The points where the play hit a man, or pinned one who was free before it and is not after.
    fn lasting_marks(&self) -> u32 {
        self.steps().iter().fold(0, |changed, step| {
            changed
                ^ u32::from(step.hits() || step.pins()) << step.target()
                ^ u32::from(step.frees()) << step.origin()
        }) & if self.result.contact().has_pins() { pin::captors(self.result.mover) } else { u32::MAX }
    }

    /// Whether one man takes both dice, and the other order of them would hit or pin on the way.
    fn has_rival_route(&self) -> bool {
        let &[a, b] = self.steps() else { return false };
        let (first, second) = if a.origin() > b.origin() { (a, b) } else { (b, a) };
        let (contact, own, enemy) = (self.result.contact(), self.result.waiter, self.result.mover);
        let rival_stop = first.origin().saturating_sub(second.die());
        let across = contact.opposite(rival_stop);
        first.target() == second.origin()
            && first.die() != second.die()
            && rival_stop != OFF
            && enemy.count(across) == 1
            && match contact.capture() {
                Capture::Hit => {
                    hit_and_run::guarded_points(self.result.context.options.bans_hit_and_run, 1 << rival_stop)
                        == 0
                }
                Capture::Pin => {
                    own.count(rival_stop) > 0 && !own.is_pinned(rival_stop) && !enemy.is_pinned(across)
                }
                Capture::Never => false,
            }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count == 0 {
            return f.write_str("pass");
        }
        let hops = self.hops();
        let (mut paths, mut space) = (hops.chunk_by(|_, next| next.continues).peekable(), "");
        while let Some(path) = paths.next() {
            write!(f, "{space}{}", PointName(path[0].from))?;
            for hop in path {
                write!(f, "/{}{}", PointName(hop.to), if hop.marked { "*" } else { "" })?;
            }
            let unmarked = || path.iter().map(|&hop| Hop { marked: false, ..hop });
            let repeats =
                std::iter::from_fn(|| paths.next_if(|next| unmarked().eq(next.iter().copied()))).count();
            if repeats > 0 {
                write!(f, "({})", repeats + 1)?;
            }
            space = " ";
        }
        Ok(())
    }
}

impl fmt::Debug for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Notation({self})")
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        text::check_length("the play text", source.len(), text::MAX_TEXT_BYTES)?;
        let plain = letters::plain(source);
        let mut reader = Reader { rest: plain.trim(), notation: Self::default() };
        if PASS_WORDS.iter().any(|word| letters::after(reader.rest, word) == Some("")) {
            return Ok(reader.notation);
        }
        loop {
            reader.path().map_err(|error| {
                Error::new(Reason::BadPlay, format!("cannot read the play {}: {error}", text::quoted(&plain)))
            })?;
            _ = reader.eat(",") || reader.eat(";");
            if reader.rest.is_empty() {
                return Ok(reader.notation);
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    /// Never begins with a space.
    rest: &'a str,
    notation: Notation,
}

impl Reader<'_> {
    fn eat(&mut self, word: &str) -> bool {
        letters::after(self.rest, word).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn eat_any(&mut self, words: &[&str]) -> bool {
        words.iter().any(|word| self.eat(word))
    }

    fn eat_off(&mut self) -> bool {
        let Some(ending) = OFF_STEMS.iter().find_map(|stem| letters::after(self.rest, stem)) else {
            return self.eat_any(&OFF_WORDS);
        };
        let rest = ending.trim_start_matches(|letter: char| letter.is_alphabetic() && !"xх".contains(letter));
        self.rest = rest.strip_prefix('.').unwrap_or(rest).trim_start();
        true
    }

    /// Reads with `read`, or else reads nothing.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn digits(&mut self) -> &str {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest.trim_start();
        digits
    }

    fn point(&mut self) -> Result<u8> {
        match self.digits() {
            "" => {}
            digits => match digits.parse() {
                Ok(point @ ..=BAR) => return Ok(point),
                _ => refuse!(BadPlay, "there is no point {}; they run from 1 to 24", text::quoted(digits)),
            },
        }
        match () {
            () if self.eat_off() => Ok(OFF),
            () if self.eat_any(&BAR_WORDS) => Ok(BAR),
            () if self.eat_any(&HEAD_WORDS) => Ok(HEAD),
            () => refuse!(BadPlay, "expected moves such as 24/18 13/8, bar/22 or 6/off, or pass"),
        }
    }

    /// One man's points, and how many men go that way.
    fn path(&mut self) -> Result<()> {
        let start = self.notation.hops().len();
        let men_before = self.attempt(|it| it.digits().parse().ok().filter(|_| it.eat_any(&TIMES)));
        // Bearing off needs no separator, and may be named first: `6 off`, `off 6`.
        let is_off_first = !self.rest.starts_with(|letter: char| letter.is_ascii_digit()) && self.eat_off();
        _ = is_off_first && self.eat_any(&["from", "с"]);
        let mut from = self.point()?;
        if !SEPARATORS.iter().any(|it| self.rest.starts_with(it))
            && from != OFF
            && (is_off_first || self.eat_off())
        {
            self.notation.push(Hop { from, to: OFF, marked: false, continues: false })?;
            from = OFF;
        }
        while !is_off_first && self.eat_any(&SEPARATORS) {
            let to = self.point()?;
            if to >= from {
                refuse!(
                    BadPlay,
                    "men move down from 24 to 1, so not from {} to {}",
                    PointName(from),
                    PointName(to)
                );
            }
            let marked = self.starred_count().is_none() && self.eat("*");
            self.notation.push(Hop { from, to, marked, continues: self.notation.hops().len() > start })?;
            from = to;
        }
        let end = self.notation.hops().len();
        if end == start {
            refuse!(BadPlay, "a move needs two points, as in 24/18");
        }
        let Some(men) = men_before.or_else(|| self.count()) else { return Ok(()) };
        if !(1..=4).contains(&men) {
            refuse!(BadPlay, "the number of men is written from (1) to (4)");
        }
        if self.eat("*") {
            self.notation.hops[end - 1] = Hop { marked: true, ..self.notation.hops()[end - 1] }.packed();
        }
        for index in (1..men).flat_map(|_| start..end) {
            self.notation.push(Hop { marked: false, ..self.notation.hops()[index] })?;
        }
        Ok(())
    }

    /// The number of men after a move, as in `(2)`, `x2`, `(x2)` or `*2`. It is 0 if it is unreadable.
    fn count(&mut self) -> Option<u8> {
        if self.rest.is_empty() || self.rest.starts_with(|letter: char| letter.is_ascii_digit()) {
            return None;
        }
        if self.eat_any(&["twice", "дважды"]) {
            return Some(2);
        }
        let is_bracketed = self.eat("(");
        let has_sign = self.eat_any(&TIMES) || self.starred_count().is_some() && self.eat("*");
        (is_bracketed || has_sign).then(|| {
            let men = self.digits().parse().unwrap_or(0);
            _ = is_bracketed && self.eat_any(&[&TIMES[..], &["раза", "шашки"]].concat());
            if is_bracketed && !self.eat(")") { 0 } else { men }
        })
    }

    /// The number in `*2`, if that comes next. In `6/2*2/1` the star is a hit, and the 2 begins a move.
    fn starred_count(&self) -> Option<u8> {
        let mut ahead = Self { rest: self.rest.strip_prefix('*')?, ..*self };
        ahead.digits().parse().ok().filter(|_| !ahead.eat_any(&SEPARATORS))
    }
}
