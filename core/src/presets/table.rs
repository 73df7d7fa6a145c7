//! The table of games.

use crate::{
    base::named_enum,
    pieces::Men,
    rules::{Contact, DiceRule, Opening, Scoring},
};

named_enum! {
    /// A game of the family, whose options [`Rules`](crate::Rules) can override.
    #[non_exhaustive]
    Preset as "preset" {
        /// Long Nardy as it is played at home.
        LongNardy = 0 "long-nardy",
        /// Long Nardy by the Russian sport rules.
        LongNardySport = 1 "long-nardy-sport",
        /// The modern Middle Eastern pinning game.
        Nard = 2 "nard",
        /// The Persian game of the 6th century.
        Nardshir = 3 "nardshir",
        /// The Castilian game of the 13th century.
        TodasTablas = 4 "todas-tablas",
        /// Modern backgammon, or short nardy.
        Backgammon = 5 "backgammon",
    }
}

pub(crate) struct Row {
    title: &'static str,
    summary: &'static str,
    contact: Contact,
    /// Whether drawings show White running clockwise.
    pub clockwise: bool,
    pub start: Men,
    pub opening: Opening,
    pub doubles: u8,
    pub dice: DiceRule,
    pub scoring: Scoring,
    pub cube: bool,
}

const LONG_NARDY: Row = Row {
    title: "Long Nardy",
    summary: "Both sides run the same way from their heads; any man closes a point",
    contact: Contact::Block,
    clockwise: false,
    start: Men::from_items(&[(24, 15)]),
    opening: Opening::Rethrow,
    doubles: 4,
    dice: DiceRule::Higher,
    scoring: Scoring::Gammon,
    cube: false,
};

const NARDSHIR: Row = Row {
    title: "Nardshir",
    summary: "The Persian hitting game of the 6th century; a double is an ordinary throw",
    contact: Contact::Hit,
    clockwise: true,
    start: Men::from_items(&[(24, 2), (13, 3), (8, 3), (7, 2), (6, 3), (3, 2)]),
    opening: Opening::Rethrow,
    doubles: 2,
    dice: DiceRule::Most,
    scoring: Scoring::Single,
    cube: false,
};

/// In the order of the presets' codes.
static ROWS: [Row; Preset::ALL.len()] = [
    LONG_NARDY,
    Row {
        title: "Sport Long Nardy",
        summary: "Long Nardy with the opening dice played, and the cube",
        opening: Opening::Play,
        cube: true,
        ..LONG_NARDY
    },
    Row {
        title: "Nard",
        summary: "A single man is pinned, exactly two close a point, and a roll is played whole or lost",
        contact: Contact::Pin,
        dice: DiceRule::All,
        scoring: Scoring::Quadrants,
        ..LONG_NARDY
    },
    NARDSHIR,
    Row {
        title: "Todas Tablas",
        summary: "The hitting game of Alfonso X's book, with all the men on one side of the board",
        clockwise: false,
        start: Men::from_items(&[(24, 2), (19, 5), (17, 3), (13, 5)]),
        ..NARDSHIR
    },
    Row {
        title: "Backgammon",
        summary: "The modern hitting game, or short nardy, with the cube",
        contact: Contact::Hit,
        clockwise: false,
        start: Men::from_items(&[(24, 2), (13, 5), (8, 3), (6, 5)]),
        opening: Opening::Play,
        doubles: 4,
        dice: DiceRule::Higher,
        scoring: Scoring::Backgammon,
        cube: true,
    },
];

impl Preset {
    #[inline]
    pub(crate) fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The game's English name, for a menu.
    pub fn title(self) -> &'static str {
        self.row().title
    }

    /// One line on what sets the game apart.
    pub fn summary(self) -> &'static str {
        self.row().summary
    }

    /// What happens where the two sides meet.
    #[inline]
    pub fn contact(self) -> Contact {
        self.row().contact
    }
}
