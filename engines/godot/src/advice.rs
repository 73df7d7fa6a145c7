//! What a bot thinks of a position, a play or a double.

use godot::prelude::*;
use nard_bot::{Chances, CubeAdvice, Ranked};

use crate::{
    class::class,
    result::{Answer, answer},
    rules::rules_of,
    values::NardPlay,
};

pub fn ranking(plays: Vec<Ranked>) -> Array<Gd<NardRanked>> {
    plays.into_iter().map(NardRanked::wrap).collect()
}

class! {
    /// A play, and what a bot thinks of it.
    NardRanked(ranked: Ranked) prints format!("{} {:+.3}", ranked.play, ranked.equity);
    properties {
        /// The play.
        play: Gd<NardPlay> = NardPlay::wrap(ranked.play),
        /// The points to expect, without the cube. In a match, winning the cube's value is 1 and losing it is -1.
        equity: f32 = ranked.equity,
        /// The points to expect with the cube's later use counted in. Plays are ranked by this.
        cubeful: f32 = ranked.cubeful,
        /// How much less `cubeful` is than the best play's, with both searched to this play's depth.
        loss: f32 = ranked.loss,
        /// The chance of winning the game.
        win: f32 = ranked.win,
        /// The chance of each ending.
        chances: Gd<NardChances> = NardChances::wrap(ranked.chances),
        /// How many rolls ahead the search looked for this play.
        plies: u32 = ranked.plies,
    }
}

class! {
    /// One side's chance of each ending, from 0 to 1.
    NardChances(chances: Chances) prints format!("win {:.3}, lose {:.3}", chances.win(), chances.lose());
    properties {
        /// The chance of winning.
        win: f32 = chances.win(),
        /// The chance of winning before the loser bears off a man: a gammon, or mars.
        win_gammon: f32 = chances.win_gammon(),
        /// The chance of winning a backgammon.
        win_backgammon: f32 = chances.win_backgammon(),
        /// The chance of losing.
        lose: f32 = chances.lose(),
        /// The chance of losing a gammon, or mars.
        lose_gammon: f32 = chances.lose_gammon(),
        /// The chance of losing a backgammon.
        lose_backgammon: f32 = chances.lose_backgammon(),
        /// The chance of a draw.
        draw: f32 = chances.draw(),
    }
}

#[godot_api(secondary)]
impl NardChances {
    /// Gives the points that the side can expect under `rules`, without a cube.
    #[func]
    fn equity(&self, rules: Variant) -> Answer {
        answer(|| Ok(self.inner.equity(rules_of(&rules)?.scoring())))
    }
}

class! {
    /// Whether the side on roll should double, and how the other should answer.
    NardCubeAdvice(advice: CubeAdvice) prints format!("double: {}, take: {}", advice.should_double, advice.should_take);
    properties {
        /// Whether the side on roll should double.
        should_double: bool = advice.should_double,
        /// Whether the other side should take, if doubled.
        should_take: bool = advice.should_take,
        /// Whether it should beaver, where the rules allow that.
        should_beaver: bool = advice.should_beaver,
        /// The equity of rolling without doubling.
        no_double: f32 = advice.no_double,
        /// The equity of a double that is taken.
        double_take: f32 = advice.double_take,
        /// The equity of a double that is dropped, which is 1.
        double_drop: f32 = advice.double_drop,
        /// The chances of the side on roll, without the cube.
        chances: Gd<NardChances> = NardChances::wrap(advice.chances),
    }
}
