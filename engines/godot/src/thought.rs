//! `NardThought`: a search on another thread, which never touches Godot.

use std::thread::{self, JoinHandle};

use godot::{
    classes::{Engine, object::ConnectFlags},
    prelude::*,
};
use nard::{Error, Reason, Result};
use nard_bot::{Bot, Cancel};

use crate::{
    class::class,
    result::{Answer, NardResult},
};

/// Makes the answer's Godot objects, once it is back on the thread that asked.
type Reply = Box<dyn FnOnce() -> Variant + Send>;

pub struct Search {
    cancel: Cancel,
    worker: Option<JoinHandle<Result<Reply>>>,
    result: Option<Answer>,
}

impl Search {
    fn join(&mut self) -> Option<Answer> {
        if let Some(worker) = self.worker.take() {
            let reply =
                worker.join().unwrap_or_else(|_| Err(Error::new(Reason::System, "the search failed")));
            self.result = Some(NardResult::wrap(reply.map(|reply| reply())));
        }
        self.result.clone()
    }

    fn is_done(&self) -> bool {
        self.worker.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

impl Drop for Search {
    /// No thread may outlive the library, which Godot unloads as it quits.
    fn drop(&mut self) {
        self.cancel.cancel();
        _ = self.worker.take().map(JoinHandle::join);
    }
}

class! {
    /// A bot's search on another thread. It lives until it has finished, so there is no need to keep it.
    NardThought(search: Search) prints if search.is_done() { "done" } else { "thinking" };
    properties {
        /// Whether the search has ended, so that `wait` returns at once.
        is_done: bool = search.is_done(),
    }
    signals {
        /// The search has ended. Emitted once, on the main thread, in a later frame than the one that began it.
        #[signal]
        fn finished(result: Gd<NardResult>);
    }
}

#[godot_api(secondary)]
impl NardThought {
    /// Makes the search end as soon as it can, with its best answer so far.
    #[func]
    fn cancel(&self) {
        self.inner.cancel.cancel();
    }

    /// Blocks until the search has ended, and returns the result that `finished` carries.
    #[func]
    fn wait(&mut self) -> Option<Answer> {
        self.inner.join()
    }
}

impl NardThought {
    pub fn start<Q: Send + 'static, T: Send + 'static>(
        task: Result<(Bot, Q)>,
        ask: fn(&Bot, &Q) -> Result<T>,
        wrap: fn(T) -> Variant,
    ) -> Gd<Self> {
        let cancel = Cancel::new();
        let task = task.map(|(bot, question)| (bot.with_cancel(cancel.clone()), question));
        let search = move || {
            let found = task.and_then(|(bot, question)| ask(&bot, &question))?;
            Ok(Box::new(move || wrap(found)) as Reply)
        };
        let (worker, result) = match thread::Builder::new().name("nard-bot".into()).spawn(search) {
            Ok(worker) => (Some(worker), None),
            Err(cause) => {
                let error = Error::new(Reason::System, format!("cannot start a thread: {cause}"));
                (None, Some(NardResult::wrap(Err(error))))
            }
        };
        let thought = Self::wrap(Search { cancel, worker, result });
        Self::check_next_frame(thought.clone());
        thought
    }

    /// The connection holds the thought, which keeps it alive for a script that only awaits its signal.
    fn check_next_frame(thought: Gd<Self>) {
        let Some(mut tree) =
            Engine::singleton().get_main_loop().filter(|main| main.has_signal("process_frame"))
        else {
            return;
        };
        let check = Callable::from_sync_fn("check", |bound: &[&Variant]| Self::check(bound[0].to()));
        tree.connect_flags("process_frame", &check.bind(vslice![thought]), ConnectFlags::ONE_SHOT);
    }

    fn check(mut thought: Gd<Self>) {
        if thought.bind().inner.is_done() {
            let result = thought.bind_mut().inner.join();
            thought.emit_signal("finished", vslice![result]);
        } else {
            Self::check_next_frame(thought);
        }
    }
}
