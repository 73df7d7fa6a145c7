//! GNU Backgammon's `.sgf` files, of a match or of one position.

mod syntax;

use self::syntax::{Node, Parser};
use super::{
    date::Date,
    draft::{Draft, DraftGame},
    header,
    write::UNPLAYED,
};
use crate::{
    base::{Reason, Result, refuse, text::quoted},
    pieces::{BAR, Men, OFF, Side},
    presets::Rules,
};

const TAGS: [(&str, &str); 5] =
    [("PC", "Site"), ("EV", "Event"), ("RO", "Round"), ("WR", "Player 1 Elo"), ("BR", "Player 2 Elo")];

/// The words of the `RU` property that name a game, each with its `Variation` tag.
const VARIATIONS: [(&str, &str); 4] = [
    ("Nackgammon", "NackGammon"),
    ("Hypergammon1", "HyperGammon (1)"),
    ("Hypergammon2", "HyperGammon (2)"),
    ("Hypergammon3", "HyperGammon (3)"),
];

pub(super) fn is_sgf(text: &str) -> bool {
    text.trim_start().strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

/// The encoding that an SGF file names near its beginning.
pub(super) fn encoding_label(bytes: &[u8]) -> Option<&[u8]> {
    let beginning = bytes[..bytes.len().min(256)].trim_ascii_start().strip_prefix(b"(")?;
    let start = beginning.windows(3).position(|window| window == b"CA[")? + 3;
    beginning[start..].split(|&byte| byte == b']').next()
}

pub(super) fn read(text: &str) -> Result<Draft> {
    let (mut parser, mut draft, mut first_rules) = (Parser::new(text), Draft::default(), None);
    while let Some(nodes) = parser.next_game()? {
        let Some(root) = nodes.first().filter(|root| root.get("GM") == Some("6")) else {
            refuse!(BadRecord, "this SGF file is of Go or another game: one of backgammon has GM[6]");
        };
        if first_rules.is_some() && match_fact(root, "length")? != draft.length {
            let message = "a second match begins here and is not read; give it a file of its own";
            draft.problems.add(root.line, Reason::BadRecord, message);
            break;
        }
        let rules = first_rules.map_or_else(|| read_header(root, &mut draft), Ok)?;
        first_rules = Some(rules);
        let points = [match_fact(root, "ws")?, match_fact(root, "bs")?];
        let game = draft.begin_game(root.line, points, has_rule(root, "CrawfordGame"))?;
        let men = [rules.start().mover().counts(); 2];
        Follower { game, men, to_move: None, is_set_up: false }.follow(&nodes)?;
    }
    Ok(draft)
}

fn read_header(root: &Node, draft: &mut Draft) -> Result<Rules> {
    draft.length = match_fact(root, "length")?;
    draft.players = ["PW", "PB"].map(|name| root.text(name));
    TAGS.iter().for_each(|(property, tag)| draft.tag(tag, &root.text(property)));
    draft.date(Date::within(&root.text("DT")));
    let variation = VARIATIONS.iter().find(|(word, _)| has_rule(root, word)).map_or("Backgammon", |it| it.1);
    let rules = Rules { cube: !has_rule(root, "NoCube"), ..header::variation(variation)?.rules(0) };
    draft.tag("Variation", &rules.to_string());
    match draft.length {
        0 => draft.switch("Jacoby", has_rule(root, "Jacoby")),
        _ => draft.switch("Crawford", has_rule(root, "Crawford") || has_rule(root, "CrawfordGame")),
    }
    Ok(rules)
}

fn has_rule(root: &Node, rule: &str) -> bool {
    root.values("RU").flat_map(|words| words.split(':')).any(|word| word.trim() == rule)
}

/// A number among the values of `MI[length:7][ws:0][bs:0]`, or 0.
fn match_fact(root: &Node, name: &str) -> Result<u32> {
    let fact = root.values("MI").find_map(|fact| fact.strip_prefix(name)?.strip_prefix(':'));
    fact.map_or(Ok(0), |digits| digits.trim().parse().or_else(|_| unreadable(root, "MI", digits)))
}

fn unreadable<T>(node: &Node, property: &str, value: &str) -> Result<T> {
    refuse!(
        BadRecord,
        "the SGF file is damaged on line {}: {property} cannot hold {}",
        node.line,
        quoted(value)
    )
}

fn side_of(letter: &str) -> Option<Side> {
    match letter {
        "W" | "w" => Some(Side::White),
        "B" | "b" => Some(Side::Black),
        _ => None,
    }
}

/// The letters are White's points for both sides, and then the bar and off.
fn point_of(letter: u8, side: Side) -> Option<u8> {
    match (letter, side) {
        (b'a'..=b'x', Side::White) => Some(letter - b'a' + 1),
        (b'a'..=b'x', Side::Black) => Some(24 - (letter - b'a')),
        (b'y', _) => Some(BAR),
        (b'z', _) => Some(OFF),
        _ => None,
    }
}

fn move_of<'a>(node: &Node<'a>) -> Option<(Side, &'a str)> {
    node.get("W").map(|text| (Side::White, text)).or(node.get("B").map(|text| (Side::Black, text)))
}

