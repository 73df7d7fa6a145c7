//! Making a position from its parts, and checking that it is possible.

use crate::{
    base::{Result, refuse},
    board::Position,
    pieces::{BAR, MEN, Men, Side},
    presets::Rules,
    rules::{BlockZone, Contact},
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

impl Position {
    /// Puts two sides on one board, or says why they cannot stand so under `rules`.
    pub fn new(rules: &Rules, white: Men, black: Men, to_move: Side) -> Result<Self> {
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
                refuse!(BadPosition, "both colours share {side}'s point {point}, which only Nard allows")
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

    /// The C interface asks this on every call, so it works on masks and words nothing.
    #[inline(always)]
    pub(crate) fn fault(&self) -> Option<Fault> {
        let (mover, waiter) = (self.mover, self.waiter);
        let ours = mover.occupied();
        let apart = |contact: Contact| match ours & contact.opposite_mask(waiter.occupied()) {
            _ if mover.pinned() | waiter.pinned() != 0 => Some(Fault::Pins),
            0 => None,
            shared => Some(Fault::Shared(shared)),
        };
        // A pinned man is alone, and under a free enemy man.
        let strays = |side, men: Men, captors: Men| {
            let held = Contact::Pin.opposite_mask(captors.occupied() & !captors.pinned());
            let points = men.pinned() & !(men.occupied() & !men.over(1) & held);
            (points != 0).then_some(Fault::StrayPins(side, points))
        };
        match self.contact() {
            _ if mover.off() & waiter.off() == MEN => Some(Fault::NoMen),
            Contact::Hit => apart(Contact::Hit),
            _ if mover.bar() | waiter.bar() != 0 => Some(Fault::Bar),
            Contact::Block => apart(Contact::Block),
            Contact::Pin => strays(self.to_move(), mover, waiter)
                .or_else(|| strays(self.to_move().opponent(), waiter, mover)),
        }
    }

    pub(crate) fn check_blocks(&self) -> Result<()> {
        for &side in Side::ALL {
            let zone = BlockZone::before(self.men(side.opponent()), self.context.options.block);
            if zone.is_blocked_by(self.men(side).occupied()) {
                refuse!(
                    BadPosition,
                    "{side} holds a forbidden block: six points in a row before every enemy man"
                );
            }
        }
        Ok(())
    }
}
