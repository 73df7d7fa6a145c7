//! The archive that holds an `.xg` file's records: a header, a thumbnail, members in zlib, an index and a trailer.

use std::borrow::Cow;

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::base::{Result, refuse};

const HEADER: usize = 8232;
const TRAILER: usize = 36;
const INDEX_ENTRY: usize = 532;
/// About 300 games. The limit stops a small file from inflating to fill the memory.
const MOST_INFLATED: usize = 64 << 20;
const MOST_MEMBERS: usize = 100;

/// The member `temp.xg`.
pub(super) fn records(file: &[u8]) -> Result<Cow<'_, [u8]>> {
    let Some(members) = size_at(file, 20).and_then(|thumbnail| file.get(HEADER..)?.get(thumbnail..)) else {
        refuse!(BadRecord, "the .xg file is cut off within its header");
    };
    // A file that was patched has no index, and then the records come first.
    let (stored, is_compressed) = look_up(members).unwrap_or((members, true));
    if !is_compressed {
        return Ok(stored.into());
    }
    match decompress_to_vec_zlib_with_limit(stored, MOST_INFLATED).map_err(|error| error.status) {
        Ok(plain) => Ok(plain.into()),
        Err(TINFLStatus::HasMoreOutput) => {
            refuse!(
                TooLong,
                "the .xg file's games are over the limit of {} MiB once unpacked",
                MOST_INFLATED >> 20
            )
        }
        Err(TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput) => {
            refuse!(BadRecord, "the .xg file is cut off within its games")
        }
        Err(_) => refuse!(BadRecord, "the .xg file is damaged: its games cannot be unpacked"),
    }
}

/// The stored bytes of the records, and whether they are compressed, if there is an index that lists them.
fn look_up(members: &[u8]) -> Option<(&[u8], bool)> {
    let (rest, trailer) = members.split_last_chunk::<TRAILER>()?;
    let stored = &rest[rest.len().checked_sub(size_at(trailer, 12)?)?..];
    let index = match trailer[20] {
        0 => Cow::Borrowed(stored),
        _ => decompress_to_vec_zlib_with_limit(stored, MOST_MEMBERS * INDEX_ENTRY).ok()?.into(),
    };
    let entry = index.chunks_exact(INDEX_ENTRY).find(|entry| entry.starts_with(b"\x07temp.xg"))?;
    Some((rest.get(size_at(entry, 520)?..)?.get(..size_at(entry, 516)?)?, entry[528] == 0))
}

fn size_at(bytes: &[u8], at: usize) -> Option<usize> {
    u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?).try_into().ok()
}
