//! `NardHost`, and the small classes of an online table.

use godot::prelude::*;
use nard::{Clock, Error, Host, Message, Notice, Reason, Recipient, Result, Side, Terms};

use crate::{
    arguments::{self, Optional, count},
    class::{class, logged},
    enums::Code,
    game::NardGame,
    result::{Answer, NardResult, answer},
    rules::rotation_of,
    series::NardMatch,
    values::{NardEntry, NardOutcome, NardStep},
};

pub fn millis(time: i64) -> Result<u64> {
    count("a time", time)
}

fn messages(messages: Vec<Message>) -> Array<Gd<NardMessage>> {
    messages.into_iter().map(NardMessage::wrap).collect()
}

class! {
    /// One side's time at an online table, in milliseconds: what it starts with, or what it has left.
    NardClock(clock: Clock) prints format!("{clock:?}");
    properties {
        /// The time that a turn may take for free.
        delay_ms: i64 = clock.delay_ms.cast_signed(),
        /// The time for the whole match, which runs once the delay is spent.
        reserve_ms: i64 = clock.reserve_ms.cast_signed(),
    }
}

class! {
    /// What an online table plays.
    NardTerms(terms: Terms) prints format!("{} to {}", terms.rotation(), terms.length());
    properties {
        /// The text of the rules, or of the games that are played in turn.
        rotation: GString = terms.rotation().to_string().as_str().into(),
        /// The points that win the match, or 0 for one game for money.
        length: u32 = terms.length(),
        /// The time that each side starts with, or `null`.
        clock: Option<Gd<NardClock>> = terms.clock().map(NardClock::wrap),
    }
}

class! {
    /// A text for the owner of a `NardHost` to send.
    NardMessage(message: Message) prints message.text;
    properties {
        /// `sender` or `everyone`. Before sending one to everyone, store the host's save.
        to: GString = if message.to == Recipient::Sender { "sender" } else { "everyone" }.into(),
        /// JSON, on one line.
        text: GString = message.text.as_str().into(),
    }
}

class! {
    /// Something that a `NardClient` has learned, for a game to show.
    NardNotice(notice: Notice) prints notice;
    properties {
        /// What kind of news it is, such as `joined`, `left`, `stepped`, `acted`, `over`, `refused` or `warning`.
        name: GString = notice.name().into(),
        /// The side that it is about, or `Nard.NOBODY`.
        side: Code<Side> = notice.side().into(),
        /// The step that was made or taken back, or `null`.
        step: Option<Gd<NardStep>> = notice.step().map(NardStep::wrap),
        /// The new entry in the history, or `null`.
        entry: Option<Gd<NardEntry>> = notice.entry().map(NardEntry::wrap),
        /// The result of the game that ended, or `null`.
        outcome: Option<Gd<NardOutcome>> = notice.outcome().map(NardOutcome::wrap),
        /// The cause of a refusal or a warning, or `null`.
        error: Option<Gd<NardResult>> = notice.error().cloned().map(Err).map(NardResult::wrap),
    }
}

class! {
    /// An online table with two seats and any number of spectators. It opens no socket and reads no clock.
    ///
    /// Texts and the time go in, and texts to send come out. Times are milliseconds on any one clock.
    NardHost(host: Host) prints format!("{} {:?}", host.terms().rotation(), host.series().score());
    properties {
        /// What the table plays.
        terms: Gd<NardTerms> = NardTerms::wrap(host.terms().clone()),
        /// A copy of the game in hand, or of the last one once play is over.
        game: Gd<NardGame> = NardGame::wrap(host.game().clone()),
        /// A copy of the match: the score and the finished games.
        series: Gd<NardMatch> = NardMatch::wrap(host.series().clone()),
        /// Once play is over, the last game's outcome, which says who won and how; until then `null`.
        outcome: Option<Gd<NardOutcome>> = host.outcome().map(NardOutcome::wrap),
        /// When a side will run out of time unless it acts, or 0 if no clock is running. Call `tick` then.
        deadline: i64 = host.deadline().map_or(0, |time| time.try_into().unwrap_or(i64::MAX)),
    }
}

