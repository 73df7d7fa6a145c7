//! The calls of `NardGame` for hosts and clients.

use godot::prelude::*;
use nard::Side;

use crate::{
    arguments::required,
    class::logged,
    enums::Code,
    game::{NardGame, change},
    result::{Answer, answer},
    values,
};

#[godot_api(secondary)]
impl NardGame {
    /// Does `action`, such as `roll` or `play 24/13`, for `side` if it may. Gives what happened, as lines of text.
    ///
    /// This is the call for actions from a client. While the game holds its secret, one that names dice is refused.
    #[func(gd_self)]
    fn apply(this: Gd<Self>, side: Code<Side>, action: String) -> Answer {
        change(this, |game| game.apply(side.get()?, &action.parse()?))
    }

    /// A copy that is safe to send to a client: it tells no future roll, and follows the host by `apply`.
    #[func]
    fn view(&self) -> Gd<NardGame> {
        Self::wrap(self.inner.view())
    }

    /// A hash of what both players can see, as 16 hexadecimal digits. It is equal on every platform and language.
    #[func]
    fn state_hash(&self) -> String {
        format!("{:016x}", self.inner.state_hash())
    }

    /// The secret of the dice in hexadecimal, to be revealed once the game is over. A view's is empty.
    #[func]
    fn secret(&self) -> GString {
        values::text_or_empty(self.inner.secret())
    }

    /// The entropy that `side` added; empty if none.
    #[func]
    fn entropy(&self, side: Code<Side>) -> PackedByteArray {
        logged(side.get().map(|side| self.inner.entropy(side).into()))
    }

    /// Mixes bytes of `side`'s choosing into every throw. Each side may do so once, before the first throw.
    #[func]
    fn add_entropy(&mut self, side: Code<Side>, entropy: PackedByteArray) -> Answer {
        answer(|| self.inner.add_entropy(side.get()?, entropy.as_slice()))
    }

    /// Checks that this is the game `earlier`, as it was or played on: the same commitment, entropy, start and past.
    #[func]
    fn verify_follows(&self, earlier: Option<Gd<NardGame>>) -> Answer {
        answer(|| self.inner.verify_follows(&required(earlier)?.bind().inner))
    }

    /// Checks that a revealed secret is the one committed to, and that it gives every throw in the history.
    #[func]
    fn verify_dice(&self, secret: String) -> Answer {
        answer(|| self.inner.verify_dice(&secret.parse()?))
    }
}
