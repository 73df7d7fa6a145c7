//! Times play generation beside `bkgm`, on the same positions, in one run, on one thread.

mod peer;
mod timing;
mod turns;

use std::hint::black_box;

use bkgm::{GameState, State};
use nard::{Dice, Position, Preset};
use peer::{assert_same_results, peer_dice, peer_plays, peer_position};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use timing::{PARTS, TURNS, Task, for_each_turn, race};
use turns::{below, random_game, throw, turns_of_random_games};

const GAMES: usize = 200;

fn peer_random_game(rng: &mut ChaCha8Rng, mut visit: impl FnMut()) {
    let mut position = bkgm::BACKGAMMON;
    while position.game_state() == GameState::Ongoing {
        visit();
        let results = peer_plays(position, &peer_dice(throw(rng)));
        position = results[below(rng, results.len())];
    }
}

fn list_plays(turns: &[(Position, Dice)]) -> Task<'_> {
    let mut plays = Vec::new();
    for_each_turn(turns, move |(position, dice)| {
        position.legal_plays_into(*dice, &mut plays);
        black_box(&plays).len()
    })
}

fn play_games<'a>(mut game: impl FnMut(&mut ChaCha8Rng, &mut usize) + 'a) -> Task<'a> {
    Box::new(move |part| {
        let (mut rng, mut turns) = (ChaCha8Rng::seed_from_u64(part as u64), 0);
        (0..GAMES / PARTS).for_each(|_| game(&mut rng, &mut turns));
        turns
    })
}

fn compare_lists() {
    let turns = turns_of_random_games(Preset::Backgammon, TURNS);
    assert_same_results::<15>(&turns);
    let peer_turns: Vec<_> =
        turns.iter().map(|(position, dice)| (peer_position::<15>(position), peer_dice(*dice))).collect();
    let times = race(&mut [
        list_plays(&turns),
        for_each_turn(&turns, |(position, dice)| black_box(position.legal_plays(*dice)).len()),
        for_each_turn(&peer_turns, |(position, dice)| black_box(peer_plays(*position, dice)).len()),
    ]);
    let [reused, fresh, peer] = [0, 1, 2].map(|task| TURNS as f64 / times[task].0 / 1e6);
    println!(
        "million backgammon play lists a second: nard {reused:.2} ({fresh:.2} into a new list), bkgm {peer:.2}"
    );
    println!("backgammon play lists vs bkgm: {:.2}", reused / peer);
}

fn compare_games() {
    let mut plays = Vec::new();
    let times = race(&mut [
        play_games(|rng, turns| random_game(Preset::Backgammon, rng, &mut plays, |_, _| *turns += 1)),
        play_games(|rng, turns| peer_random_game(rng, || *turns += 1)),
    ]);
    // The two list plays in different orders, and so play different games; compare them at one length.
    let length = (times[0].1 + times[1].1) / (2 * GAMES) as f64;
    let [ours, peer] = [0, 1].map(|task| times[task].1 / times[task].0 / length);
    println!("random backgammon games a second: nard {ours:.0}, bkgm {peer:.0}");
    println!("random backgammon games vs bkgm: {:.2}", ours / peer);
}

fn compare_presets() {
    let turns: Vec<_> = Preset::ALL.iter().map(|&preset| turns_of_random_games(preset, TURNS)).collect();
    let times = race(&mut turns.iter().map(|turns| list_plays(turns)).collect::<Vec<_>>());
    let per_play = |preset: Preset| times[preset.code() as usize].0 / times[preset.code() as usize].1 * 1e9;
    for (&preset, (_, plays)) in Preset::ALL.iter().zip(&times) {
        let (time, ratio) = (per_play(preset), per_play(preset) / per_play(Preset::Backgammon));
        println!(
            "{preset}: {time:.1} ns a play, {ratio:.2} of backgammon's; {:.1} plays a list",
            plays / TURNS as f64
        );
    }
}

fn main() {
    compare_lists();
    compare_games();
    compare_presets();
    println!("bytes in a Position: {}", size_of::<Position>());
}
