//! What a client asks of the host: a player's steps and actions, and its own part in the dice.

use super::Client;
use crate::{
    base::{Result, refuse},
    game::{Action, Game, Secret, roller::sha256},
    moves::{Play, Route},
    pieces::{Dice, Side, Step},
    table::{
        ledger::{Ledger, Stage},
        wire::{self, Ask, Request, Text},
    },
};

impl Client {
    /// Asks for an action, such as `roll`, `play 24/13`, `double`, `resign 1` or `abandon`.
    ///
    /// What the rules forbid is refused at once. Anything else happens when the host says so, in a
    /// [`Notice::Acted`](crate::Notice::Acted). A player may resign, forfeit or abandon in either side's turn.
    pub fn act(&mut self, action: &Action) -> Result<()> {
        let (side, ledger) = self.seated(Some(action))?;
        let action = ledger.as_asked(side, *action)?;
        ledger.check_action(side, &action)?;
        // Any dice will do to learn whether a roll is due.
        let tried = if action == Action::Roll(None) { Action::Roll(Some(Dice::ALL[0])) } else { action };
        let play = ledger.game.clone().perform(side, &tried)?;
        if let Some(play) = play.filter(|play| !is_shown(&ledger.game, play)) {
            ledger.show(&play.steps().iter().map(|step| (step.origin(), step.die())).collect())?;
        }
        self.ask(Ask::Action(Text(play.map_or(action, Action::from))));
        Ok(())
    }

    /// As [`Game::step`]. The man moves at once here, and everyone else sees it too.
    pub fn step(&mut self, origin: impl Into<i64>, die: impl Into<i64>) -> Result<Step> {
        self.move_men(|game| game.step(origin, die))
    }

    /// As [`Game::move_man`], for everyone to see.
    pub fn move_man(&mut self, origin: impl Into<i64>, target: impl Into<i64>) -> Result<Route> {
        self.move_men(|game| game.move_man(origin, target))
    }

    /// As [`Game::undo`], for everyone to see.
    pub fn undo(&mut self) -> Result<Step> {
        self.move_men(Game::undo)
    }

    /// Asks to end the turn with the steps made, and returns their play.
    pub fn end_turn(&mut self) -> Result<Play> {
        let (side, ledger) = self.seated(None)?;
        ledger.check_mover(side)?;
        let play = ledger.game.clone().end_turn()?;
        self.ask(Ask::Action(Text(play.into())));
        Ok(play)
    }

    fn move_men<T>(&mut self, change: impl FnOnce(&mut Game) -> Result<T>) -> Result<T> {
        let (side, ledger) = self.seated(None)?;
        ledger.check_mover(side)?;
        let made = change(&mut ledger.game)?;
        let steps = ledger.steps();
        self.ask(Ask::Steps(steps));
        Ok(made)
    }

    /// The seat and the table, if this client may ask for `action`, or else for steps.
    fn seated(&mut self, action: Option<&Action>) -> Result<(Side, &mut Ledger)> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let is_leaving = action == Some(&Action::Abandon);
        if let Some(earlier) = self.pending_action().filter(|_| !is_leaving) {
            refuse!(WrongPhase, "the host has yet to answer \"{earlier}\"");
        }
        match (self.seat, &mut self.ledger) {
            (_, None) => refuse!(WrongPhase, "the host has yet to welcome this client"),
            (None, _) => refuse!(Spectator, "a spectator can only watch"),
            (Some(side), Some(ledger)) => Ok((side, ledger)),
        }
    }

    pub(super) fn pending_action(&self) -> Option<Action> {
        if let Ask::Action(Text(action)) = self.pending.as_ref()?.ask { Some(action) } else { None }
    }

    fn ask(&mut self, ask: Ask) {
        let Some(ledger) = &self.ledger else { return };
        self.sent = self.sent.saturating_add(1);
        let request = Request::new(self.sent, ledger.count, ask);
        self.outgoing.push(wire::write(&request));
        self.pending = Some(request);
    }

    /// Sends the pledge or the entropy, if the table is waiting for it.
    pub(super) fn help_with_the_dice(&mut self) {
        let (Some(side), Some(ledger), None) = (self.seat, &self.ledger, &self.pending) else { return };
        let game = Some(ledger.series.games().len());
        match ledger.stage {
            // Not before both have come, so that a player who waits for a friend may still change devices.
            Stage::Pledges if self.standing.joined != [true; 2] => {}
            Stage::Pledges if self.is_waiting_for(side) || self.pledged != game => {
                let pledge = entropy(&self.key, ledger).commitment();
                self.pledged = game;
                self.ask(Ask::Pledge(Text(pledge)));
            }
            Stage::Entropy if self.is_waiting_for(side) => {
                let entropy = entropy(&self.key, ledger);
                if ledger.check_entropy(side, &entropy).is_ok() {
                    self.ask(Ask::Entropy(Text(entropy)));
                }
            }
            _ => {}
        }
    }
}

/// A client's entropy for the game in hand. It differs with the game and the commitment, so no host has seen it before.
pub(super) fn entropy(key: &Secret, ledger: &Ledger) -> Secret {
    let game = (ledger.series.games().len() as u64).to_be_bytes();
    let commitment = ledger.game.commitment().map(|commitment| commitment.to_bytes()).unwrap_or_default();
    Secret::from_bytes(sha256(&[b"nard entropy", &key.to_bytes(), &game, &commitment]))
}

/// Whether the steps made so far are `play`, in any order.
pub(super) fn is_shown(game: &Game, play: &Play) -> bool {
    game.turn().and_then(|turn| turn.finish().ok()).is_some_and(|shown| shown.result() == play.result())
}
