//! The rules of a single step, on bit masks. Whole plays and turns by clicks are both built on these.
//!
//! Functions take the contact as an argument and are always inlined, so a caller that passes a constant gets
//! code for that kind of game alone.

use crate::{
    board::Position,
    moves::change::Change,
    pieces::{BAR, BOARD, Dice, MEN, Men, Step, ascending},
    presets::PlayOptions,
    rules::{BlockRule, BlockZone, Contact, DiceRule, FirstTurn, Head},
};

pub(crate) const HEAD: u8 = 24;

/// What stays the same through a turn. Masks are in the mover's numbering.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terrain {
    pub options: PlayOptions,
    pub contact: Contact,
    /// The points that the mover may land on.
    pub open: u32,
    /// The open points with exactly one enemy man as the turn begins.
    pub blots: u32,
    pub zone: BlockZone,
}

/// What a step changes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub mover: Men,
    pub waiter: Men,
    pub occupied: u32,
    /// The points whose men may not leave: the pinned, and a head that has given all it may.
    pub frozen: u32,
    /// The blots that have been hit this turn, or are pinned.
    pub taken: u32,
    /// How many more men may leave the head.
    pub head_left: u8,
}

/// What the rules demand of a roll.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Duty {
    /// The length of a legal play, unless it wins sooner.
    pub steps: u8,
    /// Whether only the higher die may be played.
    pub higher_only: bool,
}

impl Terrain {
    #[inline(always)]
    pub fn survey(position: &Position, dice: Dice, contact: Contact) -> (Self, State) {
        let (mover, waiter, options) = (position.mover, position.waiter, position.context.options);
        let occupied = mover.occupied();
        let mut terrain = Self { options, contact, open: BOARD, blots: 0, zone: BlockZone::NONE };
        let mut state = State { mover, waiter, occupied, frozen: 0, taken: 0, head_left: MEN };
        let (held, stacked) = (waiter.occupied(), waiter.over(1));
        let across = |points: u32| contact.opposite_mask(points);
        match contact {
            Contact::Hit => {
                terrain.open &= !across(stacked);
                terrain.blots = across(held) & terrain.open;
            }
            Contact::Pin => {
                state.frozen = mover.pinned();
                state.taken = across(waiter.pinned());
                terrain.open &= !(across(stacked & !waiter.over(2)) | state.frozen);
                terrain.blots = across(held & !stacked) & terrain.open;
            }
            Contact::Block => {
                terrain.open &= !across(held);
                terrain.zone = terrain.zone_within_reach(&state, dice);
                state.head_left = terrain.head_allowance(mover, dice);
            }
        }
        (terrain, state)
    }

    /// The zone of the block rule, or none if this roll could not make a block even with men to spare.
    #[inline(always)]
    fn zone_within_reach(&self, state: &State, dice: Dice) -> BlockZone {
        let zone = BlockZone::before(state.waiter, self.options.block);
        let advance = |points: u32| points | (points >> dice.first() | points >> dice.second()) & self.open;
        let mut reach = advance(advance(state.occupied));
        if dice.is_double() {
            reach = advance(advance(reach));
        }
        if zone.is_blocked_by(reach) { zone } else { BlockZone::NONE }
    }

    #[inline(always)]
    fn head_allowance(&self, mover: Men, dice: Dice) -> u8 {
        if self.options.head == Head::Free {
            return MEN;
        }
        let die = dice.first();
        let is_stopped = |steps: u8| self.open >> (HEAD - steps * die) & 1 == 0;
        let has_exception = mover.count(HEAD) == MEN
            && match self.options.first_turn {
                FirstTurn::Any => true,
                FirstTurn::Doubles => dice.is_double() && matches!(die, 3 | 4 | 6),
                FirstTurn::Blocked => dice.is_double() && (1..=self.options.doubles).any(is_stopped),
            };
        1 + u8::from(has_exception)
    }

    /// The points from which `die` can move a man, leaving aside the block rule and the rest of the roll.
    #[inline(always)]
    pub fn origins(&self, state: &State, die: u8, contact: Contact) -> u32 {
        let movable = match contact {
            Contact::Hit if state.occupied >> BAR != 0 => 1 << BAR,
            Contact::Hit => state.occupied,
            _ => state.occupied & !state.frozen,
        };
        let mut can_go = self.open << die;
        if state.occupied >> 7 == 0 {
            can_go |= 1 << (state.occupied | 1).ilog2().min(die.into());
        }
        movable & can_go
    }

