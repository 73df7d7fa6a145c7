//! The immutable classes. Rules, positions and plays name each other, so they are declared together.

use godot::prelude::*;
use nard::{
    Cell, Contact, Cube, Dice, Ending, Entry, Outcome, Play, Position, Route, Rules, Score, Side, Step,
};

use crate::{
    arguments::count,
    class::{class, logged},
    enums::Code,
    result::{Answer, answer},
};

pub fn vector(dice: Dice) -> Vector2i {
    Vector2i::new(dice.first().into(), dice.second().into())
}

pub fn numbers(numbers: &[u8]) -> PackedInt32Array {
    numbers.iter().map(|&number| i32::from(number)).collect()
}

pub fn steps(steps: &[Step]) -> Array<Gd<NardStep>> {
    steps.iter().copied().map(NardStep::wrap).collect()
}

pub fn plays(plays: Vec<Play>) -> Array<Gd<NardPlay>> {
    plays.into_iter().map(NardPlay::wrap).collect()
}

pub fn routes(routes: Vec<Route>) -> Array<Gd<NardRoute>> {
    routes.into_iter().map(NardRoute::wrap).collect()
}

pub fn text_or_empty(value: Option<impl ToString>) -> GString {
    value.map(|value| GString::from(&value.to_string())).unwrap_or_default()
}

class! {
    /// The rules of one game: a preset and any overrides, such as `long-nardy first-turn=any`.
    ///
    /// It prints as that text, and wherever rules are taken, so is their text.
    NardRules(rules: Rules) prints rules;
    properties {
        /// The name of the preset, such as `long-nardy`.
        preset: GString = rules.preset().name().into(),
        /// The game's English name, for a menu.
        title: GString = rules.preset().title().into(),
        /// One line on what sets the game apart.
        summary: GString = rules.preset().summary().into(),
        /// What happens where the two sides meet.
        contact: Code<Contact> = rules.contact().into(),
        /// The starting position, with White to move.
        start: Gd<NardPosition> = NardPosition::wrap(rules.start()),
        /// The number of men that each side has: 15, or fewer if the start of a hit game has fewer.
        men: u8 = rules.men(),
        /// Whether the doubling cube is used.
        cube: bool = rules.cube(),
        /// The most that a win can score before the cube, and so the most that a side can resign for.
        most_points: u32 = rules.most_points(),
        /// Every option that this game has, with its value as text.
        options: VarDictionary = rules.options().map(|(name, value)| (name.to_variant(), value.to_variant())).collect(),
    }
}

class! {
    /// The men of both sides and the side to move. It never changes, and prints as `24:15/24:15/w`.
    NardPosition(position: Position) prints position;
    properties {
        /// The side to move.
        to_move: Code<Side> = position.to_move().into(),
        /// The rules as far as a position knows them: `start`, `opening` and the cube's options are the preset's.
        rules: Gd<NardRules> = NardRules::wrap(position.rules()),
        /// The result if the position is won or drawn, or else `null`.
        outcome: Option<Gd<NardOutcome>> = position.outcome().map(NardOutcome::wrap),
        /// What to draw in each of the 24 cells, from cell 1 at index 0.
        cells: Array<Gd<NardCell>> = position.cells().into_iter().map(NardCell::wrap).collect(),
    }
}

class! {
    /// One man moved by one die, in the mover's numbering. It prints as `24/18`.
    NardStep(step: Step) prints step;
    properties {
        /// The point that the man leaves: `Nard.BAR` when he enters.
        origin: u8 = step.origin(),
        /// The die used.
        die: u8 = step.die(),
        /// The point that he lands on: `Nard.OFF` when he is borne off.
        target: u8 = step.target(),
        /// Whether he sends the enemy man on the target to the bar.
        hits: bool = step.hits(),
        /// Whether he pins the enemy man on the target.
        pins: bool = step.pins(),
        /// Whether his leaving frees the enemy man on the origin.
        frees: bool = step.frees(),
        /// Whether he is borne off.
        bears_off: bool = step.bears_off(),
    }
}

class! {
    /// The steps that take one man to a point, with one die or several.
    NardRoute(route: Route) prints route;
    properties {
        /// Where the man starts.
        origin: u8 = route.origin(),
        /// Where he stops: `Nard.OFF` if he is borne off.
        target: u8 = route.target(),
        /// The steps, in order.
        steps: Array<Gd<NardStep>> = steps(route.steps()),
    }
}

