//! Where training games begin.
//!
//! A net that plays only from the opening never meets what it plays badly, since it steers clear of it. So many games
//! begin from an ordinary position that has been pushed somewhere unusual: men sent back make backgames and late hits,
//! a row of points makes primes and long blocks anywhere, and so on.

use std::ops::RangeInclusive;

use nard::{BAR, Contact, Men, OFF, Position, Rules, Side};

use crate::base::chances::Values;
use crate::base::random::Random;
use crate::search::evaluator::{Evaluator, Width};

/// The share of games that begin elsewhere. Hits make far more kinds of position than pins and blocks do.
fn share_elsewhere(contact: Contact) -> f32 {
    if contact.has_bar() { 0.3 } else { 0.15 }
}

/// The share of a deep net's games with hits that [`choose_slow`] begins.
const SLOW_SHARE: f32 = 0.25;

pub fn choose(rules: Rules, evaluator: &mut Evaluator, random: &mut Random) -> Position {
    if random.fraction() >= share_elsewhere(rules.contact()) {
        return rules.start();
    }
    // Some changes give a position that the rules forbid.
    (0..8).find_map(|_| unusual(rules, evaluator, random)).unwrap_or_else(|| rules.start())
}

/// The positions of a quick game from `start`, the finished one too.
fn quick_game(start: Position, evaluator: &mut Evaluator, random: &mut Random) -> Vec<Position> {
    let (values, mut game) = (Values::points(start.scoring()), vec![start]);
    while let Some(last) = game.last().filter(|last| last.outcome().is_none() && game.len() < 200) {
        game.push(evaluator.best(last, random.dice(), &values, Width(1, 1)).0);
    }
    game
}

/// A start for some of a deep net's games with hits. Such a net has the room to learn the positions that pay off only many
/// rolls later: those with a man to contain, a prime to roll home, or a deep backgame.
pub fn choose_slow(rules: Rules, evaluator: &mut Evaluator, random: &mut Random) -> Option<Position> {
    let is_slow = rules.contact().has_bar() && rules.men() == nard::MEN && random.fraction() < SLOW_SHARE;
    (0..if is_slow { 8 } else { 0 }).find_map(|_| slow(rules, evaluator, random))
}

fn slow(rules: Rules, evaluator: &mut Evaluator, random: &mut Random) -> Option<Position> {
    let game = quick_game(rules.start(), evaluator, random);
    let (kind, stage) = (random.below(5), 0.1 + 0.4 * random.fraction());
    let mut board = Board::new(&game[(stage * game.len() as f32) as usize], random);
    match kind {
        0 => board.prime_to_roll(0, 1),
        1 => board.man_to_contain(0, 1),
        _ => board.deep_backgame(0, 1),
    }
    board.position(&rules).filter(|position| position.outcome().is_none())
}

fn unusual(rules: Rules, evaluator: &mut Evaluator, random: &mut Random) -> Option<Position> {
    let game = quick_game(rules.start(), evaluator, random);
    let (side, other) = if random.below(2) == 0 { (0, 1) } else { (1, 0) };
    let (kind, luck) = (random.below(5), random.fraction());
    // How far through the game the change comes.
    let stage =
        [0.1 + 0.35 * luck, 0.65 + 0.3 * luck, 0.2 + 0.6 * luck, 0.1 + 0.8 * luck, 0.05 + 0.5 * luck][kind];
    let mut board = Board::new(&game[(stage * game.len() as f32) as usize], random);
    match kind {
        0 => board.backgame(side),
        1 => board.late_hit(side, other),
        2 => board.crash(side),
        3 => board.prime(side, other),
        _ if rules.contact().has_pins() => board.deep_pin(side, other),
        _ => {
            board.backgame(side);
            board.row(other, 4..=6, 4);
        }
    }
    board.position(&rules).filter(|position| position.outcome().is_none())
}

/// A position that is being changed. Sides are 0 for White and 1 for Black.
struct Board<'a> {
    contact: Contact,
    counts: [[u8; 26]; 2],
    pinned: [u32; 2],
    random: &'a mut Random,
}

impl<'a> Board<'a> {
    fn new(position: &Position, random: &'a mut Random) -> Self {
        let men = [Side::White, Side::Black].map(|side| position.men(side));
        Self {
            contact: position.contact(),
            counts: men.map(Men::counts),
            pinned: men.map(Men::pinned),
            random,
        }
    }

