//! A table's facts so far, and the checks that each new one must pass. It never holds a live secret.

use super::{
    Terms,
    wire::{self, Fact, Steps, Text},
};
use crate::{
    base::{Result, refuse},
    game::{Action, Commitment, DiceSource, Entry, Game, Match, Secret},
    moves::{Ending, Outcome},
    pieces::Side,
};

/// The most offers to resign that a side may make in one game at a table.
pub const MAX_OFFERS: u8 = 3;

/// Past so many facts a table can only be left, which keeps every message within its limit.
pub const MOST_FACTS: usize = 100_000;

/// What the game in hand is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Commitment,
    Pledges,
    Entropy,
    Play,
    Secret,
    Over,
}

#[derive(Clone, Debug)]
pub struct Ledger {
    pub terms: Terms,
    pub series: Match,
    pub stage: Stage,
    /// The digest of no facts, then of the first, of the first two, and so on.
    digests: Vec<u32>,
    /// One for each game that has been committed to, and one for a stop in place of a game.
    starts: Vec<Start>,
    offers: [u8; 2],
}

/// What a [`Game`] does not keep of how it began.
#[derive(Clone, Debug)]
struct Start {
    facts_before: usize,
    /// Its facts before the first entry.
    exchange: Vec<Fact>,
}

impl Ledger {
    pub fn new(terms: Terms) -> Result<Self> {
        let mut series =
            Match::from_rotation(terms.rotation().clone(), terms.length(), DiceSource::Supplied)?;
        series.game_mut()?;
        let digests = vec![0x811c_9dc5];
        Ok(Self { terms, series, stage: Stage::Commitment, digests, starts: Vec::new(), offers: [0; 2] })
    }

    pub fn replay(terms: Terms, facts: &[Fact], steps: &Steps) -> Result<Self> {
        let mut ledger = Self::new(terms)?;
        facts.iter().try_for_each(|fact| ledger.add(fact))?;
        ledger.show(steps)?;
        Ok(ledger)
    }

    /// Goes back to the first `count` facts and these steps. Only the game that they end in is replayed.
    pub fn rewind(&mut self, count: usize, steps: &Steps) -> Result<()> {
        if count < self.count() {
            let index = self.start_of(count);
            let before = self.starts[index].facts_before;
            let mut earlier = Self::new(self.terms.clone())?;
            self.series.games()[..index].iter().try_for_each(|game| earlier.series.record(game))?;
            earlier.series.game_mut()?;
            (earlier.starts, earlier.digests) = (self.starts[..index].into(), self.digests[..=before].into());
            self.facts_since(before)[..count - before].iter().try_for_each(|fact| earlier.add(fact))?;
            *self = earlier;
        }
        self.show(steps)
    }

    /// The game in hand, or the last one once the table is over.
    pub fn game(&self) -> &Game {
        self.series.game().or(self.series.games().last()).expect("a table begins with a game")
    }

    /// The game in hand, unless the table is over.
    pub fn game_mut(&mut self) -> Result<&mut Game> {
        if self.stage == Stage::Over {
            refuse!(MatchOver, "play at this table is over");
        }
        self.series.game_mut()
    }

    /// The number of facts.
    pub fn count(&self) -> usize {
        self.digests.len() - 1
    }

    /// The digest of the first `count` facts. It tells histories apart that parted by accident, and proves nothing.
    pub fn digest(&self, count: usize) -> Option<u32> {
        self.digests.get(count).copied()
    }

