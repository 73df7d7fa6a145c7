//! A table's facts so far, and the checks that each new one must pass. It never holds a live secret.

use super::{
    Terms,
    wire::{Fact, Steps, Text},
};
use crate::{
    base::{Result, refuse},
    game::{Action, Commitment, DiceSource, Entry, Game, Match, Secret},
    moves::{Outcome, Turn},
    pieces::{Side, Step},
};

/// The most offers to resign that a side may make in one game at a table.
pub const MAX_OFFERS: u8 = 3;

/// Past so many facts a table can only be left, which keeps every message within its limit.
const MOST_FACTS: usize = 100_000;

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
    /// The game in hand, or the last one once the table is over.
    pub game: Game,
    pub stage: Stage,
    /// The number of facts.
    pub count: usize,
    /// One for each game that has been committed to.
    starts: Vec<Start>,
    offers: [u8; 2],
}

/// What a [`Game`] does not keep of how it began.
#[derive(Clone, Debug)]
struct Start {
    facts_before: usize,
    pledges: Option<[Commitment; 2]>,
}

impl Ledger {
    pub fn new(terms: Terms) -> Result<Self> {
        let series = Match::from_rotation(terms.rotation().clone(), terms.length(), DiceSource::Supplied)?;
        let game = series.new_game()?;
        Ok(Self {
            terms,
            series,
            game,
            stage: Stage::Commitment,
            count: 0,
            starts: Vec::new(),
            offers: [0; 2],
        })
    }

    pub fn replay(terms: Terms, facts: &[Fact], steps: &Steps) -> Result<Self> {
        let mut ledger = Self::new(terms)?;
        facts.iter().try_for_each(|fact| ledger.add(fact))?;
        ledger.show(steps)?;
        Ok(ledger)
    }

    /// Adds a fact if it may come next, and otherwise changes nothing.
    pub fn add(&mut self, fact: &Fact) -> Result<()> {
        match (*fact, self.stage) {
            (Fact::Commitment(Text(commitment)), Stage::Commitment) => {
                self.game.roller.commitment = Some(commitment);
                self.starts.push(Start { facts_before: self.count, pledges: None });
                self.stage = Stage::Pledges;
            }
            (Fact::Pledges(pledges), Stage::Pledges) => {
                self.starts[self.series.games().len()].pledges = Some(pledges.map(|pledge| pledge.0));
                self.stage = Stage::Entropy;
            }
            (Fact::Entropy([white, black]), Stage::Entropy) => {
                self.check_entropy(Side::White, &white.0)?;
                self.check_entropy(Side::Black, &black.0)?;
                self.game.add_entropy(Side::White, &white.0.to_bytes())?;
                self.game.add_entropy(Side::Black, &black.0.to_bytes())?;
                self.stage = Stage::Play;
            }
            (Fact::Entry(Text(entry)), Stage::Pledges | Stage::Entropy | Stage::Play) => self.enter(entry)?,
            (Fact::Secret(Text(secret)), Stage::Secret) => self.reveal(secret)?,
            (_, Stage::Over) => refuse!(MatchOver, "play at this table is over"),
            (_, Stage::Commitment) => {
                refuse!(DiceMismatch, "a game must begin with a commitment to its dice")
            }
            (_, Stage::Secret) => refuse!(DiceMismatch, "the game is over, so its secret must be revealed"),
            _ => refuse!(
                DiceMismatch,
                "a game has one commitment, then both pledges, then both sides' entropy, and its secret comes last"
            ),
        }
        self.count += 1;
        Ok(())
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
            _ if self.count >= MOST_FACTS => {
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
        if self.game.to_act() != Some(side) {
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
            _ => self.game.check_offer(side, &action).map(|()| self.game.as_entered(side, action)),
        }
    }

    fn enter(&mut self, Entry { side, action }: Entry) -> Result<()> {
        self.check_action(side, &action)?;
        self.game.perform(side, &action)?;
        self.offers[side.index()] += u8::from(matches!(action, Action::Resign(_) | Action::Concede(_)));
        if self.game.outcome().is_some() {
            self.stage = Stage::Secret;
        }
        Ok(())
    }

    fn reveal(&mut self, secret: Secret) -> Result<()> {
        self.game.verify_dice(&secret)?;
        self.game.roller.secret = Some(secret);
        self.series.record(&self.game)?;
        if self.terms.length() == 0 || self.series.winner().is_some() {
            self.stage = Stage::Over;
        } else {
            (self.game, self.stage, self.offers) = (self.series.new_game()?, Stage::Commitment, [0; 2]);
        }
        Ok(())
    }

    /// Makes `steps` those of the turn.
    pub fn show(&mut self, steps: &Steps) -> Result<()> {
        if steps.is_empty() {
            self.game.restart_turn();
            return Ok(());
        }
        self.game.set_steps(steps)
    }

    pub fn made_steps(&self) -> &[Step] {
        self.game.turn().map_or(&[], Turn::steps)
    }

    pub fn steps(&self) -> Steps {
        self.made_steps().iter().map(|step| (step.origin(), step.die())).collect()
    }

    /// The state hash as it was before this turn's steps, in hexadecimal, since JSON's numbers are too small for it.
    pub fn hash(&self) -> String {
        let hash = if self.made_steps().is_empty() {
            self.game.state_hash()
        } else {
            let mut game = self.game.clone();
            game.restart_turn();
            game.state_hash()
        };
        hex::encode(hash.to_be_bytes())
    }

    pub fn pledge(&self, side: Side) -> Option<Commitment> {
        Some(self.starts.last()?.pledges?[side.index()])
    }

    /// Whether a request that was made with `have` facts still means what it did.
    pub fn is_in_date(&self, have: usize, action: Option<&Action>) -> bool {
        match action {
            Some(Action::Abandon) => true,
            Some(Action::Forfeit) => self.starts.last().is_some_and(|start| have > start.facts_before),
            _ => have == self.count,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().filter(|_| self.stage == Stage::Over)
    }

    /// The facts after the first `count`, at a cost that depends only on how many they are.
    pub fn facts_since(&self, count: usize) -> Vec<Fact> {
        let first = self.starts.partition_point(|start| start.facts_before <= count).saturating_sub(1);
        let mut facts = Vec::new();
        for (index, start) in self.starts.iter().enumerate().skip(first) {
            let game = self.series.games().get(index).unwrap_or(&self.game);
            let entropy = |side| game.entropy(side).try_into().ok().map(Secret::from_bytes).map(Text);
            let opening = [
                game.commitment().map(Text).map(Fact::Commitment),
                start.pledges.map(|pledges| Fact::Pledges(pledges.map(Text))),
                entropy(Side::White).zip(entropy(Side::Black)).map(|both| Fact::Entropy(both.into())),
            ];
            let known = count.saturating_sub(start.facts_before);
            let known_entries = known.saturating_sub(opening.iter().flatten().count());
            let Some(entries) = game.history().get(known_entries..) else { continue };
            facts.extend(opening.into_iter().flatten().skip(known));
            facts.extend(entries.iter().copied().map(Text).map(Fact::Entry));
            facts.extend(game.secret().map(Text).map(Fact::Secret));
        }
        facts
    }
}
