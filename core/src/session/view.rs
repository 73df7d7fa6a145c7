//! Everything that a board draws.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    ArrowView, Choice, ClockView, CubeView, DieView, Line, ManView, OnlineView, PlayerKind, ReplayView,
    Session, Verdict, Wanted, buttons::Button, contest::Contest,
};
use crate::{
    game::{Action, Cube, Phase, Score},
    moves::Ending,
    pieces::Side,
    presets::Preset,
};

/// The log goes back this many actions at most, so that a view costs the same in any game.
const LOGGED_ACTIONS: usize = 400;

/// What to draw now. Read it after each command, and not in each frame. Its texts are in the session's words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    /// What the session is waiting for.
    pub wanted: Wanted,
    /// The rules text of the game on the board.
    pub rules: String,
    /// The preset of those rules.
    pub preset: Preset,
    /// What the game is waiting for.
    pub phase: Phase,
    /// The text of the men as they stand, after any steps.
    pub position: String,
    /// The game's name.
    pub title: String,
    /// What it is part of, as in "Tavli · Match to 5". It may be empty.
    pub terms: String,
    /// The game's number in its match, from 1.
    pub number: usize,
    /// The score, which counts the game on the board once that is over.
    pub score: Score,
    /// White's player, and then Black's.
    pub players: [PlayerView; 2],
    /// The side that sits at the bottom.
    pub viewer: Side,
    /// The side in whose numbering the points are, here and in commands.
    pub side: Side,
    /// The person who may act in the game now.
    pub actor: Option<Side>,
    /// Every man. Each keeps his index, so slide your sprite of that index to him.
    pub men: Vec<ManView>,
    /// The dice on the board. A double has one for each of its steps.
    pub dice: Vec<DieView>,
    /// How many throws this game has had, so that a board can tell new dice from the same faces.
    pub throws: u64,
    /// The cube, in a game that has one.
    pub cube: Option<CubeView>,
    /// The points of the men who can move, each of which the command `tap` takes.
    pub movable: Vec<u8>,
    /// The point of the man who has been lifted.
    pub lifted: Option<u8>,
    /// Where the lifted man can go.
    pub targets: Vec<u8>,
    /// The points that a lesson or the maker has marked.
    pub marks: Vec<u8>,
    /// The steps of a hint, a lesson or a replay.
    pub arrows: Vec<ArrowView>,
    /// The names that the command `press` takes to go on with the game, the main one first.
    pub buttons: Vec<String>,
    /// The buttons to draw, the main one first. Grey those that are not in `buttons`, and nothing moves in mid-turn.
    pub row: Vec<String>,
    /// More names that `press` takes, for a tool bar or a menu.
    pub tools: Vec<String>,
    /// What to write on each button and tool, by its name.
    pub labels: BTreeMap<String, String>,
    /// The line to show.
    pub line: Line,
    /// The dice in hand and the cube in words, for a screen reader.
    pub spoken: String,
    /// How the game ended. It stays until the next game is asked for.
    pub result: Option<ResultView>,
    /// The best few choices, after a hint or a puzzle's answer.
    pub choices: Vec<Choice>,
    /// What a puzzle's answer was worth.
    pub verdict: Option<Verdict>,
    /// The game so far, with a roll and its play on one line.
    pub log: Vec<LogLine>,
    /// How many hints have been asked for in this session.
    pub hints: u32,
    /// How many turns have been taken back in this session.
    pub take_backs: u32,
    /// How far a replay has got.
    pub replay: Option<ReplayView>,
    /// How an online seat stands with its server.
    pub online: Option<OnlineView>,
}

/// One side's player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PlayerView {
    /// The side that he plays.
    pub side: Side,
    /// Whether he is a person here, a bot, or someone elsewhere.
    pub kind: PlayerKind,
    /// A bot's level.
    pub level: Option<String>,
    /// His name, or else "You", the bot's level or his colour.
    pub name: String,
    /// The pips that his men have yet to go.
    pub pips: u32,
    /// The same in words.
    pub detail: String,
    /// His points in the match.
    pub points: u32,
    /// Whether he is to act.
    pub active: bool,
    /// Whether he is connected. Away from an online table he always is.
    pub present: bool,
    /// What is out of the ordinary about him, such as "Away" or "A bot is playing". It is usually empty.
    pub status: String,
    /// His clock, at an online table that has one.
    pub clock: Option<ClockView>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ResultView {
    /// Who won the game, or nobody after a draw.
    pub winner: Option<Side>,
    /// The points won, with the cube counted in.
    pub points: u32,
    /// What ended it.
    pub ending: Ending,
    /// Whether no other game follows.
    pub last: bool,
    /// The result in a sentence: that of the match, if this game has ended one.
    pub title: String,
    /// The game's result, if the title tells the match's. Otherwise it is empty.
    pub detail: String,
}

/// One line of the game so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LogLine {
    /// Who acted.
    pub side: Side,
    /// What he did.
    pub text: String,
}

