//! Right answers from an independent implementation.

use nard::{Dice, Position};

use crate::support::position;

/// The rows of a table and of its namesake for the living relatives.
macro_rules! rows {
    ($name:literal) => {
        [include_str!(concat!("../vectors/", $name)), include_str!(concat!("../vectors/relatives/", $name))]
            .into_iter()
            .flat_map(rows_of)
    };
}

fn rows_of(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 10);
    rows
}

fn first_steps(position: &Position, dice: Dice) -> String {
    let steps: Vec<_> =
        position.legal_steps(dice).iter().map(|s| format!("{}-{}", s.origin(), s.die())).collect();
    if steps.is_empty() { "-".to_owned() } else { steps.join(" ") }
}

fn results(position: &Position, dice: Dice) -> Vec<String> {
    let mut results: Vec<_> =
        position.legal_plays(dice).iter().map(|play| play.result().to_string()).collect();
    results.sort();
    results
}

#[test]
fn named_cases() {
    for row in rows!("named.tsv") {
        let (position, dice) = (position(row[1], row[2]), row[3].parse().unwrap());
        assert_eq!(first_steps(&position, dice), row[4], "{}", row[0]);
        assert_eq!(results(&position, dice).join(" "), row[5], "{}", row[0]);
    }
}

#[test]
fn plays() {
    for row in rows!("plays.tsv") {
        let (position, dice) = (position(row[0], row[1]), row[2].parse().unwrap());
        let results = results(&position, dice);
        assert_eq!(position.to_string(), row[1]);
        assert_eq!(first_steps(&position, dice), row[3], "{row:?}");
        assert_eq!(results.len().to_string(), row[4], "{row:?}");
        assert_eq!(format!("{:08x}", crc32fast::hash(results.join(" ").as_bytes())), row[5], "{row:?}");
    }
}

#[test]
fn outcomes() {
    for row in rows!("outcomes.tsv") {
        let outcome = position(row[0], row[1]).outcome();
        let name = outcome.map_or("ongoing", |outcome| outcome.winner.map_or("draw", |side| side.name()));
        let points = outcome.map_or(0, |outcome| outcome.points);
        assert_eq!((name, points.to_string().as_str()), (row[2], row[3]), "{row:?}");
    }
}

#[test]
fn perft() {
    check_perft(1..=4);
}

#[test]
#[ignore = "slow: .ci/slow/rust.sh runs it"]
fn deep_perft() {
    check_perft(5..=u32::MAX);
}

fn check_perft(depths: std::ops::RangeInclusive<u32>) {
    let rows = rows!("perft.tsv").filter(|row| depths.contains(&row[2].parse().unwrap()));
    for row in rows {
        let count = position(row[0], row[1]).perft(row[2].parse().unwrap()).unwrap();
        assert_eq!(count.to_string(), row[3], "{row:?}");
    }
}
