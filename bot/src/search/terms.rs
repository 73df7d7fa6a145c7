//! The terms of one game: money or a match score, and the cube's rules.

use nard::{Cube, Preset, Rules, Score, Side};

use crate::exact::backgammon;
use crate::exact::ladder::shares;
use crate::exact::match_equities::{Measured, Table};
use crate::net::Net;
use crate::search::evaluator::Evaluator;

/// Further than this from the end of a match, a game is played as for money, up to the points needed.
const LONGEST_TABLE: i64 = 128;

pub(crate) struct Terms {
    pub rules: Rules,
    pub score: Score,
    /// The side that needs more points, or White.
    trailer: Side,
    /// The points that the trailer and the leader need, in a match.
    needs: Option<[i64; 2]>,
    table: Option<Table>,
    /// Whether the cube stays where it is, whatever the rules allow.
    pub is_cubeless: bool,
}

/// Whether games under these rules are won and doubled as backgammon's are.
fn is_like_backgammon(rules: Rules) -> bool {
    let standard = Rules::new(Preset::Backgammon);
    let men = |rules: Rules| rules.start().mover();
    (rules.contact(), rules.scoring(), rules.doubles(), men(rules))
        == (standard.contact(), standard.scoring(), standard.doubles(), men(standard))
        && rules.cube()
        && rules.max_cube() >= 16
}

impl Terms {
    pub fn new(rules: Rules, score: Score, net: &Net) -> Self {
        let is_measured = !score.is_money() && is_like_backgammon(rules);
        Self::with_measured(
            rules,
            score,
            net,
            if is_measured { backgammon::MEASURED } else { Measured::default() },
        )
    }

    pub fn with_measured(rules: Rules, score: Score, net: &Net, measured: Measured) -> Self {
        let need = |points: u32| (i64::from(score.length) - i64::from(points)).max(1);
        let trailer = if score.black < score.white { Side::Black } else { Side::White };
        let needs = (!score.is_money())
            .then(|| [score.white.min(score.black), score.white.max(score.black)].map(need));
        let table = needs.filter(|needs| needs[0] <= LONGEST_TABLE).map(|needs| {
            // How this game tends to be won is what the net expects from its start.
            let start = Evaluator::new(net.weights()).evaluate(&rules.start());
            let shares = shares(&start.plus(1.0, &start.flipped()), rules.scoring());
            let max_cube = if rules.cube() { rules.max_cube() } else { 1 };
            Table::new(needs.map(|need| need as usize), rules.scoring(), shares, max_cube, measured)
        });
        Self { rules, score, trailer, needs, table, is_cubeless: false }
    }

    /// For money, with no cube.
    pub fn cubeless(rules: Rules) -> Self {
        let score = Score { length: 0, white: 0, black: 0, crawford: false };
        Self { rules, score, trailer: Side::White, needs: None, table: None, is_cubeless: true }
    }

    /// Whether any win scores 1 with the cube where it is, by the Jacoby rule.
    pub fn is_capped(&self, cube: Cube) -> bool {
        !self.is_cubeless && cube.is_under_jacoby(&self.rules, &self.score)
    }

    /// White's chance of winning the match from before this game, if it is near enough to its end.
    pub fn match_equity(&self) -> Option<f32> {
        let (table, needs) = self.table.as_ref().zip(self.needs)?;
        let chance = if self.score.crawford { table.before_crawford(needs) } else { table.after(needs, 0) };
        Some(if self.trailer == Side::White { chance } else { 1.0 - chance })
    }

    /// What it is worth to `side` to win `points`, or to lose them if they are negative. In a match that is the trailer's
    /// chance of winning it, and for the leader the negative of that chance.
    pub fn worth(&self, side: Side, points: i64) -> f32 {
        let sign = if side == self.trailer { 1 } else { -1 };
        let for_trailer = match (self.needs, &self.table) {
            (Some(needs), Some(table)) => table.after(needs, sign * points),
            (Some([trailer, leader]), None) => (sign * points).clamp(-leader, trailer) as f32,
            (None, _) => (sign * points) as f32,
        };
        sign as f32 * for_trailer
    }

    /// As [`Terms::worth`], rescaled so that winning the value of `cube` is 1 and losing it is −1.
    pub fn in_points(&self, side: Side, cube: u32) -> impl Fn(i64) -> f32 {
        let (won, lost) = (self.worth(side, cube.into()), self.worth(side, -i64::from(cube)));
        move |points| {
            let worth = self.worth(side, points);
            ((worth - won) + (worth - lost)) / (won - lost).max(f32::MIN_POSITIVE)
        }
    }

    /// Whether `side` may double from `cube`, given access to it, and could gain by doing so.
    pub fn can_use(&self, side: Side, cube: u32) -> bool {
        self.rules.cube()
            && !self.is_cubeless
            && !self.score.crawford
            && cube < self.rules.max_cube()
            && !Cube { value: cube, owner: None }.is_dead(side, &self.score)
    }
}
