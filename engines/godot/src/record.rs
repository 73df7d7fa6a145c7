//! `NardRecord`: match files as text.

use godot::prelude::*;
use nard::{Problem, Reason, Record, RecordedGame, Side};

use crate::{
    arguments::{Optional, required},
    class::{class, logged},
    enums::Code,
    game::NardGame,
    result::{Answer, answer},
    series::NardMatch,
    values::{NardOutcome, NardRules, NardScore},
};

class! {
    /// A match as `.mat` files hold it. Every play is checked, and a fault is listed among the `problems`.
    NardRecord(record: Record) prints record.to_mat().unwrap_or_else(|error| error.to_string());
    properties {
        /// The rules of the first game. Outside a rotation all games have them.
        rules: Gd<NardRules> = NardRules::wrap(record.rules()),
        /// The games that the match plays in turn, as the text that `NardMatch.create` takes.
        rotation: GString = record.rotation().to_string().as_str().into(),
        /// The points that win the match, or 0 for money play.
        length: u32 = record.length(),
        /// The final score.
        score: Gd<NardScore> = NardScore::wrap(record.score()),
        /// The games, as far as each could be read.
        games: Array<Gd<NardRecordedGame>> = record.games().iter().cloned().map(NardRecordedGame::wrap).collect(),
        /// The file's other tags, such as the event and the date, each as its name and its value.
        tags: Array<PackedStringArray> =
            record.tags().iter().map(|(name, value)| PackedStringArray::from([name.into(), value.into()])).collect(),
        /// What is wrong in the file.
        problems: Array<Gd<NardProblem>> = record.problems().iter().cloned().map(NardProblem::wrap).collect(),
    }
}

#[godot_api(secondary)]
impl NardRecord {
    /// Reads the contents of a file. A byte-order mark wins, then `encoding`, then UTF-8. Gives a `NardRecord`.
    #[func]
    fn read(bytes: PackedByteArray, #[opt(default = "")] encoding: GString) -> Answer {
        let encoding = (!encoding.is_empty()).then(|| encoding.to_string());
        answer(|| Record::read(bytes.as_slice(), encoding.as_deref()).map(Self::wrap))
    }

    /// Reads the text of a match file. Gives a `NardRecord`.
    #[func]
    fn parse(text: String) -> Answer {
        answer(|| text.parse().map(Self::wrap))
    }

    /// Gives the `NardRecord` of a match, with the `NardGame` in progress if there is one.
    #[func]
    fn from_match(
        series: Option<Gd<NardMatch>>,
        #[opt(default = &Optional::default())] in_progress: Optional,
    ) -> Answer {
        answer(|| {
            let series = required(series)?;
            let series = series.bind();
            Record::from_match(&series.inner, series.in_progress(&in_progress)?.as_ref()).map(Self::wrap)
        })
    }

    /// Gives the `NardRecord` of one game.
    #[func]
    fn from_game(game: Option<Gd<NardGame>>) -> Answer {
        answer(|| Ok(Self::wrap(Record::from_game(&required(game)?.bind().inner))))
    }

    /// The name of `side`'s player.
    #[func]
    fn player(&self, side: Code<Side>) -> String {
        logged(side.get().map(|side| self.inner.player(side).to_owned()))
    }

    /// Names `side`'s player.
    #[func]
    fn set_player(&mut self, side: Code<Side>, name: String) -> Answer {
        answer(|| self.inner.set_player(side.get()?, &name))
    }

    /// Gives the text of the match file. One too long to be read is refused.
    #[func]
    fn to_mat(&self) -> Answer {
        answer(|| self.inner.to_mat())
    }

    /// Gives the `NardMatch` that the record tells of.
    #[func]
    fn to_match(&self) -> Answer {
        answer(|| self.inner.to_match().map(NardMatch::wrap))
    }
}

class! {
    /// One game of a `NardRecord`.
    NardRecordedGame(recorded: RecordedGame) prints format!("the game at line {}", recorded.line());
    properties {
        /// A copy of the game, as far as it could be read.
        game: Gd<NardGame> = NardGame::wrap(recorded.game().clone()),
        /// The result, or `null` if the game is unfinished.
        outcome: Option<Gd<NardOutcome>> = recorded.outcome().map(NardOutcome::wrap),
        /// Whether the game was read to its end, with no fault that cut it short.
        is_whole: bool = recorded.is_whole(),
        /// The line of the file where the game begins.
        line: i64 = recorded.line() as i64,
    }
}

class! {
    /// A fault in a match file.
    NardProblem(problem: Problem) prints problem;
    properties {
        /// The line of the file, from 1.
        line: i64 = problem.line() as i64,
        /// The cause, for a program to test or translate.
        reason: Code<Reason> = problem.reason().into(),
        /// The cause, as an English sentence.
        message: GString = problem.message().into(),
    }
}
