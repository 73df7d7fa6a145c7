//! Making a position from its parts, and checking that it is possible.

use crate::{
    base::{Result, refuse},
    board::Position,
    pieces::{BAR, MEN, Men, Side},
    presets::Rules,
    rules::{Capture, Closed, block, pin},
};

impl Men {
    /// From the number of men on each point, up to the bar. Those not counted there are off, whatever index 0 holds.
    pub fn from_counts(counts: &[u8; 26]) -> Result<Self> {
        let total: u32 = counts[1..].iter().map(|&count| u32::from(count)).sum();
        if total > u32::from(MEN) {
            refuse!(BadPosition, "a side has {total} men, more than {MEN}");
        }
        let items: [_; 25] = std::array::from_fn(|index| (index as u8 + 1, counts[index + 1]));
        Ok(Self::from_items(&items))
    }

    /// The same men, with the single one on `point` pinned.
    pub fn with_pinned(self, point: u8) -> Result<Self> {
        if !(1..BAR).contains(&point) || self.count(point) != 1 {
            refuse!(
                BadPosition,
                "only a single man on the board can be pinned, and point {point} has no such man"
            );
        }
        Ok(Self(self.0 | Self::pin(point)))
    }
}

/// Why two sides cannot stand on one board. Points are given as masks.
pub(crate) enum Fault {
    NoMen,
    Bar,
    Pins,
    Shared(u32),
    StrayPins(Side, u32),
}

impl Rules {
    /// The starting position, with White to move.
    pub fn start(&self) -> Position {
        Position::assemble(self.play, self.start, self.start, Side::White)
    }
}

/// The same men on the board, with as many borne off as are missing from a side of `rules`.
fn of_rules(men: Men, side: Side, rules: &Rules) -> Result<Men> {
    let (left, most) = (men.total() - men.off(), rules.men());
    if left > most {
        refuse!(BadPosition, "{side} has {left} men, but a side has only {most} in {rules}");
    }
    Ok(men.with_off(most - left))
}

impl Position {
    /// Puts two sides on one board, or says why they cannot stand so under `rules`.
    ///
    /// The men borne off are counted afresh, from the number that a side has under `rules`.
    pub fn new(rules: &Rules, white: Men, black: Men, to_move: Side) -> Result<Self> {
        let (white, black) = (of_rules(white, Side::White, rules)?, of_rules(black, Side::Black, rules)?);
        let position = Self::assemble(rules.play, white, black, to_move);
        position.check_men()?;
        position.check_blocks()?;
        Ok(position)
    }

    /// The same men under other rules, if they can stand so.
    pub fn with_rules(&self, rules: &Rules) -> Result<Self> {
        Self::new(rules, self.men(Side::White), self.men(Side::Black), self.to_move())
    }

    pub(crate) fn check_men(&self) -> Result<()> {
        let (side, preset) = (self.to_move(), self.preset());
        match self.fault() {
            None => Ok(()),
            Some(Fault::NoMen) => refuse!(BadPosition, "both sides have no men left"),
            Some(Fault::Bar) => {
                refuse!(BadPosition, "a man is on the bar, but {preset} has no bar: nothing is hit")
            }
            Some(Fault::Pins) => refuse!(BadPosition, "a man is pinned, but {preset} has no pins"),
            Some(Fault::Shared(points)) => {
                let point = points.ilog2();
                let rule = match self.contact().has_pins() {
                    true => "but neither man is pinned, as closed=two-or-more demands",
                    false => "which only Nard and the other pin games allow",
                };
                refuse!(BadPosition, "both colours share {side}'s point {point}, {rule}")
            }
            Some(Fault::StrayPins(side, points)) => {
                let point = points.ilog2() as u8;
                match (self.men(side).count(point), self.men(side.opponent()).count(BAR - point)) {
                    (1, 0) => refuse!(BadPosition, "{side}'s pinned man on point {point} has no captor"),
                    (1, _) => refuse!(BadPosition, "both men on {side}'s point {point} are pinned"),
                    _ => refuse!(BadPosition, "{side}'s pin on point {point} is not of a single man"),
                }
            }
        }
    }

    /// What is wrong with the men, if anything. The C interface asks this on every call, so it only compares masks,
    /// and leaves the message to [`check_men`](Self::check_men).
    #[inline(always)]
    pub(crate) fn fault(&self) -> Option<Fault> {
        let (mover, waiter, contact) = (self.mover, self.waiter, self.contact());
        if mover.is_all_off() && waiter.is_all_off() {
            return Some(Fault::NoMen);
        }
        if !contact.has_bar() && mover.bar() | waiter.bar() != 0 {
            return Some(Fault::Bar);
        }
        let shared = mover.occupied() & contact.opposite_mask(waiter.occupied());
        let wrongly_shared = match contact.capture() {
            Capture::Hit | Capture::Never if mover.pinned() | waiter.pinned() != 0 => {
                return Some(Fault::Pins);
            }
            Capture::Hit | Capture::Never => shared,
            Capture::Pin => {
                let side = self.to_move();
                match (pin::impossible(mover, waiter), pin::impossible(waiter, mover)) {
                    (0, 0) if self.context.options.closed == Closed::Two => 0,
                    (0, 0) => shared & !mover.pinned() & !pin::captors(waiter),
                    (0, points) => return Some(Fault::StrayPins(side.opponent(), points)),
                    (points, _) => return Some(Fault::StrayPins(side, points)),
                }
            }
        };
        (wrongly_shared != 0).then_some(Fault::Shared(wrongly_shared))
    }

    fn check_blocks(&self) -> Result<()> {
        let rule = self.context.options.block;
        for &side in Side::ALL {
            if block::is_held(rule, self.men(side), self.men(side.opponent())) {
                refuse!(BadPosition, "{side} holds {}", rule.forbidden_row());
            }
        }
        Ok(())
    }
}
