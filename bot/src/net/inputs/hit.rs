//! The features of one side in a hit game. Rolls are counted out of 36.

use bytemuck::{Pod, Zeroable};
use nard::internal::{HOME, blots, closed_points};
use nard::{Closed, Contact};

use super::army::{Army, POINTS, below, blocked_rolls, highest, longest_run};
use super::share;
use super::threats::Attack;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct HitFeatures {
    rearmost_man: i16,
    rearmost_made_point: i16,
    /// How far forward the best anchor is, which is a made point in or next to the enemy's home.
    best_anchor: i16,
    /// The pips that bring every man up to the rearmost enemy man.
    pips_to_break_contact: i16,
    /// Rolls that hit.
    pub shots: i16,
    /// Those rolls, each weighed by the highest point that it hits on.
    shot_depth: i16,
    /// Rolls that could hit two different men.
    double_shots: i16,
    /// Rolls that land two men on a blot.
    pointing_rolls: i16,
    /// Rolls that make a new point from 3 to 9.
    point_making_rolls: i16,
    /// Rolls that cover a blot at home.
    covering_rolls: i16,
    /// Rolls of which a die cannot be played.
    stuck_rolls: i16,
    /// Rolls that the rearmost man cannot play by himself.
    rearmost_blocked: i16,
    /// The same, for a man on the worst point from 15 to the bar.
    worst_containment: i16,
    worst_containment_squared: i16,
    /// The square of the same, among the points that some man has yet to leave.
    worst_containment_ahead: i16,
    /// Rolls that would fail to enter from the bar.
    dancing_rolls: i16,
    /// Those rolls, times the men who are on the bar.
    dancing_cost: i16,
    /// The square of the longest enemy row in front of the rearmost man.
    enemy_prime: i16,
    /// The pips that can be played while the men in the enemy's home wait.
    timing: i16,
    /// Blots that an enemy man has yet to pass.
    exposed_blots: i16,
    /// Shots, times the square of the points made at home.
    shots_with_board: i16,
    /// While coming home, an odd man on the last points is the one who leaves a shot.
    odd_on_last_point: i16,
    odd_on_last_two_points: i16,
    /// The men, up to four, who have yet to pass the rearmost enemy man.
    men_in_contact: i16,
}

#[inline(always)]
pub fn features(own: &Army, enemy: &Army, four_steps: bool) -> HitFeatures {
    let closed = closed_points(Contact::Hit, Closed::Two, own.men, enemy.men);
    let targets = blots(Contact::Hit, closed, enemy.men);
    let on_bar = own.count(25);
    let attack = Attack { men: own.one, two: own.two, three: own.three, on_bar, closed, targets, four_steps };
    let threats = attack.threats();
    let enemy_rear = 25 - enemy.rear;
    let shut = (closed >> 19).count_ones();
    let dancing = shut * shut;
    let (mut worst, mut worst_ahead) = (0, 0);
    for point in 15..=25 {
        worst = worst.max(blocked_rolls(closed, point));
        worst_ahead = if point <= own.rear { worst } else { worst_ahead };
    }
    let (prime, _) = longest_run(closed & below(own.rear));
    let anchors = own.two & !below(18) & POINTS;
    let exposed = own.one & !own.two & !below(enemy_rear + 1) & POINTS;
    let last_two = own.count(own.rear) + own.count(highest(own.one & below(own.rear)));
    let clearing = u32::from(own.rear <= 13);
    HitFeatures {
        rearmost_man: share(own.rear, 24),
        rearmost_made_point: share(highest(own.two & POINTS), 24),
        best_anchor: share(if anchors == 0 { 0 } else { 25 - anchors.trailing_zeros() }, 7),
        pips_to_break_contact: share(own.pips_to(enemy_rear), 128),
        shots: share(threats.shots, 24),
        shot_depth: share(threats.highest, 300),
        double_shots: share(threats.double_shots, 16),
        pointing_rolls: share(threats.pointing, 16),
        point_making_rolls: share(threats.making, 24),
        covering_rolls: share(threats.covering, 32),
        stuck_rolls: share(if own.rear > 6 { threats.stuck } else { 0 }, 32),
        rearmost_blocked: share(blocked_rolls(closed, own.rear), 32),
        worst_containment: share(worst, 32),
        worst_containment_squared: share(worst * worst, 1024),
        worst_containment_ahead: share(worst_ahead * worst_ahead, 1024),
        dancing_rolls: share(dancing, 32),
        dancing_cost: share(dancing * on_bar.min(3), 40),
        enemy_prime: share(prime * prime, 25),
        timing: share((own.pips_to(5) - own.pips_to(17) - 12 * own.men_from(18)).min(64), 48),
        exposed_blots: share(exposed.count_ones(), 3),
        shots_with_board: share(threats.shots * (own.two & HOME).count_ones().pow(2), 512),
        odd_on_last_point: share(clearing & own.count(own.rear), 2),
        odd_on_last_two_points: share(clearing & last_two, 2),
        men_in_contact: share(own.men_from(enemy_rear + 1).min(4), 4),
    }
}
