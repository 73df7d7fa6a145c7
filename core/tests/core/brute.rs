//! The rules again, as plainly as they can be written: try every order of every step.

use std::collections::BTreeSet;

use nard::{BearOff, BlockRule, Closed, Contact, Dice, DiceRule, FirstTurn, Head, Mother, Position, Rules};

/// Counts and pins by point, for the mover and then the enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board {
    pub men: [[u8; 26]; 2],
    pub pinned: [[bool; 26]; 2],
}

/// Steps as `(origin, die)`, and the board they leave.
pub type Sequence = (Vec<(u8, u8)>, Board);

impl Board {
    pub fn of(position: &Position) -> Self {
        let sides = [position.mover(), position.waiter()];
        let pinned = sides.map(|men| std::array::from_fn(|point| men.is_pinned(point as u8)));
        Self { men: sides.map(|men| men.counts()), pinned }
    }

    pub fn turned(mut self) -> Self {
        self.men.reverse();
        self.pinned.reverse();
        self
    }

    fn is_won(&self) -> bool {
        self.men[0][1..].iter().all(|&count| count == 0)
    }
}

fn across(rules: &Rules, point: usize) -> usize {
    if rules.contact() == Contact::Block { (point + 11) % 24 + 1 } else { 25 - point }
}

fn step(rules: &Rules, mut board: Board, origin: usize, die: usize) -> Option<Board> {
    let [own, enemy] = &mut board.men;
    let rearmost = (0..26).rfind(|&point| own[point] > 0)?;
    if own[origin] == 0 || board.pinned[0][origin] || own[25] > 0 && origin != 25 {
        return None;
    }
    let target = origin.saturating_sub(die);
    if target == 0 && (rearmost > 6 || die != origin && origin != rearmost) {
        return None;
    }
    if target == 0 && rules.bear_off() == BearOff::Unpinned && board.pinned[0].contains(&true) {
        return None;
    }
    if target > 0 {
        let there = across(rules, target);
        match (rules.contact(), enemy[there]) {
            (Contact::Block, 1..) | (Contact::Hit, 2..) | (Contact::Pin, 2) => return None,
            (Contact::Pin, 3..) if rules.closed() == Closed::TwoOrMore => return None,
            (Contact::Pin, _) if board.pinned[0][target] => return None,
            (Contact::Pin, 1) => board.pinned[1][there] = true,
            (Contact::Hit, 1) => (enemy[there], enemy[25]) = (0, enemy[25] + 1),
            _ => {}
        }
    }
    own[origin] -= 1;
    own[target] += 1;
    if own[origin] == 0 && origin < 25 {
        board.pinned[1][across(rules, origin)] = false;
    }
    Some(board)
}

fn has_block(rules: &Rules, board: &Board) -> bool {
    let [own, enemy] = &board.men;
    let is_block = |first: usize| {
        (first..first + 6).all(|point| own[across(rules, point)] > 0)
            && enemy[first + 6..].iter().sum::<u8>() == 15
    };
    match rules.block() {
        BlockRule::Off => false,
        BlockRule::Fevga => (19..=24).all(|point| own[point] > 0),
        _ => (1..=19).any(is_block),
    }
}

fn shuts_in(rules: &Rules, board: &Board) -> bool {
    let [own, enemy] = &board.men;
    let is_shut = |stack: usize| (stack - 6..stack).all(|point| own[across(rules, point)] > 0);
    rules.block() == BlockRule::Fevga && (7..=24).any(|stack| enemy[stack] == 15 && is_shut(stack))
}

fn waits_for_runner(rules: &Rules, board: &Board) -> bool {
    rules.runner() && board.men[0][24] < 15 && board.men[0][..=11].iter().all(|&count| count == 0)
}

/// Whether a point of the mover's home that held an enemy blot at the start is now empty of both colours.
fn has_hit_and_run(rules: &Rules, start: &Board, board: &Board) -> bool {
    let was_left = |point: usize| {
        start.men[1][25 - point] == 1 && board.men[1][25 - point] == 0 && board.men[0][point] == 0
    };
    !rules.hit_and_run() && (1..=6).any(was_left)
}

