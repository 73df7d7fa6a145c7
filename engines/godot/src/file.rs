//! Replacing a file so that no failure loses what it held. Godot's own calls do not report a full disk before 4.4.

use std::{fs, path::PathBuf};

use godot::{classes::Engine, prelude::*};

/// `path` may be one of Godot's, such as `user://match.json`. Its folder is made if need be.
pub fn replace(path: &str, text: &str) -> nard::Result<()> {
    // By name, since the build leaves out the bindings of this class.
    let settings = Engine::singleton().get_singleton("ProjectSettings");
    let real =
        settings.map_or(path.to_owned(), |mut it| it.call("globalize_path", vslice![path]).to_string());
    let real = PathBuf::from(real);
    // If the folder cannot be made, the write fails too, and names the cause.
    _ = real.parent().map(fs::create_dir_all);
    nard_bot::replace_file(&real, text.as_bytes())
}
