//! Where the points, men and dice lie in a box.
//!
//! The board is planned lying flat: `u` runs along its twelve points, and `v` from the far rail to the near one. In a
//! tall box it is then turned by a quarter, whichever way brings the viewer's home to the bottom, near his thumb.

use serde::Serialize;

use super::Session;
use crate::{
    pieces::{BAR, OFF, Side},
    presets::Preset,
};

/// The least size of a target for a finger, in a box measured in CSS pixels or dp.
const FINGER: f32 = 44.0;
/// In widths of a point: the bar, a tray, and the frame on each side of a tray.
const BAR_WIDTH: f32 = 0.9;
const TRAY: f32 = 0.66;
const FRAME: f32 = 0.17;
/// A board too short for fingers has a thin bar, and both trays at one end.
const THIN_BAR: f32 = 0.5;
const THIN_END: f32 = 0.04;

/// A spot in the box, from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Spot {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

impl Spot {
    pub(super) fn is_near(self, x: f32, y: f32, reach: f32) -> bool {
        (self.x - x).abs() <= reach && (self.y - y).abs() <= reach
    }
}

/// A rectangle in the box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rect {
    /// Its left edge.
    pub x: f32,
    /// Its top edge.
    pub y: f32,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
}

impl Rect {
    /// Whether `spot` is inside.
    pub fn contains(&self, spot: Spot) -> bool {
        (self.x..self.x + self.width).contains(&spot.x) && (self.y..self.y + self.height).contains(&spot.y)
    }
}

/// Where one side's point, tray or place on the bar lies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Place {
    /// All that a finger may touch to mean it.
    pub area: Rect,
    /// The box of its triangle, or the tray itself.
    pub shape: Rect,
    /// The middle of its base, at the rail.
    pub foot: Spot,
    /// The tip of its triangle.
    pub tip: Spot,
    /// Where its number goes, on the rail.
    pub number: Spot,
    /// Whether it has the darker of the points' two colours.
    pub dark: bool,
}

/// Each side's places, by its own numbers: 0 is its tray, and 25 its place on the bar.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Places {
    /// White's 26.
    pub white: Vec<Place>,
    /// Black's 26.
    pub black: Vec<Place>,
}

/// An empty board that fits a box. It begins at 0, 0, and may leave room to its right or below it.
///
/// ```
/// use nard::{Preset, Side, session::Layout};
///
/// let layout = Layout::new(Preset::Backgammon, Side::White, 360.0, 596.0);
/// let six = layout.points.white[6];
/// assert!(layout.upright && six.area.height >= 44.0);
/// assert_eq!(layout.point_at(Side::Black, six.tip, false), Some(19));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Layout {
    /// The board's width.
    pub width: f32,
    /// The board's height.
    pub height: f32,
    /// Whether the board stands upright, with its points running across.
    pub upright: bool,
    /// A man's diameter.
    pub man: f32,
    /// A die's edge.
    pub die: f32,
    /// The thickness of the rails that carry the numbers.
    pub rail: f32,
    /// A point's width.
    pub pitch: f32,
    /// How far from its rail a stack of men may reach.
    pub reach: f32,
    /// The two halves of the playing field.
    pub halves: [Rect; 2],
    /// The bar between them.
    pub bar: Rect,
    /// The points, the trays and the places on the bar.
    pub points: Places,
    #[serde(skip)]
    plan: Plan,
}

/// The flat board's measures.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Plan {
    preset: Preset,
    viewer: Side,
    length: f32,
    depth: f32,
    upright: bool,
    is_compact: bool,
    pitch: f32,
    /// Where the points begin.
    start: f32,
    bar: f32,
}

impl Plan {
    fn new(preset: Preset, viewer: Side, width: f32, height: f32) -> Self {
        let (long, short) = (width.max(height), width.min(height));
        let (length, depth) = (long.min(2.05 * short), short.min(0.84 * long));
        let flat = Self {
            preset,
            viewer,
            length,
            depth,
            upright: height > width,
            is_compact: false,
            pitch: 0.0,
            start: 0.0,
            bar: 0.0,
        };
        let roomy = flat.measured();
        if roomy.pitch >= FINGER { roomy } else { Self { is_compact: true, ..flat }.measured() }
    }

