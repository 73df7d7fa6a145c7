//! `NardSession`. Commands, events and the view cross as dictionaries, so a new one needs no edit here.

use godot::prelude::*;
use nard::{
    Game, Result, Side,
    session::{Event, Happening, Session, Setup},
};
use nard_bot::Bot;

use crate::{
    arguments::{Optional, optional, required, wrong_type},
    bot::NardBot,
    class::{class, logged},
    file,
    game::NardGame,
    json,
    result::{Answer, answer},
    series::NardMatch,
    signals::{Queue, Speaker},
    table_client::NardClient,
    thought::NardThought,
    words::NardWords,
};

/// A session, with the objects through which a script sees its game and its match.
pub struct Shared {
    session: Session,
    game: Gd<NardGame>,
    series: Option<Gd<NardMatch>>,
}

class! {
    /// One device's part in a game or a match: who sits where, what is done unasked, and what to draw.
    ///
    /// A `NardBoard` shows one. For a board of your own, `send` it commands, draw its `view`, and serve what the view
    /// says is `wanted`. In its dictionaries a side is `"white"` or `"black"`.
    NardSession(shared: Shared, queue: Queue) prints shared.session.game().board();
    properties {
        /// All that there is to draw. It is made anew for each reading, so keep it until `changed`.
        view: VarDictionary = json::variant(&shared.session.view()).to(),
        /// Where the points, the trays and the bar lie. It changes only with a `layout` event.
        layout: VarDictionary = json::variant(&shared.session.layout()).to(),
        /// What is done unasked and what is offered. The command `set` changes them.
        settings: VarDictionary = json::variant(shared.session.settings()).to(),
        /// The name of the question that `think` would answer; empty if there is none.
        question: GString = shared.session.question().map_or(GString::new(), |question| (&question.id).into()),
        /// The game on the board. Its signals are emitted, and the session follows what you do in it.
        /// Each game of a match is a new object.
        game: Gd<NardGame> = shared.game.clone(),
        /// The match, which the session keeps up to date; `null` for a single game.
        series: Option<Gd<NardMatch>> = shared.series.clone(),
        /// A copy of an online seat's client, or `null`.
        client: Option<Gd<NardClient>> = shared.session.client().cloned().map(NardClient::wrap),
    }
    signals {
        /// The session has obeyed a command, or has followed its `game`. Each event is a `Dictionary` with a `type`.
        #[signal]
        fn changed(events: VarArray);
    }
}

#[godot_api(secondary)]
impl NardSession {
    /// Gives a `NardSession` from a set-up such as `{"rules": "tavli", "black": "casual"}`.
    #[func]
    fn create(setup: Variant) -> Answer {
        answer(|| Ok(Self::share(Session::new(Setup::from_json(&json::written(&setup)?)?)?, None, None)))
    }

    /// Opens the save of a session, a game, a match or a client. Gives a `NardSession`.
    #[func]
    fn load(save: String) -> Answer {
        answer(|| Ok(Self::share(Session::load(&save)?, None, None)))
    }

    /// Gives a `NardSession` for two people, which plays in this very `NardGame` or `NardMatch`.
    #[func]
    fn around(contest: Variant) -> Answer {
        answer(|| match (contest.try_to::<Gd<NardGame>>(), contest.try_to::<Gd<NardMatch>>()) {
            (Ok(game), _) => {
                Ok(Self::share(Session::load(&game.bind().inner.save())?, Some(game.clone()), None))
            }
            (_, Ok(series)) => {
                let save =
                    series.bind().inner.save(series.bind().in_progress(&Optional::default())?.as_ref())?;
                let game = series.bind().current.clone();
                Ok(Self::share(Session::load(&save)?, game, Some(series)))
            }
            _ => Err(wrong_type("a NardGame or a NardMatch", &contest)),
        })
    }

    /// Gives the whole session as JSON text. `NardMatch.load` opens it too, or `NardGame.load` if there is no match.
    #[func]
    fn save(&self) -> Answer {
        answer(|| self.inner.session.save())
    }

    /// Replaces the file at `path` with the save. If that is refused, the file is as it was.
    #[func]
    fn save_to(&self, path: String) -> Answer {
        answer(|| file::replace(&path, &self.inner.session.save()?))
    }

    /// Replaces the file at `path` with any text, as safely as `save_to` does.
    #[func]
    fn replace_file(path: String, text: String) -> Answer {
        answer(|| file::replace(&path, &text))
    }

    /// Obeys a command such as `tap 13` or `{"type": "tap", "point": 13}`. Gives the events.
    #[func(gd_self)]
    fn send(this: Gd<Self>, command: Variant) -> Answer {
        answer(|| Self::change(this, |session| session.send(&json::written(&command)?)))
    }

