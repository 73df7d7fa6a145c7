//! Keeps a project's first `godot --headless --import` from aborting.
//!
//! On finding a new extension, the editor reloads its help on another thread. An import quits at once and frees the
//! help, and what that thread left for the main one then crashes. Waiting for the thread first avoids it.

use godot::{classes::Engine, prelude::*};

/// Call this as the editor's stage is loaded.
pub fn guard() {
    // An extension that the project already knew is loaded before there is a main loop.
    let is_new = Engine::singleton().get_main_loop().is_some();
    if is_new && call("DisplayServer", "get_name", &[]).to_string() == "headless" {
        Callable::from_fn("wait_for_the_help", |_| wait_for_the_help()).call_deferred(&[]);
    }
}

/// Godot has no call for this, but its inspector waits for the help before it shows an object.
fn wait_for_the_help() {
    for object in [Resource::new_gd().to_variant(), Variant::nil()] {
        call("EditorInterface", "inspect_object", &[object]);
    }
}

/// By name, since the build leaves out the bindings of these classes.
fn call(singleton: &str, method: &str, arguments: &[Variant]) -> Variant {
    let found = Engine::singleton().get_singleton(singleton);
    found.map(|mut object| object.call(method, arguments)).unwrap_or_default()
}
