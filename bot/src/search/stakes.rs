//! What a search plays for, and what a position is then worth with the cube.

use nard::{Cube, Dice, Position, Scoring, Side};

use super::terms::Terms;
use crate::base::chances::{Chances, MOST_QUADRANTS, Values};
use crate::base::odds::likelihood;
use crate::exact::bear_off;
use crate::exact::ladder::{ByState, Ladder, Prospects, shares, sizes};
use crate::net::inputs::army::{highest, pips};
use crate::net::inputs::has_contact;

/// How a position looks to the side on roll.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outlook {
    pub chances: Chances,
    /// Its worths if it does not double now.
    pub holding: ByState,
    /// Whether the game is over, so that nobody can double.
    pub is_over: bool,
    /// Whether looking ahead would change nothing.
    pub is_exact: bool,
}

impl Outlook {
    /// How a position looks to `side`, from how it looks to the other side after the best play of each roll.
    pub fn mean<'a>(side: Side, replies: impl IntoIterator<Item = &'a Self>, stakes: &Stakes) -> Self {
        let mut mean = Self::default();
        for (dice, reply) in Dice::ALL.into_iter().zip(replies) {
            mean.chances = mean.chances.plus(likelihood(dice), &reply.chances.flipped());
            for (sum, worth) in mean.holding.iter_mut().zip(stakes.worths(side.opponent(), reply)) {
                *sum -= likelihood(dice) * worth;
            }
        }
        Self { chances: mean.chances.bounded(), ..mean }
    }
}

/// Every worth here is scaled so that winning the cube's present value is 1 and losing it is −1.
pub(crate) struct Stakes {
    pub cube: Cube,
    scoring: Scoring,
    /// What each ending is worth to White, with the cube left where it is.
    values: Values,
    /// White is side 0. There is none where the cube can never be turned.
    ladder: Option<Ladder>,
    /// What a draw is worth to White.
    draw: f32,
    is_money: bool,
}

/// How near to perfectly a cube can be used: the less so, the more one roll can change.
fn life(position: &Position, is_race: bool) -> f32 {
    if is_race { (0.55 + pips(position.mover().bits()) as f32 / 800.0).min(0.7) } else { 0.68 }
}

/// What each ending is worth to White in a match.
fn values_in_match(scoring: Scoring, cube: u32, worth: impl Fn(i64) -> f32) -> Values {
    let half = |sign: i64| {
        let at = |points: i64| worth(sign * points * i64::from(cube));
        if scoring.rates().quadrants > 0 {
            // The net gives only the mean points, so a line through a small and a large win serves.
            let slope = (at(30) - at(4)) / 26.0;
            return [at(4) - 4.0 * slope, 0.0, 0.0, slope * MOST_QUADRANTS];
        }
        let [single, gammon, backgammon] = sizes(scoring).map(at);
        [single, gammon - single, backgammon - gammon, 0.0]
    };
    Values(bytemuck::cast([half(1), half(-1)]))
}

impl Stakes {
    /// For money, with no cube.
    pub fn cubeless(scoring: Scoring) -> Self {
        let cube = Cube { value: 1, owner: None };
        Self { cube, scoring, values: Values::points(scoring), ladder: None, draw: 0.0, is_money: true }
    }

    pub fn new(terms: &Terms, cube: Cube) -> Self {
        let (Terms { rules, score, .. }, scoring) = (terms, terms.rules.scoring());
        let (worth, is_money) = (terms.in_points(Side::White, cube.value), score.is_money());
        let can_use = |side: usize, value| terms.can_use([Side::White, Side::Black][side], value);
        let mut ladder = Ladder::new(scoring, cube.value, cube.owner.map(Side::index), &worth, can_use);
        ladder.is_capped = terms.is_capped(cube);
        ladder.beavers = std::array::from_fn(|doublings| {
            Cube { value: cube.value.saturating_mul(1 << doublings), owner: None }
                .check_beaver(rules, score)
                .is_ok()
        });
        let matters = ladder.is_capped || ladder.may_double(0, 0) || ladder.may_double(1, 0);
        Self {
            cube,
            scoring,
            values: if is_money {
                Values::points(scoring)
            } else {
                values_in_match(scoring, cube.value, &worth)
            },
            ladder: matters.then_some(ladder),
            draw: worth(0),
            is_money,
        }
    }

