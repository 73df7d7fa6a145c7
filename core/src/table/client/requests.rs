//! What a client asks of the host: a player's steps and actions, and its own part in the dice.

use super::Client;
use crate::{
    base::{Result, refuse},
    game::{Action, Game},
    moves::{Play, Route},
    pieces::{Dice, Side, Step},
    table::{
        Terms,
        ledger::Ledger,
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
        let play = ledger.game().clone().perform(side, &tried)?;
        if let Some(play) = play.filter(|play| !ledger.game().has_made(play)) {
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
        let play = ledger.game().clone().end_turn()?;
        self.ask(Ask::Action(Text(play.into())));
        Ok(play)
    }

    /// Claims the match from an opponent who has stayed away. See [`claim_in`](Self::claim_in).
    pub fn claim(&mut self) -> Result<()> {
        self.wish(
            Ask::Claim,
            self.claim_in(0).is_some(),
            "the match can only be claimed from a player who is away",
        )
    }

    /// Ends endless play for money after the game in hand, or at once if it has not begun. It costs nothing.
    pub fn stop(&mut self) -> Result<()> {
        let can_stop = self.terms().is_some_and(Terms::is_endless) && self.outcome().is_none();
        self.wish(Ask::Stop, can_stop, "only endless play for money that is going on can be stopped")?;
        self.wants_to_stop = true;
        Ok(())
    }

    /// Asks for a rematch, once play is over. When both have, the server sends the link to a new table.
    pub fn rematch(&mut self) -> Result<()> {
        let can_ask = self.terms().is_some_and(Terms::allows_rematch) && self.outcome().is_some();
        self.wish(Ask::Rematch, can_ask, "a rematch needs terms that allow one, and a match that is over")?;
        self.wants_rematch = true;
        Ok(())
    }

    fn wish(&mut self, ask: Ask, is_possible: bool, otherwise: &str) -> Result<()> {
        self.seated(Some(&Action::Abandon))?;
        if !is_possible {
            refuse!(WrongPhase, "{otherwise}");
        }
        self.tell(ask);
        Ok(())
    }

    fn move_men<T>(&mut self, change: impl FnOnce(&mut Game) -> Result<T>) -> Result<T> {
        let (side, ledger) = self.seated(None)?;
        ledger.check_mover(side)?;
        let made = change(ledger.game_mut()?)?;
        let steps = ledger.steps();
        self.ask(Ask::Steps(steps));
        Ok(made)
    }

    /// The seat and the table, if this client may ask for `action`, or else for steps.
    fn seated(&mut self, action: Option<&Action>) -> Result<(Side, &mut Ledger)> {
        self.check_can_go_on()?;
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

    /// Whether the table would let this seat ask for `action`, whatever the rules say of it.
    pub(crate) fn may_ask(&self, action: &Action) -> bool {
        let is_free =
            self.pending_action().is_none_or(|earlier| *action == Action::Abandon && earlier != *action);
        let seat = self.seat.zip(self.ledger.as_ref());
        is_free && seat.is_some_and(|(side, ledger)| ledger.check_action(side, action).is_ok())
    }

    pub(super) fn pending_action(&self) -> Option<Action> {
        if let Ask::Action(Text(action)) = self.pending.as_ref()?.ask { Some(action) } else { None }
    }

    pub(super) fn check_can_go_on(&self) -> Result<()> {
        if self.is_ahead {
            refuse!(
                WrongGame,
                "the host has lost some of what it told this client; rewind to go on from what it has"
            );
        }
        self.fault.clone().map_or(Ok(()), Err)
    }

    fn request(&self, number: u32, ask: Ask) -> Request {
        let have = self.ledger.as_ref().map_or(0, Ledger::count);
        let mut request = Request::new(number, have, ask);
        request.digest = self.ledger.as_ref().and_then(|ledger| ledger.digest(have));
        request.seen = if request.ask == Ask::Hello { self.number } else { 0 };
        request.client = Some(self.id());
        request
    }

    /// Sends what does no harm if it is done twice.
    pub(super) fn tell(&mut self, ask: Ask) {
        self.outgoing.push(wire::write(&self.request(0, ask)));
    }

    pub(super) fn ask(&mut self, ask: Ask) {
        self.sent = self.sent.saturating_add(1);
        let request = self.request(self.sent, ask);
        self.outgoing.push(wire::write(&request));
        self.pending = Some(request);
    }

    /// Sends again all that the host has yet to answer, but for requests after the one numbered `sent`.
    pub(super) fn ask_again(&mut self, sent: u32) {
        self.outgoing.extend(self.pending.iter().filter(|request| request.number <= sent).map(wire::write));
        let Some(told) = self.seat.and_then(|side| self.news(side)) else { return };
        let wishes = [
            (self.wants_to_stop && !told.stop, Ask::Stop),
            (self.wants_rematch && !told.rematch, Ask::Rematch),
        ];
        wishes.into_iter().filter(|(is_unheard, _)| *is_unheard).for_each(|(_, ask)| self.tell(ask));
    }
}
