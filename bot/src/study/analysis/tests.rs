//! These hold for any competent net, so none pins a figure.

use nard::{Action, DiceSource, Game, Preset, Record, Side};

use super::{Decision, DecisionKind, GameAnalysis, Grade};
use crate::play::bot::Bot;
use crate::play::level::Level;

fn analysed(setup: &str, rows: &str) -> GameAnalysis {
    let text = format!("; [Setup 1 \"{setup}\"]\n0 point match\nGame 1\nAni : 0   Boris : 0\n{rows}\n\n");
    let record: Record = text.parse().unwrap();
    assert_eq!(record.problems(), []);
    Bot::new(Level::Master, 0).analyse(&record).unwrap().games.remove(0)
}

#[test]
fn throwing_away_a_won_game_costs_two_and_forced_plays_are_not_counted() {
    let game = analysed("2:1,1:1/1:1/w", "1) 21: 2/1 1/0    65: 1/0");
    let [Decision { turn: 1, side: Side::White, best, loss, .. }] = game.decisions[..] else {
        panic!("{game:?}")
    };
    assert!(best.to_string() == "play 2/off 1/off" && (loss - 2.0).abs() < 0.01, "{game:?}");
    assert_eq!((game.chances.len(), game.chances[2]), (3, [0.0, 1.0]));
}

#[test]
fn a_wrong_double_and_a_wrong_drop_are_both_blunders() {
    let game = analysed("1:3/6:5/w", "1) 21: 1/0(2)     Doubles => 2\n2)  Drops");
    let verdicts: Vec<_> = game.decisions.iter().map(|it| (it.kind, it.side, it.best, it.grade())).collect();
    let blunder = Some(Grade::Blunder);
    assert_eq!(
        verdicts,
        [
            (DecisionKind::Double, Side::Black, Action::Roll(None), blunder),
            (DecisionKind::Take, Side::White, Action::Take, blunder)
        ]
    );
}

#[test]
fn a_missed_last_roll_double_costs_what_arithmetic_says() {
    // Black wins with 25 rolls of 36, so that doubling gains 14/36.
    let game = analysed("1:3/3:1,2:1/w", "1) 21: 1/0(2)    65: 3/0 2/0");
    let missed = game.decisions[0];
    assert!(missed.best == Action::Double && (missed.loss - 14.0 / 36.0).abs() < 0.02, "{missed:?}");
    assert!(game.luck[1] > 0.5 && game.luck[0] < 0.0, "{:?}", game.luck);
}

#[test]
fn the_bot_errs_less_than_a_random_player_in_every_game() {
    for &preset in Preset::ALL {
        let bots = [Bot::new(Level::Advanced, 1), Bot::new(Level::Random, 2)];
        let mut game = Game::new(preset.into(), DiceSource::Seed(3));
        while let Some(side) = game.to_act().filter(|_| game.history().len() < 80) {
            bots[side.index()].act(&mut game).unwrap();
        }
        let analysis = bots[0].analyse(&Record::from_game(&game)).unwrap();
        let [bot, random] = [Side::White, Side::Black].map(|side| analysis.summary(side));
        assert!(bot.error_rate < 1.0 && random.error_rate > bot.error_rate, "{preset}: {bot:?} {random:?}");

        let stopped = bots[0].analyse_while(&Record::from_game(&game), |done, _| done < 4).unwrap();
        assert!(stopped.games[0].decisions.len() <= 2);
    }
}
