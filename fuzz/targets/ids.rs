//! Position IDs, Match IDs and XGIDs that are read can be drawn, judged, and written as the same men.
#![no_main]

use nard::{Situation, SvgOptions};
use nard_bot::{Bot, Level};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(situation) = Situation::parse(text, None) else { return };
    situation.svg(&SvgOptions::default()).unwrap();
    let bot = Bot::new(Level::Advanced, 0);
    assert!(bot.rank_at(&situation).iter().flatten().all(|play| play.equity.is_finite()));
    assert!(
        bot.cube_advice_at(&situation).iter().all(|cube| (cube.no_double + cube.double_take).is_finite())
    );
    for id in [situation.gnubg_id(), situation.xgid()].into_iter().flatten() {
        assert_eq!(Situation::parse(&id, None).unwrap().position.to_string(), situation.position.to_string());
    }
});
