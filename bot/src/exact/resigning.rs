//! When the result of a game is certain.

use nard::Position;

use crate::exact::bear_off;
use crate::net::inputs::army::{Army, points};
use crate::net::inputs::has_contact;

/// The points that the side on roll will lose, before the cube, if no dice can change that.
pub(crate) fn certain_loss(position: &Position) -> Option<u32> {
    let (rules, own) = (position.rules(), Army::new(position.mover()));
    if has_contact(position) || rules.scoring().rates().quadrants > 0 {
        return None;
    }
    // The side on roll gets as many turns as the other needs at worst, and in each it might throw double sixes.
    let most_steps = bear_off::most_turns(&rules, position.waiter())? as u32 * u32::from(rules.doubles());
    let sixes_to = |goal: u32| {
        points(own.one).map(|point| own.count(point) * point.saturating_sub(goal).div_ceil(6)).sum::<u32>()
    };
    let is_gammon_certain = sixes_to(6) + 1 > most_steps && own.rear <= 18;
    let points = rules.scoring().points(position.mover());
    (sixes_to(0) > most_steps && (points == 1 || is_gammon_certain)).then_some(points)
}
