//! Writes the JavaScript and the types through which the page calls a compiled module.
//!
//! Running wasm-bindgen as a library keeps it at the version in `Cargo.lock`, as it must be.

use anyhow::Context;

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args_os().skip(1);
    let (module, folder) = arguments
        .next()
        .zip(arguments.next())
        .context("usage: bind MODULE.wasm FOLDER")?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name("engine")
        .web(true)?
        .omit_default_module_path(true)
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)
}
