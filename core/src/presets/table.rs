//! The table of games. A preset is a value of the enum and a row below it, and nothing else.

use crate::{
    base::named_enum,
    pieces::Men,
    rules::{BearOff, BlockRule, Closed, Contact, DiceRule, FirstTurn, Head, Lead, Mother, Opening, Scoring},
};

named_enum! {
    /// A game of the family, whose options [`Rules`](crate::Rules) can override.
    ///
    /// ```
    /// let preset: nard::Preset = "tavla".parse()?;
    /// assert_eq!(nard::Rules::new(preset).men(), 15);
    /// # Ok::<(), nard::Error>(())
    /// ```
    #[non_exhaustive]
    Preset as "preset" {
        /// Long Nardy as it is played at home.
        LongNardy = 0 "long-nardy",
        /// Long Nardy by the Russian sport rules.
        LongNardySport = 1 "long-nardy-sport",
        /// A Middle Eastern pinning game. What Iran calls nard today is `takhteh`.
        Nard = 2 "nard",
        /// The Persian game of the 6th century.
        Nardshir = 3 "nardshir",
        /// The Castilian game of the 13th century.
        TodasTablas = 4 "todas-tablas",
        /// Modern backgammon, or short nardy.
        Backgammon = 5 "backgammon",
        /// Takhteh nard, the hitting game of Iran.
        Takhteh = 6 "takhteh",
        /// The hitting game of Turkey.
        Tavla = 7 "tavla",
        /// The hitting game of Greece.
        Portes = 8 "portes",
        /// The pinning game of Greece.
        Plakoto = 9 "plakoto",
        /// The pinning game of Egypt and the Levant.
        Mahbusa = 10 "mahbusa",
        /// The blocking game of Greece.
        Fevga = 11 "fevga",
        /// Backgammon with four men back.
        Nackgammon = 12 "nackgammon",
        /// Backgammon with three men a side.
        Hypergammon = 13 "hypergammon",
    }
}

/// How much a game is played today, which decides its place in a menu.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Played {
    Widely,
    Seldom,
    NoLonger,
}

/// A game's traits. Those from `start` on are the values of its options.
pub(super) struct Row {
    title: &'static str,
    summary: &'static str,
    played: Played,
    contact: Contact,
    /// Whether drawings show White running clockwise.
    clockwise: bool,
    pub start: Men,
    pub opening: Opening,
    pub lead: Lead,
    pub doubles: u8,
    pub dice: DiceRule,
    pub scoring: Scoring,
    pub cube: bool,
    pub hit_and_run: bool,
    pub waste: bool,
    pub closed: Closed,
    pub bear_off: BearOff,
    pub mother: Mother,
    pub head: Head,
    pub first_turn: FirstTurn,
    pub block: BlockRule,
    pub runner: bool,
}

/// The other rows are written as changes to this one, in which no rule of a pin or block game is in force.
const BACKGAMMON: Row = Row {
    title: "Backgammon",
    summary: "The modern hitting game, or short nardy, with the cube",
    played: Played::Widely,
    contact: Contact::Hit,
    clockwise: false,
    start: Men::starting(&[(24, 2), (13, 5), (8, 3), (6, 5)]),
    opening: Opening::Play,
    lead: Lead::Throw,
    doubles: 4,
    dice: DiceRule::Higher,
    scoring: Scoring::Backgammon,
    cube: true,
    hit_and_run: true,
    waste: true,
    closed: Closed::Two,
    bear_off: BearOff::Home,
    mother: Mother::Off,
    head: Head::Free,
    first_turn: FirstTurn::Doubles,
    block: BlockRule::Off,
    runner: false,
};

/// What the games of the coffee house share: a fresh first roll, no triple win and no cube.
const CUBELESS: Row = Row { opening: Opening::Rethrow, scoring: Scoring::Gammon, cube: false, ..BACKGAMMON };

const LONG_NARDY: Row = Row {
    title: "Long Nardy",
    summary: "Both sides run the same way from their heads; any man closes a point",
    contact: Contact::Block,
    start: Men::starting(&[(24, 15)]),
    head: Head::One,
    block: BlockRule::EveryStep,
    ..CUBELESS
};

const LONG_NARDY_SPORT: Row = Row {
    title: "Sport Long Nardy",
    summary: "Long Nardy with the opening dice played, and the cube",
    opening: Opening::Play,
    cube: true,
    ..LONG_NARDY
};

