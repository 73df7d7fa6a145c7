//! A win is scored by where the loser's men stand.

use super::bearing_off::rearmost;
use crate::{
    base::named_enum,
    pieces::{BAR, MEN, Men},
};

named_enum! {
    /// The `scoring` option: what a win is worth.
    ///
    /// ```
    /// let rules: nard::Rules = "tavla scoring=single".parse()?;
    /// assert_eq!(rules.scoring(), nard::Scoring::Single);
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[non_exhaustive]
    Scoring as "scoring" {
        /// Always 1.
        Single = 0 "single",
        /// 2 if the loser has borne off no man.
        Gammon = 1 "gammon",
        /// As `Gammon`, or 3 if that loser also has a man on the bar or on his 19 to 24.
        Backgammon = 2 "backgammon",
        /// From 1 to 4 for each man left, by the quadrant he stands in.
        Quadrants = 3 "quadrants",
    }
}

/// The four things for which a scoring can give points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margin {
    /// The win itself.
    pub win: u32,
    /// The loser has borne off no man.
    pub gammon: u32,
    /// That loser also has a man on the bar or on his 19 to 24.
    pub backgammon: u32,
    /// The quadrants that the loser's men have yet to leave, added up.
    pub quadrants: u32,
}

impl Margin {
    /// How much of each there is in a win over a loser whose men stand so.
    #[inline]
    pub fn over(loser: Men) -> Self {
        let gammon = loser.off() == 0;
        let backgammon = gammon && rearmost(loser.occupied()) >= 19;
        let quadrant = |point: u8| point.div_ceil(6).min(4);
        let quadrants = (1..=BAR).map(|point| u32::from(loser.count(point) * quadrant(point))).sum();
        Self { win: 1, gammon: gammon.into(), backgammon: backgammon.into(), quadrants }
    }
}

impl Scoring {
    /// The most that a win over 15 men can score, before the cube. [`Rules::most_points`](crate::Rules::most_points)
    /// also knows of games with fewer.
    pub const fn most(self) -> u32 {
        self.most_against(MEN)
    }

    /// What a win scores against a loser whose men stand so.
    pub fn points(self, loser: Men) -> u32 {
        self.points_for(Margin::over(loser))
    }

    /// The points that this scoring gives for one of each thing in a [`Margin`]. For our own crates.
    #[doc(hidden)]
    pub const fn rates(self) -> Margin {
        let [win, gammon, backgammon, quadrants] = match self {
            Self::Single => [1, 0, 0, 0],
            Self::Gammon => [1, 1, 0, 0],
            Self::Backgammon => [1, 1, 1, 0],
            Self::Quadrants => [0, 0, 0, 1],
        };
        Margin { win, gammon, backgammon, quadrants }
    }

    pub(crate) const fn most_against(self, men: u8) -> u32 {
        self.points_for(Margin { win: 1, gammon: 1, backgammon: 1, quadrants: 4 * men as u32 })
    }

    const fn points_for(self, margin: Margin) -> u32 {
        let rates = self.rates();
        rates.win * margin.win
            + rates.gammon * margin.gammon
            + rates.backgammon * margin.backgammon
            + rates.quadrants * margin.quadrants
    }
}

#[test]
fn a_loser_with_a_man_on_the_bar_and_none_off() {
    let loser = super::men(&[(BAR, 1), (6, 14)]);
    let points: Vec<_> = Scoring::ALL.iter().map(|scoring| scoring.points(loser)).collect();
    assert_eq!(points, [1, 2, 3, 18]);
}
