//! Matches that rotate their games, and those in which the winner leads.

use nard::{
    Action, DiceSource, Game, MAX_ROTATION_GAMES, Match, Phase, Preset, Reason, Rotation, Rules, Side,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::common::check;
use crate::support::{any_rules, assert_refused};

fn series(rotation: &str, length: u32) -> Match {
    Match::from_rotation(rotation.parse().unwrap(), length, DiceSource::Seed(1)).unwrap()
}

fn lose(series: &mut Match, loser: Side) {
    let mut game = series.next_game().unwrap();
    game.forfeit(loser).and_then(|()| series.record(&game)).unwrap();
}

#[test]
fn tavli_is_three_games_in_turn_that_the_last_winner_leads() {
    let mut tavli = series(" Tavli ", 7);
    assert_eq!(tavli.rotation(), &"portes+plakoto+fevga".parse().unwrap());
    let mut seen = Vec::new();
    for loser in [Side::White, Side::Black, Side::White, Side::White, Side::White] {
        let game = tavli.next_game().unwrap();
        seen.push(format!("{} {} {}", game.rules(), game.phase(), game.to_act().unwrap()));
        assert_eq!(tavli.rules(), game.rules());
        lose(&mut tavli, loser);
    }
    let expected = [
        "portes opening white",
        "plakoto roll black",
        "fevga roll white",
        "portes roll black",
        "plakoto roll black",
    ];
    assert_eq!(seen, expected);
    assert_eq!((tavli.winner(), tavli.rules().preset()), (Some(Side::Black), Preset::Plakoto));
    assert!(tavli.save(None).unwrap().contains(r#""rules":"tavli""#));
}

#[test]
fn the_coming_games_lead_decides_whatever_its_opening() {
    let mut series = series("portes + backgammon + backgammon lead=winner", 0);
    lose(&mut series, Side::White);
    assert_eq!(series.next_game().unwrap().phase(), Phase::Opening);
    lose(&mut series, Side::White);
    let mut game = series.next_game().unwrap();
    assert_refused(game.offer_double(), Reason::FirstTurn, "first turn");
    assert_refused(game.throw_opening(), Reason::WrongPhase, "black has yet to roll");
    game.roll_with("66".parse().unwrap()).unwrap();
    assert_eq!(Game::new(game.rules(), DiceSource::Seed(1)).phase(), Phase::Opening);
}

#[test]
fn a_game_that_the_winner_did_not_lead_is_not_recorded() {
    let rules: Rules = Preset::Portes.into();
    let mut series = Match::new(rules, 0, DiceSource::Supplied).unwrap();
    // Two games with opposite winners, in either order, give one score and different leaders.
    let mut reversed = Match::new(rules, 0, DiceSource::Supplied).unwrap();
    lose(&mut series, Side::White);
    lose(&mut series, Side::Black);
    lose(&mut reversed, Side::Black);
    lose(&mut reversed, Side::White);
    assert_refused(series.record(&reversed.next_game().unwrap()), Reason::WrongGame, "winner did not lead");
}

#[test]
fn a_draw_counts_as_played_and_the_next_game_has_the_throw() {
    // Each side pins the other's last man on its first turn.
    let mut series = series("fevga + plakoto start=24:1,3:14 + portes", 0);
    lose(&mut series, Side::Black);
    let mut game = series.next_game().unwrap();
    for play in ["3/1(4)", "3/1(4)"] {
        game.roll_with("22".parse().unwrap()).unwrap();
        game.play_text(play).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, None);
    series.record(&game).unwrap();
    let next = series.next_game().unwrap();
    assert_eq!((next.rules().preset(), next.phase()), (Preset::Portes, Phase::Opening));
}

#[test]
fn a_game_without_the_cube_uses_up_the_crawford_game() {
    let mut series = series("backgammon + portes scoring=single", 4);
    lose(&mut series, Side::Black);
    assert!(series.score().crawford && !series.rules().cube());
    lose(&mut series, Side::White);
    assert!(!series.score().crawford && series.rules().cube());
}

#[test]
fn any_rotation_keeps_its_text_saves_views_and_replays() {
    check(20, proptest::collection::vec(any_rules(), 1..=4), |games, mut rng| {
        let rotation = Rotation::new(&games).unwrap();
        assert_eq!(rotation.to_string().parse(), Ok(rotation.clone()));
        let mut host = Match::from_rotation(rotation, 0, DiceSource::Seed(rng.random())).unwrap();
        let mut client = Match::load(&host.view().save(None).unwrap()).unwrap();
        for index in 0..6 {
            let mut game = host.next_game().unwrap();
            assert_eq!(game.rules(), games[index % games.len()]);
            assert_eq!(client.next_game().unwrap().state_hash(), game.state_hash());
            if game.outcome().is_none() {
                let (dice, save) = (game.roll().unwrap(), game.save());
                game.play(&game.legal_plays().unwrap()[0]).and_then(|()| game.take_back()).unwrap();
                assert_eq!((game.dice(), game.save()), (Some(dice), save));
                host = Match::load(&host.save(Some(&game)).unwrap()).unwrap();
                game = host.next_game().unwrap();
                game.apply(*Side::ALL.choose(&mut rng).unwrap(), &Action::Forfeit).unwrap();
            }
            host.record(&game.view()).and(client.record(&Game::load(&game.view().save()).unwrap())).unwrap();
        }
        assert_eq!(client.score(), host.score());
    });
}

#[test]
fn a_bad_rotation_says_what_is_wrong() {
    let too_many = vec!["nard"; MAX_ROTATION_GAMES + 1].join("+");
    for (text, reason, cause) in [
        ("", Reason::BadRules, "the rotation is empty"),
        ("tavly", Reason::BadRules, "hypergammon, tavli"),
        (" + ", Reason::BadRules, "the rotation is empty"),
        ("portes+", Reason::BadRules, "game 2 of the rotation: the rules name no preset"),
        (
            "portes + fevga mother=on",
            Reason::BadRules,
            "game 2 of the rotation: option mother does not apply",
        ),
        ("tavli cube=on", Reason::BadRules, "tavli takes no overrides"),
        (
            "nard + tavli",
            Reason::BadRules,
            "game 2 of the rotation: tavli (portes + plakoto + fevga) is a rotation",
        ),
        (&too_many, Reason::TooLong, "16 games"),
        (&"nard+".repeat(1000), Reason::TooLong, "the rules or the rotation is 5000 bytes long"),
    ] {
        assert_refused(text.parse::<Rotation>(), reason, cause);
    }
    assert_refused(Rotation::new(&[]), Reason::BadRules, "empty");
    assert_refused(Rotation::new(&[Rules::default(); MAX_ROTATION_GAMES + 1]), Reason::TooLong, "16 games");
    for text in ["tavli", "TAVLI cube=on", "portes+fevga", "portes cube=on + fevga"] {
        assert_refused(
            text.parse::<Rules>(),
            Reason::BadRules,
            "is a rotation of games, which only a match takes",
        );
    }
}

#[test]
fn a_match_holds_its_game_until_it_is_scored() {
    let mut series = Match::from_rotation("tavli".parse().unwrap(), 5, DiceSource::Seed(1)).unwrap();
    assert!(series.game().is_none());
    series.game_mut().unwrap().roll().unwrap();
    assert_refused(series.finish_game(), Reason::WrongPhase, "not over");
    let mut loaded = Match::load(&series.save(None).unwrap()).unwrap();
    assert_eq!(loaded.game().unwrap().save(), series.game().unwrap().save());

    loaded.game_mut().unwrap().forfeit(Side::Black).unwrap();
    let mut loaded = Match::load(&loaded.save(None).unwrap()).unwrap();
    assert_eq!((loaded.score().white, loaded.finish_game().unwrap().points), (0, 2));
    assert!(loaded.game().is_none() && loaded.score().white == 2);
    assert_eq!(loaded.game_mut().unwrap().rules(), Preset::Plakoto.into());

    *loaded.game_mut().unwrap() = Game::new(Preset::Plakoto.into(), DiceSource::Seed(2));
    assert_refused(loaded.save(None), Reason::WrongGame, "not game 2");
}

#[test]
fn a_match_is_not_saved_without_a_game_that_is_played_in_a_copy() {
    let mut series = Match::new(Preset::Backgammon.into(), 5, DiceSource::Seed(1)).unwrap();
    let mut game = series.next_game().unwrap();
    game.roll().unwrap();
    assert_refused(series.save(None), Reason::BadArgument, "would be lost");
    assert_refused(series.abandon(Side::White, None), Reason::BadArgument, "would be lost");
    game.forfeit(Side::White).and_then(|()| series.record(&game)).unwrap();
    assert_eq!(Match::load(&series.save(None).unwrap()).unwrap().score().black, 3);
}
