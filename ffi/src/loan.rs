//! How a match sees what is played in the game that it handed out. Either handle may be freed first.

use std::{
    ops::{Deref, DerefMut},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use nard::Game;

/// The game in progress, as the handle that last changed it left it.
#[derive(Clone, Default)]
pub(crate) struct Loan(Arc<Mutex<Option<Arc<Game>>>>);

impl Loan {
    pub fn lock(&self) -> MutexGuard<'_, Option<Arc<Game>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A loan of the same game, which later changes to this one do not reach.
    pub fn separate(&self) -> Self {
        Self(Arc::new(Mutex::new(self.lock().clone())))
    }
}

/// A game that is being changed. Its match sees the result when this is dropped.
pub(crate) struct Change<'a> {
    game: &'a mut Arc<Game>,
    lent: Option<MutexGuard<'a, Option<Arc<Game>>>>,
}

impl<'a> Change<'a> {
    pub fn begin(game: &'a mut Arc<Game>, loan: Option<&'a Loan>) -> Self {
        let mut lent = loan.map(Loan::lock);
        // The match lets go meanwhile, so that the game is changed in place and not copied.
        lent.iter_mut().for_each(|lent| **lent = None);
        Self { game, lent }
    }
}

impl Deref for Change<'_> {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.game
    }
}

impl DerefMut for Change<'_> {
    fn deref_mut(&mut self) -> &mut Game {
        Arc::make_mut(self.game)
    }
}

impl Drop for Change<'_> {
    fn drop(&mut self) {
        self.lent.iter_mut().for_each(|lent| **lent = Some(self.game.clone()));
    }
}
