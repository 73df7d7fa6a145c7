//! Times play generation beside `bkgm`, on the same positions, in one run, on one thread.

use std::{
    collections::HashSet,
    hint::black_box,
    time::{Duration, Instant},
};

use bkgm::{ClassicRules, GameState, State};
use nard::{Dice, Play, Position, Preset, Rules};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Too many for the branch predictor to learn.
const TURNS: usize = 20_000;
const GAMES: usize = 200;
const ROUNDS: usize = 20;
/// Work is timed in parts, each short enough to run without being interrupted.
const PARTS: usize = 50;

type PeerPosition = bkgm::Position<15>;

fn below(rng: &mut ChaCha8Rng, bound: usize) -> usize {
    ((u64::from(rng.next_u32()) * bound as u64) >> 32) as usize
}

fn throw(rng: &mut ChaCha8Rng) -> Dice {
    let throw = below(rng, 36) as u8;
    Dice::new(throw / 6 + 1, throw % 6 + 1).unwrap()
}

fn peer_position(position: &Position) -> PeerPosition {
    let (own, enemy) = (position.mover().counts(), position.waiter().counts());
    let mut points: [i8; 26] = std::array::from_fn(|point| own[point] as i8 - enemy[25 - point] as i8);
    (points[0], points[25]) = (-(enemy[25] as i8), own[25] as i8);
    points.try_into().unwrap()
}

fn peer_dice(dice: Dice) -> bkgm::Dice {
    bkgm::Dice::new(dice.first().into(), dice.second().into())
}

fn peer_plays(position: PeerPosition, dice: &bkgm::Dice) -> Vec<PeerPosition> {
    bkgm::legal_positions_with::<ClassicRules, 15>(position, dice)
}

fn random_game(
    preset: Preset,
    rng: &mut ChaCha8Rng,
    plays: &mut Vec<Play>,
    mut visit: impl FnMut(&Position, Dice),
) {
    let mut position = Rules::new(preset).start();
    while position.outcome().is_none() {
        let dice = throw(rng);
        visit(&position, dice);
        position.legal_plays_into(dice, plays);
        position = plays[below(rng, plays.len())].result();
    }
}

fn peer_random_game(rng: &mut ChaCha8Rng, mut visit: impl FnMut()) {
    let mut position = bkgm::BACKGAMMON;
    while position.game_state() == GameState::Ongoing {
        visit();
        let results = peer_plays(position, &peer_dice(throw(rng)));
        position = results[below(rng, results.len())];
    }
}

fn turns_of_random_games(preset: Preset) -> Vec<(Position, Dice)> {
    let (mut rng, mut turns) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
    while turns.len() < TURNS {
        random_game(preset, &mut rng, &mut Vec::new(), |position, dice| turns.push((*position, dice)));
    }
    turns.truncate(TURNS);
    turns
}

fn assert_same_results(turns: &[(Position, Dice)]) {
    let boards = |position: &PeerPosition| <[i8; 26]>::from(*position);
    for (position, dice) in turns {
        let ours: HashSet<_> =
            position.legal_plays(*dice).iter().map(|play| boards(&peer_position(&play.result()))).collect();
        let theirs: HashSet<_> =
            peer_plays(peer_position(position), &peer_dice(*dice)).iter().map(boards).collect();
        assert!(ours == theirs, "bkgm differs on {position} with {dice}");
    }
}

/// Does the part of some work that it is told to, and returns how many things it made.
type Task<'a> = Box<dyn FnMut(usize) -> usize + 'a>;

/// Each task's seconds, as the sum of its parts' best times, and its count. The tasks take turns.
fn race(tasks: &mut [Task]) -> Vec<(f64, f64)> {
    let mut best = vec![[(Duration::MAX, 0); PARTS]; tasks.len()];
    for _ in 0..ROUNDS {
        for (task, parts) in tasks.iter_mut().zip(&mut best) {
            for (part, best) in parts.iter_mut().enumerate() {
                let start = Instant::now();
                let count = task(part);
                *best = (start.elapsed().min(best.0), count);
            }
        }
    }
    let add = |(seconds, total), &(time, count): &(Duration, usize)| {
        (seconds + time.as_secs_f64(), total + count as f64)
    };
    best.iter().map(|parts| parts.iter().fold((0.0, 0.0), add)).collect()
}

fn for_each_turn<'a, T>(turns: &'a [T], mut list: impl FnMut(&T) -> usize + 'a) -> Task<'a> {
    Box::new(move |part| turns[part * TURNS / PARTS..][..TURNS / PARTS].iter().map(&mut list).sum())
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
    let turns = turns_of_random_games(Preset::Backgammon);
    assert_same_results(&turns);
    let peer_turns: Vec<_> =
        turns.iter().map(|(position, dice)| (peer_position(position), peer_dice(*dice))).collect();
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
    let turns: Vec<_> = Preset::ALL.iter().map(|&preset| turns_of_random_games(preset)).collect();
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
