//! The calls that list a position's plays, and the choice of a generator for them.

use super::{Play, Turn, depth_first, generate::Generator};
use crate::{
    board::{Context, Position},
    pieces::{Dice, Step},
    rules::{BearOff, Contact},
};

impl Position {
    /// One play for each distinct result of the roll: a pass if nothing can move, none if the game is over.
    ///
    /// Their order is the same on every platform, but may change between releases.
    pub fn legal_plays(&self, dice: Dice) -> Vec<Play> {
        let mut plays = Vec::with_capacity(32);
        self.legal_plays_into(dice, &mut plays);
        plays
    }

    /// Replaces the contents of `plays` with the [legal plays](Self::legal_plays), allocating only if it must grow.
    pub fn legal_plays_into(&self, dice: Dice, plays: &mut Vec<Play>) {
        plays.clear();
        self.for_each_play(dice, move |play| plays.push(play));
    }

    /// Hands each of the [legal plays](Self::legal_plays) to `visit`, and allocates nothing.
    #[inline]
    pub fn for_each_play(&self, dice: Dice, visit: impl FnMut(Play)) {
        if !self.is_decided()
            && let Some(mut visit) = self.generate(dice, visit)
            && !self.is_stuck()
        {
            visit(Play::pass(self));
        }
    }

    /// Every step that can begin a legal play.
    pub fn legal_steps(&self, dice: Dice) -> Vec<Step> {
        Turn::new(self, dice).map(|turn| turn.legal_steps().collect()).unwrap_or_default()
    }

    /// Hands every play but the pass to `visit`, and gives `visit` back if there was none. The game is not decided.
    // `visit` is passed by value, so that what it captures can stay in registers.
    #[inline]
    pub(super) fn generate<V: FnMut(Play)>(&self, dice: Dice, visit: V) -> Option<V> {
        let options = &self.context.options;
        let after = &Context { to_move: self.to_move().opponent(), ..self.context };
        match self.contact() {
            Contact::Hit if options.bans_hit_and_run | options.bans_waste => {
                Generator::<_, { Contact::Hit as u8 }, true>::run(self, after, dice, visit)
            }
            Contact::Hit => Generator::<_, { Contact::Hit as u8 }, false>::run(self, after, dice, visit),
            Contact::Pin if options.bear_off != BearOff::Home => {
                Generator::<_, { Contact::Pin as u8 }, true>::run(self, after, dice, visit)
            }
            Contact::Pin => Generator::<_, { Contact::Pin as u8 }, false>::run(self, after, dice, visit),
            Contact::Block if depth_first::is_needed(self) => depth_first::plays(self, dice, visit),
            Contact::Block => Generator::<_, { Contact::Block as u8 }, false>::run(self, after, dice, visit),
        }
    }
}
