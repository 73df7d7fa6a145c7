//! Writing a file whole or not at all. The trainer, the `nard` command and the Godot addon all use this.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::thread;
use std::time::Duration;

use nard::{Error, Reason};
use tempfile::Builder;

/// Replaces the file at `path`, or the file that it links to. A failure or a crash leaves the old one whole.
///
/// # Errors
/// [`Reason::System`], with the path and the cause.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    real_path(path)
        .and_then(|real| replace(&real, bytes, Builder::new().prefix(".nard-").suffix(".tmp")))
        .map_err(|cause| cannot_write(path, &cause))
}

/// Writes a draft beside `path`, which `names` names, and then renames it.
pub(crate) fn replace(path: &Path, bytes: &[u8], names: &Builder) -> io::Result<()> {
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    // `create_new` gives the usual permissions. A temporary file's own would let nobody else read the result.
    let mut draft = names.make_in(folder, |to| File::create_new(to))?;
    match File::options().append(true).open(path) {
        Ok(old) => draft.as_file().set_permissions(old.metadata()?.permissions())?,
        // A rename would replace even a read-only file.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => return Err(error),
        Err(_) => {}
    }
    draft.as_file().write_all(bytes)?;
    draft.as_file().sync_all()?;
    // Windows refuses to replace a file while another program reads it, so this waits up to five seconds there.
    let waits = if cfg!(windows) { 100 } else { 0 };
    for _ in 0..waits {
        let Err(refusal) = draft.persist(path) else { return Ok(()) };
        draft = refusal.file;
        thread::sleep(Duration::from_millis(50));
    }
    Ok(draft.persist(path).map(drop)?)
}

/// The path with its links resolved, so that every name of a file gives the same one.
pub(crate) fn real_path(path: &Path) -> io::Result<PathBuf> {
    if path.metadata().is_ok_and(|file| !file.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    path.canonicalize().or_else(|error| {
        let path = path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
        Ok(folder.canonicalize()?.join(name))
    })
}

pub(crate) fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    Error::new(Reason::System, format!("cannot write {}: {cause}", path.display()))
}
