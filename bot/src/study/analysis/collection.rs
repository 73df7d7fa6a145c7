//! Many matches together: each player's rating, by kind of position and over time.

use std::collections::{BTreeMap, HashMap, HashSet};

use nard::{Action, Preset, Record, Side};
use sha2::{Digest, Sha256};

use super::{Analysis, GameAnalysis, Performance, PositionKind, Summary};

/// The players of many analysed matches. It keeps only their totals, so it stays small.
///
/// Names that differ only in capitals or spaces are one player, a match that is added twice counts once, and each game
/// of the family is rated apart.
///
/// ```
/// use nard_bot::{Bot, Collection, Level};
///
/// let mut collection = Collection::default();
/// for name in ["Ani", "ANI"] {
///     let record = format!("1 point match\nGame 1\n{name} : 0   Boris : 0\n1) 31: 6/3 3/2").parse()?;
///     collection.add(&record, &Bot::new(Level::Advanced, 0).analyse(&record)?);
/// }
/// let ani = &collection.standings()[0];
/// assert!(ani.name == "Ani" && ani.matches == 1 && ani.summary.rating() > 30.0);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Collection {
    /// Each known spelling, folded, with the name that it is shown by.
    names: HashMap<String, String>,
    fingerprints: HashSet<[u8; 32]>,
    places: HashMap<(String, Preset), usize>,
    standings: Vec<Standing>,
}

/// How one player of a [`Collection`] has done at one game of the family.
///
/// ```
/// use nard_bot::{Bot, Collection, Level, PositionKind};
///
/// let record = "; [EventDate \"2024.05.12\"]\n1 point match\nGame 1\nAni : 0   Boris : 0\n1) 31: 6/3 3/2".parse()?;
/// let mut collection = Collection::default();
/// collection.add(&record, &Bot::new(Level::Advanced, 0).analyse(&record)?);
/// let ani = &collection.standings()[0];
/// assert_eq!(ani.months["2024-05"], ani.kinds[&PositionKind::Opening]);
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// His name, as it was first spelled.
    pub name: String,
    /// The game.
    pub game: Preset,
    /// The number of his matches that have this game in them.
    pub matches: usize,
    /// All his decisions.
    pub summary: Summary,
    /// His decisions by the kind of their position.
    pub kinds: BTreeMap<PositionKind, Performance>,
    /// His decisions on each day, such as `2024-05-12`. Matches with no date are left out.
    pub days: BTreeMap<String, Performance>,
    /// The same for each month, such as `2024-05`.
    pub months: BTreeMap<String, Performance>,
}

impl Collection {
    /// Counts `other`, and any name already joined to it, as the player `name`. Call it before adding his matches.
    pub fn join(&mut self, name: &str, other: &str) {
        let [kept, given_up] = [name, other].map(|name| self.register(name));
        self.names.values_mut().filter(|shown| **shown == given_up).for_each(|shown| shown.clone_from(&kept));
    }

    /// The name by which the player who bears `name` is shown.
    pub fn name_of<'a>(&'a self, name: &'a str) -> &'a str {
        self.names.get(&folded(name)).map_or(name, String::as_str)
    }

    /// What two copies of a match share, even in files of different kinds: the players, the date, the dice and the plays.
    pub fn fingerprint(&self, record: &Record) -> [u8; 32] {
        let names = [Side::White, Side::Black].map(|side| folded(self.name_of(record.player(side))));
        let mut hash = Sha256::new_with_prefix(format!("{names:?} {:?} {:?}", record.date(), record.score()));
        for game in record.games().iter().flat_map(|recorded| recorded.parts()) {
            hash.update(format!("\n{} {}", game.rules().preset(), game.position()));
            for entry in game.history() {
                match entry.action {
                    Action::Roll(Some(dice)) => hash.update([dice.high(), dice.low()]),
                    Action::Play(_) | Action::Double => hash.update(entry.to_string()),
                    _ => {}
                }
            }
        }
        hash.finalize().into()
    }

    /// Counts a match with its analysis. Returns false, and counts nothing, if the collection has it already.
    pub fn add(&mut self, record: &Record, analysis: &Analysis) -> bool {
        if !self.fingerprints.insert(self.fingerprint(record)) {
            return false;
        }
        let (date, mut met) = (record.date(), HashSet::new());
        for (recorded, game) in record.games().iter().zip(&analysis.games) {
            for &side in Side::ALL {
                let place = self.place_of(record.player(side), recorded.game().rules().preset());
                let standing = &mut self.standings[place];
                standing.matches += usize::from(met.insert(place));
                standing.add(game, side, date.as_deref());
            }
        }
        true
    }

    /// Each player at each game, in the order in which they were met.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    fn register(&mut self, name: &str) -> String {
        self.names.entry(folded(name)).or_insert_with(|| name.to_owned()).clone()
    }

    fn place_of(&mut self, name: &str, game: Preset) -> usize {
        let name = self.register(name);
        *self.places.entry((name.clone(), game)).or_insert_with(|| {
            let (summary, kinds, days, months) = Default::default();
            self.standings.push(Standing { name, game, matches: 0, summary, kinds, days, months });
            self.standings.len() - 1
        })
    }
}

impl Standing {
    fn add(&mut self, game: &GameAnalysis, side: Side, date: Option<&str>) {
        let summary = game.summary(side);
        self.summary = self.summary + summary;
        for decision in game.decisions.iter().filter(|decision| decision.side == side) {
            *self.kinds.entry(decision.position_kind()).or_default() += decision.performance();
        }
        let rated = summary.plays + summary.cube;
        if let Some(day) = date.filter(|_| rated.decisions > 0) {
            *self.days.entry(day.to_owned()).or_default() += rated;
            *self.months.entry(day[.."2024-05".len()].to_owned()).or_default() += rated;
        }
    }
}

fn folded(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}