    fn position(&mut self, rules: &Rules) -> Option<Position> {
        let men = |side: usize| {
            let mut pins = (1..BAR).filter(|point| self.pinned[side] >> point & 1 == 1);
            pins.try_fold(Men::from_counts(&self.counts[side])?, Men::with_pinned)
        };
        Position::new(rules, men(0).ok()?, men(1).ok()?, Side::ALL[self.random.below(2)]).ok()
    }

    fn within(&mut self, range: RangeInclusive<u8>) -> u8 {
        range.start() + self.random.below(range.len()) as u8
    }

    fn has_enemy(&self, side: usize, point: u8) -> bool {
        (1..BAR).contains(&point) && self.counts[1 - side][usize::from(self.contact.opposite(point))] > 0
    }

    /// Lifts a random man from the points for which `from` holds. Men in a pin stay where they are.
    fn lift(&mut self, side: usize, from: impl Fn(u8) -> bool) -> bool {
        let points = (OFF..=BAR).filter(|&point| from(point) && !self.has_enemy(side, point));
        let men: Vec<u8> =
            points.flat_map(|point| vec![point; self.counts[side][usize::from(point)].into()]).collect();
        let man = men.get(self.random.below(men.len()));
        man.inspect(|&&point| self.counts[side][usize::from(point)] -= 1).is_some()
    }

    /// Moves up to `count` random men to `target`, unless the enemy stands there.
    fn send(&mut self, side: usize, count: u8, from: impl Fn(u8) -> bool, target: u8) {
        for _ in 0..count {
            if !self.has_enemy(side, target) && self.lift(side, |point| point != target && from(point)) {
                self.counts[side][usize::from(target)] += 1;
            }
        }
    }

    /// Where a man starts again: the bar, or point 24 in a game without one.
    fn furthest_back(&self) -> u8 {
        if self.contact.has_bar() { BAR } else { 24 }
    }

    fn backgame(&mut self, side: usize) {
        for _ in 0..self.within(1..=3) {
            let anchor = self.within(20..=24);
            let missing = 2u8.saturating_sub(self.counts[side][usize::from(anchor)]);
            self.send(side, missing, |point| point < 19, anchor);
        }
        let (stragglers, point) = (self.within(0..=2), self.within(17..=self.furthest_back()));
        self.send(side, stragglers, |point| point < 19, point);
    }

    fn late_hit(&mut self, side: usize, other: usize) {
        let hit = self.within(1..=2);
        self.send(side, hit, |point| point != OFF, self.furthest_back());
        // The hitter waited for his shot, so he has borne off nothing, and some men are still on their way round.
        while self.counts[other][0] > 0 {
            let point = self.within(2..=18);
            self.send(other, 1, |point| point == OFF, point);
        }
        for _ in 0..self.within(1..=4) {
            let point = self.within(7..=24);
            self.send(other, 1, |point| point < 19, point);
        }
        if self.random.below(2) == 0 {
            self.row(other, 2..=8, 4);
        }
    }

    fn crash(&mut self, side: usize) {
        let (left_behind, point) = (self.within(1..=3), self.within(19..=24));
        self.send(side, left_behind, |point| point != OFF, point);
        self.pile_up(side);
    }

    /// Moves men forward onto the lowest points.
    fn pile_up(&mut self, side: usize) {
        let highest = self.within(2..=5);
        for _ in 0..self.within(4..=14) {
            let point = self.within(1..=highest);
            self.send(side, 1, |point| (highest + 1..19).contains(&point), point);
        }
    }

    fn prime(&mut self, side: usize, other: usize) {
        let trapped = self.within(1..=3);
        self.send(other, trapped, |point| point != OFF, self.furthest_back());
        if self.contact.has_bar() {
            // The longer a man has been trapped, the more of his side's board has crashed.
            for _ in 0..self.within(0..=3) {
                self.pile_up(other);
            }
        }
        // Rolling a full prime home takes many right plays in a row, so it needs the most practice.
        let shortest = if self.random.below(3) == 0 { 4 } else { 6 };
        self.row(side, 2..=15, shortest);
    }

    /// Makes a row of `shortest` to six points, the lowest of which is one of `lowest`.
    fn row(&mut self, side: usize, lowest: RangeInclusive<u8>, shortest: u8) {
        let lowest = self.within(lowest);
        let row = lowest..lowest + self.within(shortest..=6);
        let enough: u8 = if self.contact.has_head() { 1 } else { 2 };
        for point in row.clone() {
            let missing = enough.saturating_sub(self.counts[side][usize::from(point)]);
            self.send(side, missing, |point| !row.contains(&point), point);
        }
        // A row can be rolled home only by spare men who are behind it.
        for _ in 0..self.within(0..=4) {
            let point = self.within(row.end..=24);
            self.send(side, 1, |point| point < lowest, point);
        }
    }