    fn measured(self) -> Self {
        let end = |is_left| match Side::ALL.iter().any(|&side| self.is_tray_left(side) == is_left) {
            true => TRAY + 2.0 * FRAME,
            false if self.is_compact => THIN_END,
            false => 2.0 * FRAME,
        };
        let bar = if self.is_compact { THIN_BAR } else { BAR_WIDTH };
        let pitch = self.length / (12.0 + bar + end(true) + end(false));
        Self { pitch, start: end(true) * pitch, bar: bar * pitch, ..self }
    }

    /// A point's column from the left, and whether it is at the near rail. Black sees the board upside down.
    fn seen(&self, side: Side, point: u8) -> (u8, bool) {
        let cell = self.preset.cell(side, point).unwrap_or(1);
        let (column, is_near) = if cell <= 12 { (12 - cell, true) } else { (cell - 13, false) };
        if self.viewer == Side::White { (column, is_near) } else { (11 - column, !is_near) }
    }

    fn is_tray_left(&self, side: Side) -> bool {
        self.seen(if self.is_compact { self.viewer } else { side }, 1).0 < 6
    }

    /// Where the left (0) or the right (1) six points begin.
    fn half(&self, index: u8) -> f32 {
        self.start + f32::from(index) * (6.0 * self.pitch + self.bar)
    }

    /// A place's middle along the board, its width, and whether it is at the near rail.
    fn column(&self, side: Side, point: u8) -> (f32, f32, bool) {
        let (pitch, is_home_near) = (self.pitch, self.seen(side, 1).1);
        let tray = (FRAME + TRAY / 2.0) * pitch;
        match point {
            BAR => (self.half(1) - self.bar / 2.0, self.bar, !is_home_near),
            OFF => {
                (if self.is_tray_left(side) { tray } else { self.length - tray }, TRAY * pitch, is_home_near)
            }
            _ => {
                let (column, is_near) = self.seen(side, point);
                (self.half(column / 6) + (f32::from(column % 6) + 0.5) * pitch, pitch, is_near)
            }
        }
    }

    fn spot(&self, u: f32, v: f32) -> Spot {
        let (x, y) = match (self.upright, self.is_tray_left(self.viewer)) {
            (false, _) => (u, v),
            (_, false) => (self.depth - v, u),
            (_, true) => (v, self.length - u),
        };
        Spot { x: tidy(x), y: tidy(y) }
    }

    /// The spot at `u` that is `distance` from the near edge or the far one.
    fn off_edge(&self, u: f32, is_near: bool, distance: f32) -> Spot {
        self.spot(u, if is_near { self.depth - distance } else { distance })
    }

    /// The rectangle `width` wide around `u`, between two distances from an edge.
    fn strip(&self, u: f32, width: f32, is_near: bool, [from, to]: [f32; 2]) -> Rect {
        let (one, other) =
            (self.off_edge(u - width / 2.0, is_near, from), self.off_edge(u + width / 2.0, is_near, to));
        let (width, height) = (tidy((one.x - other.x).abs()), tidy((one.y - other.y).abs()));
        Rect { x: one.x.min(other.x), y: one.y.min(other.y), width, height }
    }
}

/// To a hundredth, which keeps the JSON short.
fn tidy(length: f32) -> f32 {
    (100.0 * length).round() / 100.0
}

