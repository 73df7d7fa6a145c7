//! A set-up or a save, and then one command on each line. A refusal changes nothing, and nor does a reload.
#![no_main]

use nard::session::{Session, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let first = lines.next().unwrap_or_default();
    let Ok(mut session) = Session::load(first).or_else(|_| Session::new(Setup::from_json(first)?)) else {
        return;
    };
    for command in lines.take(200) {
        let before = (session.view(), session.save());
        if session.send(command).is_err() {
            assert_eq!((session.view(), session.save()), before);
        }
    }
    if session.client().is_none() {
        assert_eq!(Session::load(&session.save().unwrap()).unwrap().view(), session.view());
    }
});