/// Goes through one game. It keeps the board only because a node may change a part of it.
struct Follower<'a> {
    game: &'a mut DraftGame,
    men: [[u8; 26]; 2],
    to_move: Option<Side>,
    /// Whether the men, the cube or the turn were set since the last move.
    is_set_up: bool,
}

impl Follower<'_> {
    fn follow(&mut self, nodes: &[Node]) -> Result<()> {
        let (root, mut dice) = (&nodes[0], None);
        let result = root.get("RE").and_then(|result| result.split_once('+'));
        let mut moves_left = nodes.iter().filter_map(move_of).count();
        let may_be_position = moves_left == 1 && result.is_none();
        for node in nodes {
            self.game.line = node.line;
            self.edit(node)?;
            dice = node.get("DI").or(dice);
            let Some((side, text)) = move_of(node) else { continue };
            (moves_left, dice) = (moves_left - 1, None);
            // A saved position holds the move that a hint gave, which nobody made.
            let is_hint = may_be_position && self.is_set_up;
            let is_answer = matches!(text, "take" | "drop");
            self.finish_setup(node, if is_answer { side.opponent() } else { side })?;
            if is_answer && !self.game.is_doubled() {
                self.game.double(side.opponent());
            }
            match text {
                // Old files end with a double that only held a place.
                "double" if is_hint || moves_left == 0 && result.is_some() => {}
                "double" => self.game.double(side),
                "take" | "drop" if is_hint => {}
                "take" | "drop" => self.game.answer(side, text == "take"),
                _ => self.play(side, text, is_hint).map_or_else(|| unreadable(node, "a move", text), Ok)?,
            }
        }
        let (last, to_move) = (&nodes[nodes.len() - 1], self.to_move.unwrap_or(Side::White));
        self.finish_setup(last, to_move)?;
        if let Some(dice) = dice.filter(|dice| *dice != "00") {
            self.game.roll(to_move, dice, UNPLAYED);
        }
        let Some((winner, points)) = result else { return Ok(()) };
        match (side_of(winner), points.trim_end_matches(char::is_alphabetic).parse()) {
            (Some(winner), Ok(points)) => self.game.end(winner, points),
            _ => return unreadable(root, "RE", &root.text("RE")),
        }
        Ok(())
    }

    fn play(&mut self, side: Side, text: &str, is_hint: bool) -> Option<()> {
        let (dice, letters) = text.split_at_checked(2)?;
        let (pairs, []) = letters.as_bytes().as_chunks::<2>() else { return None };
        let mut moves = String::new();
        for &[from, to] in pairs {
            let [from, to] = [point_of(from, side)?, point_of(to, side)?].map(usize::from);
            let (own, enemy) = (side.index(), side.opponent().index());
            self.men[own][from] = self.men[own][from].saturating_sub(1);
            self.men[own][to] = self.men[own][to].saturating_add(1);
            let hits = (1..25).contains(&to) && self.men[enemy][25 - to] == 1;
            if hits {
                (self.men[enemy][25 - to], self.men[enemy][25]) = (0, self.men[enemy][25].saturating_add(1));
            }
            moves += &format!(" {from}/{to}");
        }
        self.game.roll(side, dice, if is_hint { UNPLAYED } else { &moves });
        self.to_move = Some(side.opponent());
        dice.bytes().all(|digit| digit.is_ascii_digit()).then_some(())
    }

    fn edit(&mut self, node: &Node) -> Result<()> {
        for (property, sides) in [("AE", Side::ALL), ("AW", &[Side::White]), ("AB", &[Side::Black])] {
            for value in node.values(property) {
                let (&[first, b':', last] | &[first @ last]) = value.as_bytes() else {
                    return unreadable(node, property, value);
                };
                for (letter, &side) in (first..=last).flat_map(|it| sides.iter().map(move |side| (it, side)))
                {
                    let Some(point) = point_of(letter, side) else {
                        return unreadable(node, property, value);
                    };
                    let count = &mut self.men[side.index()][usize::from(point)];
                    *count = if property == "AE" { 0 } else { count.saturating_add(1) };
                }
                self.is_set_up = true;
            }
        }
        let cube = self.game.cube;
        if let Some(value) = node.get("CV") {
            self.game.cube.value = value.parse().or_else(|_| unreadable(node, "CV", value))?;
        }
        if let Some(owner) = node.get("CP").or(node.get("CO")) {
            self.game.cube.owner = side_of(owner);
        }
        let to_move = node.get("PL").and_then(side_of).or(self.to_move);
        self.is_set_up |= self.game.cube != cube || self.to_move.is_some() && to_move != self.to_move;
        self.to_move = to_move;
        Ok(())
    }

    fn finish_setup(&mut self, node: &Node, to_move: Side) -> Result<()> {
        if std::mem::take(&mut self.is_set_up) {
            let [Ok(white), Ok(black)] = self.men.each_ref().map(Men::from_counts) else {
                refuse!(BadRecord, "the SGF file is damaged on line {}: a side has over 15 men", node.line);
            };
            self.game.set_up([white, black], to_move);
        }
        Ok(())
    }
}
