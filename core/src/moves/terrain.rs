//! The rules of `rules/`, put together for one turn. Whole plays and turns by clicks are both built on this.
//!
//! Functions take the contact as an argument and are always inlined, so a caller that passes a constant gets
//! code for that kind of game alone.

use super::change::Change;
use crate::{
    board::Position,
    pieces::{BOARD, Dice, Men, Step, ascending},
    presets::PlayOptions,
    rules::{
        BlockRule, BlockZone, Contact, DiceRule, bearing_off,
        dice_rule::{self, Duty},
        head::{Allowance, HEAD},
        hit, hit_and_run, open_points, pin, runner, waste,
    },
};

/// What stays the same through a turn. Masks are in the mover's numbering.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terrain {
    pub options: PlayOptions,
    pub contact: Contact,
    /// The points that the mover may land on.
    pub open: u32,
    /// The open points with exactly one enemy man as the turn begins.
    pub blots: u32,
    /// False if a pinned man stops all bearing off.
    pub may_bear_off: bool,
    /// Where the block rule forbids six points in a row.
    pub block: BlockZone,
    /// The row that would shut the enemy in. A turn sets it, once it knows that the ban leaves a legal play.
    pub shut_in: BlockZone,
    /// The blots that a man who hits may not run on from.
    pub guarded: u32,
    /// The man who may not waste pips.
    pub must_go_off: u32,
    /// Whether the runner has yet to pass the enemy's head.
    pub awaits_runner: bool,
}

/// What a step changes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub mover: Men,
    pub waiter: Men,
    pub occupied: u32,
    /// The points whose men may not leave: the pinned, and a head that the head rule or the runner holds.
    pub frozen: u32,
    /// The blots that have been hit this turn, or are pinned.
    pub taken: u32,
    pub head: Allowance,
}

impl Terrain {
    /// The terrain of a turn, and the state in which the turn begins.
    ///
    /// `with_bans` is false where the caller knows that the bans on hit-and-run, on waste and on bearing off beside a
    /// pin, and the runner, do not come into this turn. As a constant, it keeps them out of the compiled code.
    #[inline(always)]
    pub fn survey(position: &Position, dice: Dice, contact: Contact, with_bans: bool) -> (Self, State) {
        let (mover, waiter, options) = (position.mover, position.waiter, position.context.options);
        let closed = open_points::closed_points(contact, options.closed, mover, waiter);
        let mut terrain = Self {
            options,
            contact,
            open: BOARD & !closed,
            blots: open_points::blots(contact, closed, waiter),
            may_bear_off: true,
            block: BlockZone::NONE,
            shut_in: BlockZone::NONE,
            guarded: 0,
            must_go_off: 0,
            awaits_runner: false,
        };
        let occupied = mover.occupied();
        let mut state = State { mover, waiter, occupied, frozen: 0, taken: 0, head: Allowance::UNLIMITED };
        if contact.has_bar() && with_bans {
            terrain.guarded = hit_and_run::guarded_points(options.bans_hit_and_run, terrain.blots);
            terrain.must_go_off = waste::must_go_off(options.bans_waste, mover, dice);
        }
        if contact.has_pins() {
            terrain.may_bear_off = !(with_bans && bearing_off::is_stopped_by_pin(options.bear_off, mover));
            (state.frozen, state.taken) = (mover.pinned(), pin::captors(waiter));
        }
        if contact.has_head() {
            terrain.block = terrain.within_reach(BlockZone::new(options.block, waiter), occupied, dice);
            terrain.awaits_runner = with_bans && options.runner && !runner::has_passed(mover);
            state.head =
                Allowance::new(options.head, options.first_turn, options.doubles, mover, dice, terrain.open);
            state.frozen = u32::from(terrain.awaits_runner && runner::holds_the_head(mover)) << HEAD;
        }
        (terrain, state)
    }

    /// The zone, or none if this roll could not make a row in it even with men to spare. Most turns then need no
    /// test for blocks at all.
    #[inline(always)]
    fn within_reach(&self, zone: BlockZone, occupied: u32, dice: Dice) -> BlockZone {
        if zone.is_empty() {
            return zone;
        }
        let advance = |points: u32| points | (points >> dice.first() | points >> dice.second()) & self.open;
        let mut reach = advance(advance(occupied));
        if dice.is_double() {
            reach = advance(advance(reach));
        }
        if zone.is_blocked_by(reach) { zone } else { BlockZone::NONE }
    }

    /// The points from which `die` can move a man, leaving aside the board that results and the rest of the roll.
    #[inline(always)]
    pub fn origins(&self, state: &State, die: u8, contact: Contact) -> u32 {
        let movable =
            if contact.has_bar() { hit::bar_first(state.occupied) } else { state.occupied & !state.frozen };
        // Shifting the open points back by the die gives the points from which it lands on one.
        let mut can_go = self.open << die & !self.must_go_off;
        if bearing_off::is_all_home(state.occupied) && self.may_bear_off {
            can_go |= 1 << bearing_off::origin(state.occupied, die);
        }
        movable & can_go
    }

