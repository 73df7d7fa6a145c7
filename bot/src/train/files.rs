//! Writing a file whole or not at all, and keeping a second writer away from it.
//!
//! A file is replaced by renaming, so its lock is taken on an empty file beside it. The operating system
//! releases that lock when the process ends, however it ends: a lock file that is left behind blocks nobody.

use std::collections::btree_map::{BTreeMap, Entry};
use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::process;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use nard::{Error, Reason};
use same_file::Handle;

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
    /// [`Reason::System`], if another writer has it or its folder cannot be written.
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
        real_path(path).and_then(|real| replace(&real, bytes)).map_err(|error| cannot_write(path, &error))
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
        let name = [".".as_ref(), guarded.file_name().unwrap_or_default(), ".nard-lock".as_ref()];
        let path = guarded.with_file_name(OsString::from_iter(name));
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

/// The path with its links resolved, so that every name of a file shares one lock.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    if path.metadata().is_ok_and(|file| !file.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    path.canonicalize().or_else(|error| {
        let path = path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
        Ok(folder.canonicalize()?.join(name))
    })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The name is always the same, so that the next write clears away what a killed one left.
    let partial = path.with_added_extension("partial");
    _ = fs::remove_file(&partial);
    let write = || {
        let mut file = File::create_new(&partial)?;
        file.write_all(bytes)?;
        file.sync_all()
    };
    write().and_then(|()| rename(&partial, path)).inspect_err(|_| _ = fs::remove_file(&partial))
}

/// Windows may refuse to replace a file while another program reads it, so this waits up to five seconds there.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let tries = if cfg!(windows) { 100 } else { 0 };
    for _ in 0..tries {
        match fs::rename(from, to) {
            Err(error) if matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION)) => {
                thread::sleep(Duration::from_millis(50));
            }
            result => return result,
        }
    }
    fs::rename(from, to)
}

fn in_use() -> io::Error {
    io::Error::other("another run is using it")
}

fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    Error::new(Reason::System, format!("cannot write {}: {cause}", path.display()))
}
