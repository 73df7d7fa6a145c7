//! Keeping a second writer away from a file.
//!
//! A file is replaced by renaming, so its lock is taken on an empty file beside it. The operating system
//! releases that lock when the process ends, however it ends: a lock file that is left behind blocks nobody.

use std::collections::btree_map::{BTreeMap, Entry};
use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use nard::Error;
use same_file::Handle;

use crate::base::file::{cannot_write, real_path, replace};

/// The locks of this process, by the real path of the file that each guards.
fn locks() -> MutexGuard<'static, BTreeMap<PathBuf, Lock>> {
    static LOCKS: Mutex<BTreeMap<PathBuf, Lock>> = Mutex::new(BTreeMap::new());
    let mut locks = LOCKS.lock().unwrap_or_else(PoisonError::into_inner);
    // After a fork, the locks that were copied still belong to the parent.
    locks.retain(|_, lock| lock.process == process::id());
    locks
}

/// One writer of files. No other, in any process, can write a file that it has reserved, until it is dropped.
#[derive(Debug)]
pub struct FileWriter(u64);

impl Default for FileWriter {
    fn default() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl FileWriter {
    /// Reserves a file, which need not exist yet.
    ///
    /// # Errors
    /// [`nard::Reason::System`], if another writer has it or its folder cannot be written.
    pub fn reserve(&self, path: &Path) -> Result<(), Error> {
        let reserve = || match locks().entry(real_path(path)?) {
            Entry::Occupied(held) if held.get().writer == self.0 => Ok(()),
            Entry::Occupied(_) => Err(in_use()),
            Entry::Vacant(free) => Lock::take(free.key(), self.0).map(|lock| _ = free.insert(lock)),
        };
        reserve().map_err(|error| cannot_write(path, &error))
    }

    /// Moves the file's reservation to this writer, if another in this process has it.
    pub(super) fn take_over(&self, path: &Path) {
        if let Ok(path) = real_path(path)
            && let Some(lock) = locks().get_mut(&path)
        {
            lock.writer = self.0;
        }
    }

    pub(super) fn release(&self, path: &Path) {
        if let Ok(path) = real_path(path) {
            locks().retain(|held, lock| (held, lock.writer) != (&path, self.0));
        }
    }

    /// Reserves the file and replaces it. A failure or a crash leaves the old one whole.
    pub(super) fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.reserve(path)?;
        let write = || {
            let path = real_path(path)?;
            // The draft's name is always the same, so that those of killed runs do not pile up.
            let draft = hidden_name(&path, ".nard-draft");
            _ = fs::remove_file(path.with_file_name(&draft));
            replace(&path, bytes, tempfile::Builder::new().prefix(&draft).rand_bytes(0))
        };
        write().map_err(|error| cannot_write(path, &error))
    }
}

impl Drop for FileWriter {
    fn drop(&mut self) {
        locks().retain(|_, lock| lock.writer != self.0);
    }
}

struct Lock {
    path: PathBuf,
    process: u32,
    writer: u64,
    _open_file: Handle,
}

impl Lock {
    fn take(guarded: &Path, writer: u64) -> io::Result<Self> {
        let path = guarded.with_file_name(hidden_name(guarded, ".nard-lock"));
        let file = File::options().write(true).create(true).truncate(false).open(&path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(in_use()),
            // Some clusters' file systems have no locks, and training must still be possible there.
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => return Err(error),
            _ => {}
        }
        // The last holder may have removed the file after we opened it, and a lock on that would guard nothing.
        let locked = Handle::from_file(file)?;
        if Handle::from_path(&path).is_ok_and(|named| named == locked) {
            return Ok(Self { path, process: process::id(), writer, _open_file: locked });
        }
        Err(in_use())
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.process == process::id() {
            _ = fs::remove_file(&self.path);
        }
    }
}

fn hidden_name(path: &Path, suffix: &str) -> OsString {
    OsString::from_iter([".".as_ref(), path.file_name().unwrap_or_default(), suffix.as_ref()])
}

fn in_use() -> io::Error {
    io::Error::other("another run is using it")
}
