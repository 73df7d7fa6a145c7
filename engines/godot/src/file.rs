//! Replacing a file so that no failure loses what it held. Godot's own calls do not report a full disk before 4.4.

use std::{fs, io::Write, path::Path};

use godot::{classes::Engine, prelude::*};
use nard::{Error, Reason, Result};

/// `path` may be one of Godot's, such as `user://match.json`. Its folder is made if need be.
pub fn replace(path: &str, text: &str) -> Result<()> {
    // By name, since the build leaves out the bindings of this class.
    let settings = Engine::singleton().get_singleton("ProjectSettings");
    let real =
        settings.map_or(path.to_owned(), |mut it| it.call("globalize_path", vslice![path]).to_string());
    let draft = format!("{real}.new");
    let write = || {
        Path::new(&real).parent().map(fs::create_dir_all).transpose()?;
        let mut file = fs::File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        drop(file);
        fs::rename(&draft, &real)
    };
    write().map_err(|cause| {
        _ = fs::remove_file(&draft);
        Error::new(Reason::System, format!("cannot write {path}: {cause}"))
    })
}
