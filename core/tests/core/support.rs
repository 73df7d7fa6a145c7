//! Short ways to make what the tests need, by hand or from a seed.

use nard::{Contact, Dice, DiceSource, Game, Men, Position, Preset, Reason, RuleOption, Rules, Side};
use proptest::{
    option,
    prelude::{Strategy, any},
    sample::select,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::common::Rng;

pub fn position(rules: &str, text: &str) -> Position {
    Position::parse(text, &rules.parse().unwrap()).unwrap()
}

pub fn game(rules: &str, seed: u64) -> Game {
    Game::new(rules.parse().unwrap(), DiceSource::Seed(seed))
}

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(result: nard::Result<T>, reason: Reason, cause: &str) {
    let error = result.unwrap_err();
    assert!(
        error.reason() == reason && error.message().contains(cause),
        "{error:?} is not {reason}: {cause}"
    );
}

pub fn random_dice(rng: &mut Rng) -> Dice {
    Dice::new(rng.random_range(1..=6), rng.random_range(1..=6)).unwrap()
}

/// A preset with some of its options changed. A failing case shrinks to the fewest changes.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let value = |option: &RuleOption| match option.values() {
        [] => (any::<u64>(), select(&[1, 2, 3, 9, 15, 15, 15, 15]))
            .prop_map(|(seed, count)| random_men(&mut Rng::seed_from_u64(seed), count).to_string())
            .boxed(),
        values => select(values).prop_map(str::to_owned).boxed(),
    };
    let values: Vec<_> = RuleOption::ALL.iter().map(|option| option::weighted(0.35, value(option))).collect();
    // Only the hit games take a start with fewer men.
    (select(Preset::ALL), values).prop_filter_map("the rules refuse that start", |(preset, values)| {
        let options = RuleOption::ALL.iter().zip(values).filter(|(option, _)| option.applies_to(preset));
        let changes = options.filter_map(|(option, value)| Some(format!(" {}={}", option.name(), value?)));
        format!("{preset}{}", String::from_iter(changes)).parse().ok()
    })
}

/// Men bunched in a random stretch, which makes primes, blocks and bear-offs far commoner than games do.
fn random_men(rng: &mut Rng, count: u8) -> Men {
    let lowest: usize = if rng.random() { 1 } else { rng.random_range(1..=24) };
    let width = *[1, 3, 6, 7, 8, 10, 24].choose(rng).unwrap();
    let mut counts = [0; 26];
    for _ in 0..count {
        let point = if rng.random_bool(0.06) {
            rng.random_range(1..=25)
        } else {
            lowest + rng.random_range(0..width)
        };
        counts[if point > 25 { point - 24 } else { point }] += 1;
    }
    Men::from_counts(&counts).unwrap()
}

/// Sides for a rule that few random positions bring into play, if the game has one: the mover's, then the enemy's.
fn aimed_sides(rng: &mut Rng, rules: &Rules) -> Option<[Men; 2]> {
    let men = |items: &[(usize, u8)]| {
        let mut counts = [0; 26];
        items.iter().for_each(|&(point, count)| counts[point] += count);
        Men::from_counts(&counts).ok()
    };
    let scattered = |rng: &mut Rng, count: u8, points: std::ops::RangeInclusive<usize>| -> Vec<_> {
        (0..count).map(|_| (rng.random_range(points.clone()), 1)).collect()
    };
    let few = rng.random_range(1..=5);
    Some(match rules.contact() {
        // Bearing off past enemy blots, or beside a pinned man.
        Contact::Hit | Contact::Pin if rng.random_bool(0.7) => {
            [men(&scattered(rng, few, 1..=7))?, men(&scattered(rng, 6 - few, 19..=24))?]
        }
        // Mothers in danger.
        Contact::Pin => [
            men(&scattered(rng, 3, 1..=7).into_iter().chain([(24, few / 2)]).collect::<Vec<_>>())?,
            men(&[(24, 1), (few.into(), 2)])?,
        ],
        Contact::Block => {
            // A row that is nearly made, before an enemy who is all on one point or on the mover's starting quarter.
            let stack = *[24, 24, 13, 7, rng.random_range(7..=24)].choose(rng)?;
            let first = *[stack, stack, 13].choose(rng)?;
            let row = (first - 6..first).map(|point| (usize::from(Contact::Block.opposite(point as u8)), 1));
            let mut items: Vec<_> = row.filter(|_| rng.random_bool(0.85)).collect();
            let near = items.first()?.0;
            items.extend(scattered(rng, few, near..=(near + 8).min(24)));
            items.push((24, if rng.random() { 15 - items.len() as u8 } else { 0 }));
            [men(&items)?, men(&[(stack, 15)])?]
        }
        _ => return None,
    })
}

/// Any valid position that is not won, whether or not a game could reach it.
pub fn random_position(rng: &mut Rng, rules: &Rules) -> Position {
    let is_aimed = rng.random_bool(0.3);
    loop {
        let mut sides = [(); 2].map(|()| {
            let count = *[1, 1, 2, 3, 8, 15, 15, 15, 15, 15].choose(rng).unwrap();
            random_men(rng, count.min(rules.men()))
        });
        let mut to_move = *Side::ALL.choose(rng).unwrap();
        if is_aimed && let Some(aimed) = aimed_sides(rng, rules) {
            (sides, to_move) = (aimed, Side::White);
        }
        for (side, point) in (0..2).flat_map(|side| (1..=24).map(move |point| (side, point))) {
            if rules.contact() == Contact::Pin && sides[1 - side].count(25 - point) > 0 && rng.random() {
                sides[side] = sides[side].with_pinned(point).unwrap_or(sides[side]);
            }
        }
        if let Ok(position) = Position::new(rules, sides[0], sides[1], to_move)
            && position.winner().is_none()
        {
            return position;
        }
    }
}