    /// Makes a step from one of the [`origins`](Self::origins).
    #[inline(always)]
    pub fn advance(&self, state: &State, origin: u8, die: u8, contact: Contact) -> (State, Step) {
        // These masks come from the state before the step, so that a loop over steps works them out only once.
        let alone = !state.mover.over(1);
        let (striking, freeing) = ((self.blots & !state.taken) << die, state.taken & alone);
        let change = Change::find(contact, origin, die, striking, freeing);
        let (left, reached) = (1 << origin, 1 << origin >> die & BOARD);
        let mut next = *state;
        next.mover = change.mover_after(state.mover);
        next.occupied = state.occupied & !(alone & left) | reached;
        if contact.has_bar() || contact.has_pins() {
            next.waiter = change.waiter_after(state.waiter);
            next.taken |= self.blots & reached;
        }
        if contact.has_pins() {
            // A pin ends when its last captor leaves.
            next.taken &= next.occupied;
        }
        if contact.has_head() {
            next.head = state.head.after_step(origin);
            let is_held = next.head.is_spent() || self.awaits_runner && runner::holds_the_head(next.mover);
            next.frozen = u32::from(is_held) << HEAD;
        }
        (next, change.step)
    }

    /// The points where a man who only touches down leaves a mark: a hit, or a pin that other men then hold.
    #[inline(always)]
    pub fn marked_in_passing(&self, state: &State, contact: Contact) -> u32 {
        if contact.has_pins() { self.blots & !state.taken & state.occupied } else { self.blots }
    }

    /// Whether the mover holds a row that the block rule forbids.
    #[inline(always)]
    pub fn is_blocking(&self, state: &State) -> bool {
        !self.block.is_empty() && self.block.is_blocked_by(state.occupied)
    }

    /// Whether the mover has shut the enemy in, where he need not.
    #[inline(always)]
    pub fn is_shutting_in(&self, state: &State) -> bool {
        !self.shut_in.is_empty() && self.shut_in.is_blocked_by(state.occupied)
    }

    /// Whether a man who hit in his own home has run on, where that is banned.
    #[inline(always)]
    pub fn has_run(&self, state: &State) -> bool {
        hit_and_run::has_run(self.guarded, state.taken, state.occupied)
    }

    /// Whether a play may not end here.
    #[inline(always)]
    pub fn may_not_end(&self, state: &State) -> bool {
        self.is_blocking(state) || self.is_shutting_in(state) || self.has_run(state)
    }

    /// Whether a play may not even pass through here.
    #[inline(always)]
    pub fn may_not_pass(&self, state: &State) -> bool {
        self.is_blocking(state) && self.options.block == BlockRule::EveryStep || self.has_run(state)
    }

    /// Whether each step can be judged by itself in this turn, whatever board it leaves. The shortcuts need this.
    #[inline(always)]
    pub fn are_steps_independent(&self) -> bool {
        self.block.is_empty() && self.shut_in.is_empty() && self.guarded == 0 && !self.awaits_runner
    }

    /// Whether a play that has got this far can go on with `dice`, in that order, to their end or to a win.
    pub fn can_finish(&self, state: &State, dice: &[u8]) -> bool {
        let [die, rest @ ..] = dice else {
            return !self.may_not_end(state);
        };
        if state.occupied == 0 {
            return true;
        }
        let origins = self.origins(state, *die, self.contact);
        if rest.is_empty() && self.are_steps_independent() {
            return origins != 0;
        }
        ascending(origins).any(|origin| {
            let (next, _) = self.advance(state, origin, *die, self.contact);
            !self.may_not_pass(&next) && self.can_finish(&next, rest)
        })
    }

    /// How much of the roll must be played from `state`, the start of the turn.
    pub fn duty(&self, state: &State, dice: Dice) -> Duty {
        let (high, low) = (dice.high(), dice.low());
        let can_play = |dice: &[u8]| self.can_finish(state, dice);
        let can_play_both = || {
            // A win with the higher die normally stands for both dice. It does not if the last man's other move is a
            // hit after which he must stay, since no play then has two steps.
            let is_one_step_at_most =
                self.options.dice != DiceRule::All && self.last_mans_target(state, dice) & self.guarded != 0;
            self.origins(state, high, self.contact) != 0 && self.survives_a_step(state, low)
                || !is_one_step_at_most && (can_play(&[high, low]) || can_play(&[low, high]))
        };
        dice_rule::duty(self.options.dice, dice, self.options.doubles, can_play, can_play_both)
    }

    /// Whether `die` is sure to be playable after any one step: it can move men from two points, and a step empties
    /// only one.
    #[inline]
    pub fn survives_a_step(&self, state: &State, die: u8) -> bool {
        let origins = self.origins(state, die, self.contact);
        // Subtracting one and masking clears the lowest bit.
        self.are_steps_independent() && origins & origins.wrapping_sub(1) != 0
    }

    /// Whether the last man could go off with the higher die alone, or hit with the lower and then go off.
    ///
    /// Everywhere else, a win in one step and a win in two leave the same position, and are one play.
    #[inline(always)]
    pub fn last_man_can_hit(&self, state: &State, dice: Dice) -> bool {
        self.contact.has_bar() && self.last_mans_target(state, dice) & self.blots & !self.guarded != 0
    }

    /// Where the lower die takes the last man, if the higher would bear him off; otherwise no point.
    #[inline(always)]
    fn last_mans_target(&self, state: &State, dice: Dice) -> u32 {
        let applies = self.men_left(state) == 1 && state.occupied <= 1 << dice.high();
        if applies { (state.occupied & !self.must_go_off) >> dice.low() } else { 0 }
    }

    /// The mover's men that are not borne off.
    #[inline(always)]
    pub fn men_left(&self, state: &State) -> u8 {
        self.options.men() - state.mover.off()
    }
}
