//! Every distinct play of a roll, made once each, with nothing to allocate or compare afterwards.
//!
//! The result of a play depends on which steps it makes and not on their order. So a double needs each set of
//! origins once, and two different dice need each pair once, less the few pairs that give one position.

use super::{
    Play,
    terrain::{State, Terrain},
};
use crate::{
    board::{Context, Position},
    pieces::{BAR, Dice, Step, ascending, step},
    rules::{Contact, DiceRule, bearing_off::HOME},
};

/// The generator for one kind of game. `BANS` says whether the optional bans are compiled in: see [`Terrain::survey`].
pub(super) struct Generator<'a, V, const CONTACT: u8, const BANS: bool> {
    terrain: Terrain,
    /// Of the results. Behind a reference it is copied into each play as one vector, and not field by field.
    context: &'a Context,
    visit: V,
    found: bool,
}

impl<'a, V: FnMut(Play), const CONTACT: u8, const BANS: bool> Generator<'a, V, CONTACT, BANS> {
    const KIND: Contact = Contact::from_code(CONTACT as u32).unwrap();

    #[inline(always)]
    fn new(position: &Position, context: &'a Context, dice: Dice, visit: V) -> (Self, State) {
        let (terrain, start) = Terrain::survey(position, dice, Self::KIND, BANS);
        (Self { terrain, context, visit, found: false }, start)
    }

    /// Hands every play but the pass to `visit`, and gives `visit` back if there was none.
    #[inline(never)]
    pub fn run(position: &Position, context: &'a Context, dice: Dice, visit: V) -> Option<V> {
        let (mut generator, start) = Self::new(position, context, dice, visit);
        if !dice.is_double() {
            generator.two_dice(&start, dice);
            return (!generator.found).then_some(generator.visit);
        }
        generator.double(&start, dice);
        let may_be_short =
            generator.terrain.options.dice != DiceRule::All || generator.terrain.men_left(&start) < 4;
        if !generator.found && may_be_short && generator.origins(&start, dice.first()) != 0 {
            return Self::run_short_double(position, context, dice, generator.visit);
        }
        (!generator.found).then_some(generator.visit)
    }

    /// Starts afresh, since lending the generator to a recursive function would slow the common case.
    #[cold]
    #[inline(never)]
    fn run_short_double(position: &Position, context: &'a Context, dice: Dice, visit: V) -> Option<V> {
        let (mut generator, start) = Self::new(position, context, dice, visit);
        let length = generator.terrain.duty(&start, dice).steps;
        if length > 0 {
            generator.short_double(&start, &start, dice.first(), [Step::NONE; 4], 0, length.into());
        }
        (!generator.found).then_some(generator.visit)
    }