class! {
    /// A legal way to play a roll. It prints as `24/18 13/8`, or `pass`.
    NardPlay(play: Play) prints play;
    properties {
        /// The steps, in an order in which they can be made; none for a pass.
        steps: Array<Gd<NardStep>> = steps(play.steps()),
        /// The position after the play, with the other side to move.
        result: Gd<NardPosition> = NardPosition::wrap(play.result()),
        /// Whether nothing moves.
        is_pass: bool = play.is_pass(),
    }
}

#[godot_api(secondary)]
impl NardPlay {
    /// Whether both plays give the same position, whatever their steps.
    #[func]
    fn equals(&self, other: Option<Gd<NardPlay>>) -> bool {
        other.is_some_and(|other| other.bind().inner == self.inner)
    }
}

class! {
    /// The result of a finished game. It prints as `white wins 2 points`.
    NardOutcome(outcome: Outcome) prints outcome;
    properties {
        /// `Nard.NOBODY` for a draw.
        winner: Code<Side> = outcome.winner.into(),
        /// What the winner scores. A game's outcome includes the cube; a position knows of none.
        points: u32 = outcome.points,
        /// How it ended.
        ending: Code<Ending> = outcome.ending.into(),
    }
}

class! {
    /// The doubling cube.
    NardCube(cube: Cube) prints format!("{cube:?}");
    properties {
        /// What the game's points are multiplied by.
        value: u32 = cube.value,
        /// The side that alone may double next, or `Nard.NOBODY` while the cube is in the middle.
        owner: Code<Side> = cube.owner.into(),
    }
}

#[godot_api(secondary)]
impl NardCube {
    /// Gives a `NardCube`, for `NardSituation.create`. `owner` is `Nard.NOBODY` for one in the middle.
    #[func]
    fn create(value: i64, owner: Code<Side>) -> Answer {
        answer(|| Ok(Self::wrap(Cube { value: count("the cube", value)?, owner: owner.optional()? })))
    }
}

class! {
    /// The state of a match between games.
    NardScore(score: Score) prints format!("{score:?}");
    properties {
        /// The points that win the match, or 0 for money play, which has no end.
        length: u32 = score.length,
        /// White's points.
        white: u32 = score.white,
        /// Black's points.
        black: u32 = score.black,
        /// Whether the game played at this score is the Crawford game.
        crawford: bool = score.crawford,
    }
}

#[godot_api(secondary)]
impl NardScore {
    /// Gives a `NardScore`, for `NardSituation.create` and `NardBot.match_equity`.
    #[func]
    fn create(length: i64, white: i64, black: i64, #[opt(default = false)] crawford: bool) -> Answer {
        answer(|| {
            let (white, black) = (count("a score", white)?, count("a score", black)?);
            Ok(Self::wrap(Score { length: count("the length of a match", length)?, white, black, crawford }))
        })
    }

    /// The points of `side`.
    #[func]
    fn points(&self, side: Code<Side>) -> u32 {
        logged(side.get().map(|side| self.inner.points(side)))
    }
}

class! {
    /// What stands on one of the 24 places of the board as it is drawn.
    ///
    /// Cells are numbered as White, sitting at the bottom, sees them: 1 at the bottom right, 12 at the bottom left,
    /// 13 at the top left and 24 at the top right.
    NardCell(cell: Cell) prints format!("{cell:?}");
    properties {
        /// The number of white men.
        white: u8 = cell.white,
        /// The number of black men. Only in Nard can a cell hold both colours.
        black: u8 = cell.black,
        /// The side whose man is pinned here, or `Nard.NOBODY`. He is drawn against the rail.
        pinned: Code<Side> = cell.pinned.into(),
    }
}

class! {
    /// One line of a game's history. It prints as `white roll 65`, which is what a host sends to its clients.
    NardEntry(entry: Entry) prints entry;
    properties {
        /// Who acted. The opening throw counts as White's.
        side: Code<Side> = entry.side.into(),
        /// What was done, as `NardGame.apply` takes it: `roll 65`, `play 24/13`, `double`.
        action: GString = text_or_empty(Some(entry.action)),
        /// The first word of the action.
        name: GString = entry.action.name().into(),
    }
}

#[godot_api(secondary)]
impl NardEntry {
    /// Reads an entry such as `white roll 65`. Gives a `NardEntry`.
    #[func]
    fn parse(text: String) -> Answer {
        answer(|| text.parse().map(Self::wrap))
    }
}