    /// Adds a fact if it may come next, and otherwise changes nothing.
    pub fn add(&mut self, fact: &Fact) -> Result<()> {
        let is_first_of_a_game = self.stage == Stage::Commitment;
        match (*fact, self.stage) {
            (Fact::Commitment(Text(commitment)), Stage::Commitment)
            | (Fact::Restart(Text(commitment)), Stage::Entropy) => {
                self.game_mut()?.roller.commitment = Some(commitment);
                self.stage = Stage::Pledges;
            }
            (Fact::Pledges(_), Stage::Pledges) => self.stage = Stage::Entropy,
            (Fact::Entropy([white, black]), Stage::Entropy) => {
                self.check_entropy(Side::White, &white.0)?;
                self.check_entropy(Side::Black, &black.0)?;
                self.game_mut()?.add_entropy(Side::White, &white.0.to_bytes())?;
                self.game_mut()?.add_entropy(Side::Black, &black.0.to_bytes())?;
                self.stage = Stage::Play;
            }
            (Fact::Entry(Text(entry)), Stage::Pledges | Stage::Entropy | Stage::Play) => self.enter(entry)?,
            (Fact::Secret(Text(secret)), Stage::Secret) => self.reveal(secret)?,
            (_, Stage::Over) => refuse!(MatchOver, "play at this table is over"),
            (Fact::Stop(_), _) if self.can_stop() => {
                self.series.discard_game();
                self.stage = Stage::Over;
            }
            (Fact::Stop(_), _) => {
                refuse!(WrongPhase, "only endless play for money can be stopped, and only between games")
            }
            (_, Stage::Commitment) => {
                refuse!(DiceMismatch, "a game must begin with a commitment to its dice")
            }
            (_, Stage::Secret) => refuse!(DiceMismatch, "the game is over, so its secret must be revealed"),
            _ => refuse!(
                DiceMismatch,
                "a game has one commitment, then both pledges, then both sides' entropy, and its secret comes last"
            ),
        }
        if is_first_of_a_game {
            self.starts.push(Start { facts_before: self.count(), exchange: Vec::new() });
        }
        if let (Some(start), false) =
            (self.starts.last_mut(), matches!(fact, Fact::Entry(_) | Fact::Secret(_)))
        {
            start.exchange.push(*fact);
        }
        // FNV-1a, over the facts as messages hold them.
        let mix = |digest: u32, byte| (digest ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        self.digests.push(wire::write(fact).bytes().fold(self.digests[self.count()], mix));
        Ok(())
    }

    /// Whether endless play is between two games, where leaving costs nothing.
    pub fn can_stop(&self) -> bool {
        let is_between = matches!(self.stage, Stage::Commitment | Stage::Pledges | Stage::Entropy);
        self.terms.is_endless() && is_between && !self.series.games().is_empty()
    }

    /// A host reveals a secret as its game ends, and commits to the next at once.
    pub fn check_is_at_rest(&self) -> Result<()> {
        match self.stage {
            Stage::Commitment => refuse!(DiceMismatch, "there is no commitment to the game's dice"),
            Stage::Secret => refuse!(DiceMismatch, "the game is over, but its secret has been kept back"),
            _ => Ok(()),
        }
    }

    pub fn check_entropy(&self, side: Side, entropy: &Secret) -> Result<()> {
        if self.pledge(side) != Some(entropy.commitment()) {
            refuse!(DiceMismatch, "this is not the entropy that {side} pledged");
        }
        Ok(())
    }

    /// The limits that a table adds to those of the rules.
    pub fn check_action(&self, side: Side, action: &Action) -> Result<()> {
        match action {
            _ if self.stage == Stage::Over => refuse!(MatchOver, "play at this table is over"),
            Action::Abandon | Action::Timeout => Ok(()),
            _ if self.stage != Stage::Play => {
                refuse!(WrongPhase, "the game has not begun: both sides' entropy comes first")
            }
            _ if self.count() >= MOST_FACTS => {
                refuse!(
                    TooLong,
                    "the table has reached the limit of {MOST_FACTS} facts; a side can still abandon it"
                )
            }
            Action::Resign(_) | Action::Concede(_) if self.offers[side.index()] >= MAX_OFFERS => {
                refuse!(
                    TooMany,
                    "{side} has offered to resign {MAX_OFFERS} times, which is the limit for a game"
                )
            }
            _ => Ok(()),
        }
    }

    /// Checks that `side` may move men now, as far as the table is concerned.
    pub fn check_mover(&self, side: Side) -> Result<()> {
        self.check_action(side, &Action::Roll(None))?;
        if self.game().to_act() != Some(side) {
            refuse!(WrongSide, "{} is to act, not {side}", side.opponent());
        }
        Ok(())
    }

    /// The action that a player's request stands for. Out of turn, `resign` is entered as `concede`.
    pub fn as_asked(&self, side: Side, action: Action) -> Result<Action> {
        match action {
            Action::Roll(Some(_)) | Action::Opening(_) => {
                refuse!(
                    OwnDice,
                    "the host throws the dice, and makes the opening throw unasked: send a bare \"roll\""
                )
            }
            Action::Timeout => refuse!(BadAction, "only the host keeps the time; to leave, send \"abandon\""),
            // What it costs is settled when it arrives, as the position may have changed by then.
            Action::Forfeit | Action::ForfeitFor(_) => Ok(Action::Forfeit),
            _ => self.game().check_offer(side, &action).map(|()| self.game().as_entered(side, action)),
        }
    }

    fn enter(&mut self, Entry { side, action }: Entry) -> Result<()> {
        self.check_action(side, &action)?;
        self.game_mut()?.perform(side, &action)?;
        self.offers[side.index()] += u8::from(matches!(action, Action::Resign(_) | Action::Concede(_)));
        if self.game().outcome().is_some() {
            self.stage = Stage::Secret;
        }
        Ok(())
    }

    fn reveal(&mut self, secret: Secret) -> Result<()> {
        self.game().verify_dice(&secret)?;
        self.game_mut()?.roller.secret = Some(secret);
        let outcome = self.series.finish_game()?;
        let has_left = matches!(outcome.ending, Ending::Abandoned | Ending::TimedOut);
        let goes_on = match self.terms.length() {
            0 => self.terms.is_endless() && !has_left,
            _ => self.series.winner().is_none(),
        };
        if goes_on {
            self.series.game_mut()?;
            (self.stage, self.offers) = (Stage::Commitment, [0; 2]);
        } else {
            self.stage = Stage::Over;
        }
        Ok(())
    }

    /// Makes `steps` those of the turn.
    pub fn show(&mut self, steps: &Steps) -> Result<()> {
        if !steps.is_empty() {
            return self.game_mut()?.set_steps(steps);
        }
        if !self.game().steps().is_empty() {
            self.game_mut()?.restart_turn();
        }
        Ok(())
    }

    pub fn steps(&self) -> Steps {
        self.game().steps().iter().map(|step| (step.origin(), step.die())).collect()
    }

    /// The state hash as it was before this turn's steps, in hexadecimal, since JSON's numbers are too small for it.
    pub fn hash(&self) -> String {
        let hash = if self.game().steps().is_empty() {
            self.game().state_hash()
        } else {
            let mut game = self.game().clone();
            game.restart_turn();
            game.state_hash()
        };
        hex::encode(hash.to_be_bytes())
    }

    fn exchange(&self) -> &[Fact] {
        self.starts.last().map_or(&[], |start| &start.exchange)
    }

    /// The pledge whose entropy the table is waiting for.
    pub fn pledge(&self, side: Side) -> Option<Commitment> {
        if let Fact::Pledges(pledges) = self.exchange().last()? {
            Some(pledges[side.index()].0)
        } else {
            None
        }
    }

    /// How many times the exchange before the game in hand has begun again.
    pub fn restarts(&self) -> usize {
        self.exchange().iter().filter(|fact| matches!(fact, Fact::Restart(_))).count()
    }

    /// Whether a request that was made with `have` facts still means what it did.
    pub fn is_in_date(&self, have: usize, action: Option<&Action>) -> bool {
        match action {
            Some(Action::Abandon) => true,
            Some(Action::Forfeit) => self.starts.last().is_some_and(|start| have > start.facts_before),
            _ => have == self.count(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game().outcome().filter(|_| self.stage == Stage::Over)
    }

    /// The index of the game that the fact after the first `count` belongs to.
    fn start_of(&self, count: usize) -> usize {
        self.starts.partition_point(|start| start.facts_before <= count).saturating_sub(1)
    }

    /// The facts after the first `count`, at a cost that depends only on how many they are.
    pub fn facts_since(&self, count: usize) -> Vec<Fact> {
        let mut facts = Vec::new();
        for (index, start) in self.starts.iter().enumerate().skip(self.start_of(count)) {
            let known = count.saturating_sub(start.facts_before);
            facts.extend(start.exchange.iter().skip(known));
            if matches!(start.exchange.last(), Some(Fact::Stop(_))) {
                break;
            }
            let game = self.series.games().get(index).unwrap_or(self.game());
            let Some(entries) = game.history().get(known.saturating_sub(start.exchange.len())..) else {
                continue;
            };
            facts.extend(entries.iter().copied().map(Text).map(Fact::Entry));
            facts.extend(game.secret().map(Text).map(Fact::Secret));
        }
        facts
    }
}
