//! The Jacoby rule: for money, any win scores 1 until the cube has been turned.

use crate::{
    game::{Cube, Score},
    presets::Rules,
};

impl Cube {
    /// Whether the Jacoby rule holds every win to 1 point while the cube stands so. It never does in a match.
    ///
    /// ```
    /// use nard::{Cube, Score, Side};
    ///
    /// let (rules, money) = ("backgammon jacoby=on".parse()?, Score::default());
    /// assert!(Cube::default().is_under_jacoby(&rules, &money));
    /// assert!(!Cube { value: 2, owner: Some(Side::Black) }.is_under_jacoby(&rules, &money));
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[inline]
    pub fn is_under_jacoby(&self, rules: &Rules, score: &Score) -> bool {
        rules.jacoby() && score.is_money() && self.owner.is_none()
    }

    /// What a result of `points` scores, with this cube and the Jacoby rule counted in.
    #[inline]
    pub fn worth(&self, points: u32, rules: &Rules, score: &Score) -> u32 {
        if self.is_under_jacoby(rules, score) { points.min(1) * self.value } else { points * self.value }
    }
}