fn wastes(rules: &Rules, start: &Board, dice: Dice, steps: &[(u8, u8)]) -> bool {
    let rearmost = (0..26).rfind(|&point| start.men[0][usize::from(point)] > 0).unwrap();
    let takes_him_off = |&(origin, die): &(u8, u8)| origin == rearmost && die >= origin;
    !rules.waste() && rearmost <= dice.high() && !steps.iter().any(takes_him_off)
}

fn head_limit(rules: &Rules, board: &Board, dice: Dice) -> usize {
    let die = usize::from(dice.first());
    let one_man_plays_it = || {
        let mut steps = 0..usize::from(rules.doubles());
        steps.try_fold(*board, |board, made| step(rules, board, 24 - made * die, die)).is_some()
    };
    match rules.first_turn() {
        _ if rules.head() == Head::Free => 15,
        _ if board.men[0][24] < 15 => 1,
        FirstTurn::Any => 2,
        FirstTurn::Doubles if dice.is_double() && [3, 4, 6].contains(&die) => 2,
        FirstTurn::Blocked if dice.is_double() && !one_man_plays_it() => 2,
        _ => 1,
    }
}

fn extend(
    rules: &Rules,
    start: &Board,
    so_far: Sequence,
    dice: &[u8],
    head_left: usize,
    all: &mut BTreeSet<Sequence>,
) {
    let is_blocking = has_block(rules, &so_far.1);
    if is_blocking && rules.block() == BlockRule::EveryStep || has_hit_and_run(rules, start, &so_far.1) {
        return;
    }
    if let [die, rest @ ..] = dice {
        let is_head_open = head_left > 0 && !waits_for_runner(rules, &so_far.1);
        for origin in (1..=25).filter(|&origin| origin != 24 || is_head_open) {
            if let Some(board) = step(rules, so_far.1, origin.into(), usize::from(*die)) {
                let steps = [&so_far.0[..], &[(origin, *die)]].concat();
                extend(rules, start, (steps, board), rest, head_left - usize::from(origin == 24), all);
            }
        }
    }
    if !is_blocking {
        all.insert(so_far);
    }
}

/// Every legal sequence; the empty one alone for a pass.
pub fn legal_sequences(rules: &Rules, board: Board, dice: Dice) -> BTreeSet<Sequence> {
    let (high, low) = (dice.high(), dice.low());
    let roll = if dice.is_double() { vec![high; rules.doubles().into()] } else { vec![high, low] };
    let mut all = BTreeSet::new();
    for order in BTreeSet::from([roll.clone(), roll.iter().rev().copied().collect()]) {
        extend(rules, &board, (vec![], board), &order, head_limit(rules, &board, dice), &mut all);
    }
    all.retain(|(steps, _)| !wastes(rules, &board, dice, steps));
    let longest = all.iter().map(|(steps, _)| steps.len()).max().unwrap_or(0);
    let higher_only = rules.dice() == DiceRule::Higher
        && longest == 1
        && all.iter().any(|(s, _)| s.len() == 1 && s[0].1 == high);
    let is_legal = |(steps, end): &Sequence| match rules.dice() {
        DiceRule::All => steps.len() == roll.len() || end.is_won(),
        _ => steps.len() == longest && (!higher_only || steps[0].1 == high),
    };
    let wins: Vec<_> = all.iter().filter(|s| s.1.is_won() && is_legal(s)).map(|(_, end)| *end).collect();
    all.retain(|sequence| is_legal(sequence) || wins.contains(&sequence.1));
    if all.iter().any(|(_, end)| !shuts_in(rules, end)) {
        all.retain(|(_, end)| !shuts_in(rules, end));
    }
    if all.is_empty() { BTreeSet::from([(vec![], board)]) } else { all }
}

/// Whether the side to move has won by pinning the mother.
pub fn has_pinned_mother(rules: &Rules, board: Board) -> bool {
    let is_clear = rules.mother() == Mother::AtOnce || board.men[0][24] == 0;
    rules.mother() != Mother::Off && board.pinned[1][24] && !board.pinned[0][24] && is_clear
}

pub fn is_drawn(rules: &Rules, board: Board) -> bool {
    if rules.mother() != Mother::Off && board.pinned[0][24] && board.pinned[1][24] {
        return true;
    }
    let only_passes = |board| {
        Dice::ALL
            .iter()
            .all(|&dice| legal_sequences(rules, board, dice).iter().all(|(steps, _)| steps.is_empty()))
    };
    only_passes(board) && only_passes(board.turned())
}
