//! What a host and its clients need to trust each other: views, hashes and dice that can be checked.

use super::Game;
use crate::{
    base::{Result, refuse},
    game::{Action, Commitment, Secret, roller::sha256},
    pieces::{Dice, Side},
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
    /// Each side may do so once, before the first throw. So a host waits for both before it allows any action, and
    /// a client adds both to the view that it was given before it sent its own.
    pub fn add_entropy(&mut self, side: Side, entropy: &[u8]) -> Result<()> {
        if self.throws > 0 {
            refuse!(WrongPhase, "entropy must be added before the first throw");
        }
        if !self.entropy(side).is_empty() {
            refuse!(WrongPhase, "{side} has already added its entropy");
        }
        self.roller.set_entropy(side, entropy)
    }

    /// Checks that this is the game `earlier`, as it was or played on: the same commitment, entropy, start and past.
    ///
    /// A client that is sent a second view, as on reconnecting, checks it so against the one that it holds.
    pub fn verify_follows(&self, earlier: &Self) -> Result<()> {
        if self.commitment() != earlier.commitment() {
            refuse!(DiceMismatch, "this game has another commitment than the earlier one");
        }
        if let Some(side) = Side::ALL.iter().find(|&&side| self.entropy(side) != earlier.entropy(side)) {
            refuse!(DiceMismatch, "this game has other entropy for {side} than the earlier one");
        }
        if (self.rules, self.setup, self.setup_cube, self.score)
            != (earlier.rules, earlier.setup, earlier.setup_cube, earlier.score)
        {
            refuse!(
                WrongGame,
                "this game has other rules, another set-up or another score than the earlier one"
            );
        }
        if !self.history.starts_with(&earlier.history) {
            refuse!(WrongGame, "this game's history does not begin with the earlier one's");
        }
        Ok(())
    }

    /// Checks that a revealed secret is the one committed to, and that it gives every throw in the history.
    ///
    /// It proves fair dice only on a view whose commitment the client had before it sent its entropy.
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
        match self.false_throws(secret).find(|(number, ..)| excused.binary_search(number).is_err()) {
            Some((number, thrown, due)) => {
                refuse!(DiceMismatch, "throw {number} was {thrown}, but the secret gives {due}")
            }
            None => Ok(()),
        }
    }

    /// Gives a view back the secret of its commitment. Throws that the secret does not give count as supplied.
    pub(super) fn restore_secret(&mut self, secret: Secret) {
        self.roller.supplied = self.false_throws(&secret).map(|(number, ..)| number).collect();
        self.roller.secret = Some(secret);
    }

    /// Each throw that is not the secret's: its number, what was thrown and what was due.
    fn false_throws(&self, secret: &Secret) -> impl Iterator<Item = (u64, Dice, Dice)> {
        let throws = self.history.iter().filter_map(|entry| match entry.action {
            Action::Opening(dice) | Action::Roll(dice) => dice,
            _ => None,
        });
        let compared =
            (0..).zip(throws).map(|(number, thrown)| (number, thrown, self.roller.throw(secret, number)));
        compared.filter(|(_, thrown, due)| thrown != due)
    }
}
