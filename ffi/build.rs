//! Names the shared library as it is installed, which Cargo leaves undone.

fn main() {
    let link_arg = match std::env::var("CARGO_CFG_TARGET_OS").unwrap_or_default().as_str() {
        "linux" | "freebsd" => "-Wl,-soname,libnard.so.1",
        // Google Play takes only libraries that suit 16 KiB pages.
        "android" => "-Wl,-soname,libnard.so,-z,max-page-size=16384",
        "macos" | "ios" => "-Wl,-install_name,@rpath/libnard.dylib",
        _ => "",
    };
    if !link_arg.is_empty() {
        println!("cargo::rustc-link-arg-cdylib={link_arg}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
