//! Saying why a step is not legal. Nothing here decides whether it is.

use super::{Turn, terrain::Terrain};
use crate::{
    base::{Error, Reason},
    pieces::{BAR, OFF, place},
    rules::{BlockRule, BlockZone, Capture, Closed, DiceRule, bearing_off, head::HEAD, runner},
};

impl Turn {
    /// Why the step was refused: the first rule that a player would point to.
    pub(crate) fn refusal(&self, origin: u8, die: u8) -> Error {
        let (reason, message) =
            self.fault_of_step(origin, die).unwrap_or_else(|| self.fault_of_play(origin, die));
        self.about_move(Error::new(reason, message), origin, origin.saturating_sub(die)).with_fact("die", die)
    }

    /// Why the turn cannot end yet.
    pub(crate) fn unfinished(&self) -> Error {
        let example = self.legal_steps().next().map(|step| format!(", such as {step}")).unwrap_or_default();
        let message = match self.steps() {
            [] => format!("the roll must be played: there is a legal step{example}"),
            _ => format!("as much of the roll as can be played must be: a step is left{example}"),
        };
        Error::new(Reason::MustUseBothDice, message).with_fact("side", self.position().to_move())
    }

    /// Why no die moves the man on `origin` to `target`.
    pub(crate) fn misfit(&self, origin: u8, target: u8) -> Error {
        let left: Vec<_> = self.dice_left().iter().map(u8::to_string).collect();
        let end = if target == OFF { "off".to_owned() } else { format!("to {}", place(target)) };
        let (reason, message) = self.fault_of_man(origin).unwrap_or_else(|| {
            let dice = if left.is_empty() { "none".to_owned() } else { left.join(", ") };
            (Reason::NoSuchDie, format!("no die takes a man from {} {end}; dice left: {dice}", place(origin)))
        });
        self.about_move(Error::new(reason, message), origin, target)
    }

    pub(super) fn about_move(&self, error: Error, origin: u8, target: u8) -> Error {
        error
            .with_fact("side", self.position().to_move())
            .with_fact("point", origin)
            .with_fact("target", target)
    }

    /// What keeps the man where he is, whatever the die.
    fn fault_of_man(&self, origin: u8) -> Option<(Reason, String)> {
        let men = self.state.mover;
        Some(if men.count(origin) == 0 {
            (Reason::NoMan, format!("{} has no man on {}", self.position().to_move(), place(origin)))
        } else if men.bar() > 0 && origin != BAR {
            (Reason::BarFirst, "a man on the bar must enter before any other moves".to_owned())
        } else if men.is_pinned(origin) {
            (Reason::Pinned, format!("the man on point {origin} is pinned"))
        } else if origin == HEAD && self.terrain.awaits_runner && runner::holds_the_head(men) {
            let rule = format!(
                "no other man may leave the head until the first has passed point {}",
                runner::ENEMY_HEAD
            );
            (Reason::Runner, rule)
        } else if origin == HEAD && self.state.head.is_spent() {
            (Reason::HeadRule, "no more men may leave the head this turn".to_owned())
        } else {
            return None;
        })
    }

    /// What is wrong with the step taken by itself.
    fn fault_of_step(&self, origin: u8, die: u8) -> Option<(Reason, String)> {
        if !self.dice_left().contains(&die) {
            return Some((
                Reason::NoSuchDie,
                format!("no {die} is left to play from the roll {}", self.dice()),
            ));
        }
        let (target, rearmost) = (origin.saturating_sub(die), bearing_off::rearmost(self.state.occupied));
        self.fault_of_man(origin).or_else(|| {
            Some(if target != OFF && self.terrain.open >> target & 1 == 0 {
                (Reason::PointClosed, format!("point {target} is closed: {}", self.closer_of(target)))
            } else if target == OFF && !bearing_off::is_all_home(self.state.occupied) {
                (Reason::NotAllHome, "no man may be borne off until all are home".to_owned())
            } else if target == OFF && !self.terrain.may_bear_off {
                (
                    Reason::PinnedAtHome,
                    "no man may be borne off while one of the same side is pinned".to_owned(),
                )
            } else if target != OFF && self.terrain.must_go_off >> origin & 1 != 0 {
                (
                    Reason::Waste,
                    format!(
                        "the man on point {origin} can be borne off, so he must be: no pips may be wasted"
                    ),
                )
            } else if die > origin && rearmost > origin.into() {
                let rule =
                    format!("a {die} cannot bear off from point {origin} while a man is on point {rearmost}");
                (Reason::NotRearmost, rule)
            } else {
                return None;
            })
        })
    }

    fn closer_of(&self, point: u8) -> &'static str {
        match (self.terrain.contact.capture(), self.terrain.options.closed) {
            (Capture::Never, _) => "an enemy man holds it",
            (Capture::Pin, _) if self.state.mover.is_pinned(point) => "the mover's own man is pinned there",
            (Capture::Pin, Closed::Two) => "exactly two enemy men hold it",
            (Capture::Pin, Closed::TwoOrMore) | (Capture::Hit, _) => "two or more enemy men hold it",
        }
    }

    /// Why no legal play goes on from a step that is possible by itself.
    fn fault_of_play(&self, origin: u8, die: u8) -> (Reason, String) {
        let terrain = &self.terrain;
        let (next, _) = terrain.advance(&self.state, origin, die, terrain.contact);
        let would_finish =
            |lenient: Terrain| self.dice_after(die).is_some_and(|rest| lenient.can_finish(&next, rest));
        let no_shut_in = Terrain { shut_in: BlockZone::NONE, ..*terrain };
        let only_the_block_stops_it = terrain.options.block != BlockRule::EveryStep
            && would_finish(Terrain { block: BlockZone::NONE, ..no_shut_in });
        if terrain.has_run(&next) {
            (
                Reason::HitAndRun,
                format!("the man who hit on point {origin} must stay there, as it is in his own home"),
            )
        } else if !terrain.shut_in.is_empty() && would_finish(no_shut_in) {
            (
                Reason::ShutIn,
                "the enemy's men are all on one point, so one of the six points before it must be left open"
                    .to_owned(),
            )
        } else if terrain.is_blocking(&next) || only_the_block_stops_it {
            let (reason, rule) = match terrain.options.block {
                BlockRule::Fevga => {
                    (Reason::StartingQuarter, "a play may not end with all six points from 24 to 19 held")
                }
                _ => (
                    Reason::ForbiddenBlock,
                    "six points in a row may not be held with every enemy man behind them",
                ),
            };
            (reason, rule.to_owned())
        } else if self.duty.steps == 0 && terrain.options.dice == DiceRule::All {
            (Reason::TurnLost, format!("{} cannot be played in full, so the turn is lost: pass", self.dice()))
        } else if self.duty.higher_only && die < self.dice().high() {
            (
                Reason::HigherDie,
                format!("only one die can be played, so it must be the {}", self.dice().high()),
            )
        } else {
            let step = format!("a {die} from {}", place(origin));
            (Reason::MustUseBothDice, format!("{step} would waste a die that another play uses"))
        }
    }
}
