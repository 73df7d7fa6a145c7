//! An analysis as text, so that a game need be judged only once. It is for a cache: only the same build reads it.

use nard::{Action, Error, Reason, Situation};
use serde::{Deserialize, Serialize};

use super::{Decision, DecisionKind, GameAnalysis};
use crate::base::chances::{Chances, OUTPUTS};
use crate::search::cube::CubeAdvice;
use crate::search::ranking::Ranked;

type StoredGame = (Vec<StoredDecision>, Vec<[f32; 2]>, [f32; 2]);

#[derive(Serialize, Deserialize)]
struct StoredDecision {
    turn: usize,
    /// The side, the situation, the action made and the best one.
    texts: [String; 4],
    loss: f32,
    is_rated: bool,
    cube: Option<([bool; 3], [f32; 3], [f32; OUTPUTS])>,
    plays: Vec<(String, [f32; 4], [f32; OUTPUTS], u32)>,
}

#[doc(hidden)]
impl GameAnalysis {
    pub fn store(&self) -> String {
        let decisions: Vec<_> = self.decisions.iter().map(StoredDecision::of).collect();
        serde_json::to_string(&(decisions, &self.chances, self.luck))
            .expect("it has only texts, numbers and lists")
    }

    pub fn restore(stored: &str) -> Result<Self, Error> {
        let (decisions, chances, luck): StoredGame = serde_json::from_str(stored)
            .map_err(|error| Error::new(Reason::BadSave, format!("this is no stored analysis: {error}")))?;
        Ok(Self {
            decisions: decisions.iter().map(StoredDecision::restore).collect::<Result<_, _>>()?,
            chances,
            luck,
        })
    }
}

impl StoredDecision {
    fn of(it: &Decision) -> Self {
        let cube = |it: CubeAdvice| {
            let verdicts = [it.should_double, it.should_take, it.should_beaver];
            (verdicts, [it.no_double, it.double_take, it.double_drop], it.chances.0)
        };
        let play = |it: &Ranked| {
            (it.play.to_string(), [it.equity, it.cubeful, it.loss, it.win], it.chances.0, it.plies)
        };
        Self {
            turn: it.turn,
            texts: [it.side.to_string(), it.situation.to_string(), it.made.to_string(), it.best.to_string()],
            loss: it.loss,
            is_rated: it.is_rated,
            cube: it.cube.map(cube),
            plays: it.candidates().map(play).collect(),
        }
    }

    fn restore(&self) -> Result<Decision, Error> {
        let [side, situation, made, best] = &self.texts;
        let (situation, made, best) = (Situation::parse(situation, None)?, made.parse()?, best.parse()?);
        let read = |text: &str| {
            let dice =
                situation.dice.ok_or_else(|| Error::new(Reason::BadSave, "a stored play has no dice"))?;
            situation.position.read_play(dice, text)
        };
        let mut candidates = [None; _];
        for (candidate, &(ref play, [equity, cubeful, loss, win], chances, plies)) in
            candidates.iter_mut().zip(&self.plays)
        {
            *candidate = Some(Ranked {
                play: read(play)?,
                equity,
                cubeful,
                loss,
                win,
                chances: Chances(chances),
                plies,
            });
        }
        let (kind, plays) = match (made, best) {
            (Action::Play(made), Action::Play(best)) => {
                (DecisionKind::Play, Some([read(&made.to_string())?, read(&best.to_string())?]))
            }
            _ => (if situation.doubled { DecisionKind::Take } else { DecisionKind::Double }, None),
        };
        let cube = self.cube.map(
            |(
                [should_double, should_take, should_beaver],
                [no_double, double_take, double_drop],
                chances,
            )| {
                let chances = Chances(chances);
                CubeAdvice {
                    should_double,
                    should_take,
                    should_beaver,
                    no_double,
                    double_take,
                    double_drop,
                    chances,
                }
            },
        );
        let Self { turn, loss, is_rated, .. } = *self;
        Ok(Decision {
            turn,
            side: side.parse()?,
            kind,
            situation,
            made,
            best,
            plays,
            loss,
            cube,
            is_rated,
            candidates,
        })
    }
}