    // The innermost calls are inlined in so many places that a debug build would take far longer to compile.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn origins(&self, state: &State, die: u8) -> u32 {
        self.terrain.origins(state, die, Self::KIND)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&self, state: &State, origin: u8, die: u8) -> (State, Step) {
        self.terrain.advance(state, origin, die, Self::KIND)
    }

    /// Whether a forbidden block stands in mid-play.
    ///
    /// Hit-and-run needs no such test. A first step cannot break it, and in a double, whose origins never rise, every
    /// man who comes to a point does so before any leaves it. So the end of the play tells.
    #[inline(always)]
    fn may_not_pass(&self, state: &State) -> bool {
        Self::KIND.has_head() && self.terrain.may_not_pass(state)
    }

    /// Hands over a play unless its end is forbidden, and says whether it was handed over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn emit(&mut self, end: &State, steps: [Step; 4]) -> bool {
        if (Self::KIND.has_head() || BANS) && self.terrain.may_not_end(end) {
            return false;
        }
        self.found = true;
        let result = Position { mover: end.waiter, waiter: end.mover, context: *self.context };
        (self.visit)(Play { result, steps });
        true
    }

    #[inline(always)]
    fn emit_pair(&mut self, middle: &State, first: Step, origin: u8, die: u8) -> bool {
        let (end, second) = self.advance(middle, origin, die);
        self.emit(&end, [first, second, Step::NONE, Step::NONE])
    }

    #[inline(always)]
    fn two_dice(&mut self, start: &State, dice: Dice) {
        let (high, low) = (dice.high(), dice.low());
        let marked = self.terrain.marked_in_passing(start, Self::KIND);
        // The origins from which one man, moving with both dice, leaves another board if he takes them the other way round.
        let differs_by_route = marked << high | marked << low;
        if self.is_order_free(start) {
            self.higher_die_first(start, dice, |_, _| ());
            // Only one man's move with the lower die first is left, where the other way was closed or differs.
            let by_both = self.origins(start, low) & self.terrain.open << (high + low);
            for origin in ascending(by_both & (!self.origins(start, high) | differs_by_route)) {
                let (middle, first) = self.advance(start, origin, low);
                self.emit_pair(&middle, first, origin - low, high);
            }
        } else {
            // For each origin of the lower die, the origins of the higher that it has been played with.
            let mut paired = [0u32; 32];
            self.higher_die_first(start, dice, |origin, follower| {
                paired[usize::from(follower) % 32] |= 1 << origin
            });
            self.lower_die_first(start, dice, &paired, differs_by_route);
        }
        if !self.found
            || self.terrain.options.dice == DiceRule::All && self.terrain.last_man_can_hit(start, dice)
        {
            self.one_die(start, dice);
        }
    }

    /// Whether two men's steps are legal in both orders or in neither: no bar, bearing off or block comes into it.
    #[inline(always)]
    fn is_order_free(&self, start: &State) -> bool {
        let on_bar = Self::KIND.has_bar() && start.occupied >> BAR != 0;
        // With two men outside the home, on two points or stacked on one, a single step cannot bring all home.
        let outside = start.occupied & !HOME;
        let two_outside = outside & outside.wrapping_sub(1) | start.mover.over(1) & !HOME != 0;
        !on_bar && two_outside && self.terrain.block.is_empty()
    }

    /// The plays of both dice in that order, but for one man's move that begins with the lower.
    #[inline(always)]
    fn higher_die_first(&mut self, start: &State, dice: Dice, mut note: impl FnMut(u8, u8)) {
        let (high, low) = (dice.high(), dice.low());
        for origin in ascending(self.origins(start, high)) {
            let (middle, first) = self.advance(start, origin, high);
            if self.may_not_pass(&middle) {
                continue;
            }
            // A follower who lands on `origin` leaves the same board as one man moving the lower die first.
            for follower in ascending(self.origins(&middle, low) & !(1 << origin << low)) {
                if self.emit_pair(&middle, first, follower, low) {
                    note(origin, follower);
                }
            }
        }
    }

    /// The plays of both dice that the other order did not give.
    #[inline(always)]
    fn lower_die_first(&mut self, start: &State, dice: Dice, paired: &[u32; 32], differs_by_route: u32) {
        let (high, low) = (dice.high(), dice.low());
        for origin in ascending(self.origins(start, low)) {
            let (middle, first) = self.advance(start, origin, low);
            if self.may_not_pass(&middle) {
                continue;
            }
            let mut known = paired[usize::from(origin) % 32];
            if first.bears_off() {
                // Two men whom either die bears off.
                known |= (2 << low) - 1;
            } else if (paired[usize::from(origin.saturating_sub(high)) % 32] & !differs_by_route) >> origin
                & 1
                != 0
            {
                // One man, who got there by the other route.
                known |= 1 << first.target();
            }
            for follower in ascending(self.origins(&middle, high) & !known) {
                self.emit_pair(&middle, first, follower, high);
            }
        }
    }

    /// The plays of a single die, for when both cannot be played.
    #[inline(always)]
    fn one_die(&mut self, start: &State, dice: Dice) {
        let rule = self.terrain.options.dice;
        if rule == DiceRule::All && self.terrain.men_left(start) > 1 {
            return;
        }
        // The men whom either die bears off, so that the lower does not repeat the play.
        let mut borne_off = 0;
        for die in [dice.high(), dice.low()] {
            for origin in ascending(self.origins(start, die) & !borne_off) {
                let (end, step) = self.advance(start, origin, die);
                if rule != DiceRule::All || step.bears_off() {
                    self.emit(&end, [step, Step::NONE, Step::NONE, Step::NONE]);
                    borne_off |= u32::from(origin <= dice.low()) << origin;
                }
            }
            if self.found && rule != DiceRule::Most {
                return;
            }
        }
    }

    /// Makes each step from `ceiling` or below, so that a double's origins never rise.
    #[inline(always)]
    fn each_step(
        &mut self,
        state: &State,
        die: u8,
        ceiling: u8,
        mut then: impl FnMut(&mut Self, State, Step, u8),
    ) {
        for origin in ascending(self.origins(state, die) & ((2 << ceiling) - 1)) {
            let (next, step) = self.advance(state, origin, die);
            // The origin is in the step too, but the next loop need not wait for that to be looked up.
            then(self, next, step, origin);
        }
    }

    #[inline(always)]
    fn double(&mut self, start: &State, dice: Dice) {
        let die = dice.first();
        let has_four = self.terrain.options.doubles == 4;
        self.each_step(start, die, BAR, |this, one, a, ceiling| {
            this.each_step(
                &one,
                die,
                ceiling,
                #[inline(always)]
                |this, two, b, ceiling| {
                    let crossed = this.may_not_pass(&one);
                    if !has_four {
                        return this.emit_double(start, &two, [a, b, Step::NONE, Step::NONE], crossed);
                    }
                    this.each_step(
                        &two,
                        die,
                        ceiling,
                        #[inline(always)]
                        |this, three, c, ceiling| {
                            let crossed = crossed || this.may_not_pass(&two) || this.may_not_pass(&three);
                            this.each_step(
                                &three,
                                die,
                                ceiling,
                                #[inline(always)]
                                |this, four, d, _| {
                                    this.emit_double(start, &four, [a, b, c, d], crossed);
                                },
                            );
                        },
                    );
                },
            );
        });
    }

    /// The plays of a double that are cut short, by closed points or by a win.
    #[inline(never)]
    fn short_double(
        &mut self,
        start: &State,
        state: &State,
        die: u8,
        mut steps: [Step; 4],
        made: usize,
        length: usize,
    ) {
        if made == length || state.occupied == 0 {
            return self.emit_double(start, state, steps, !self.terrain.block.is_empty());
        }
        let ceiling = made.checked_sub(1).map_or(BAR, |last| steps[last].origin());
        self.each_step(state, die, ceiling, |this, next, step, _| {
            steps[made] = step;
            this.short_double(start, &next, die, steps, made + 1, length);
        });
    }

    /// Hands over a double, in another order if this one may have `crossed` a forbidden block.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn emit_double(&mut self, start: &State, end: &State, steps: [Step; 4], crossed: bool) {
        if !Self::KIND.has_head() || !crossed {
            self.emit(end, steps);
        } else if !self.terrain.is_blocking(end) {
            let mut reordered = steps;
            if order_around_block(&{ self.terrain }, &{ *start }, &mut reordered[..step::used(&steps).len()])
            {
                self.emit(end, reordered);
            }
        }
    }
}

/// Puts `steps` in an order that is legal at every step, if there is one.
fn order_around_block(terrain: &Terrain, state: &State, steps: &mut [Step]) -> bool {
    steps.is_empty()
        || (0..steps.len()).any(|index| {
            let (origin, die) = (steps[index].origin(), steps[index].die());
            if terrain.origins(state, die, terrain.contact) >> origin & 1 == 0 {
                return false;
            }
            let (next, _) = terrain.advance(state, origin, die, terrain.contact);
            steps.swap(0, index);
            let is_legal =
                !terrain.may_not_pass(&next) && order_around_block(terrain, &next, &mut steps[1..]);
            if !is_legal {
                steps.swap(0, index);
            }
            is_legal
        })
}
