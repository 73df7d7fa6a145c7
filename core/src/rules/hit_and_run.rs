//! With `hit-and-run=off`, a point of your own home on which you hit must hold a man of yours for the rest of the turn.

use super::bearing_off::HOME;

/// Which of the enemy's `blots` the ban is about: those in the mover's home.
#[inline(always)]
pub fn guarded_points(is_banned: bool, blots: u32) -> u32 {
    if is_banned { blots & HOME } else { 0 }
}

/// Whether a `guarded` point that was `hit` in this turn has been left empty.
#[inline(always)]
pub fn has_run(guarded: u32, hit: u32, occupied: u32) -> bool {
    guarded & hit & !occupied != 0
}

#[test]
fn a_hitter_may_run_only_outside_his_home() {
    use super::mask;
    let guarded = guarded_points(true, mask(&[11, 4]));
    assert!(has_run(guarded, mask(&[4]), mask(&[3])));
    assert!(!has_run(guarded, mask(&[4]), mask(&[4, 3])));
    assert!(!has_run(guarded, mask(&[11]), mask(&[10])));
}
