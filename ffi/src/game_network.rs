//! Views, hashes and dice that can be checked.

use nard::{Error, Secret};

use crate::{
    game::{change_game, nard_game, read_game},
    pointer::bytes,
    prelude::*,
};

/// A copy that is safe to send to a client: it has the commitment but no secret, so it tells no future roll.
///
/// It follows the host by applying each new entry of the host's history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_view(
    game: *const nard_game,
    view: *mut *mut nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(view, "view")?.give(read_game(game)?.view().into()))
}

/// A hash of the state that both players can see, equal on every platform, in every language and in every release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_state_hash(
    game: *const nard_game,
    hash: *mut u64,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Out::new(hash, "hash")?.put(read_game(game)?.state_hash()))
}

/// What binds the host to its dice. A game made for supplied dice gives NARD_REASON_NO_SECRET.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_commitment(
    game: *const nard_game,
    commitment: *mut nard_digest,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let missing = || Error::new(Reason::NoSecret, "this game has no commitment: its dice are supplied");
        let bytes = read_game(game)?.commitment().ok_or_else(missing)?.to_bytes();
        Out::new(commitment, "commitment")?.put(nard_digest { bytes })
    })
}

/// The secret of the dice, to be revealed once the game is over. A view gives NARD_REASON_NO_SECRET.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_secret(
    game: *const nard_game,
    secret: *mut nard_digest,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let missing = || Error::new(Reason::NoSecret, "this game holds no secret");
        let bytes = read_game(game)?.secret().ok_or_else(missing)?.to_bytes();
        Out::new(secret, "secret")?.put(nard_digest { bytes })
    })
}

/// The entropy that `side` added; none if it has not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_entropy(
    game: *const nard_game,
    side: i32,
    entropy: *mut u8,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Buffer::new(entropy, capacity, needed)?
            .fill(read_game(game)?.entropy(decode_side(side)?).iter().copied())
    })
}

/// Mixes bytes of `side`'s choosing into every throw. Each side may do so once, before the first throw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_add_entropy(
    game: *mut nard_game,
    side: i32,
    entropy: *const u8,
    length: usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let entropy = bytes(entropy, length, NARD_MAX_ENTROPY_BYTES, "entropy")?;
        Ok(change_game(game)?.add_entropy(decode_side(side)?, entropy)?)
    })
}

/// Checks that `game` is the game `earlier`, as it was or played on: the same commitment, entropy, start and past.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_verify_follows(
    game: *const nard_game,
    earlier: *const nard_game,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Ok(read_game(game)?.verify_follows(&read(earlier, "earlier")?.state)?))
}

/// Checks that a revealed secret is the one committed to, and that it gives every throw in the history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_game_verify_dice(
    game: *const nard_game,
    secret: *const nard_digest,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || Ok(read_game(game)?.verify_dice(&Secret::from_bytes(read(secret, "secret")?.bytes))?))
}

/// Draws a secret from the operating system.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_secret_random(secret: *mut nard_digest, error: *mut nard_error) -> nard_status {
    guard(error, || Out::new(secret, "secret")?.put(nard_digest { bytes: Secret::random()?.to_bytes() }))
}

/// The secret that a seed stands for. Anyone who guesses the seed knows the dice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_secret_from_seed(
    seed: u64,
    secret: *mut nard_digest,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(secret, "secret")?.put(nard_digest { bytes: Secret::from_seed(seed).to_bytes() })
    })
}

/// The SHA-256 of a secret, which a host publishes before the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_secret_commitment(
    secret: *const nard_digest,
    commitment: *mut nard_digest,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        let bytes = Secret::from_bytes(read(secret, "secret")?.bytes).commitment().to_bytes();
        Out::new(commitment, "commitment")?.put(nard_digest { bytes })
    })
}

/// Reads a secret or a commitment from its 64 hexadecimal digits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_digest_parse(
    text: *const c_char,
    digest: *mut nard_digest,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Out::new(digest, "digest")?
            .put(nard_digest { bytes: short_text(text, "text")?.parse::<Secret>()?.to_bytes() })
    })
}

/// A secret or a commitment as 64 hexadecimal digits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nard_digest_text(
    digest: *const nard_digest,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut nard_error,
) -> nard_status {
    guard(error, || {
        Buffer::new(buffer, capacity, needed)?.write(Secret::from_bytes(read(digest, "digest")?.bytes))
    })
}
