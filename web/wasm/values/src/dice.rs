//! Where a new game's dice come from.

use nard::DiceSource;

use crate::Result;

/// JavaScript has checked that one of these is given at most.
pub fn dice_source(seed: Option<u64>, secret: Option<String>, is_supplied: bool) -> Result<DiceSource> {
    Ok(match (seed, secret) {
        (Some(seed), _) => DiceSource::Seed(seed),
        (_, Some(secret)) => DiceSource::Secret(secret.parse()?),
        _ if is_supplied => DiceSource::Supplied,
        _ => DiceSource::random()?,
    })
}
