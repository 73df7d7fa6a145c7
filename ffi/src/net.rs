//! Nets that users have trained.

use crate::{pointer::bytes, prelude::*};

/// A net file is far smaller than this.
const MAX_NET_BYTES: usize = 64 << 20;

/// The trained weights that judge the positions of one game. It never changes.
#[derive(Clone)]
pub struct nard_net {
    #[cfg(feature = "bot")]
    pub(crate) weights: nard_bot::Net,
}

/// Reads the `length` bytes of a net file. One that is damaged is refused with the cause.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_net_from_bytes(
    data: *const u8,
    length: usize,
    net: *mut *mut nard_net,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            let weights = nard_bot::Net::from_bytes(bytes(data, length, MAX_NET_BYTES, "data")?)?;
            Out::new(net, "net")?.give(nard_net { weights })
        }
    })
}

/// Copies a net.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_net_clone(
    net: *const nard_net,
    copy: *mut *mut nard_net,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(copy, "copy")?.give(read(net, "net")?.clone()))
}

/// Releases a net.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_net_free(net: *mut nard_net) {
    free(net);
}

/// The rules that the net was trained for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_net_rules(
    net: *const nard_net,
    rules: *mut *mut nard_rules,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            Out::new(rules, "rules")?.give(nard_rules(read(net, "net")?.weights.rules()))
        }
    })
}

/// How many games the net learned from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_net_games(
    net: *const nard_net,
    games: *mut u64,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        with_bot! {
            Out::new(games, "games")?.put(read(net, "net")?.weights.games())
        }
    })
}
