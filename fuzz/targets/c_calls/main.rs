//! Random sequences of C calls with wrong numbers, short buffers and damaged values.
//!
//! None may panic, and one that fails must leave the game as it was.
#![no_main]
#![allow(unsafe_op_in_unsafe_fn)]

mod calls;
mod program;

use libfuzzer_sys::arbitrary::Unstructured;
use nard_ffi::status::{NARD_OK, NARD_PANIC};
use program::Program;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| unsafe {
    let mut input = Unstructured::new(bytes);
    let Ok(mut program) = input.arbitrary().map(|seed| Program::new(seed)) else { return };
    while !input.is_empty() {
        let Ok((call, arguments)) = input.arbitrary() else { break };
        let before = program.hash();
        let status = calls::make(&mut program, call, &arguments);
        assert!(status == NARD_OK || status != NARD_PANIC && program.hash() == before);
    }
});
