//! Where one man can go, with one die or several.

use std::fmt;

use crate::{
    base::{Error, Reason, Result, refuse},
    moves::{Turn, turn::check_point},
    pieces::{OFF, PointName, Step, step},
};

/// The steps that take one man to a point.
///
/// ```
/// let start = nard::Rules::new(nard::Preset::Backgammon).start();
/// let turn = nard::Turn::new(&start, nard::Dice::new(6, 5)?)?;
/// let targets: Vec<u8> = turn.routes(24)?.iter().map(nard::Route::target).collect();
/// assert_eq!(targets, [18, 13]);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route([Step; 4]);

impl Route {
    /// For our bindings, which pickle routes.
    #[doc(hidden)]
    pub fn from_steps(steps: &[Step]) -> Result<Self> {
        if !(1..=4).contains(&steps.len())
            || steps.windows(2).any(|pair| pair[0].target() != pair[1].origin())
        {
            refuse!(BadArgument, "a route is one to four steps of one man");
        }
        Ok(Self::of(steps))
    }

    fn of(steps: &[Step]) -> Self {
        Self(std::array::from_fn(|index| *steps.get(index).unwrap_or(&Step::NONE)))
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        step::used(&self.0)
    }

    /// Where the man starts.
    pub fn origin(&self) -> u8 {
        self.0[0].origin()
    }

    /// Where he stops: [`OFF`] if he is borne off.
    pub fn target(&self) -> u8 {
        self.steps().last().map_or(OFF, |step| step.target())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        PointName(self.origin()).fmt(f)?;
        self.steps().iter().try_for_each(|step| {
            write!(f, "/{}{}", PointName(step.target()), if step.hits() || step.pins() { "*" } else { "" })
        })
    }
}

impl Turn {
    /// Everywhere that the man on `origin` can go from here, fewest steps first.
    ///
    /// A target is listed twice only if the two routes leave different boards, as when one hits on the way.
    pub fn routes(&self, origin: impl Into<i64>) -> Result<Vec<Route>> {
        let origin = check_point(origin.into(), 1)?;
        Ok(self.journeys(origin).into_iter().map(|(route, _)| route).collect())
    }

    /// Takes the man on `origin` to `target` in the fewest steps, as a drag or a second click does.
    pub fn move_man(&mut self, origin: impl Into<i64>, target: impl Into<i64>) -> Result<Route> {
        let (origin, target) = (check_point(origin.into(), 1)?, check_point(target.into(), OFF)?);
        let mut arriving = self.journeys(origin).into_iter().filter(|(route, _)| route.target() == target);
        let (route, after) = arriving.next().ok_or_else(|| self.obstacle(origin, target))?;
        if let Some((other, _)) = arriving.find(|(other, _)| other.steps().len() == route.steps().len()) {
            let message = format!("the man can go by {route} or by {other}; move him one die at a time");
            return Err(self.about_move(Error::new(Reason::Ambiguous, message), origin, target));
        }
        *self = after;
        Ok(route)
    }

    /// Each route from `origin`, with the turn that it leaves.
    pub(super) fn journeys(&self, origin: u8) -> Vec<(Route, Self)> {
        let mut journeys: Vec<(Route, Self)> = Vec::new();
        let (mut from, mut next_index) = (Some((origin, *self)), 0);
        while let Some((point, turn)) = from {
            for die in [self.dice().high(), self.dice().low()] {
                let mut after = turn;
                if after.try_step(point, die).is_some()
                    && journeys.iter().all(|(_, known)| known.board() != after.board())
                {
                    let made = &after.steps()[self.steps().len()..];
                    journeys.push((Route::of(made), after));
                }
            }
            from = journeys.get(next_index).map(|(route, turn)| (route.target(), *turn));
            next_index += 1;
        }
        journeys
    }

    /// What stops the man on `origin` from reaching `target`.
    fn obstacle(&self, origin: u8, target: u8) -> Error {
        let left = self.dice_left();
        let reversed: Vec<_> = left.iter().rev().copied().collect();
        let fits = |dice: &&[u8]| origin.saturating_sub(dice.iter().sum()) == target;
        let ways = (1..=left.len()).flat_map(|count| [&left[..count], &reversed[..count]]).filter(fits);
        let first_refusal = |dice: &[u8]| {
            let (mut turn, mut point) = (*self, origin);
            dice.iter().find_map(|&die| turn.step(point, die).map(|step| point = step.target()).err())
        };
        ways.filter_map(first_refusal).next().unwrap_or_else(|| self.misfit(origin, target))
    }
}
