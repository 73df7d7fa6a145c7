use nard::{Dice, Position, Preset, Rules};
use nard_rl::{Batch, OBSERVATION_SIZE, Options, VecEnv};

/// Every preset, then every value of every option that changes a play, a score or the opening.
pub fn all_rules() -> impl Iterator<Item = Rules> {
    let overridden = [
        "long-nardy first-turn=any block=end-of-turn",
        "long-nardy first-turn=blocked doubles=2 dice=most",
        "long-nardy start=24:4,6:11 head=free block=off",
        "long-nardy dice=all scoring=quadrants",
        "nard dice=higher scoring=single opening=play",
        "nardshir doubles=4 scoring=backgammon",
        "backgammon dice=all opening=rethrow jacoby=on",
        "backgammon start=24:2,6:3 dice=most waste=off",
        "nard mother=at-once bear-off=unpinned",
        "fevga head=1 dice=all",
    ];
    Preset::ALL.iter().map(|&preset| Rules::new(preset)).chain(overridden.map(rules))
}

pub fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

pub fn position(text: &str, rules_text: &str) -> Position {
    Position::parse(text, &rules(rules_text)).unwrap()
}

pub fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

pub fn started(rules: Rules, games: usize, options: Options) -> (VecEnv, Batch) {
    let (mut env, mut batch) = (VecEnv::new(rules, games, options).unwrap(), Batch::new(games).unwrap());
    env.reset(None, &mut batch).unwrap();
    (env, batch)
}

pub fn random_step(env: &mut VecEnv, batch: &mut Batch) -> Vec<i64> {
    let actions = env.sample();
    env.step(&actions, batch).unwrap();
    actions
}

pub fn row(observations: &[u8], index: usize) -> [u8; OBSERVATION_SIZE] {
    observations.as_chunks().0[index]
}
