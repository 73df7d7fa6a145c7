//! The folders of the source are layers, with no circle of imports.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 7] = ["base", "net", "exact", "search", "play", "study", "train"];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Paths in comments are only links, and so are not checked.
fn check_paths(folder: &Path, allowed: &[&str]) {
    for path in entries(folder) {
        if path.is_dir() {
            check_paths(&path, allowed);
            continue;
        }
        for line in fs::read_to_string(&path).unwrap().lines().filter(|line| !line.trim().starts_with("//")) {
            for rest in line.split("crate::").skip(1) {
                let layer = rest.split("::").next().unwrap();
                assert!(allowed.contains(&layer), "{path:?} may use only {allowed:?}, but has: {line}");
            }
        }
    }
}

#[test]
fn each_layer_uses_only_those_before_it() {
    for (index, layer) in LAYERS.iter().enumerate() {
        check_paths(&source().join(layer), &LAYERS[..=index]);
    }
}

#[test]
fn every_file_is_in_a_layer() {
    for path in entries(&source()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        assert!(name == "lib.rs" || LAYERS.contains(&name), "{path:?} is in no layer");
    }
}
