//! The GDExtension behind `addons/nard`. It translates between Godot and the Rust crates, and decides nothing.
//!
//! Doc comments on classes, properties, methods and signals become the editor's help, so they speak GDScript.

mod advice;
mod arguments;
mod bot;
mod class;
mod enums;
mod file;
mod first_import;
mod game;
mod json;
mod net;
mod network;
mod position;
mod record;
mod result;
mod rules;
mod series;
mod session;
mod signals;
mod situation;
mod table;
mod table_client;
mod taps;
mod thought;
mod turn;
mod values;
mod words;

use godot::{init::InitStage, prelude::*};

struct Extension;

#[gdextension(entry_symbol = nard_godot_init)]
unsafe impl ExtensionLibrary for Extension {
    fn on_stage_init(stage: InitStage) {
        match stage {
            InitStage::Scene => enums::register(),
            InitStage::Editor => first_import::guard(),
            _ => {}
        }
    }
}