    fn deep_pin(&mut self, side: usize, other: usize) {
        let point = self.within(18..=24);
        let opposite = self.contact.opposite(point);
        if self.counts[side][usize::from(point)] == 0 {
            self.send(side, 1, |point| point != OFF, point);
        }
        let is_blot = self.counts[side][usize::from(point)] == 1 && !self.has_enemy(side, point);
        if is_blot && self.lift(other, |point| point != OFF) {
            self.counts[other][usize::from(opposite)] += 1;
            self.pinned[side] |= 1 << point;
        }
    }
}

impl Board<'_> {
    /// Lays out both sides anew: `other` has men on the bar and all the rest deep in its home or off, and `side` is spread
    /// over the whole board.
    fn man_to_contain(&mut self, side: usize, other: usize) {
        let trapped = [1, 1, 1, 2, 2, 3][self.random.below(6)];
        let off = if self.random.below(2) == 0 { 0 } else { self.within(1..=15 - trapped) };
        self.counts = [[0; 26]; 2];
        (self.counts[other][usize::from(BAR)], self.counts[other][0]) = (trapped, off);
        let highest = self.within(1..=4);
        for _ in trapped + off..15 {
            let point = self.within(1..=highest);
            self.counts[other][usize::from(point)] += 1;
        }
        let lowest = self.within(2..=10);
        for _ in 0..15 {
            let point = self.within(lowest..=24 - highest);
            self.counts[side][usize::from(point)] += 1;
        }
        self.row(side, lowest..=lowest + 2, 1);
    }

    fn prime_to_roll(&mut self, side: usize, other: usize) {
        self.man_to_contain(side, other);
        let shortest = self.within(5..=6);
        self.row(side, 3..=14, shortest);
    }

    /// `side` holds two or three points of the other's home, with more men behind, and the other side is coming home.
    fn deep_backgame(&mut self, side: usize, other: usize) {
        for _ in 0..self.within(2..=3) {
            let anchor = self.within(20..=24);
            let (opposite, spare) = (usize::from(self.contact.opposite(anchor)), self.within(6..=9));
            if !self.has_enemy(other, spare) {
                self.counts[other][usize::from(spare)] += std::mem::take(&mut self.counts[other][opposite]);
            }
            let missing = 2u8.saturating_sub(self.counts[side][usize::from(anchor)]);
            self.send(side, missing, |point| point < 19, anchor);
        }
        for _ in 0..self.within(0..=5) {
            let point = self.within(17..=BAR);
            self.send(side, 1, |point| point < 19, point);
        }
        for _ in 0..self.within(0..=8) {
            let point = self.within(4..=13);
            self.send(other, 1, |point| point > 13, point);
        }
    }
}

#[test]
fn unusual_starts_reach_what_ordinary_games_seldom_do() {
    use crate::net::inputs::army::{Army, longest_run};
    let starts = |preset: nard::Preset| {
        let net = crate::net::Net::built_in(preset.into());
        let (mut evaluator, mut random) = (Evaluator::new(net.weights()), Random::new(1, 0));
        let positions = (0..300).filter_map(|_| unusual(preset.into(), &mut evaluator, &mut random));
        positions
            .flat_map(|position| [position.mover(), position.waiter()])
            .map(Army::new)
            .collect::<Vec<_>>()
    };
    let are_common =
        |armies: &[Army], kind: fn(&Army) -> bool| armies.iter().filter(|army| kind(army)).count() >= 5;
    let backgammon = starts(nard::Preset::Backgammon);
    assert!(are_common(&backgammon, |army| (army.two >> 19).count_ones() >= 2), "backgames");
    assert!(are_common(&backgammon, |army| army.count(0) > 0 && army.count(25) > 0), "late hits");
    assert!(are_common(&backgammon, |army| army.rear > 18 && army.men_from(4) <= 6), "crashed boards");
    assert!(are_common(&backgammon, |army| longest_run(army.two >> 8).0 >= 5), "primes far from home");
    assert!(are_common(&starts(nard::Preset::LongNardy), |army| longest_run(army.one).0 >= 6), "long blocks");
    assert!(are_common(&starts(nard::Preset::Plakoto), |army| army.men.pinned() >> 19 != 0), "deep pins");
}
