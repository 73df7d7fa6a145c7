//! The layers of the source, and what every preset needs beside its row.

use std::{fs, path::Path};

use nard::{Preset, Rules};

const LAYERS: [&str; 12] = [
    "base", "pieces", "rules", "presets", "board", "moves", "game", "formats", "draw", "table", "words",
    "session",
];

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn check_imports(folder: &Path, allowed: &[&str]) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            check_imports(&path, allowed);
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        for import in source.split("use crate::").skip(1).filter_map(|rest| rest.split(';').next()) {
            let mut depth = -i32::from(import.starts_with('{'));
            for item in import.split_inclusive([',', '{', '}']) {
                let name = item.trim().split([':', ',', '{', '}']).next().unwrap();
                assert!(depth != 0 || name.is_empty() || allowed.contains(&name), "{path:?} imports {name}");
                depth += i32::from(item.ends_with('{')) - i32::from(item.ends_with('}'));
            }
        }
    }
}

#[test]
fn each_layer_imports_only_from_those_before_it() {
    for (index, layer) in LAYERS.iter().enumerate() {
        check_imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer), &LAYERS[..=index]);
    }
}

#[test]
fn every_preset_has_a_game_in_the_corpus() {
    let games = read("../corpus/games.tsv");
    for preset in Preset::ALL {
        assert!(games.contains(&format!("new\t{preset}\t")), "{preset}");
    }
}

#[test]
fn the_rules_page_gives_each_presets_options() {
    let page = read("../docs/rules.md").replace('`', "");
    let (page, _) = page.split_once("## The board").unwrap();
    let options = |text: &str| text.parse::<Rules>().unwrap().options().collect::<Vec<_>>();
    for preset in Preset::ALL {
        let row = page
            .lines()
            .rfind(|line| line.starts_with(&format!("| {preset} |")))
            .unwrap_or_else(|| panic!("no row for {preset}"));
        let described = match row.split('|').map(str::trim).collect::<Vec<_>>()[2..] {
            [_, _, text, _] => text.to_owned(),
            [start, opening, doubles, dice, scoring, cube, _] => {
                format!(
                    "{preset} start={start} opening={opening} doubles={doubles} dice={dice} scoring={scoring} cube={cube}"
                )
            }
            _ => panic!("{row}"),
        };
        assert_eq!(options(&described), options(preset.name()), "{preset}");
    }
}

#[test]
fn a_menu_has_every_preset_and_the_historical_ones_last() {
    let mut menu = Preset::menu();
    assert!(menu.ends_with(&[Preset::Nard, Preset::Nardshir, Preset::TodasTablas]));
    menu.sort();
    assert_eq!(menu, Preset::ALL);
}