impl Session {
    /// What to draw now.
    pub fn view(&self) -> View {
        let (game, layout, lifted) = (self.game(), self.layout(), self.lifted());
        let (buttons, tools) = (self.buttons(), self.tools());
        let row = self.row(&buttons);
        let names = |buttons: &[Button]| buttons.iter().map(|button| button.name()).collect();
        let every_button = row.iter().chain(&tools);
        let lesson_marks = self.lesson().filter(|_| game.turn().is_some()).map(|lesson| &lesson.marks);
        let score =
            game.outcome().map_or(game.score(), |outcome| game.score().after(outcome.winner, outcome.points));
        View {
            wanted: self.wanted(),
            rules: game.rules().to_string(),
            preset: game.rules().preset(),
            phase: game.phase(),
            position: game.board().to_string(),
            title: self.title(),
            terms: self.terms(),
            number: self.contest.number() + 1,
            score,
            players: [Side::White, Side::Black].map(|side| self.player_view(side, score)),
            viewer: self.viewer(),
            side: self.numbered_side(),
            actor: self.actor(),
            men: self.state.stacking.views(&game.board(), &layout),
            dice: self.dice_views(&layout),
            throws: game.throws,
            cube: self.cube_view(&layout),
            movable: self.movable(),
            lifted,
            targets: lifted.map(|origin| self.targets(origin)).unwrap_or_default(),
            marks: self.state.turn.marks.iter().chain(lesson_marks.into_iter().flatten()).copied().collect(),
            arrows: self.arrow_views(&layout),
            labels: every_button.map(|&button| (button.name(), self.label(button))).collect(),
            buttons: names(&buttons),
            row: names(&row),
            tools: names(&tools),
            line: self.line(),
            spoken: self.spoken(),
            result: self.result(),
            choices: self.state.turn.choices.clone(),
            verdict: self.state.turn.verdict.clone(),
            log: self.log(),
            hints: self.state.hints,
            take_backs: self.state.take_backs,
            replay: if let Contest::Replay(replay) = &self.contest { Some(replay.view()) } else { None },
            online: self.online_view(),
        }
    }

    fn player_view(&self, side: Side, score: Score) -> PlayerView {
        let pips = self.game().board().pips(side);
        PlayerView {
            side,
            kind: if self.hosts_bot(side).is_some() { PlayerKind::Bot } else { self.kind(side) },
            level: self.level(side).map(str::to_owned),
            name: self.player_name(side),
            pips,
            detail: self.words.line("board-pips", &[("pips", pips.into())]),
            points: score.points(side),
            active: self.game().to_act() == Some(side),
            present: self.is_present(side),
            status: self.status(side),
            clock: self.clock_view(side),
        }
    }

    fn level(&self, side: Side) -> Option<&str> {
        let is_here = self.kind(side) != PlayerKind::Remote;
        self.hosts_bot(side).or(self.players[side.index()].level().filter(|_| is_here))
    }

    pub(super) fn player_name(&self, side: Side) -> String {
        let (player, words) = (&self.players[side.index()], &self.words);
        match self.level(side) {
            _ if !player.name.is_empty() => words.name(side),
            Some(level) => {
                // A host may give its bot any name.
                let level = words.text(&format!("level-{level}"), &[]).unwrap_or_else(|_| level.to_owned());
                words.line("board-bot", &[("level", level.into())])
            }
            None if player.is_makers_bot() => words.line("board-computer", &[]),
            None if self.sole_person() == Some(side) => words.line("board-you", &[]),
            None => words.name(side),
        }
    }

    pub(super) fn result(&self) -> Option<ResultView> {
        let (game, person) = (self.game(), self.sole_person());
        let outcome = game.outcome().filter(|_| self.state.puzzle.is_none())?;
        let (mut title, mut detail) = (self.words.result(game, person)?, String::new());
        let score = game.score().after(outcome.winner, outcome.points);
        if let Some(side) = score.winner().filter(|_| score.length > 1) {
            let winner = person.map_or(side.name(), |person| if person == side { "you" } else { "opponent" });
            detail =
                std::mem::replace(&mut title, self.words.line("result-match", &[("winner", winner.into())]));
        }
        let (winner, points, ending) = (outcome.winner, outcome.points, outcome.ending);
        Some(ResultView { winner, points, ending, last: !self.contest.has_next(), title, detail })
    }

    fn log(&self) -> Vec<LogLine> {
        let history = self.game().history();
        let (mut lines, mut cube) = (Vec::new(), self.game().cube());
        let (mut dice, first) = (None, history.len().saturating_sub(LOGGED_ACTIONS));
        // The cube as it was when the log begins.
        for entry in &history[first..] {
            cube.value /= turning(entry.action);
        }
        for entry in &history[first..] {
            let text = match (entry.action, dice) {
                (Action::Opening(thrown) | Action::Roll(thrown), _) => {
                    dice = thrown;
                    continue;
                }
                (Action::Play(play), Some(dice)) => {
                    let play = if play.hops().is_empty() { "—".to_owned() } else { self.words.play(play) };
                    format!("{}-{}  {play}", dice.high(), dice.low())
                }
                _ => self.entry_text(entry, Cube { owner: (cube.value > 1).then_some(entry.side), ..cube }),
            };
            cube.value *= turning(entry.action);
            lines.push(LogLine { side: entry.side, text });
        }
        lines
    }
}

/// What an action multiplies the cube by.
fn turning(action: Action) -> u32 {
    match action {
        Action::Take => 2,
        Action::Beaver => 4,
        _ => 1,
    }
}