impl Layout {
    /// The board of `preset` as `viewer` sees it, as large as a box of this size allows.
    pub fn new(preset: Preset, viewer: Side, width: f32, height: f32) -> Self {
        let plan = Plan::new(preset, viewer, width, height);
        let Plan { length, depth, pitch, upright, .. } = plan;
        let rail = (0.4 * pitch).max(15.0).min(depth / 12.0);
        let man = (0.95 * pitch).min(depth / 9.2);
        let die = (0.92 * man).max(38.0).min(1.2 * man);
        let reach = depth / 2.0 - rail - 0.56 * die;
        let place = |side, point| {
            let (u, width, is_near) = plan.column(side, point);
            Place {
                area: plan.strip(u, pitch, is_near, [0.0, depth / 2.0]),
                shape: plan.strip(u, width, is_near, [rail, rail + reach]),
                foot: plan.off_edge(u, is_near, rail),
                tip: plan.off_edge(u, is_near, rail + reach),
                number: plan.off_edge(u, is_near, rail / 2.0),
                dark: preset.cell(side, point).is_ok_and(|cell| cell % 2 == 1),
            }
        };
        let [white, black] =
            [Side::White, Side::Black].map(|side| (OFF..=BAR).map(|point| place(side, point)).collect());
        let across = |u, width| plan.strip(u, width, false, [rail, depth - rail]);
        Self {
            width: tidy(if upright { depth } else { length }),
            height: tidy(if upright { length } else { depth }),
            upright,
            man: tidy(man),
            die: tidy(die),
            rail: tidy(rail),
            pitch: tidy(pitch),
            reach: tidy(reach),
            halves: [0, 1].map(|index| across(plan.half(index) + 3.0 * pitch, 6.0 * pitch)),
            bar: across(plan.half(1) - plan.bar / 2.0, plan.bar),
            points: Places { white, black },
            plan,
        }
    }

    /// `side`'s point that a finger at `spot` means. While a man `is_entering`, the bar reaches over its neighbours.
    pub fn point_at(&self, side: Side, spot: Spot, is_entering: bool) -> Option<u8> {
        let places = if side == Side::White { &self.points.white } else { &self.points.black };
        let is_under = |&point: &u8| places[usize::from(point)].area.contains(spot);
        is_entering.then_some(BAR).into_iter().chain(OFF..BAR).find(is_under)
    }

    /// The centre of the man who is `level` men from the rail, in a stack of `count`.
    pub(super) fn man_spot(&self, side: Side, point: u8, level: u8, count: u8) -> Spot {
        let (u, _, is_near) = self.plan.column(side, point);
        let spacing = self.man.min((self.room(point) - self.man) / f32::from(count.max(2) - 1));
        let distance = match (point, self.man / 2.0 + f32::from(level) * spacing) {
            (OFF, _) => (f32::from(level) + 0.7) * self.reach / 15.4,
            (BAR, distance) => self.reach - distance,
            (_, distance) => distance,
        };
        self.plan.off_edge(u, is_near, self.rail + distance)
    }

    /// Whether a stack of `count` overlaps too much to be counted at a glance.
    pub(super) fn is_crowded(&self, point: u8, count: u8) -> bool {
        f32::from(count) * self.man > self.room(point) + self.man / 2.0
    }

    /// The bar's men leave room for the cube by the rail.
    fn room(&self, point: u8) -> f32 {
        if point == BAR { self.reach - self.man } else { self.reach }
    }

    /// The centre of one of `count` dice, in the half on `side`'s right hand, or on an upright board the nearer half.
    pub(super) fn die_spot(&self, side: Side, index: usize, count: usize) -> Spot {
        let plan = &self.plan;
        let is_right = (side == plan.viewer) != (plan.upright && plan.is_tray_left(plan.viewer));
        let offset = (index as f32 - (count as f32 - 1.0) / 2.0) * 1.2 * self.die;
        plan.spot(plan.half(is_right.into()) + 3.0 * plan.pitch + offset, plan.depth / 2.0)
    }

    pub(super) fn cube_spot(&self, owner: Option<Side>) -> Spot {
        let plan = &self.plan;
        let distance = if owner.is_some() { self.rail + self.man / 2.0 } else { plan.depth / 2.0 };
        plan.off_edge(plan.half(1) - plan.bar / 2.0, owner == Some(plan.viewer), distance)
    }
}

impl Session {
    /// The empty board in the box that was last given by `resize`. It changes only with a `layout` event.
    pub fn layout(&self) -> Layout {
        let (preset, viewer, width, height) = self.shape();
        Layout::new(preset, viewer, width, height)
    }

    pub(super) fn shape(&self) -> (Preset, Side, f32, f32) {
        (self.game().rules().preset(), self.viewer(), self.settings.width, self.settings.height)
    }
}
