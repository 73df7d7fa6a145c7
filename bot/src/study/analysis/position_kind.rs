//! What a position is about, so that a player can see where he loses most.

use nard::{BAR, Contact, Men, Position, Situation};

use crate::net::inputs::has_contact;

/// Points 1 to 6, and the enemy's home and bar point, as masks.
const HOME: u32 = 0b111_1110;
const ENEMY_HOME: u32 = HOME << 18;
const ENEMY_BAR_POINT: u32 = 1 << 18;
/// How many pips a side with two anchors is behind when it plays a backgame.
const BACKGAME_DEFICIT: u32 = 50;
/// A side with this many men on its head has still to bring them out.
const CROWDED_HEAD: u8 = 5;

/// The kind of position in which a [`Decision`](super::Decision) was made. Both sides' decisions in a position are of
/// its kind: in a backgame, one plays it and the other plays against it.
///
/// ```
/// use nard_bot::PositionKind;
///
/// let situation = nard::Situation::parse("backgammon/8:2,6:5/6:4,5:3/w/dice=31", None)?;
/// assert_eq!(PositionKind::of(&situation), PositionKind::Race);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum PositionKind {
    /// Neither side has moved more than four of its fifteen men from where they began.
    Opening,
    /// In a game without hitting, the mover still has five men or more on his starting point.
    Head,
    /// A side holds three points of its home, against a man there or on the bar who has no anchor.
    Attack,
    /// A man is pinned.
    Pin,
    /// A side holds a row of points ahead of an enemy man: four in a hitting game, and five in the others.
    Prime,
    /// One side has brought its men past the middle. The other trails, and waits on an anchor for a shot.
    HoldingGame,
    /// A side holds two anchors, and trails by 50 pips or more.
    Backgame,
    /// The sides can still meet, and nothing else fits.
    MiddleGame,
    /// The sides cannot meet, and the mover has men to bring home.
    Race,
    /// All the mover's men are home, and no anchor waits for him.
    BearOff,
    /// Whether to double or to take, whatever the position.
    Cube,
}

impl PositionKind {
    /// Every kind, roughly in the order of a game.
    pub const ALL: &[Self] = &[
        Self::Opening,
        Self::Head,
        Self::Attack,
        Self::Pin,
        Self::Prime,
        Self::HoldingGame,
        Self::Backgame,
        Self::MiddleGame,
        Self::Race,
        Self::BearOff,
        Self::Cube,
    ];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Head => "head",
            Self::Attack => "attack",
            Self::Pin => "pin",
            Self::Prime => "prime",
            Self::HoldingGame => "holding-game",
            Self::Backgame => "backgame",
            Self::MiddleGame => "middle-game",
            Self::Race => "race",
            Self::BearOff => "bear-off",
            Self::Cube => "cube",
        }
    }

    /// The kind of the decision that a situation asks for. Before the roll, that is about the cube.
    pub fn of(situation: &Situation) -> Self {
        let position = &situation.position;
        let (contact, mover) = (position.contact(), position.mover());
        let either = |test: &dyn Fn(Men, Men) -> bool| {
            test(mover, position.waiter()) || test(position.waiter(), mover)
        };
        let is_home = rearmost(mover) <= 6;
        match () {
            () if situation.dice.is_none() => Self::Cube,
            () if !has_contact(position) => {
                if is_home {
                    Self::BearOff
                } else {
                    Self::Race
                }
            }
            () if contact.has_bar() && either(&plays_backgame) => Self::Backgame,
            () if contact.has_bar() && either(&attacks) => Self::Attack,
            () if contact.has_bar() && either(&holds) => Self::HoldingGame,
            () if either(&|own, _| own.pinned() != 0) => Self::Pin,
            () if is_home => Self::BearOff,
            () if either(&|own, enemy| has_prime(contact, own, enemy)) => Self::Prime,
            () if is_opening(position, situation.rules.start().mover(), situation.rules.men()) => {
                Self::Opening
            }
            () if !contact.has_bar() && mover.count(24) >= CROWDED_HEAD => Self::Head,
            () => Self::MiddleGame,
        }
    }
}

fn rearmost(men: Men) -> u32 {
    men.occupied().checked_ilog2().unwrap_or(0)
}

/// The points that hold two men or more.
fn made(men: Men) -> u32 {
    men.over(1) & !(1 << BAR)
}

fn plays_backgame(own: Men, enemy: Men) -> bool {
    (made(own) & ENEMY_HOME).count_ones() >= 2 && own.pips() >= enemy.pips() + BACKGAME_DEFICIT
}

fn attacks(own: Men, enemy: Men) -> bool {
    let has_target = enemy.bar() > 0 || (enemy.occupied() & ENEMY_HOME).count_ones() >= 2;
    has_target && made(enemy) & ENEMY_HOME == 0 && (made(own) & HOME).count_ones() >= 3
}

fn holds(own: Men, enemy: Men) -> bool {
    made(own) & (ENEMY_HOME | ENEMY_BAR_POINT) != 0 && rearmost(enemy) <= 13 && own.pips() > enemy.pips()
}

fn has_prime(contact: Contact, own: Men, enemy: Men) -> bool {
    let closed = if contact == Contact::Block { own.occupied() } else { made(own) };
    let ahead = contact.opposite_mask(closed) & ((1 << rearmost(enemy)) - 1);
    let length = if contact.has_bar() { 4 } else { 5 };
    (1..length).fold(ahead, |row, shift| row & ahead >> shift) != 0
}

fn is_opening(position: &Position, start: Men, men: u8) -> bool {
    let moved =
        |now: Men| (0..=BAR).map(|point| now.count(point).saturating_sub(start.count(point))).sum::<u8>();
    moved(position.mover()).max(moved(position.waiter())) <= (4 * men).div_ceil(15)
}
