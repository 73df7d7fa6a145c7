//! Writes the session's types in TypeScript. It is not shipped: the build runs it in Node.
//!
//! As WebAssembly it shares the other modules' build of the core, where a program would need one of its own.

use std::collections::BTreeMap;

use nard::session::{Command, Event, Layout, Settings, Setup, View};
use ts_rs::{Config, TS, TypeVisitor};
use wasm_bindgen::prelude::*;

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Numbers, texts and lists have no file of their own, and need no declaration.
        if T::output_path().is_none() || self.by_name.contains_key(&T::ident(&self.config)) {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        self.by_name.insert(T::ident(&self.config), declaration);
        T::visit_dependencies(self);
    }
}

#[wasm_bindgen]
pub fn declarations() -> String {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.visit::<Setup>();
    all.visit::<Settings>();
    all.visit::<Command>();
    all.visit::<Event>();
    all.visit::<View>();
    all.visit::<Layout>();
    all.visit::<nard::Contact>();
    all.by_name.into_values().collect()
}
