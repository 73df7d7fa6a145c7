//! What a host and its clients need to trust each other: views, hashes and dice that can be checked.

use super::Game;
use crate::{
    base::{Result, refuse},
    game::{Action, Commitment, Secret, roller::sha256},
    pieces::Side,
};

impl Game {
    /// A copy that is safe to send to a client: it has the commitment but no secret, so it tells no future roll.
    ///
    /// It follows the host by [applying](Self::apply) each new entry of the host's history.
    #[must_use]
    pub fn view(&self) -> Self {
        Self { roller: self.roller.without_secret(), history: self.history.clone(), ..*self }
    }

    /// A hash of the state that both players can see, equal on every platform, in every language and in every release.
    pub fn state_hash(&self) -> u64 {
        fn or_dash(value: Option<impl ToString>) -> String {
            value.map_or_else(|| "-".to_owned(), |value| value.to_string())
        }
        let (score, outcome) = (self.score, self.outcome());
        let state = [
            self.rules.to_string(),
            self.position.to_string(),
            self.board().to_string(),
            self.phase().to_string(),
            or_dash(self.to_act()),
            or_dash(self.dice()),
            format!("{} {}", self.cube.value, or_dash(self.cube.owner)),
            or_dash(self.resignation),
            format!("{} {} {} {}", score.length, score.white, score.black, u8::from(score.crawford)),
            or_dash(outcome.map(|outcome| format!("{} {}", or_dash(outcome.winner), outcome.points))),
            self.history.len().to_string(),
        ];
        let [a, b, c, d, e, f, g, h, ..] = sha256(&[state.join("\n").as_bytes()]);
        u64::from_be_bytes([a, b, c, d, e, f, g, h])
    }

    /// What binds the host to its dice, unless the game was made for supplied ones.
    pub fn commitment(&self) -> Option<Commitment> {
        self.roller.commitment
    }

    /// The secret of the dice, to be revealed once the game is over. A view has none.
    pub fn secret(&self) -> Option<Secret> {
        self.roller.secret
    }

    /// The entropy that `side` added; empty if none.
    pub fn entropy(&self, side: Side) -> &[u8] {
        self.roller.entropy(side)
    }

    /// Mixes bytes of `side`'s choosing into every throw, so that the host cannot pick its secret to suit.
    ///
    /// Each side may do so once, before the first throw.
    pub fn add_entropy(&mut self, side: Side, entropy: &[u8]) -> Result<()> {
        if self.throws > 0 {
            refuse!(WrongPhase, "entropy must be added before the first throw");
        }
        if !self.entropy(side).is_empty() {
            refuse!(WrongPhase, "{side} has already added its entropy");
        }
        self.roller.set_entropy(side, entropy)
    }

    /// Checks that a revealed secret is the one committed to, and that it gives every throw in the history.
    pub fn verify_dice(&self, secret: &Secret) -> Result<()> {
        match self.commitment() {
            None => refuse!(DiceMismatch, "this game has no commitment: its dice were supplied"),
            Some(commitment) if commitment != secret.commitment() => {
                refuse!(DiceMismatch, "this is not the secret that the commitment was made to")
            }
            Some(_) => self.check_throws(secret, &[]),
        }
    }

    /// Checks every throw against the secret, but those whose numbers are in the sorted list `excused`.
    pub(crate) fn check_throws(&self, secret: &Secret, excused: &[u64]) -> Result<()> {
        let throws = self.history.iter().filter_map(|entry| match entry.action {
            Action::Opening(dice) | Action::Roll(dice) => dice,
            _ => None,
        });
        for (number, thrown) in (0..).zip(throws).filter(|(number, _)| excused.binary_search(number).is_err())
        {
            let due = self.roller.throw(secret, number);
            if thrown != due {
                refuse!(DiceMismatch, "throw {number} was {thrown}, but the secret gives {due}");
            }
        }
        Ok(())
    }
}
