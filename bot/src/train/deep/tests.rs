use bytemuck::zeroed_vec;
use nard::{Preset, Reason};

use super::*;
use crate::base::chances::Chances;
use crate::base::fixtures::positions;
use crate::net::deep::INPUTS;

const HIDDEN: usize = 64;
const STREAM: usize = 32;

/// The matrices of a net of two blocks, with weights up to `spread`.
fn matrices(spread: f32) -> Vec<Vec<f32>> {
    let mut random = Random::new(3, 0);
    let (first, up, down) = (HIDDEN * (INPUTS + 1), HIDDEN * (STREAM + 1), STREAM * (HIDDEN + 1));
    let matrix = |size| (0..size).map(|_| spread * (2.0 * random.fraction() - 1.0)).collect();
    [first, first, down, up, up, down, OUTPUTS * (STREAM + 1)].map(matrix).into()
}

fn file(preset: Preset, matrices: &[Vec<f32>]) -> Result<Vec<u8>, nard::Error> {
    let blocks =
        matrices.chunks_exact(3).map(|it| FloatBlock { gates: &it[0], values: &it[1], sums: &it[2] });
    net_file(preset.into(), 5, &Floats { blocks: blocks.collect(), last: &matrices[6] })
}

fn by_floats(matrices: &[Vec<f32>], sight: &Sight) -> Vec<f32> {
    let layer = |matrix: &[f32], inputs: &[f32]| -> Vec<f32> {
        let output = |row: &[f32]| row.iter().zip(inputs.iter().chain(&[1.0])).map(|(a, b)| a * b).sum();
        matrix.chunks(inputs.len() + 1).map(output).collect()
    };
    let mut read: Vec<f32> = sight.inputs().map(|input| f32::from(input) / VALUE_ONE as f32).into();
    let mut stream = vec![0.0; STREAM];
    for block in matrices.chunks_exact(3) {
        let units = layer(&block[0], &read).into_iter().zip(layer(&block[1], &read));
        let hidden: Vec<f32> = units.map(|(gate, value)| gate.max(0.0) * value).collect();
        stream.iter_mut().zip(layer(&block[2], &hidden)).for_each(|(sum, more)| *sum += more);
        read.clone_from(&stream);
    }
    layer(&matrices[6], &stream).into_iter().map(|logit| 1.0 / (1.0 + (-logit).exp())).collect()
}

#[test]
fn the_integers_give_what_the_floats_do() {
    let matrices = matrices(0.2);
    for preset in [Preset::Backgammon, Preset::Plakoto] {
        let net = Net::from_bytes(&file(preset, &matrices).unwrap()).unwrap();
        assert_eq!((net.is_deep(), net.rules(), net.games()), (true, preset.into(), 5));
        let questions: Vec<_> = positions(preset, 1).iter().map(|it| Question(Sight::of(it))).collect();
        for (question, answer) in questions.iter().zip(answers(&net, &questions).unwrap()) {
            let floats = by_floats(&matrices, &question.0);
            assert!(floats.iter().zip(answer).all(|(a, b)| (a - b).abs() < 0.005), "{floats:?} {answer:?}");
        }
    }
}

#[test]
fn a_net_that_no_file_can_hold_is_refused() {
    let mut uneven = matrices(0.2);
    uneven[3].truncate(16 * (STREAM + 1));
    for (matrices, cause) in [(matrices(9.0), "too large"), (uneven, "one size")] {
        let error = file(Preset::Fevga, &matrices).unwrap_err();
        assert!(error.reason() == Reason::BadNet && error.message().contains(cause), "{error}");
    }
}

/// With the small net as the judge, a lesson's target is what that net finds by looking ahead, which is near its glance.
#[test]
fn the_games_teach_what_their_judge_knows() {
    for preset in [Preset::Backgammon, Preset::Plakoto] {
        let (count, values) = (4, Values::points(Rules::new(preset).scoring()));
        let mut games = Games::new(preset.into(), Net::built_in(preset.into()), count, 1);
        let [questions, rivals, lessons, picker_lessons] = MOST_PER_GAME.map(|most| most * count);
        let (mut answers, mut labels) = (zeroed_vec(questions), zeroed_vec(questions));
        let (mut questions, mut rivals) = (zeroed_vec(questions), zeroed_vec(rivals));
        let (mut lessons, mut picker_lessons) = (zeroed_vec(lessons), zeroed_vec(picker_lessons));
        let (mut glances, mut misses) = (std::collections::HashMap::new(), Vec::new());
        for _ in 0..80 {
            let batch = Batch {
                questions: &mut questions,
                rivals: &mut rivals,
                lessons: &mut lessons,
                picker_lessons: &mut picker_lessons,
            };
            let lengths = games.turn(&answers, &[0.0; _], 0.0, batch, Some(&mut labels));
            answers.copy_from_slice(&labels);
            glances.extend(questions[..lengths[0]].iter().map(|it| it.0.codes).zip(labels.iter().copied()));
            for Lesson { positions, targets } in &lessons[..lengths[2]] {
                let miss = |&glance| values.of(&Chances(glance)) - values.of(&Chances(targets[0]));
                misses.extend(glances.get(&positions[0].0.codes).map(miss).map(f32::abs));
            }
        }
        // The picker here knows nothing, so the plays that are looked at are often poor.
        let mean = misses.iter().sum::<f32>() / misses.len() as f32;
        assert!(
            games.finished() > 0 && misses.len() > 150 && mean < 0.15,
            "{preset}: {mean} in {}",
            misses.len()
        );
    }
}
/// If these sums change, stored deep nets have changed their meaning. With the larger weights, everything overflows.
#[test]
fn every_path_gives_the_same_numbers() {
    for (spread, expected) in [(0.2, 185_889_824), (7.9, 318_250_026)] {
        let net = Net::from_bytes(&file(Preset::Plakoto, &matrices(spread)).unwrap()).unwrap();
        for path in [Path::Portable, Path::fastest()] {
            let outputs = positions(Preset::Plakoto, 1).into_iter().flat_map(|position| {
                path.run(DeepForward { weights: net.deep_weights().unwrap(), sight: &Sight::of(&position) })
            });
            let sum = outputs.fold(0u32, |sum, output| sum.wrapping_mul(31).wrapping_add(output.to_bits()));
            assert_eq!(sum, expected, "{path:?}");
        }
    }
}
