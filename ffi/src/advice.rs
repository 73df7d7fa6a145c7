//! What a bot thinks of a position.

use crate::prelude::*;

/// One side's chances if the game is played to its end. Each bigger win counts among the smaller too.
#[repr(C)]
pub struct nard_chances {
    /// The chance of winning.
    pub win: f32,
    /// The chance of winning before the loser bears off a man: a gammon, or mars.
    pub win_gammon: f32,
    /// The chance of winning a backgammon.
    pub win_backgammon: f32,
    /// The chance of losing.
    pub lose: f32,
    /// The chance of losing a gammon, or mars.
    pub lose_gammon: f32,
    /// The chance of losing a backgammon.
    pub lose_backgammon: f32,
    /// The chance of a draw.
    pub draw: f32,
    /// The points to expect under the scoring in force, for money and without a cube.
    pub equity: f32,
    /// Zero.
    pub reserved: [u32; 4],
}

/// A play, and what it is worth to the side that makes it.
#[repr(C)]
pub struct nard_ranked {
    /// The play.
    pub play: nard_play,
    /// The points to expect, without the cube. In a match, winning the cube's value is 1 and losing it is -1.
    pub equity: f32,
    /// The chance of winning the game.
    pub win: f32,
    /// The chance of each ending.
    pub chances: nard_chances,
    /// How many rolls ahead the search looked for this play.
    pub plies: u32,
    /// The points to expect with the cube's later use counted in, on the scale of `equity`. Plays are ranked by this.
    pub cubeful: f32,
    /// How much less `cubeful` is than the best play's, with both searched to this play's depth.
    pub loss: f32,
    /// Zero.
    pub reserved: [u32; 3],
}

/// What to do with the cube. The equities are the side on roll's, where winning the cube's present value is 1.
#[repr(C)]
pub struct nard_cube_advice {
    /// Whether the side on roll should double.
    pub should_double: i32,
    /// Whether the other side should take, if doubled.
    pub should_take: i32,
    /// Whether it should beaver, where the rules allow that.
    pub should_beaver: i32,
    /// The equity of rolling without doubling.
    pub no_double: f32,
    /// The equity of a double that is taken.
    pub double_take: f32,
    /// The equity of a double that is dropped, which is 1.
    pub double_drop: f32,
    /// The chances of the side on roll, without the cube.
    pub chances: nard_chances,
    /// Zero.
    pub reserved: [u32; 6],
}

#[cfg(feature = "bot")]
impl nard_chances {
    pub(crate) fn new(chances: nard_bot::Chances, scoring: nard::Scoring) -> Self {
        Self {
            win: chances.win(),
            win_gammon: chances.win_gammon(),
            win_backgammon: chances.win_backgammon(),
            lose: chances.lose(),
            lose_gammon: chances.lose_gammon(),
            lose_backgammon: chances.lose_backgammon(),
            draw: chances.draw(),
            equity: chances.equity(scoring),
            reserved: [0; 4],
        }
    }
}

#[cfg(feature = "bot")]
impl From<nard_bot::Ranked> for nard_ranked {
    fn from(ranked: nard_bot::Ranked) -> Self {
        Self {
            play: ranked.play.into(),
            equity: ranked.equity,
            win: ranked.win,
            chances: nard_chances::new(ranked.chances, ranked.play.result().scoring()),
            plies: ranked.plies,
            cubeful: ranked.cubeful,
            loss: ranked.loss,
            reserved: [0; 3],
        }
    }
}

#[cfg(feature = "bot")]
impl nard_cube_advice {
    pub(crate) fn new(advice: nard_bot::CubeAdvice, scoring: nard::Scoring) -> Self {
        Self {
            should_double: advice.should_double.into(),
            should_take: advice.should_take.into(),
            should_beaver: advice.should_beaver.into(),
            no_double: advice.no_double,
            double_take: advice.double_take,
            double_drop: advice.double_drop,
            chances: nard_chances::new(advice.chances, scoring),
            reserved: [0; 6],
        }
    }
}
