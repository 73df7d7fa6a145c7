//! SGF's trees, nodes and properties. A value may hold anything, line ends too, so a file is never cut into lines.

use crate::base::{Result, refuse};

/// One step of a game, such as `;W[31hefe]`.
pub(super) struct Node<'a> {
    pub line: usize,
    /// A property with several values is listed once for each. Escapes are still in them.
    values: Vec<(&'a str, &'a str)>,
}

impl<'a> Node<'a> {
    pub fn values(&self, name: &'static str) -> impl Iterator<Item = &'a str> {
        self.values.iter().filter(move |(known, _)| *known == name).map(|&(_, value)| value)
    }

    /// The property's first value.
    pub fn get(&self, name: &'static str) -> Option<&'a str> {
        self.values(name).next().map(str::trim)
    }

    /// The property as text with its escapes undone, or else empty.
    pub fn text(&self, name: &'static str) -> String {
        let mut letters = self.values(name).next().unwrap_or_default().chars();
        std::iter::from_fn(|| {
            letters.next().and_then(|it| if it == '\\' { letters.next() } else { Some(it) })
        })
        .collect()
    }
}

pub(super) struct Parser<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The nodes of the next game. Where a tree branches, the first branch is the game.
    pub fn next_game(&mut self) -> Result<Option<Vec<Node<'a>>>> {
        match self.peek() {
            None | Some('\x1a' | '\0') => return Ok(None),
            Some('(') => {}
            Some(_) => return self.damaged("\"(\" to begin a game"),
        }
        let (mut nodes, mut depth, mut is_main_line) = (Vec::new(), 0usize, true);
        loop {
            match self.peek() {
                Some('(') => depth += 1,
                Some(')') => (depth, is_main_line) = (depth - 1, false),
                Some(';') => {
                    let node = self.node()?;
                    nodes.extend((is_main_line && !node.values.is_empty()).then_some(node));
                    continue;
                }
                _ => return self.damaged("a property, \";\" or \")\""),
            }
            self.take(1);
            if depth == 0 {
                return Ok(Some(nodes));
            }
        }
    }

    fn node(&mut self) -> Result<Node<'a>> {
        let mut node = Node { line: self.line, values: Vec::new() };
        self.take(1);
        while self.peek().is_some_and(|letter| letter.is_ascii_alphabetic()) {
            let name = self.take(self.rest.bytes().take_while(u8::is_ascii_alphabetic).count());
            if self.peek() != Some('[') {
                return self.damaged("\"[\" after a property's name");
            }
            while self.peek() == Some('[') {
                let mut is_escaped = false;
                let end = self.rest.bytes().position(|byte| {
                    let is_end = byte == b']' && !is_escaped;
                    is_escaped = byte == b'\\' && !is_escaped;
                    is_end
                });
                let Some(end) = end else {
                    refuse!(
                        BadRecord,
                        "the SGF file is cut off: the value that begins on line {} has no end",
                        self.line
                    );
                };
                node.values.push((name, &self.take(end + 1)[1..end]));
            }
        }
        Ok(node)
    }

    /// The next character after any space.
    fn peek(&mut self) -> Option<char> {
        self.take(self.rest.len() - self.rest.trim_start().len());
        self.rest.chars().next()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        (self.rest, self.line) = (rest, self.line + taken.bytes().filter(|&byte| byte == b'\n').count());
        taken
    }

    fn damaged<T>(&self, expected: &str) -> Result<T> {
        match self.rest.chars().next() {
            None => {
                refuse!(BadRecord, "the SGF file is cut off: it ends on line {}, within a game", self.line)
            }
            Some(found) => {
                refuse!(
                    BadRecord,
                    "the SGF file is damaged on line {}: expected {expected}, not {found:?}",
                    self.line
                )
            }
        }
    }
}
