//! Allocation that returns an error, instead of aborting, when memory is short.

use nard::{Error, Reason, Result};
use sysinfo::System;

/// Below this many bytes we do not ask the system how much memory it has, since asking is slow.
const WORTH_ASKING: u128 = 64 << 20;

fn too_big(bytes: u128, limit: &str) -> Error {
    let message = format!("the batch is too big for memory: it needs {} MB, {limit}", bytes / 1_000_000);
    Error::new(Reason::OutOfMemory, message)
}

/// Refuses a size that does not fit in the machine's memory. The allocation itself might succeed, and the
/// system then kill the process when it uses the memory.
pub(crate) fn check_room(count: usize, bytes_each: usize) -> Result<()> {
    let bytes = count as u128 * bytes_each as u128;
    if bytes < WORTH_ASKING || !sysinfo::IS_SUPPORTED_SYSTEM {
        return Ok(());
    }
    let mut system = System::new();
    system.refresh_memory();
    let allowed =
        system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    let free = (system.available_memory() + system.free_swap()).min(allowed);
    if bytes > free.into() {
        return Err(too_big(bytes, &format!("and {} MB are free", free / 1_000_000)));
    }
    Ok(())
}

fn refused<T>(count: usize) -> Error {
    too_big(count as u128 * size_of::<T>() as u128, "which the system refused")
}

pub(crate) fn zeroed<T: bytemuck::Zeroable>(count: usize) -> Result<Vec<T>> {
    bytemuck::allocation::try_zeroed_vec(count).map_err(|()| refused::<T>(count))
}

pub(crate) fn collect<T>(items: impl ExactSizeIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut all = Vec::new();
    all.try_reserve_exact(items.len()).map_err(|_| refused::<T>(items.len()))?;
    for item in items {
        all.push(item?);
    }
    Ok(all)
}