    /// Makes a step from one of the [`origins`](Self::origins).
    #[inline(always)]
    pub fn advance(&self, state: &State, origin: u8, die: u8, contact: Contact) -> (State, Step) {
        // Masks come from the state before the step, so that a loop over steps works them out only once.
        let alone = !state.mover.over(1);
        let change =
            Change::find(contact, origin, die, (self.blots & !state.taken) << die, state.taken & alone);
        let (left, reached) = (1 << origin, 1 << origin >> die & BOARD);
        let mut next = *state;
        next.mover = change.mover_after(state.mover);
        next.occupied = state.occupied & !(alone & left) | reached;
        if contact == Contact::Block {
            next.head_left -= u8::from(origin == HEAD);
            next.frozen = u32::from(next.head_left == 0) << HEAD;
        } else {
            next.waiter = change.waiter_after(state.waiter);
            next.taken |= self.blots & reached;
        }
        if contact == Contact::Pin {
            next.taken &= next.occupied;
        }
        (next, change.step)
    }

    /// The points where a man who only touches down leaves a mark: a hit, or a pin that other men then hold.
    #[inline(always)]
    pub fn marked_in_passing(&self, state: &State, contact: Contact) -> u32 {
        match contact {
            Contact::Pin => self.blots & !state.taken & state.occupied,
            _ => self.blots,
        }
    }

    /// Whether a play may not end here.
    #[inline(always)]
    pub fn is_blocking(&self, state: &State) -> bool {
        !self.zone.is_empty() && self.zone.is_blocked_by(state.occupied)
    }

    /// Whether a play may not even pass through here.
    #[inline(always)]
    pub fn is_impassable(&self, state: &State) -> bool {
        self.is_blocking(state) && self.options.block == BlockRule::EveryStep
    }

    /// Whether a play that has got this far can go on with `dice`, in that order, to their end or to a win.
    pub fn can_finish(&self, state: &State, dice: &[u8]) -> bool {
        let [die, rest @ ..] = dice else {
            return !self.is_blocking(state);
        };
        if state.occupied == 0 {
            return true;
        }
        let origins = self.origins(state, *die, self.contact);
        if rest.is_empty() && self.zone.is_empty() {
            return origins != 0;
        }
        ascending(origins).any(|origin| {
            let (next, _) = self.advance(state, origin, *die, self.contact);
            !self.is_impassable(&next) && self.can_finish(&next, rest)
        })
    }

    pub fn duty(&self, state: &State, dice: Dice) -> Duty {
        let (high, low) = (dice.high(), dice.low());
        let can_play = |dice: &[u8]| self.can_finish(state, dice);
        let is_all_or_nothing = self.options.dice == DiceRule::All;
        let (steps, higher_only) = if dice.is_double() {
            let least = if is_all_or_nothing { self.options.doubles } else { 1 };
            let longest = (least..=self.options.doubles).rfind(|&steps| can_play(&[high; 4][..steps.into()]));
            (longest.unwrap_or(0), false)
        } else if self.surely_plays_both(state, dice) || can_play(&[high, low]) || can_play(&[low, high]) {
            (2, false)
        } else if is_all_or_nothing {
            (0, false)
        } else if can_play(&[high]) {
            (1, self.options.dice == DiceRule::Higher)
        } else {
            (u8::from(can_play(&[low])), false)
        };
        Duty { steps, higher_only }
    }

    #[inline]
    fn surely_plays_both(&self, state: &State, dice: Dice) -> bool {
        self.origins(state, dice.high(), self.contact) != 0 && self.survives_a_step(state, dice.low())
    }

    /// Whether `die` is sure to be playable after any one step. Away from a block, a step can take away only
    /// one of two men that the die could move.
    #[inline]
    pub fn survives_a_step(&self, state: &State, die: u8) -> bool {
        let origins = self.origins(state, die, self.contact);
        self.zone.is_empty() && origins & origins.wrapping_sub(1) != 0
    }

    /// Whether the last man could go off with the higher die alone, or hit with the lower on his way.
    ///
    /// This is the one case where a win in fewer steps gives a position that no longer play gives.
    #[inline(always)]
    pub fn last_man_can_hit(&self, state: &State, dice: Dice) -> bool {
        self.contact == Contact::Hit
            && state.mover.off() == MEN - 1
            && state.occupied <= 1 << dice.high()
            && state.occupied >> dice.low() & self.blots != 0
    }
}
