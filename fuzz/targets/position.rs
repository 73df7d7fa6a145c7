//! A position that is read has only valid results. The lines are rules, a position and dice.
#![no_main]

use nard::{Position, Side};

fn check(rules: &str, text: &str, dice: &str) -> nard::Result<()> {
    let rules = rules.parse()?;
    let (position, dice) = (Position::parse(text, &rules)?, dice.parse()?);
    assert_eq!(position.diagram(Side::Black).lines().count(), 17);
    let plays = position.legal_plays(dice);
    assert_eq!(plays.is_empty(), position.outcome().is_some());
    assert_eq!(plays.iter().all(|play| play.is_pass()), position.legal_steps(dice).is_empty());
    for play in plays.iter().take(8) {
        assert_eq!(Position::parse(&play.result().to_string(), &rules), Ok(play.result()));
        assert_eq!(position.read_play(dice, &play.to_string()), Ok(*play));
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let [rules, position, dice] = text.lines().collect::<Vec<_>>()[..] {
        _ = check(rules, position, dice);
    }
});
