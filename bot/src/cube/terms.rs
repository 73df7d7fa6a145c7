//! The stakes of one game: money or a match score, and the cube's rules.

use nard::{Cube, Rules, Score, Side};

use super::model::{Access, Model, Stakes, Wins};
use super::table::{Table, whole};
use crate::chances::{Chances, MOST_QUADRANTS, Values};
use crate::evaluator::Evaluator;

/// Further than this from the end of a match, a game is played as for money, up to the points needed.
const LONGEST_TABLE: i64 = 128;

pub(crate) struct Terms {
    pub rules: Rules,
    pub score: Score,
    /// The points that White and Black need, in a match.
    needs: Option<[i64; 2]>,
    table: Option<Table>,
}

/// The stakes as one side sees them. In a match, a result is worth from −1 (the match lost) to 1.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    terms: &'a Terms,
    pub side: Side,
}

impl Terms {
    pub fn new(rules: Rules, score: Score, evaluator: &mut Evaluator) -> Self {
        let need = |points: u32| (i64::from(score.length) - i64::from(points)).max(1);
        let needs = (!score.is_money()).then(|| [need(score.white), need(score.black)]);
        let table = needs.filter(|needs| needs[0].max(needs[1]) <= LONGEST_TABLE).map(|needs| {
            // How this game tends to be won is what the net expects from its start.
            let start = evaluator.evaluate(&rules.start());
            let wins = Wins::of(&start.plus(1.0, &start.flipped()), rules.scoring());
            Table::new(needs.map(|need| need as usize), wins, if rules.cube() { rules.max_cube() } else { 1 })
        });
        Self { rules, score, needs, table }
    }

    pub fn view(&self, side: Side) -> View<'_> {
        View { terms: self, side }
    }

    /// White's chance of winning the match from before this game, if it is near enough to its end.
    pub fn match_equity(&self) -> Option<f32> {
        let (table, needs) = self.table.as_ref().zip(self.needs)?;
        Some(if self.score.crawford { table.before_crawford(needs) } else { table.after(needs, 0) })
    }
}

impl View<'_> {
    pub fn opponent(self) -> Self {
        Self { side: self.side.opponent(), ..self }
    }

    pub fn access(self, cube: Cube) -> Access {
        Access {
            value: cube.value,
            we: cube.owner != Some(self.side.opponent()),
            they: cube.owner != Some(self.side),
        }
    }

    /// Whether any win scores 1, by the Jacoby rule.
    pub fn is_capped(self, cube: Access) -> bool {
        let owner = match (cube.we, cube.they) {
            (true, true) => None,
            (true, false) => Some(self.side),
            (false, _) => Some(self.side.opponent()),
        };
        Cube { value: cube.value, owner }.is_under_jacoby(&self.terms.rules, &self.terms.score)
    }

    pub fn allows_beaver(self, cube: Access) -> bool {
        let Terms { rules, score, .. } = self.terms;
        Cube { value: cube.value, owner: None }.check_beaver(rules, score).is_ok()
    }

    /// A worth, rescaled so that winning the cube's value is 1 and losing it is −1.
    pub fn in_points(self, worth: f32, cube: u32) -> f32 {
        let (won, lost) = (self.worth(cube as f32), self.worth(-(cube as f32)));
        (2.0 * worth - won - lost) / (won - lost).max(1e-12)
    }

    /// What each ending is worth with the cube left where it is.
    pub fn values(self, cube: u32) -> Values {
        let scoring = self.terms.rules.scoring();
        if self.terms.score.is_money() {
            return Values::points(scoring);
        }
        let half = |sign: f32| {
            let at = |points: f32| self.in_points(self.worth(sign * points * cube as f32), cube);
            let rates = scoring.rates();
            if rates.quadrants > 0 {
                // The net gives only the mean points, so a line through a small and a large win serves.
                let slope = (at(30.0) - at(4.0)) / 26.0;
                return [at(4.0) - 4.0 * slope, 0.0, 0.0, slope * MOST_QUADRANTS];
            }
            let gammon = if rates.gammon > 0 { at(2.0) - sign } else { 0.0 };
            let backgammon = if rates.backgammon > 0 { at(3.0) - at(2.0) } else { 0.0 };
            [sign, gammon, backgammon, 0.0]
        };
        Values(bytemuck::cast([half(1.0), half(-1.0)]))
    }

    /// The worth of `chances`, for a cube with the given life.
    pub fn value(self, chances: &Chances, cube: Access, life: f32) -> f32 {
        let scoring = self.terms.rules.scoring();
        let (wins, losses) = (Wins::of(chances, scoring), Wins::of(&chances.flipped(), scoring));
        let model = Model { stakes: &self, wins, losses, capped: self.is_capped(cube) };
        let decided = chances.win() + chances.lose();
        let value = model.value(chances.win() / decided.max(1e-9), cube, life);
        decided * value + (1.0 - decided) * self.worth(0.0)
    }
}

impl Stakes for View<'_> {
    fn worth(&self, points: f32) -> f32 {
        let sign = if self.side == Side::White { 1.0 } else { -1.0 };
        match (self.terms.needs, &self.terms.table) {
            (Some(needs), Some(table)) => sign * (2.0 * table.after(needs, whole(sign * points)) - 1.0),
            (Some([white, black]), None) => sign * (sign * points).clamp(-black as f32, white as f32),
            (None, _) => points,
        }
    }

    fn can_use(&self, we: bool, cube: u32) -> bool {
        let Terms { rules, score, .. } = self.terms;
        let side = if we { self.side } else { self.side.opponent() };
        rules.cube()
            && !score.crawford
            && cube < rules.max_cube()
            && !Cube { value: cube, owner: None }.is_dead(side, score)
    }
}
