//! How a game may end, and what each ending is worth.

use nard::internal::Margin;
use nard::{Men, Position, Scoring};

/// The figures in a [`Chances`], which are also a net's outputs.
pub(crate) const OUTPUTS: usize = 8;
/// The most that `quadrants` scoring gives.
pub(crate) const MOST_QUADRANTS: f32 = Scoring::Quadrants.most() as f32;

/// One side's chances if the game is played to its end. Each bigger win counts among the smaller too,
/// whether or not the rules in force score it.
///
/// ```
/// use nard_bot::{Bot, Level};
///
/// let race = nard::Position::parse("2:2/1:1/w", &"backgammon".parse()?)?;
/// let chances = Bot::new(Level::Advanced, 0).evaluate(&race)?;
/// assert!((chances.win() - 26.0 / 36.0).abs() < 0.001);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances(
    /// For the side, then for its opponent: a win, a gammon, a backgammon, and quadrant points over 60.
    pub(crate) [f32; OUTPUTS],
);

impl Chances {
    /// The chance of winning.
    pub fn win(&self) -> f32 {
        self.0[0]
    }

    /// The chance of winning before the loser bears off a man: a gammon, or mars.
    pub fn win_gammon(&self) -> f32 {
        self.0[1]
    }

    /// The chance of winning a backgammon.
    pub fn win_backgammon(&self) -> f32 {
        self.0[2]
    }

    /// The chance of losing.
    pub fn lose(&self) -> f32 {
        self.0[4]
    }

    /// The chance of losing a gammon, or mars.
    pub fn lose_gammon(&self) -> f32 {
        self.0[5]
    }

    /// The chance of losing a backgammon.
    pub fn lose_backgammon(&self) -> f32 {
        self.0[6]
    }

    /// The chance of a draw.
    pub fn draw(&self) -> f32 {
        (1.0 - self.win() - self.lose()).max(0.0)
    }

    /// The points that the side can expect under `scoring`, without a cube.
    pub fn equity(&self, scoring: Scoring) -> f32 {
        Values::points(scoring).of(self)
    }

    /// The opponent's chances.
    #[must_use]
    pub fn flipped(&self) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0;
        Self([e, f, g, h, a, b, c, d])
    }

    /// Chances from a win, a gammon, a backgammon, a loss, a gammon lost and a backgammon lost.
    pub fn from_shares([win, gammon, backgammon, lose, lose_gammon, lose_backgammon]: [f32; 6]) -> Self {
        let ordinary = Values::ORDINARY_QUADRANTS;
        Self([win, gammon, backgammon, win * ordinary, lose, lose_gammon, lose_backgammon, lose * ordinary])
            .consistent()
    }

    /// The plainest chances that are worth `equity` points under `scoring`, or as near to that as it allows.
    pub fn from_equity(equity: f32, scoring: Scoring) -> Self {
        let (size, rates) = (equity.abs(), scoring.rates());
        let chances = if rates.quadrants > 0 {
            let win = (1.0 + size / MOST_QUADRANTS / Values::ORDINARY_QUADRANTS).min(2.0) / 2.0;
            let lost = (1.0 - win) * Values::ORDINARY_QUADRANTS;
            Self([win, 0.0, 0.0, lost + size / MOST_QUADRANTS, 1.0 - win, 0.0, 0.0, lost])
        } else {
            let win = (1.0 + size.min(1.0)) / 2.0;
            Self([win, size - 1.0, size - 2.0, 0.0, 1.0 - win, 0.0, 0.0, 0.0])
        };
        if equity < 0.0 { chances.bounded().flipped() } else { chances.bounded() }
    }

    /// `self + weight * other`.
    pub(crate) fn plus(&self, weight: f32, other: &Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + weight * other.0[i]))
    }

    /// Undoes the rounding by which an average can pass 1.
    pub(crate) fn bounded(&self) -> Self {
        Self(self.0.map(|chance| chance.clamp(0.0, 1.0)))
    }

    /// Within 0 and 1, and with no bigger win likelier than a smaller.
    pub(crate) fn consistent(&self) -> Self {
        let mut chances = self.bounded();
        for bigger in [1, 2, 5, 6] {
            chances.0[bigger] = chances.0[bigger].min(chances.0[bigger - 1]);
        }
        chances
    }

    /// The chances of the side to move, if the game is over.
    #[inline]
    pub(crate) fn if_over(position: &Position) -> Option<Self> {
        match position.winner() {
            Some(side) if side == position.to_move() => Some(Self::beating(position.waiter())),
            Some(_) => Some(Self::beating(position.mover()).flipped()),
            None => Self::is_drawn(position).then(Self::default),
        }
    }

    /// Looking for a draw is slow, so it is done only where one is likely: with both sides pinned.
    /// A search meets any other when it finds no plays.
    #[inline]
    fn is_drawn(position: &Position) -> bool {
        position.mover().pinned() != 0 && position.waiter().pinned() != 0 && position.outcome().is_some()
    }

    fn beating(loser: Men) -> Self {
        let Margin { win, gammon, backgammon, quadrants } = Margin::over(loser);
        Self([
            win as f32,
            gammon as f32,
            backgammon as f32,
            quadrants as f32 / MOST_QUADRANTS,
            0.0,
            0.0,
            0.0,
            0.0,
        ])
    }

    /// A net's outputs, corrected by what is certain in the position.
    #[inline]
    pub(crate) fn from_outputs(outputs: [f32; OUTPUTS], position: &Position) -> Self {
        let (mut win, mut lose) = (outputs[0], outputs[4]);
        let total = win + lose;
        // Only in a pin game is a draw likely enough to be left room for.
        if total > 1.0 || !position.contact().has_pins() {
            win /= total;
            lose = 1.0 - win;
        }
        let side = |win: f32, outputs: &[f32], loser: Men| {
            let gammon = if loser.off() == 0 { outputs[1].min(win) } else { 0.0 };
            [win, gammon, outputs[2].min(gammon), outputs[3].min(win)]
        };
        let sides =
            [side(win, &outputs[..4], position.waiter()), side(lose, &outputs[4..], position.mover())];
        Self(bytemuck::cast(sides))
    }
}

/// What each of a side's chances adds to its equity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Values(pub [f32; OUTPUTS]);

impl Values {
    const ORDINARY_QUADRANTS: f32 = 16.0 / MOST_QUADRANTS;

    pub fn points(scoring: Scoring) -> Self {
        let Margin { win, gammon, backgammon, quadrants } = scoring.rates();
        let [a, b, c, d] = [win as f32, gammon as f32, backgammon as f32, quadrants as f32 * MOST_QUADRANTS];
        Self([a, b, c, d, -a, -b, -c, -d])
    }

    /// About what an ordinary win scores: the unit in which mistakes and margins are sized.
    pub fn unit(&self) -> f32 {
        (self.0[0] - self.0[4] + Self::ORDINARY_QUADRANTS * (self.0[3] - self.0[7])) / 2.0
    }

    #[inline]
    pub fn of(&self, chances: &Chances) -> f32 {
        let term = |i: usize| self.0[i] * chances.0[i] + self.0[i + 4] * chances.0[i + 4];
        (term(0) + term(1)) + (term(2) + term(3))
    }

    /// The same stakes, as the opponent sees them.
    pub fn flipped(&self) -> Self {
        Self(Chances(self.0).flipped().0.map(|value| -value))
    }
}
