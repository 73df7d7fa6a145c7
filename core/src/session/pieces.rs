//! The men, dice, cube and arrows of a view, each at its spot in the layout.

use serde::{Deserialize, Serialize};

use super::{Layout, Session, Spot, advice::play_of, contest::Contest};
use crate::{
    board::Position,
    game::{Action, Cube, Phase},
    moves::Play,
    pieces::{BAR, OFF, Side, Step},
};

/// One man.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ManView {
    /// Whose he is.
    pub side: Side,
    /// His point, in his own side's numbering: 25 is the bar, and 0 the tray.
    pub point: u8,
    /// How many men lie between him and the rail. Draw the higher over the lower.
    pub level: u8,
    /// Whether he is the one of his stack who would move.
    pub top: bool,
    /// Whether he is pinned.
    pub pinned: bool,
    /// The size of his stack, to write on him where its men overlap.
    pub label: Option<u8>,
    /// His centre, from the left.
    pub x: f32,
    /// His centre, from the top.
    pub y: f32,
}

/// One die.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DieView {
    /// From 1 to 6.
    pub face: u8,
    /// Who threw it.
    pub side: Side,
    /// Whether it has been played.
    pub used: bool,
    /// Its centre, from the left.
    pub x: f32,
    /// Its centre, from the top.
    pub y: f32,
}

/// The cube.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CubeView {
    /// Its value, or the value that is offered.
    pub value: u32,
    /// The side that alone may double next.
    pub owner: Option<Side>,
    /// Whether a double waits for its answer.
    pub offered: bool,
    /// Its centre, from the left.
    pub x: f32,
    /// Its centre, from the top.
    pub y: f32,
}

/// One step, drawn as an arrow.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ArrowView {
    /// Whose step it is.
    pub side: Side,
    /// The point that it leaves, in that side's numbering.
    pub origin: u8,
    /// The point that it reaches.
    pub target: u8,
    /// The centre of the man who moves.
    pub from: Spot,
    /// Where he would come to rest.
    pub to: Spot,
}

/// Which man is where: for each side, each man's point and his place among his own men there.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Stacking([Vec<(u8, u8)>; 2]);

impl Stacking {
    /// Men who are too many on one point go to where men are missing, the rearmost to the rearmost.
    pub fn restack(&mut self, position: &Position) {
        for (&side, places) in Side::ALL.iter().zip(&mut self.0) {
            let men = position.men(side);
            let stack = |point: u8| (0..men.count(point)).map(move |height| (point, height));
            let mut free: Vec<_> = (OFF..=BAR).rev().flat_map(stack).collect();
            places.resize(free.len(), (u8::MAX, 0));
            let mut stays = |place| free.iter().position(|&own| own == place).map(|index| free.remove(index));
            let mut spare: Vec<_> = places.iter_mut().filter(|place| stays(**place).is_none()).collect();
            spare.sort_by_key(|place| std::cmp::Reverse(**place));
            spare.into_iter().zip(free).for_each(|(place, vacancy)| *place = vacancy);
        }
    }

    pub fn views(&self, position: &Position, layout: &Layout) -> Vec<ManView> {
        let view = |side: Side, &(point, height): &(u8, u8)| {
            let (own, (below, total)) = (position.men(side).count(point), stack_of(position, side, point));
            let (top, level) = (height + 1 == own, below + height);
            let Spot { x, y } = layout.man_spot(side, point, level, total);
            let label = (top && height > 0 && point != OFF && layout.is_crowded(point, total)).then_some(own);
            let pinned = height == 0 && !matches!(point, OFF | BAR) && position.men(side).is_pinned(point);
            ManView { side, point, level, top, pinned, label, x, y }
        };
        Side::ALL
            .iter()
            .zip(&self.0)
            .flat_map(|(&side, places)| places.iter().map(move |place| view(side, place)))
            .collect()
    }
}

/// How many enemy men lie under `side`'s on its `point`, and how many men are there in all.
///
/// A pinned man lies against the rail. Where the colours share a point with no pin, White's men do.
fn stack_of(position: &Position, side: Side, point: u8) -> (u8, u8) {
    let own = position.men(side).count(point);
    if matches!(point, OFF | BAR) {
        return (0, own);
    }
    let (enemy, across) = (position.men(side.opponent()), position.contact().opposite(point));
    let is_above = enemy.is_pinned(across) || side == Side::Black && !position.men(side).is_pinned(point);
    (if is_above { enemy.count(across) } else { 0 }, own + enemy.count(across))
}

