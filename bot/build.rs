//! Chooses the nets that are compiled in. `NARD_NETS` is `none`, or their names between commas; without it, all are.

const NETS: [&str; 8] =
    ["long-nardy", "nard", "backgammon", "nardshir", "todas-tablas", "plakoto", "fevga", "hypergammon"];

fn main() {
    println!("cargo::rerun-if-env-changed=NARD_NETS");
    println!("cargo::rustc-check-cfg=cfg(net, values({}))", NETS.map(|name| format!("{name:?}")).join(", "));
    let chosen = std::env::var("NARD_NETS").unwrap_or_else(|_| NETS.join(","));
    for name in chosen.split(',').map(str::trim).filter(|&name| name != "none") {
        if NETS.contains(&name) {
            println!("cargo::rustc-cfg=net={name:?}");
        } else {
            println!("cargo::error=NARD_NETS names {name:?}; the nets are {}, or none", NETS.join(", "));
        }
    }
}
