//! The scripted games that every binding runs too; `corpus/README.md` defines the commands.

use std::{fmt::Display, fs};

use nard::{Dice, DiceSource, Game, Match, Position, Record, Result, Rules, Side, Step};

struct Runner {
    game: Game,
    series: Match,
}

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let texts: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if texts.is_empty() { "none".to_owned() } else { texts.join(", ") }
}

fn step_text(step: Step) -> String {
    let effects = [(step.hits(), " hits"), (step.pins(), " pins"), (step.frees(), " frees")];
    let effects: String = effects.iter().filter(|(holds, _)| *holds).map(|(_, word)| *word).collect();
    format!("{} {} {}{effects}", step.origin(), step.die(), step.target())
}

fn number(text: &str) -> i64 {
    text.parse().unwrap()
}

fn seed(text: &str) -> DiceSource {
    DiceSource::Seed(text.parse().unwrap())
}

impl Runner {
    fn ask(&mut self, command: &str, a: &str, b: &str) -> Result<String> {
        let game = &mut self.game;
        Ok(match command {
            "new" => {
                *game = Game::new(a.parse()?, seed(b));
                game.rules().to_string()
            }
            "setup" => {
                let rules = a.parse()?;
                *game = Game::from_position(rules, &Position::parse(b, &rules)?, DiceSource::Seed(1))?;
                game.position().to_string()
            }
            "roll" if a == "-" => game.roll()?.to_string(),
            "roll" => game.roll_with(Dice::new(number(a), number(b))?).map(|()| list(game.dice()))?,
            "plays" => {
                let mut texts: Vec<_> = game.legal_plays()?.iter().map(ToString::to_string).collect();
                texts.sort();
                list(texts)
            }
            "steps" => list(game.legal_steps().map(step_text)),
            "step" => step_text(game.step(number(a), number(b))?),
            "routes" => list(game.routes(number(a))?.iter().map(|route| route.target())),
            "move" => list(game.move_man(number(a), number(b))?.steps().iter().copied().map(step_text)),
            "apply" => game.apply(a.parse()?, &b.parse()?)?.len().to_string(),
            "state" => {
                let (to_act, cube) = (list(game.to_act()), game.cube());
                format!("{} {to_act} {} {} {}", game.phase(), game.board(), cube.value, list(cube.owner))
            }
            "outcome" => {
                list(game.outcome().map(|o| format!("{} {}", o.winner.map_or("draw", Side::name), o.points)))
            }
            "pips" => format!("{} {}", game.board().pips(Side::White), game.board().pips(Side::Black)),
            "history" => list(game.history()),
            "since" => format!("{} {}", game.history().len(), list(game.history_since(number(a) as usize)?)),
            "dead-cube" => u8::from(game.is_cube_dead()).to_string(),
            "rotation" => {
                let record = Record::from_match(&self.series.view(), None)?;
                format!("{}, {}, {}", self.series.rotation(), self.series.rules(), record.rotation())
            }
            "hash" => format!("{:016x}", game.state_hash()),
            "score" => {
                let score = self.series.score();
                format!("{} {} {} {}", score.length, score.white, score.black, u8::from(score.crawford))
            }
            _ => self.command(command, a, b).map(|()| "ok".to_owned())?,
        })
    }

    fn command(&mut self, command: &str, a: &str, b: &str) -> Result<()> {
        let Self { game, series } = self;
        match command {
            "opening" if a == "-" => _ = game.throw_opening()?,
            "opening" => game.throw_opening_with(Dice::new(number(a), number(b))?)?,
            "play" => _ = game.play_text(a)?,
            "undo" => _ = game.undo()?,
            "end" => _ = game.end_turn()?,
            "take-back" => game.take_back()?,
            "double" => game.offer_double()?,
            "take" => game.take()?,
            "drop" => game.drop()?,
            "beaver" => game.beaver()?,
            "accept" => game.accept()?,
            "decline" => game.decline()?,
            "resign" => game.resign(game.to_act().unwrap_or(Side::White), number(a))?,
            "forfeit" => game.forfeit(a.parse()?)?,
            "reload" => *game = Game::load(&game.save())?,
            "view" => *game = game.view(),
            "branch" => *game = game.branch(seed(a)),
            "follows" => game.verify_follows(&Game::new(a.parse()?, seed(b)))?,
            "entropy" => game.add_entropy(a.parse()?, b.as_bytes())?,
            "verify" => game.verify_dice(&a.parse()?)?,
            "match" => *series = Match::from_rotation(a.parse()?, number(b) as u32, DiceSource::Seed(1))?,
            "next" => *game = series.next_game()?,
            "record" => series.record(game)?,
            "branch-match" => {
                *series = series.branch(Some(game), seed(a))?;
                *game = series.next_game()?;
            }
            "reload-match" | "resume-match" => {
                *series = Match::load(&series.save(Some(game))?)?;
                *game = series.next_game()?;
            }
            _ => panic!("unknown command {command}"),
        }
        Ok(())
    }

    /// The line with its real output. A refusal must leave the game as it was.
    fn run(&mut self, line: &str) -> String {
        let [command, a, b, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            assert!(line.is_empty() || line.starts_with('#'), "not four columns: {line}");
            return line.to_owned();
        };
        let before = self.game.save();
        let output = self.ask(command, a, b).unwrap_or_else(|error| {
            assert_eq!(self.game.save(), before, "{line}");
            format!("refused {}", error.reason())
        });
        format!("{command}\t{a}\t{b}\t{output}")
    }
}

#[test]
fn every_script_gives_its_expected_output() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../corpus")).unwrap();
    let scripts: Vec<_> = folder
        .map(|file| file.unwrap().path())
        .filter(|path| path.is_file() && path.extension().unwrap() == "tsv")
        .collect();
    assert!(scripts.len() > 5);
    for path in scripts {
        let (rules, dice) = (Rules::default(), DiceSource::Supplied);
        let mut runner = Runner { game: Game::new(rules, dice), series: Match::new(rules, 1, dice).unwrap() };
        let mut rewritten = String::new();
        for (index, line) in fs::read_to_string(&path).unwrap().lines().enumerate() {
            let actual = runner.run(line);
            if !line.ends_with("\t?") || std::env::var_os("NARD_BLESS").is_none() {
                assert_eq!(actual, line, "{}:{}", path.display(), index + 1);
            }
            rewritten += &(actual + "\n");
        }
        if std::env::var_os("NARD_BLESS").is_some() {
            fs::write(path, rewritten).unwrap();
        }
    }
}