impl Session {
    pub(super) fn dice_views(&self, layout: &Layout) -> Vec<DieView> {
        let game = self.game();
        let is_throw = |action| matches!(action, Action::Opening(_) | Action::Roll(_));
        let last_throw = game.history().iter().rfind(|entry| is_throw(entry.action));
        let (side, faces): (Side, Vec<(u8, bool)>) =
            match (game.turn(), last_throw.map(|entry| (entry.side, entry.action))) {
                (Some(turn), _) => {
                    let used = turn.steps().iter().map(|step| (step.die(), true));
                    let mut faces: Vec<_> =
                        used.chain(turn.dice_left().iter().map(|&die| (die, false))).collect();
                    faces.sort_by_key(|&(face, _)| std::cmp::Reverse(face));
                    (turn.position().to_move(), faces)
                }
                _ if game.phase() == Phase::DoubleOffered => return Vec::new(),
                (_, Some((side, Action::Roll(Some(dice))))) => {
                    (side, vec![(dice.high(), true), (dice.low(), true)])
                }
                (_, Some((_, Action::Opening(Some(dice))))) => {
                    let own = [(Side::White, dice.first()), (Side::Black, dice.second())];
                    return own.map(|(side, face)| die_view(layout, side, (face, false), 0, 1)).into();
                }
                _ => return Vec::new(),
            };
        faces
            .iter()
            .enumerate()
            .map(|(index, &die)| die_view(layout, side, die, index, faces.len()))
            .collect()
    }

    /// The cube, if it is in play.
    pub(super) fn cube(&self) -> Option<Cube> {
        let game = self.game();
        (game.rules().cube() && !game.score().crawford && game.score().length != 1).then(|| game.cube())
    }

    pub(super) fn cube_view(&self, layout: &Layout) -> Option<CubeView> {
        let (Cube { value, owner }, offered) = (self.cube()?, self.game().is_doubled());
        let taker = self.game().position().to_move().opponent();
        let Spot { x, y } = if offered { layout.die_spot(taker, 0, 1) } else { layout.cube_spot(owner) };
        Some(CubeView { value: if offered { 2 * value } else { value }, owner, offered, x, y })
    }

    pub(super) fn arrow_views(&self, layout: &Layout) -> Vec<ArrowView> {
        let (Some(play), Some(mut turn)) = (self.play_to_draw(), self.game().turn().copied()) else {
            return Vec::new();
        };
        let side = turn.position().to_move();
        let top = |board: Position, point: u8| {
            let (below, total) = stack_of(&board, side, point);
            layout.man_spot(side, point, below + board.men(side).count(point) - 1, total)
        };
        let arrow = |step: Step| {
            let (origin, target) = (step.origin(), step.target());
            let from = top(turn.board(), origin);
            turn.step(origin, step.die()).ok()?;
            Some(ArrowView { side, origin, target, from, to: top(turn.board(), target) })
        };
        self.steps_towards(&play).unwrap_or_default().into_iter().map_while(arrow).collect()
    }

    fn play_to_draw(&self) -> Option<Play> {
        let game = self.game();
        let is_drawn =
            self.lesson().is_some_and(|lesson| lesson.arrows != Some(false)) && self.actor().is_some();
        match (&self.state.turn.shown, &self.contest) {
            (Some(shown), _) => play_of(game, shown.parse().ok()?),
            (_, Contest::Replay(replay)) => play_of(game, replay.coming()?.action),
            _ if is_drawn => self.lesson_plays().into_iter().find(|play| self.steps_towards(play).is_some()),
            _ => self.hinted_play(),
        }
    }

    /// The steps that are left to make `play`, or `None` if those already made have gone another way.
    pub(super) fn steps_towards(&self, play: &Play) -> Option<Vec<Step>> {
        let turn = self.game().turn()?;
        if let Some(rest) = play.steps().strip_prefix(turn.steps()) {
            return Some(rest.to_vec());
        }
        turn.endings().into_iter().find(|end| end.has_made(play)).map(|end| turn.steps_to(&end))
    }
}

fn die_view(layout: &Layout, side: Side, (face, used): (u8, bool), index: usize, count: usize) -> DieView {
    let Spot { x, y } = layout.die_spot(side, index, count);
    DieView { face, side, used, x, y }
}