    /// What each ending is worth to `side`, with the cube left where it is.
    #[inline]
    pub fn values(&self, side: Side) -> Values {
        if side == Side::White { self.values } else { self.values.flipped() }
    }

    /// What `side`'s `chances` are worth to it if nobody doubles again.
    pub fn without_doubles(&self, side: Side, chances: &Chances) -> f32 {
        let draw = if side == Side::White { self.draw } else { -self.draw };
        self.values(side).of(chances) + (1.0 - chances.win() - chances.lose()) * draw
    }

    /// About what an ordinary win scores, which is not 1 where every man left counts.
    pub fn unit(&self) -> f32 {
        self.values.unit()
    }

    pub fn ladder(&self) -> Option<&Ladder> {
        self.ladder.as_ref()
    }

    /// How `position` looks to `side`, which is on roll with `chances`, without looking ahead.
    #[inline]
    pub fn outlook(&self, position: &Position, side: Side, chances: Chances) -> Outlook {
        let is_over = Chances::if_over(position).is_some();
        let holding = match &self.ladder {
            None => [self.values(side).of(&chances); _],
            Some(ladder) => self.by_model(ladder, position, side, chances, is_over),
        };
        Outlook { chances, holding, is_over, is_exact: is_over }
    }

    /// As [`Stakes::outlook`], with the exact worths of a small bear-off for money.
    #[inline]
    pub fn outlook_with_tables(&self, position: &Position, side: Side, chances: Chances) -> Outlook {
        let outlook = self.outlook(position, side, chances);
        let Some(exact) = self.is_money.then(|| bear_off::equities(position)).flatten() else {
            return outlook;
        };
        let Some(ladder) = &self.ladder else { return Outlook { is_exact: true, ..outlook } };
        if ladder.is_capped && (position.mover().off() == 0 || position.waiter().off() == 0) {
            return outlook;
        }
        let mut holding = outlook.holding;
        for state in ladder.states() {
            let equity = match [side, side.opponent()].map(|side| ladder.may_double(side.index(), state)) {
                [true, true] => exact.centred,
                [true, false] => exact.owning,
                [false, true] => exact.not_owning,
                [false, false] => exact.cubeless,
            };
            holding[state] = equity * (1 << ladder.describe(state).0) as f32;
        }
        Outlook { holding, is_exact: ladder.is_tall(), ..outlook }
    }

    fn by_model(
        &self,
        ladder: &Ladder,
        position: &Position,
        side: Side,
        mut chances: Chances,
        is_over: bool,
    ) -> ByState {
        let is_race = !has_contact(position);
        // In a race no man goes back, so only one still in the last quarter can lose a backgammon.
        for (output, loser) in [(2, position.waiter()), (6, position.mover())] {
            if is_race && !is_over && highest(loser.occupied()) <= 18 {
                chances.0[output] = 0.0;
            }
        }
        let decided = chances.win() + chances.lose();
        let prospects = Prospects {
            side: side.index(),
            win: chances.win() / decided.max(1e-9),
            shares: [shares(&chances, self.scoring), shares(&chances.flipped(), self.scoring)],
            life: if is_over { 0.0 } else { life(position, is_race) },
        };
        let draw = if side == Side::White { self.draw } else { -self.draw };
        ladder.holding(&prospects).map(|worth| decided * worth + (1.0 - decided) * draw)
    }

    /// The worths to `side`, which is on roll, if it doubles where it should.
    #[inline]
    pub fn worths(&self, side: Side, outlook: &Outlook) -> ByState {
        match &self.ladder {
            Some(ladder) if !outlook.is_over => ladder.with_best_action(side.index(), &outlook.holding),
            _ => outlook.holding,
        }
    }
}
