//! `libnard`: the C interface. `include/nard.h` is made from this crate, and states its conventions.
//!
//! Every export is a plain function whose body runs inside `guard`, and every pointer is read in `pointer`.

// Types are named in C's style. The safety rules are stated once in the header, not on each function.
#![allow(non_camel_case_types, unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]
#![cfg_attr(not(feature = "bot"), allow(unused))]

/// The body of an export that needs the bot.
macro_rules! with_bot {
    ($($body:tt)*) => {{
        #[cfg(feature = "bot")]
        { $($body)* }
        #[cfg(not(feature = "bot"))]
        Err(nard::Error::new(nard::Reason::Unsupported, "this libnard was built without the bot").into())
    }};
}

// cbindgen writes the header's sections in the order of these modules.
pub mod status;

pub mod library;

pub mod codes;

pub mod loan;
mod names;

pub mod values;

pub mod cancel;

pub mod rules;

pub mod position;

pub mod board;

pub mod play;

pub mod turn;

pub mod action;

pub mod game;

pub mod game_actions;

pub mod game_network;

pub mod taps;

pub mod facts;

pub mod words;

pub mod series;

pub mod table_host;

pub mod table_client;

pub mod situation;

pub mod record;

pub mod net;

pub mod advice;

pub mod bot;

pub mod json;

pub mod session;

mod pointer;

/// What the modules of exports share.
mod prelude {
    pub(crate) use std::ffi::c_char;

    pub(crate) use nard::{Reason, Side};

    pub(crate) use crate::{
        codes::*,
        library::*,
        play::{nard_play, nard_route, nard_step},
        pointer::{Buffer, Out, free, read, read_mut, short_text},
        position::{nard_position, read_position},
        rules::nard_rules,
        status::{Failure, Fallible, guard, nard_error, nard_status},
        values::*,
    };
}