    /// Answers for the bots and skips the pauses, until something else is wanted. It blocks. Gives the events.
    #[func(gd_self)]
    fn settle(this: Gd<Self>) -> Answer {
        answer(|| Self::change(this, nard_bot::settle))
    }

    /// Answers the `question` on another thread, with `bot` or else the level that is asked for.
    ///
    /// The thought's result is a command to `send`. With no question there is no thought, but `null`.
    #[func]
    fn think(&self, #[opt(default = &Optional::default())] bot: Optional) -> Option<Gd<NardThought>> {
        let question = self.inner.session.question()?;
        let own = |bot: Gd<NardBot>| Ok(bot.bind().inner.clone());
        let bot = optional(&bot).and_then(|bot| bot.map_or_else(|| Bot::for_question(&question), own));
        Some(NardThought::start(bot.map(|bot| (bot, question)), Bot::respond, |it| {
            it.to_string().to_variant()
        }))
    }

    /// Makes the session speak in `words`, as they are now. It speaks English until then.
    #[func(gd_self)]
    fn set_words(this: Gd<Self>, words: Option<Gd<NardWords>>) {
        logged(Self::change(this, |session| {
            session.set_words(required(words)?.bind().inner.clone());
            Ok(Vec::new())
        }));
    }

    /// Takes what a script has done in the game. What the session cannot take is reported and undone.
    #[func(gd_self)]
    fn _follow(this: Gd<Self>) {
        let game = this.bind().inner.game.clone();
        if differ(&game.bind().inner, this.bind().inner.session.game()) {
            logged(Self::run(this, |session| Ok(logged(session.follow(&game.bind().inner)))));
        }
    }
}

impl Speaker for NardSession {
    fn queue(&mut self) -> &mut Queue {
        &mut self.queue
    }
}

impl NardSession {
    fn share(session: Session, game: Option<Gd<NardGame>>, series: Option<Gd<NardMatch>>) -> Gd<Self> {
        let game = game.unwrap_or_else(|| NardGame::wrap(session.game().clone()));
        let mut this = Self::wrap(Shared { session, game, series });
        this.bind_mut().inner.update_series();
        Self::listen(&this);
        this
    }

    /// A game that has ended is followed at once, so that those who hear of it find the match scored.
    fn listen(this: &Gd<Self>) {
        let (mut game, follow) = (this.bind().inner.game.clone(), this.callable("_follow"));
        game.connect("game_over", &follow.unbind(1));
        game.connect("changed", &follow);
    }

    fn change(this: Gd<Self>, call: impl FnOnce(&mut Session) -> Result<Vec<Event>>) -> Result<Variant> {
        // A listener may have changed the game, whose signal is then still waiting its turn.
        Self::_follow(this.clone());
        Self::run(this, call)
    }

    fn run(mut this: Gd<Self>, call: impl FnOnce(&mut Session) -> Result<Vec<Event>>) -> Result<Variant> {
        let game = this.bind().inner.game.clone();
        let events = {
            let Self { inner: shared, queue, .. } = &mut *this.bind_mut();
            let events = call(&mut shared.session)?;
            shared.update(&events)?;
            let events = json::variant(&events);
            queue.add("changed", vslice![events]);
            events
        };
        if this.bind().inner.game != game {
            Self::listen(&this);
        }
        NardGame::speak(game);
        Self::speak(this);
        Ok(events)
    }
}

impl Shared {
    /// Brings the script's objects up to the session.
    fn update(&mut self, events: &[Event]) -> Result<()> {
        let has = |test: fn(&Happening) -> bool| events.iter().any(|event| test(&event.what));
        if has(|what| *what == Happening::Game) {
            self.game = NardGame::wrap(self.session.game().clone());
        }
        if has(|what| matches!(what, Happening::Game | Happening::Result { .. } | Happening::Reset))
            || self.series.is_none()
        {
            self.update_series();
        }
        let NardGame { inner: game, queue, .. } = &mut *self.game.bind_mut();
        if differ(game, self.session.game()) { queue.catch_up(game, self.session.game()) } else { Ok(()) }
    }

    fn update_series(&mut self) {
        let Some(known) = self.session.series() else { return self.series = None };
        let mut series = self.series.get_or_insert_with(|| NardMatch::wrap(known.clone())).bind_mut();
        series.inner.clone_from(known);
        series.current = self.session.game().outcome().is_none().then(|| self.game.clone());
    }
}

fn differ(one: &Game, other: &Game) -> bool {
    let dice =
        |game: &Game| (game.commitment(), [Side::White, Side::Black].map(|side| game.entropy(side).len()));
    one.state_hash() != other.state_hash() || one.history() != other.history() || dice(one) != dice(other)
}
