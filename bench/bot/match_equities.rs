//! Measures backgammon's match equities by self-play, and prints them as the source file that the bot is built with.
//!
//! `cargo run --release -p nard-bench --example match_equities -- 0.0008 > bot/src/exact/backgammon.rs`

use nard_bot::{Bot, Level, measure_match_equities};

const MOST_AWAY: u32 = 15;

fn row(chances: &[f32]) -> String {
    format!("&[{}]", chances.iter().map(|chance| format!("{chance:.6}")).collect::<Vec<_>>().join(", "))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let error: f32 = std::env::args().nth(1).ok_or("give the standard error to reach")?.parse()?;
    let (after, before) = measure_match_equities(&Bot::new(Level::Expert, 1), MOST_AWAY, error)?;
    println!(
        "//! Backgammon's match equities, to a standard error of {error}. `bench/bot/match_equities.rs` wrote this file."
    );
    println!(
        "\nuse super::match_equities::Measured;\n\n#[rustfmt::skip]\npub const MEASURED: Measured = Measured {{"
    );
    println!("    after_crawford: {},\n    before_crawford: &[", row(&after));
    before.iter().for_each(|chances| println!("        {},", row(chances)));
    println!("    ],\n}};");
    Ok(())
}