#[godot_api(secondary)]
impl NardHost {
    /// Gives a `NardHost` for a match to `length` points, or for one game for money if that is 0.
    ///
    /// `rules` and `dice_source` are as in `NardMatch.create`. With no delay and no reserve there is no clock.
    #[func]
    fn create(
        rules: Variant,
        length: i64,
        #[opt(default = 0)] delay_ms: i64,
        #[opt(default = 0)] reserve_ms: i64,
        #[opt(default = &Optional::default())] dice_source: Optional,
    ) -> Answer {
        answer(|| {
            let mut terms = Terms::new(rotation_of(&rules)?, count("the length of a match", length)?)?;
            if (delay_ms, reserve_ms) != (0, 0) {
                terms = terms.with_clock(Clock::new(millis(delay_ms)?, millis(reserve_ms)?)?);
            }
            Host::new(terms, arguments::dice_source(&dice_source)?).map(Self::wrap)
        })
    }

    /// Takes a text from the connection that holds `seat`, or `Nard.NOBODY` for a spectator, and returns what to send.
    ///
    /// A bad text gets a refusal as its message, and changes nothing.
    #[func]
    fn receive(&mut self, seat: Code<Side>, text: String, now_ms: i64) -> Array<Gd<NardMessage>> {
        messages(logged(
            seat.optional().and_then(|seat| Ok(self.inner.receive(seat, &text, millis(now_ms)?))),
        ))
    }

    /// Ends the match if a side has run out of time, and returns what to send.
    #[func]
    fn tick(&mut self, now_ms: i64) -> Array<Gd<NardMessage>> {
        messages(logged(millis(now_ms).map(|now_ms| self.inner.tick(now_ms))))
    }

    /// Ends the match as left by `side`. Gives the messages to send.
    #[func]
    fn abandon(&mut self, side: Code<Side>, now_ms: i64) -> Answer {
        answer(|| self.inner.abandon(side.get()?, millis(now_ms)?).map(messages))
    }

    /// Charges nobody for the time from `stopped_ms`, or else from the last change, until now. Returns what to send.
    #[func]
    fn resume(&mut self, now_ms: i64, #[opt(default = -1)] stopped_ms: i64) -> Array<Gd<NardMessage>> {
        messages(logged(millis(now_ms).and_then(|now_ms| match stopped_ms {
            -1 => Ok(self.inner.resume(now_ms)),
            _ => Ok(self.inner.resume_after(millis(stopped_ms)?, None, now_ms)),
        })))
    }

    /// Says that `side`'s connection has closed, and returns what to send. Other languages call it `disconnect`.
    #[func]
    fn disconnect_seat(&mut self, side: Code<Side>, now_ms: i64) -> Array<Gd<NardMessage>> {
        messages(logged(side.get().and_then(|side| Ok(self.inner.disconnect(side, millis(now_ms)?)))))
    }

    /// Whether the table is waiting for `side`, whose clock is then running.
    #[func]
    fn is_waiting_for(&self, side: Code<Side>) -> bool {
        logged(side.get().map(|side| self.inner.is_waiting_for(side)))
    }

    /// A refusal of the server's own, such as of an unknown link, in the form that clients read.
    #[func]
    fn refusal(reason: Code<Reason>, text: String) -> Option<Gd<NardMessage>> {
        logged(
            reason.get().map(|reason| Some(NardMessage::wrap(Message::refusal(&Error::new(reason, text))))),
        )
    }

    /// The whole table as JSON text. It holds the secret of the dice, so no client may see it.
    #[func]
    fn save(&self) -> String {
        self.inner.save()
    }

    /// Opens a save. Gives a `NardHost`, which charges nobody for the time since its last change.
    #[func]
    fn load(save: String) -> Answer {
        answer(|| Host::load(&save).map(Self::wrap))
    }

    /// A copy.
    #[func]
    fn duplicate(&self) -> Gd<NardHost> {
        Self::wrap(self.inner.clone())
    }
}
