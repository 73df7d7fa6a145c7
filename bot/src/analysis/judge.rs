//! Following one game's history, and judging each action.

use nard::{Action, Dice, Entry, Error, Game, Phase, Play, Position, Side, Situation};

use super::{Decision, DecisionKind, GameAnalysis};
use crate::bot::Bot;
use crate::chances::Chances;
use crate::cube::terms::Terms as Stakes;
use crate::cube::{self, CubeAdvice};
use crate::evaluator::likelihood;
use crate::net::Net;
use crate::search::{Ranked, Search, WIDTH};

/// Leaving the cube alone counts as a decision only where a double would have cost less than this.
const CLOSE_DOUBLE: f32 = 0.2;
/// Where a double changes less than this, the cube is dead or the game is decided.
const NO_DIFFERENCE: f32 = 0.001;
/// A play that differs from the bot's is looked into this deep, even if the search threw it out at once.
const VERDICT_PLIES: u32 = 2;

pub(super) struct Judge<'a> {
    bot: &'a Bot,
    net: &'a Net,
    game: Game,
    /// The game before the action that is being judged. A copy of the game would cost as much as its history.
    before: Situation,
    stakes: Stakes,
    pub analysis: GameAnalysis,
}

impl<'a> Judge<'a> {
    pub fn new(bot: &'a Bot, net: &'a Net, played: &Game) -> Result<Self, Error> {
        let game = played.replay(0)?;
        let mut search = Search::new(net, &bot.limits);
        let stakes = Stakes::new(game.rules(), game.score(), &mut search.evaluator);
        let start = search.evaluator.evaluate(&game.position());
        let chances = match game.setup() {
            Some(setup) => by_colour(&start, setup.to_move()),
            None => [(start.win() + start.lose()) / 2.0; 2],
        };
        Ok(Self {
            bot,
            net,
            before: game.situation(),
            game,
            stakes,
            analysis: GameAnalysis { chances: vec![chances], ..Default::default() },
        })
    }

    pub fn follow(&mut self, entry: &Entry) -> Result<(), Error> {
        let (may_double, is_opening) = (self.game.can_double(), self.game.phase() == Phase::Opening);
        let is_cube_dead = self.game.is_cube_dead();
        self.before = self.game.situation();
        self.game.apply(entry.side, &entry.action)?;
        match (entry.action, self.before.dice) {
            (Action::Play(_), Some(dice)) => self.judge_play(entry, dice, self.game.position()),
            (Action::Roll(_), _) if may_double && !is_cube_dead => self.judge_double(entry),
            (Action::Double, _) => self.judge_double(entry),
            (Action::Take | Action::Drop | Action::Beaver, _) => self.judge_take(entry),
            _ => {}
        }
        if let (Action::Opening(_) | Action::Roll(_), Some(dice)) = (entry.action, self.game.dice()) {
            let position = self.game.position();
            self.analysis.luck[position.to_move().index()] += self.luck(&position, dice, is_opening);
        }
        Ok(())
    }

    fn judge_play(&mut self, entry: &Entry, dice: Dice, result: Position) {
        let (position, level_plies) = (self.before.position, self.bot.level().plies());
        let plays = position.legal_plays(dice);
        let values = self.stakes.view(entry.side).values(self.before.cube.value);
        // A forced play is looked into only for the graph.
        let plies = if plays.len() == 1 { 0 } else { level_plies };
        let ranked = self.search().rank(&position, &plays, plies, &values, true);
        let Some(&made) = ranked.iter().find(|ranked| ranked.play.result() == result) else { return };

        let rivals = ranked.iter().filter(|rival| rival.plies >= ranked[0].plies && rival.play != made.play);
        let rivals: Vec<_> =
            rivals.take(if made.play == ranked[0].play && made.plies == 0 { 0 } else { 4 }).collect();
        let deepest =
            if rivals.is_empty() { made.plies } else { ranked[0].plies.max(plies.min(VERDICT_PLIES)) };
        // Plays are compared only at one depth, which is less than that if a limit is met.
        let at_one_depth = |plies| {
            let mut search = self.search();
            let mut rate = |known: &Ranked| {
                if known.plies == plies { Some(*known) } else { search.rate(known.play, plies, &values) }
            };
            rivals.iter().copied().chain([&made]).map(&mut rate).collect::<Option<Vec<_>>>()
        };
        let judged = (0..=deepest).rev().find_map(at_one_depth).unwrap_or_else(|| vec![made]);
        let worth = |ranked: &Ranked| self.worth(&ranked.play.result(), &ranked.chances);
        // Of equals the last is chosen, which is the play made.
        let made = &judged[judged.len() - 1];
        let best = judged.iter().max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(made);
        let loss = worth(best) - worth(made);
        if plays.len() > 1 {
            self.decided(entry, DecisionKind::Play, best.play.into(), Some([made.play, best.play]), loss);
        }
        self.analysis.chances.push(by_colour(&made.chances, entry.side));
    }

