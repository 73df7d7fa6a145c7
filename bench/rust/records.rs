//! Times reading and checking a match file beside GNU Backgammon's import, and at ten times the size.

use std::{
    hint::black_box,
    io::Write,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use nard::{DiceSource, Match, Preset, Record};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

const GNUBG: &str = "/usr/games/gnubg";
const GAMES: usize = 200;
const ROUNDS: usize = 5;

/// A money session of random plays, and how many there are.
fn session(games: usize) -> (String, f64) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut series = Match::new(Preset::Backgammon.into(), 0, DiceSource::Seed(1)).unwrap();
    let mut plays = 0.0;
    for _ in 0..games {
        let mut game = series.next_game().unwrap();
        while game.outcome().is_none() {
            game.roll().unwrap();
            game.play(game.legal_plays().unwrap().choose(&mut rng).unwrap()).unwrap();
            plays += 1.0;
        }
        series.record(&game).unwrap();
    }
    (Record::from_match(&series, None).unwrap().to_mat().unwrap(), plays)
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn read(text: &str, games: usize) {
    let record = Record::read(black_box(text.as_bytes()), None).unwrap();
    assert!(record.games().len() == games && record.problems().is_empty());
}

fn gnubg(commands: &str, expected: &str) {
    let mut command = Command::new(GNUBG);
    command.args(["-t", "-q", "-r"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut process = command.spawn().expect("this benchmark needs Debian's gnubg");
    process.stdin.take().unwrap().write_all(commands.as_bytes()).unwrap();
    let output = process.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains(expected), "gnubg did not say {expected:?}");
}

fn main() {
    let ((small, plays), (large, large_plays)) = (session(GAMES), session(10 * GAMES));
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("session.mat");
    std::fs::write(&path, &small).unwrap();
    let import = format!("import mat \"{}\"\nshow score\n", path.display());

    let mut best = [f64::MAX; 4];
    for _ in 0..ROUNDS {
        let round = [
            // As long as the large file takes, so that a busy machine slows both alike.
            seconds(|| (0..10).for_each(|_| read(&small, GAMES))) / 10.0,
            seconds(|| read(&large, 10 * GAMES)),
            seconds(|| gnubg("show score\n", "score")),
            seconds(|| gnubg(&import, &format!("after {GAMES} games"))),
        ];
        best = std::array::from_fn(|index| best[index].min(round[index]));
    }
    let [ours, ours_large, start_up, with_import] = best;
    let theirs = with_import - start_up;
    let peak = |text, games| allocation_counter::measure(|| read(text, games)).bytes_max as f64;
    let (memory, large_memory) = (peak(&small, GAMES), peak(&large, 10 * GAMES));

    println!("{GAMES} games, {plays} plays, {} bytes", small.len());
    println!("nard reads and checks  {:9.0} plays/s", plays / ours);
    println!("gnubg imports          {:9.0} plays/s, without its start-up", plays / theirs);
    println!(
        "nard is {:.1} times as fast, and holds {:.0} bytes a play at its peak",
        theirs / ours,
        memory / plays
    );
    println!(
        "{:.1} times the plays take {:.1} times the time and {:.1} times the memory",
        large_plays / plays,
        ours_large / ours,
        large_memory / memory
    );
}
