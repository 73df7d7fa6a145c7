//! The methods of `NardPosition`.

use godot::prelude::*;
use nard::{BAR, Error, Men, Position, Reason, Result, Side};

use crate::{
    arguments::{self, count},
    class::logged,
    enums::Code,
    result::{Answer, answer},
    rules::rules_of,
    values::{self, NardPlay, NardPosition},
};

#[godot_api(secondary)]
impl NardPosition {
    /// Reads a position such as `24:14,13:1/24:15/b`. Gives a `NardPosition`.
    #[func]
    fn parse(text: String, rules: Variant) -> Answer {
        answer(|| Position::parse(&text, &rules_of(&rules)?).map(Self::wrap))
    }

    /// Sets up a position from each side's 26 counts of `men` and its `pinned` points. Gives a `NardPosition`.
    #[func]
    fn from_men(
        rules: Variant,
        white: PackedInt32Array,
        black: PackedInt32Array,
        to_move: Code<Side>,
        #[opt(default = &PackedInt32Array::new())] white_pinned: PackedInt32Array,
        #[opt(default = &PackedInt32Array::new())] black_pinned: PackedInt32Array,
    ) -> Answer {
        answer(|| {
            let (white, black) = (men(&white, &white_pinned)?, men(&black, &black_pinned)?);
            Position::new(&rules_of(&rules)?, white, black, to_move.get()?).map(Self::wrap)
        })
    }

    /// The number of `side`'s men on each of its points, from `Nard.OFF` at index 0 to `Nard.BAR` at index 25.
    #[func]
    fn men(&self, side: Code<Side>) -> PackedInt32Array {
        logged(side.get().map(|side| values::numbers(&self.inner.men(side).counts())))
    }

    /// The points on which `side`'s men are pinned.
    #[func]
    fn pinned(&self, side: Code<Side>) -> PackedInt32Array {
        let points = |men: Men| (1..BAR).filter(|&point| men.is_pinned(point)).map(i32::from).collect();
        logged(side.get().map(|side| points(self.inner.men(side))))
    }

    /// Whether the sides have passed each other for good.
    #[func]
    fn is_race(&self) -> bool {
        self.inner.is_race()
    }

    /// The pip count of `side`.
    #[func]
    fn pips(&self, side: Code<Side>) -> u32 {
        logged(side.get().map(|side| self.inner.pips(side)))
    }

    /// Gives an `Array[NardPlay]` with one play for each distinct result: a pass if nothing can move.
    #[func]
    fn legal_plays(&self, dice: Vector2i) -> Answer {
        answer(|| Ok(values::plays(self.inner.legal_plays(arguments::dice(dice)?))))
    }

    /// Gives an `Array[NardStep]` of every step that can begin a legal play.
    #[func]
    fn legal_steps(&self, dice: Vector2i) -> Answer {
        answer(|| Ok(values::steps(&self.inner.legal_steps(arguments::dice(dice)?))))
    }

    /// Gives the legal `NardPlay` that a text such as `24/18 13/8` means.
    #[func]
    fn read_play(&self, dice: Vector2i, text: String) -> Answer {
        answer(|| self.inner.read_play(arguments::dice(dice)?, &text).map(NardPlay::wrap))
    }

    /// Gives a `NardPosition` of the same men with `side` to move.
    #[func]
    fn with_to_move(&self, side: Code<Side>) -> Answer {
        answer(|| Ok(Self::wrap(self.inner.with_to_move(side.get()?))))
    }

    /// Gives a `NardPosition` of the same men under other rules, if they can stand so.
    #[func]
    fn with_rules(&self, rules: Variant) -> Answer {
        answer(|| self.inner.with_rules(&rules_of(&rules)?).map(Self::wrap))
    }

    /// Gives the number of ways to play `depth` turns, over the 21 distinct rolls.
    #[func]
    fn perft(&self, depth: i64) -> Answer {
        answer(|| self.inner.perft(count("a depth", depth)?).map(u64::cast_signed))
    }

    /// A drawing in ASCII, with the points numbered for `viewer`.
    #[func]
    fn diagram(&self, viewer: Code<Side>) -> String {
        logged(viewer.get().map(|viewer| self.inner.diagram(viewer)))
    }

    /// Whether both are the same position under the same rules.
    #[func]
    fn equals(&self, other: Option<Gd<NardPosition>>) -> bool {
        other.is_some_and(|other| other.bind().inner == self.inner)
    }
}

fn men(counts: &PackedInt32Array, pinned: &PackedInt32Array) -> Result<Men> {
    let mut checked = [0; 26];
    if counts.len() != checked.len() {
        let message = format!("a side has 26 counts, from off to the bar, not {}", counts.len());
        return Err(Error::new(Reason::BadArgument, message));
    }
    for (place, &men) in checked.iter_mut().zip(counts.as_slice()) {
        *place = count("the number of men on a point", men.into())?;
    }
    let men = Men::from_counts(&checked)?;
    pinned.as_slice().iter().try_fold(men, |men, &point| men.with_pinned(count("a point", point.into())?))
}