    fn judge_double(&mut self, entry: &Entry) {
        let advice = self.cube_advice();
        let gain = (advice.double_take.min(advice.double_drop) - advice.no_double) / self.unit();
        let (action, loss) =
            if entry.action == Action::Double { (Action::Double, -gain) } else { (Action::Roll(None), gain) };
        let best = match action {
            _ if loss < NO_DIFFERENCE => action,
            Action::Double => Action::Roll(None),
            _ => Action::Double,
        };
        if action == Action::Double || gain > -CLOSE_DOUBLE && gain.abs() >= NO_DIFFERENCE {
            let mut entry = *entry;
            entry.action = action;
            self.decided(&entry, DecisionKind::Double, best, None, loss);
        }
    }

    fn judge_take(&mut self, entry: &Entry) {
        let advice = self.cube_advice();
        let cost_of_taking = (advice.double_take - advice.double_drop) / self.unit();
        let (other, loss) = if entry.action == Action::Drop {
            (Action::Take, -cost_of_taking)
        } else {
            (Action::Drop, cost_of_taking)
        };
        self.decided(entry, DecisionKind::Take, if loss > 0.0 { other } else { entry.action }, None, loss);
    }

    /// How much more this roll is worth than the average one, each played as the net likes best.
    fn luck(&self, position: &Position, dice: Dice, is_opening: bool) -> f32 {
        let values = self.stakes.view(position.to_move()).values(self.before.cube.value);
        let mut search = self.search();
        let mut worth = |dice| {
            let (result, chances) = search.evaluator.best(position, dice, &values, WIDTH);
            // A position that is drawn is its own result, with the same side to move.
            self.worth(&result.with_to_move(position.to_move().opponent()), &chances)
        };
        let is_possible = |dice: &Dice| !(dice.is_double() && is_opening);
        let weighed = Dice::ALL.into_iter().filter(is_possible).map(|dice| (likelihood(dice), worth(dice)));
        let (share, sum) =
            weighed.fold((0.0, 0.0), |(share, sum), (weight, worth)| (share + weight, sum + weight * worth));
        worth(dice) - sum / share
    }

    /// What `chances` are worth to the side that has just played to `result`, with the cube, in ordinary wins.
    fn worth(&self, result: &Position, chances: &Chances) -> f32 {
        let (view, cube) = (self.stakes.view(result.to_move().opponent()), self.before.cube);
        let values = view.values(cube.value);
        if !self.before.rules.cube() {
            return values.of(chances) / self.unit();
        }
        let life = if result.winner().is_some() { 0.0 } else { cube::life(result) };
        view.in_points(view.value(chances, view.access(cube), life), cube.value) / self.unit()
    }

    /// What an ordinary win scores, which is not 1 where every man left counts.
    fn unit(&self) -> f32 {
        self.stakes.view(Side::White).values(self.before.cube.value).unit().max(1.0)
    }

    fn cube_advice(&self) -> CubeAdvice {
        cube::advise(
            &mut self.search(),
            &self.before.position,
            self.bot.level().plies(),
            &self.stakes,
            self.before.cube,
        )
    }

    /// Each question gets the bot's whole budget.
    fn search(&self) -> Search<'a> {
        Search::new(self.net, &self.bot.limits)
    }

    fn decided(
        &mut self,
        entry: &Entry,
        kind: DecisionKind,
        best: Action,
        plays: Option<[Play; 2]>,
        loss: f32,
    ) {
        let (turn, situation) = (self.analysis.chances.len(), self.before);
        let loss = if best == entry.action { 0.0 } else { loss.max(0.0) };
        self.analysis.decisions.push(Decision {
            turn,
            side: entry.side,
            kind,
            situation,
            made: entry.action,
            best,
            plays,
            loss,
        });
    }
}

fn by_colour(chances: &Chances, side: Side) -> [f32; 2] {
    if side == Side::White { [chances.win(), chances.lose()] } else { [chances.lose(), chances.win()] }
}
