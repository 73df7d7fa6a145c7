//! The fast generators and turns by clicks, held to the brute-force rules.

use std::collections::BTreeSet;

use nard::{Dice, Ending, MAX_PLAYS, Play, Position, Reason, Rules, Side, Step, Turn};
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    brute::{self, Board, Sequence},
    common::check,
    support::{any_rules, position, random_dice, random_position},
};

/// Short games under random rules, from the start and from set-ups.
fn for_each_turn(count: u32, mut test: impl FnMut(&Rules, &Position, Dice)) {
    check(count, (any_rules(), 0..50), |(rules, kind), mut rng| {
        let (mut position, turns) = match kind {
            0 => (rules.start(), 120),
            1..4 => (rules.start(), 3),
            _ => (random_position(&mut rng, &rules), 4),
        };
        for _ in 0..turns {
            let dice = random_dice(&mut rng);
            let Some(&play) = position.legal_plays(dice).choose(&mut rng) else { break };
            test(&rules, &position, dice);
            position = play.result();
        }
    });
}

fn sequence(play: &Play) -> Sequence {
    (
        play.steps().iter().map(|step| (step.origin(), step.die())).collect(),
        Board::of(&play.result()).turned(),
    )
}

fn legal_sequences(rules: &Rules, position: &Position, dice: Dice) -> BTreeSet<Sequence> {
    brute::legal_sequences(rules, Board::of(position), dice)
}

#[test]
fn plays_are_the_brute_force_results_once_each() {
    for_each_turn(8000, |rules, position, dice| {
        let legal = legal_sequences(rules, position, dice);
        let plays = position.legal_plays(dice);
        let mut results: Vec<_> = plays.iter().map(|play| sequence(play).1).collect();
        results.sort();
        let expected: BTreeSet<_> = legal.iter().map(|(_, board)| *board).collect();
        assert!(results.iter().eq(&expected), "{position:?} {dice}: {plays:?}");
        for play in plays {
            assert!(legal.contains(&sequence(&play)), "{position:?} {dice}: {:?}", play.steps());
            assert_eq!(play.result().to_move(), position.to_move().opponent());
            assert!(sequence(&play).1.men.iter().all(|side| side.iter().sum::<u8>() == rules.men()));
        }
    });
}

fn assert_effects(before: &Position, step: Step, after: &Position) {
    let (pins, next_pins) = (before.waiter().pinned(), after.waiter().pinned());
    let seen = (after.waiter().bar() > before.waiter().bar(), next_pins & !pins != 0, pins & !next_pins != 0);
    assert_eq!((step.hits(), step.pins(), step.frees()), seen, "{before:?} {step:?}");
    assert_eq!(step.bears_off(), after.mover().off() > before.mover().off());
}

fn click_every_way(turn: &mut Turn, finished: &mut Vec<Play>) {
    let steps: Vec<_> = turn.legal_steps().collect();
    assert_eq!(steps.is_empty(), turn.is_complete(), "a dead end in {turn:?}");
    finished.extend(turn.finish());
    for step in steps {
        let before = turn.board();
        assert_eq!(turn.step(step.origin(), step.die()), Ok(step));
        assert_effects(&before, step, &turn.board());
        click_every_way(turn, finished);
        assert_eq!((turn.undo(), turn.board()), (Ok(step), before));
    }
}

#[test]
fn clicks_reach_exactly_the_legal_sequences() {
    for_each_turn(4000, |rules, position, dice| {
        let mut finished = Vec::new();
        click_every_way(&mut Turn::new(position, dice).unwrap(), &mut finished);
        let clicked: BTreeSet<_> = finished.iter().map(sequence).collect();
        assert!(clicked == legal_sequences(rules, position, dice), "{position:?} {dice}");

        let plays = position.legal_plays(dice);
        for play in finished {
            let listed = plays.iter().find(|&&listed| listed == play).unwrap();
            assert_eq!(play.notation(), listed.notation(), "{position:?} {dice} {:?}", play.steps());
            let is_same_way = sequence(listed).0 == sequence(&play).0;
            assert!(!is_same_way || listed.steps() == play.steps(), "{position:?} {dice} {play}");
        }
    });
}

#[test]
fn a_step_that_is_not_offered_is_refused() {
    for_each_turn(300, |_, position, dice| {
        let mut turn = Turn::new(position, dice).unwrap();
        loop {
            let offered: Vec<_> = turn.legal_steps().map(|step| (step.origin(), step.die())).collect();
            for (origin, die) in (1..=25).flat_map(|origin| (1..=6).map(move |die| (origin, die))) {
                assert_eq!({ turn }.step(origin, die).is_ok(), offered.contains(&(origin, die)), "{turn:?}");
            }
            let Some(&(origin, die)) = offered.last() else { break };
            turn.step(origin, die).unwrap();
        }
    });
}

