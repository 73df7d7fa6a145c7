//! `NardClient`.

use godot::prelude::*;
use nard::{Client, Secret, Side};

use crate::{
    class::{class, logged},
    enums::Code,
    game::NardGame,
    result::{Answer, NardResult, answer},
    series::NardMatch,
    table::{NardClock, NardNotice, NardTerms, millis},
    values::{NardOutcome, NardPlay, NardRoute, NardStep},
};

class! {
    /// A player's or a spectator's copy of an online table, which checks all that the host says.
    ///
    /// Call `connect_to_host` on each new connection, and `receive` for each text that arrives. After any call, send
    /// what `outgoing` returns. A `NardSession` with `online` set does all that, and `NardSeat` gives it a WebSocket.
    NardClient(client: Client) prints client.seat().map_or("no seat", Side::name);
    properties {
        /// The side that this client plays: `Nard.NOBODY` for a spectator, and before the host has answered.
        seat: Code<Side> = client.seat().into(),
        /// What the table plays, or `null` before the host has answered.
        terms: Option<Gd<NardTerms>> = client.terms().cloned().map(NardTerms::wrap),
        /// A copy of the game in hand with the steps made so far, or `null` before the host has answered.
        game: Option<Gd<NardGame>> = client.game().cloned().map(NardGame::wrap),
        /// A copy of the match, whose finished games have had their dice checked; `null` before the host has answered.
        series: Option<Gd<NardMatch>> = client.series().cloned().map(NardMatch::wrap),
        /// Once play is over, the last game's outcome, which says who won and how; until then `null`.
        outcome: Option<Gd<NardOutcome>> = client.outcome().map(NardOutcome::wrap),
        /// Whether it is this player's turn to act, with no action of his still on its way.
        can_act: bool = client.can_act(),
        /// What the host was caught at, or `null`. The client then refuses to go on.
        fault: Option<Gd<NardResult>> = client.fault().cloned().map(Err).map(NardResult::wrap),
    }
}

#[godot_api(secondary)]
impl NardClient {
    /// Gives a `NardClient`. Its entropy comes from `key`, 64 hexadecimal digits, or else from the operating system.
    #[func]
    fn create(#[opt(default = "")] key: GString) -> Answer {
        answer(|| {
            let key = if key.is_empty() { Secret::random() } else { key.to_string().parse() };
            key.map(Client::new).map(Self::wrap)
        })
    }

    /// Asks the host for all that this client has missed. Other languages call it `connect`, which Godot has taken.
    #[func]
    fn connect_to_host(&mut self) {
        self.inner.connect();
    }

    /// The texts to send to the host, in order. Each is returned once.
    #[func]
    fn outgoing(&mut self) -> PackedStringArray {
        self.inner.outgoing().iter().map(GString::from).collect()
    }

    /// Takes a text from the host. Gives an array of `NardNotice`. `now_ms` is only for `time_left`.
    ///
    /// If the host is caught cheating, the reason is `dice-mismatch` or `false-host`: tell the player.
    #[func]
    fn receive(&mut self, text: String, #[opt(default = 0)] now_ms: i64) -> Answer {
        answer(|| {
            let notices = self.inner.receive(&text, millis(now_ms)?)?;
            Ok(notices.into_iter().map(NardNotice::wrap).collect::<Array<_>>())
        })
    }

    /// Asks for an action, such as `roll`, `play 24/13`, `resign 1` or `abandon`. It happens when the host says so.
    #[func]
    fn act(&mut self, action: String) -> Answer {
        answer(|| self.inner.act(&action.parse()?))
    }

    /// As `NardGame.step`. The man moves at once here, and everyone else sees it too.
    #[func]
    fn step(&mut self, origin: i64, die: i64) -> Answer {
        answer(|| self.inner.step(origin, die).map(NardStep::wrap))
    }

    /// As `NardGame.move_man`, for everyone to see.
    #[func]
    fn move_man(&mut self, origin: i64, target: i64) -> Answer {
        answer(|| self.inner.move_man(origin, target).map(NardRoute::wrap))
    }

    /// As `NardGame.undo`, for everyone to see.
    #[func]
    fn undo(&mut self) -> Answer {
        answer(|| self.inner.undo().map(NardStep::wrap))
    }

    /// Asks to end the turn with the steps made. Gives their `NardPlay`.
    #[func]
    fn end_turn(&mut self) -> Answer {
        answer(|| self.inner.end_turn().map(NardPlay::wrap))
    }

    /// Whether `side` has ever come to its seat.
    #[func]
    fn has_joined(&self, side: Code<Side>) -> bool {
        logged(side.get().map(|side| self.inner.has_joined(side)))
    }

    /// Whether `side`'s player has a connection now.
    #[func]
    fn is_present(&self, side: Code<Side>) -> bool {
        logged(side.get().map(|side| self.inner.is_present(side)))
    }

    /// Whether the table is waiting for `side`, whose clock is then running.
    #[func]
    fn is_waiting_for(&self, side: Code<Side>) -> bool {
        logged(side.get().map(|side| self.inner.is_waiting_for(side)))
    }

    /// The time that `side` has left, or `null` with no clock. `now_ms` is on the clock that `receive` was given.
    #[func]
    fn time_left(&self, side: Code<Side>, now_ms: i64) -> Option<Gd<NardClock>> {
        logged(side.get().and_then(|side| Ok(self.inner.time_left(side, millis(now_ms)?))))
            .map(NardClock::wrap)
    }

    /// The whole client as JSON text. It holds the key, so the host must not see it.
    #[func]
    fn save(&self) -> String {
        self.inner.save()
    }

    /// Opens a save. Gives a `NardClient`, which `connect_to_host` then brings up to date.
    #[func]
    fn load(save: String) -> Answer {
        answer(|| Client::load(&save).map(Self::wrap))
    }

    /// A copy.
    #[func]
    fn duplicate(&self) -> Gd<NardClient> {
        Self::wrap(self.inner.clone())
    }
}