const NARD: Row = Row {
    title: "Nard",
    summary: "A pinning game in which exactly two men close a point; for Iran's nard, choose Takhteh",
    played: Played::Seldom,
    contact: Contact::Pin,
    start: Men::starting(&[(24, 15)]),
    dice: DiceRule::All,
    scoring: Scoring::Quadrants,
    ..CUBELESS
};

const NARDSHIR: Row = Row {
    title: "Nardshir",
    summary: "The Persian hitting game of the 6th century; a double is an ordinary throw",
    played: Played::NoLonger,
    clockwise: true,
    start: Men::starting(&[(24, 2), (13, 3), (8, 3), (7, 2), (6, 3), (3, 2)]),
    doubles: 2,
    dice: DiceRule::Most,
    scoring: Scoring::Single,
    ..CUBELESS
};

const TODAS_TABLAS: Row = Row {
    title: "Todas Tablas",
    summary: "The hitting game of Alfonso X's book, with all the men on one side of the board",
    clockwise: false,
    start: Men::starting(&[(24, 2), (19, 5), (17, 3), (13, 5)]),
    ..NARDSHIR
};

const TAKHTEH: Row = Row {
    title: "Takhteh",
    summary: "What Iran calls nard today: Tavla in which no pips may be wasted in bearing off",
    waste: false,
    ..TAVLA
};

const TAVLA: Row = Row {
    title: "Tavla",
    summary: "Turkey's hitting game: no cube, and a man who hits in his own home must stay",
    hit_and_run: false,
    ..CUBELESS
};

const PORTES: Row = Row {
    title: "Portes",
    summary: "Greece's hitting game: no cube, and the winner leads the next game",
    lead: Lead::Winner,
    ..CUBELESS
};

const PLAKOTO: Row = Row {
    title: "Plakoto",
    summary: "Greece's pinning game; pinning the mother, the last man on his starting point, wins",
    contact: Contact::Pin,
    start: Men::starting(&[(24, 15)]),
    lead: Lead::Winner,
    closed: Closed::TwoOrMore,
    bear_off: BearOff::Unpinned,
    mother: Mother::On,
    ..CUBELESS
};

const MAHBUSA: Row = Row {
    title: "Mahbusa",
    summary: "The pinning game of Egypt and the Levant: Plakoto in which pinning the mother wins at once",
    lead: Lead::Throw,
    mother: Mother::AtOnce,
    ..PLAKOTO
};

const FEVGA: Row = Row {
    title: "Fevga",
    summary: "Greece's blocking game: one man must pass the enemy's start before the others may follow",
    lead: Lead::Winner,
    head: Head::Free,
    block: BlockRule::Fevga,
    runner: true,
    ..LONG_NARDY
};

const NACKGAMMON: Row = Row {
    title: "Nackgammon",
    summary: "Backgammon with four men back, for a longer fight",
    start: Men::starting(&[(24, 2), (23, 2), (13, 4), (8, 3), (6, 4)]),
    ..BACKGAMMON
};

const HYPERGAMMON: Row = Row {
    title: "Hypergammon",
    summary: "Backgammon with three men a side, over in a few minutes",
    start: Men::starting(&[(24, 1), (23, 1), (22, 1)]),
    ..BACKGAMMON
};

/// In the order of the presets' codes.
static ROWS: [Row; Preset::ALL.len()] = [
    LONG_NARDY,
    LONG_NARDY_SPORT,
    NARD,
    NARDSHIR,
    TODAS_TABLAS,
    BACKGAMMON,
    TAKHTEH,
    TAVLA,
    PORTES,
    PLAKOTO,
    MAHBUSA,
    FEVGA,
    NACKGAMMON,
    HYPERGAMMON,
];

impl Preset {
    #[inline]
    pub(super) fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// Every preset in the order for a menu: the games that are widely played first, and the historical ones last.
    ///
    /// [`ALL`](Self::ALL) is in the order of the codes. This order may change between releases.
    pub fn menu() -> Vec<Self> {
        let mut presets = Self::ALL.to_vec();
        presets.sort_by_key(|preset| preset.row().played);
        presets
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

    /// Whether drawings show White running clockwise.
    pub(crate) fn is_clockwise(self) -> bool {
        self.row().clockwise
    }
}
