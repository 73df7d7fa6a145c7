//! How play at a table came out, for whoever pays coins or keeps ratings.

use super::ledger::Ledger;
use crate::{game::Action, moves::Ending, pieces::Side};

/// The result of a whole table. Each pair is White's value, then Black's.
///
/// ```
/// use nard::{DiceSource, Host, Side, Terms};
///
/// let mut host = Host::new(Terms::new("tavla".parse()?, 3)?, DiceSource::random()?)?;
/// host.abandon(Side::Black, 0)?;
/// let result = host.result().expect("play is over");
/// assert_eq!((result.winner, result.points), (Some(Side::White), 3));
/// # Ok::<(), nard::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TableResult {
    /// Who won the match, or for money who has more points. It is `None` if they are level.
    pub winner: Option<Side>,
    /// The winner's score in a match. For money it is what he gained: his score less the other's.
    pub points: u32,
    /// The points that each side won.
    pub score: [u32; 2],
    /// How the last game ended.
    pub ending: Ending,
    /// The plays, offers and answers that were made for each side.
    pub actions: [u32; 2],
    /// How many of those a bot made.
    pub bot_actions: [u32; 2],
}

impl TableResult {
    pub(super) fn of(ledger: &Ledger, bot_actions: [u32; 2]) -> Option<Self> {
        let ending = ledger.outcome()?.ending;
        let (score, mut actions) = (ledger.series.score(), [0; 2]);
        for entry in ledger.series.games().iter().flat_map(|game| game.history()) {
            actions[entry.side.index()] += u32::from(is_a_decision(&entry.action));
        }
        let (white, black) = (score.white, score.black);
        let winner = (white != black).then_some(if white > black { Side::White } else { Side::Black });
        let points = if score.is_money() { white.abs_diff(black) } else { white.max(black) };
        Some(Self { winner, points, score: [white, black], ending, actions, bot_actions })
    }
}

pub(super) fn is_a_decision(action: &Action) -> bool {
    !matches!(action, Action::Opening(_) | Action::Roll(_) | Action::Abandon | Action::Timeout)
}
