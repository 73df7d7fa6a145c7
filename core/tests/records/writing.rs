//! What is written reads back as the same match.

use nard::{Action, DiceSource, Game, Match, Position, Preset, Record, Rules, Side};
use proptest::sample::select;
use rand::SeedableRng;

use crate::support::*;

#[test]
fn a_match_of_any_rules_reads_back_action_for_action() {
    let variations = [
        "backgammon jacoby=on beavers=on max-cube=8",
        "backgammon opening=rethrow start=24:2,23:2,13:4,8:3,6:4",
        "long-nardy start=24:4,6:11 head=free block=end-of-turn",
        "nard opening=play cube=on dice=higher",
        "backgammon lead=winner beavers=raccoons",
        "tavli",
        "mahbusa + hypergammon lead=winner + long-nardy-sport",
    ];
    for rules in Preset::ALL.iter().map(|preset| preset.name()).chain(variations) {
        check(25, select(&[0, 1, 3, 7, 100]), |length, mut rng| {
            let (series, game) = random_match(rules.parse().unwrap(), length, &mut rng);
            let text = Record::from_match(&series, game.as_ref()).unwrap().to_mat().unwrap();
            let read = clean(&text);
            assert_eq!(read.to_match().unwrap().save(None), series.save(game.as_ref()), "{text}");
            assert_eq!(read.to_mat().unwrap(), text);
        });
    }
}

#[test]
fn a_game_alone_keeps_its_set_up_and_its_score() {
    let rules: Rules = Preset::Nard.into();
    let position = Position::parse("24:14,7:p/24:14,18:1/b", &rules).unwrap();
    let mut games = vec![Game::from_position(rules, &position, DiceSource::Supplied).unwrap()];
    play_on(&mut games[0], &mut Rng::seed_from_u64(1), 30);
    // The Crawford game and the one after it, neither of which has a double to tell them apart.
    let mut series = Match::new(Preset::Backgammon.into(), 4, DiceSource::Supplied).unwrap();
    for loser in [Side::Black, Side::White, Side::Black] {
        let mut game = series.next_game().unwrap();
        game.forfeit(loser).unwrap();
        series.record(&game).unwrap();
        games.push(game);
    }
    for game in games {
        assert_eq!(clean(&Record::from_game(&game).to_mat().unwrap()).games()[0].game().save(), game.save());
    }
}

#[test]
fn a_record_holds_no_secret_and_only_the_game_handed_out() {
    let series = Match::new(Rules::default(), 3, DiceSource::Seed(1)).unwrap();
    assert_eq!(clean(&Record::from_match(&series, None).unwrap().to_mat().unwrap()).length(), 3);
    assert_eq!(Record::from_game(&series.next_game().unwrap()).games()[0].game().secret(), None);
    assert_refused(
        Record::from_match(&series, Some(&Game::new(Rules::default(), DiceSource::Supplied))),
        "not game 1",
    );
}

#[test]
fn a_name_stays_text() {
    let original = clean(CLEAN);
    for (name, kept) in [
        ("<script>", "<script>"),
        ("Ani\n Game 9\r", "Ani\\n Game 9"),
        ("\x1b[2J\u{202e}", "\\u{1b}[2J\\u{202e}"),
        ("; a : 7     \"b\"]", "; a : 7     \"b\"]"),
        ("Game 2", "Game 2"),
        ("Константин Константинопольский-Младший", "Константин Константинопольский-Младший"),
    ] {
        for &side in Side::ALL {
            let mut record = original.clone();
            record.set_player(side, name).unwrap();
            let read = clean(&record.to_mat().unwrap());
            assert_eq!(
                (read.player(side), substance(&read), read.tags()),
                (kept, substance(&original), original.tags())
            );
        }
    }
    assert_refused(original.clone().set_player(Side::White, " "), "empty");
    assert_refused(original.clone().set_player(Side::White, &"x".repeat(257)), "256");
}

#[test]
fn a_version_1_file_opens_whole_and_is_written_the_same() {
    let golden = include_str!("../golden/record-v1.mat");
    let record = clean(golden);
    assert_eq!(
        (record.rules().to_string(), record.player(Side::Black)),
        ("long-nardy-sport".to_owned(), "Борис: 2")
    );
    assert_eq!(
        results(&record),
        ["black wins 2 points, resigned", "white wins 2 points, forfeited", "unfinished"]
    );
    assert_eq!(
        story(&record),
        "white opening 44, white opening 65, white play 24/13, black roll 33, black resign 1, white decline, \
         black play 24/15 24/21, white double, black take, white resign 1, black accept"
    );
    assert_eq!(
        record.games()[2].game().history().last().unwrap().action,
        "opening 12".parse::<Action>().unwrap()
    );
    assert_eq!(record.to_mat().unwrap(), golden);
}

#[test]
fn other_programs_are_told_the_variation() {
    for (rules, variation) in [
        ("nackgammon", Some("NackGammon")),
        ("backgammon start=24:2,23:2,13:4,8:3,6:4", Some("NackGammon")),
        ("hypergammon", Some("HyperGammon (3)")),
        ("backgammon start=24:1,23:1", Some("HyperGammon (2)")),
        ("backgammon", None),
        ("plakoto", None),
        ("nackgammon + backgammon", None),
    ] {
        let (series, game) = random_match(rules.parse().unwrap(), 0, &mut Rng::seed_from_u64(1));
        let text = Record::from_match(&series, game.as_ref()).unwrap().to_mat().unwrap();
        let tagged = text.lines().find_map(|line| line.strip_prefix("; [Variation \"")?.strip_suffix("\"]"));
        assert_eq!(tagged, variation, "{rules}");
        if variation.is_some() {
            let without_ours = clean(&text.replace("; [Rules", "; [Theirs"));
            assert_eq!(results(&without_ours), results(&clean(&text)));
        }
    }
}

#[test]
fn a_typed_match_of_tavli_is_held_to_the_winners_lead() {
    let typed = |second_game: &str| {
        let first_game = tagged("; [Rules \"tavli\"]", 5, "  1) 31: 8/5 6/5\n      Wins 1 point");
        format!("{first_game} Game 2\n Ani : 1                  Boris : 0\n{second_game}\n\n")
    };
    let record = clean(&typed("  1) 66: 24/18(4)"));
    assert_eq!(record.games()[1].game().rules(), Preset::Plakoto.into());
    faulty(
        &typed("  1)                      66: 24/18(4)"),
        10,
        nard::Reason::WrongSide,
        "other player's turn",
    );
}