#[test]
fn routes_are_where_one_man_can_go() {
    for_each_turn(300, |rules, position, dice| {
        let turn = Turn::new(position, dice).unwrap();
        let mut expected = BTreeSet::new();
        for (steps, _) in legal_sequences(rules, position, dice) {
            let mut point = steps.first().map(|step| step.0);
            for &(origin, die) in &steps {
                point = point.filter(|&point| point == origin).map(|point| point.saturating_sub(die));
                expected.extend(point.map(|target| (steps[0].0, target)));
            }
        }
        let routes = (1..=25).flat_map(|origin| turn.routes(origin).unwrap());
        assert_eq!(routes.map(|route| (route.origin(), route.target())).collect::<BTreeSet<_>>(), expected);
        for (origin, target) in (1..=25).flat_map(|origin| (0..origin).map(move |target| (origin, target))) {
            let is_possible =
                { turn }.move_man(origin, target).err().is_none_or(|e| e.reason() == Reason::Ambiguous);
            assert_eq!(
                is_possible,
                expected.contains(&(origin, target)),
                "{position:?} {dice} {origin}/{target}"
            );
        }
    });
}

#[test]
fn texts_and_bytes_round_trip() {
    for_each_turn(2000, |rules, position, dice| {
        assert_eq!(rules.to_string().parse(), Ok(*rules));
        for play in position.legal_plays(dice) {
            assert_eq!(position.read_play(dice, &play.to_string()), Ok(play), "{position:?} {dice} {play}");
            assert_eq!(play.to_string().parse(), Ok(play.notation()));
            let spelled: Vec<_> = play.steps().iter().rev().map(Step::to_string).collect();
            assert!(
                play.is_pass() || position.read_play(dice, &spelled.join(",")) == Ok(play),
                "{position:?} {play}"
            );
            let result = play.result();
            assert_eq!(Position::parse(&result.to_string(), rules), Ok(result));
            assert_eq!(
                Play::from_bytes(&result.to_bytes(), play.step_bytes()).map(|p| sequence(&p)),
                Ok(sequence(&play))
            );
        }
    });
}

#[test]
fn draws_are_the_brute_force_draws() {
    let mut draws = 0;
    check(3000, any_rules(), |rules, mut rng| {
        let mut position = random_position(&mut rng, &rules);
        // Draws come from mutual pins, which take some play to reach.
        while position.mover().pinned() | position.waiter().pinned() != 0 || rng.random_bool(0.9) {
            let plays = position.legal_plays(random_dice(&mut rng));
            let Some(play) = plays.choose(&mut rng).filter(|play| play.result().winner().is_none()) else {
                break;
            };
            position = play.result();
        }
        let is_drawn = brute::is_drawn(&rules, Board::of(&position));
        assert_eq!(position.outcome().map(|o| o.ending), is_drawn.then_some(Ending::Draw), "{position:?}");
        assert_eq!(position.legal_plays(random_dice(&mut rng)).is_empty(), is_drawn);
        draws += u32::from(is_drawn);
    });
    assert!(draws > 0);
}

#[test]
fn the_mother_wins_when_the_brute_force_rule_says_so() {
    let mut wins = 0;
    for_each_turn(2000, |rules, position, dice| {
        for result in position.legal_plays(dice).iter().map(Play::result) {
            let has_won = brute::has_pinned_mother(rules, Board::of(&result).turned());
            let by_mother = result.outcome().filter(|outcome| outcome.ending == Ending::Mother);
            assert_eq!(
                by_mother.map(|o| o.winner),
                has_won.then_some(Some(position.to_move())),
                "{result:?}"
            );
            assert!(!has_won || result.legal_plays(dice).is_empty() && result.perft(1) == Ok(0));
            wins += u32::from(has_won);
        }
    });
    assert!(wins > 20, "{wins}");
}

#[test]
fn the_random_turns_meet_every_rule_that_refuses_a_step() {
    let mut met = BTreeSet::new();
    for_each_turn(2500, |_, position, dice| {
        let mut turn = Turn::new(position, dice).unwrap();
        loop {
            let tries = (1..=25).flat_map(|origin| [(origin, dice.high()), (origin, dice.low())]);
            met.extend(
                tries.filter_map(|(origin, die)| { turn }.step(origin, die).err()).map(|e| e.reason()),
            );
            let Some(step) = turn.legal_steps().next() else { break };
            turn.step(step.origin(), step.die()).unwrap();
        }
    });
    let of_steps = [Reason::NoMan..=Reason::TurnLost, Reason::HitAndRun..=Reason::ShutIn];
    let expected = Reason::ALL.iter().filter(|reason| of_steps.iter().any(|range| range.contains(*reason)));
    assert_eq!(met, expected.copied().collect());
}

#[test]
fn two_closed_boards_with_men_on_the_bar_draw() {
    let side = "bar:3,6:2,5:2,4:2,3:2,2:2,1:2";
    let stuck = position("backgammon", &format!("{side}/{side}/w"));
    assert_eq!(stuck.outcome().map(|outcome| outcome.winner), Some(None::<Side>));
    assert_eq!(stuck.perft(2), Ok(21 * 21));
}

#[test]
fn fifteen_free_men_stay_within_max_plays() {
    let spread = "24:1,23:1,22:1,20:1,18:1,17:1,15:1,14:1,12:1,11:1,9:1,8:1,6:1,4:1,3:1/24:1/w";
    let longest =
        Dice::ALL.map(|dice| position("backgammon", spread).legal_plays(dice).len()).into_iter().max();
    assert!((2000..=MAX_PLAYS).contains(&longest.unwrap()), "{longest:?}");
}
