//! A saved environment that opens can be stepped, and is written back as one that opens the same.
#![no_main]

use nard_rl::VecEnv;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut env) = VecEnv::load(text) else { return };
    let mut batch = env.batch().unwrap();
    for _ in 0..8 {
        let actions = env.sample();
        env.step(&actions, &mut batch).unwrap();
    }
    assert_eq!(VecEnv::load(&env.save()).unwrap().save(), env.save());
});
