//! Writes the JavaScript that loads a module: `nard-web-glue MODULE.wasm FOLDER NAME`.
//!
//! The `wasm-bindgen` command does the same, but must be installed in exactly the version that Cargo.lock names.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, module, folder, name] = &arguments[..] else {
        return Err("usage: nard-web-glue MODULE.wasm FOLDER NAME".into());
    };
    let mut glue = wasm_bindgen_cli_support::Bindgen::new();
    glue.input_path(module).out_name(name).web(true)?.typescript(true).omit_default_module_path(true);
    glue.remove_name_section(true).remove_producers_section(true);
    Ok(glue.generate(folder)?)
}
