//! Forged games, cheating hosts, and branches that must not see the coming dice.

use nard::{Action, Dice, DiceSource, Game, Match, Preset, Reason, Record, Side};

use crate::support::{assert_refused, game};

fn series() -> Match {
    Match::new(Preset::Backgammon.into(), 5, DiceSource::Seed(1)).unwrap()
}

/// Plays to the end with the game's own dice, and returns them.
fn play_out(game: &mut Game) -> Vec<Dice> {
    let mut rolls = Vec::new();
    while game.outcome().is_none() {
        rolls.push(game.dice().unwrap_or_else(|| game.roll().unwrap()));
        game.play(&game.legal_plays().unwrap()[0]).unwrap();
    }
    rolls
}

/// What a client can make of a view: White wins with nothing but sixes.
fn forged(series: &Match) -> Game {
    let mut game = Game::load(&series.next_game().unwrap().view().save()).unwrap();
    game.apply(Side::White, &"opening 65".parse().unwrap()).unwrap();
    while let Some(side) = game.to_act() {
        if game.dice().is_none() {
            game.apply(side, &["roll 66", "roll 21"][side.index()].parse().unwrap()).unwrap();
        }
        game.play(&game.legal_plays().unwrap()[0]).unwrap();
    }
    game
}

#[test]
fn a_match_takes_a_forged_game_by_no_door() {
    let mut series = series();
    let (before, forged) = (series.save(Some(&series.next_game().unwrap())), forged(&series));
    assert_refused(series.record(&forged), Reason::DiceMismatch, "not game 1 of the match: throw 0 was 65");
    assert_refused(series.save(Some(&forged)), Reason::DiceMismatch, "throw 0");
    assert_refused(series.branch(Some(&forged), DiceSource::Seed(1)), Reason::DiceMismatch, "throw 0");
    assert_refused(Record::from_match(&series, Some(&forged)), Reason::DiceMismatch, "throw 0");
    assert_refused(series.record(&forged.branch(DiceSource::Seed(1))), Reason::WrongGame, "other dice");
    assert_eq!(series.save(Some(&series.next_game().unwrap())), before);
}

#[test]
fn one_false_throw_anywhere_is_found() {
    let mut played = series().next_game().unwrap();
    play_out(&mut played);
    series().record(&played.view()).unwrap();
    for (index, entry) in played.history().iter().enumerate() {
        let Action::Roll(Some(dice)) = entry.action else { continue };
        let mut view = played.view().replay(index).unwrap();
        view.roll_with(Dice::new(dice.first() % 6 + 1, dice.second()).unwrap()).unwrap();
        view.forfeit(Side::Black).unwrap();
        assert_refused(series().record(&view), Reason::DiceMismatch, "the secret gives");
    }
}

#[test]
fn dice_from_the_hosts_own_calls_are_recorded_and_saved() {
    let mut series = series();
    let mut game = series.next_game().unwrap();
    game.throw_opening_with(Dice::new(6, 5).unwrap()).unwrap();
    game.forfeit(Side::Black).unwrap();
    series.record(&Game::load(&game.save()).unwrap()).unwrap();
    assert_eq!(Match::load(&series.save(None).unwrap()).unwrap().score().white, 3);
}

#[test]
fn a_match_saved_with_a_view_gives_back_the_hosts_game() {
    let series = series();
    let mut host = series.next_game().unwrap();
    host.add_entropy(Side::White, b"heads").unwrap();
    for _ in 0..3 {
        let mut resumed =
            Match::load(&series.save(Some(&host.view())).unwrap()).unwrap().next_game().unwrap();
        assert_eq!(resumed.save(), host.save());
        let named = resumed.apply(host.to_act().unwrap(), &"opening 61".parse().unwrap());
        assert_refused(named, Reason::OwnDice, "its own dice");
        host.roll().unwrap();
        host.play(&host.legal_plays().unwrap()[0]).unwrap();
    }
}

/// The first release wrote this: a game with the host's own dice, a view with named dice, and another in progress.
#[test]
fn a_version_1_match_with_unchecked_views_opens_and_goes_on() {
    let mut series = Match::load(include_str!("../golden/match-v1-views.json")).unwrap();
    let mut game = series.next_game().unwrap();
    assert_eq!((series.score().white, game.dice().unwrap().to_string()), (6, "65".to_owned()));
    play_out(&mut game);
    series.record(&game).unwrap();
    assert_eq!(Match::load(&series.save(None).unwrap()).unwrap().games().len(), 3);
}

#[test]
fn a_second_view_must_go_on_from_the_first() {
    let with_entropy = |rules, seed, black: &[u8]| {
        let mut game = game(rules, seed);
        game.add_entropy(Side::White, b"heads").and(game.add_entropy(Side::Black, black)).unwrap();
        game.roll().unwrap();
        game
    };
    let mut host = with_entropy("backgammon", 1, b"tails");
    let (mut rewritten, plays) = (host.clone(), host.legal_plays().unwrap());
    host.play(&plays[0]).and(rewritten.play(&plays[1])).unwrap();
    let held = host.view();
    host.roll().unwrap();
    host.view().verify_follows(&held).unwrap();
    for (sent, reason, cause) in [
        (with_entropy("backgammon", 2, b"tails"), Reason::DiceMismatch, "another commitment"),
        (with_entropy("backgammon", 1, b"edge"), Reason::DiceMismatch, "other entropy for black"),
        (with_entropy("backgammon cube=off", 1, b"tails"), Reason::WrongGame, "other rules"),
        (host.replay(1).unwrap(), Reason::WrongGame, "history"),
        (rewritten, Reason::WrongGame, "history"),
    ] {
        assert_refused(sent.view().verify_follows(&held), reason, cause);
    }
}

#[test]
fn a_branch_keeps_the_state_and_owes_nothing_to_the_coming_dice() {
    let [one, other] = [1, 2].map(|seed| {
        let mut game = game("backgammon", seed);
        game.throw_opening_with(Dice::new(6, 5).unwrap()).unwrap();
        game.step(24, 6).unwrap();
        game
    });
    let branch = one.branch(DiceSource::Seed(3));
    assert_eq!(branch.state_hash(), one.state_hash());
    assert_eq!(Game::load(&branch.save()).unwrap().save(), other.branch(DiceSource::Seed(3)).save());
    assert_eq!(one.view().branch(DiceSource::Seed(3)).save(), branch.save());
    assert_ne!(play_out(&mut branch.clone())[1..20], play_out(&mut one.clone())[1..20]);
    assert_eq!(one.branch(DiceSource::Supplied).commitment(), None);
}

#[test]
fn a_branch_of_a_match_holds_none_of_its_secrets_and_saves() {
    let mut series = Match::new(Preset::LongNardy.into(), 0, DiceSource::Seed(1)).unwrap();
    let mut first = series.next_game().unwrap();
    play_out(&mut first);
    series.record(&first).unwrap();
    let mut second = series.next_game().unwrap();
    second.roll().unwrap();

    let save = series.branch(Some(&second), DiceSource::Seed(2)).unwrap().save(None).unwrap();
    assert!([&first, &second].iter().all(|game| !save.contains(&game.secret().unwrap().to_string())));
    let mut branch = Match::load(&save).unwrap();
    let mut game = branch.next_game().unwrap();
    assert_eq!(game.state_hash(), second.state_hash());
    assert_ne!(play_out(&mut game)[1..20], play_out(&mut second)[1..20]);
    branch.record(&game).and(series.record(&second)).unwrap();
    assert_ne!(branch.next_game().unwrap().secret(), series.next_game().unwrap().secret());
}
