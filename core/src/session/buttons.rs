//! What can be pressed now, what each button is called, and what it does. A board knows none of them by name.

use super::{
    Happening, Session,
    contest::Contest,
    flow::{Automatic, only_play, throw_due},
    online::SeatButton,
    replay::Jump,
    state::Dialog,
};
use crate::{
    base::{Result, refuse, text},
    game::{Action, Phase, Resignation},
    pieces::Side,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    Roll,
    Done,
    Undo,
    /// A double, or an answer to an offer. It is named as its action is.
    Act(Action),
    Next,
    Hint,
    TakeBack,
    Resign,
    ResignFor(Side, Resignation),
    NewGame,
    ConfirmNewGame,
    Cancel,
    Again,
    Jump(Jump),
    Flip,
    Seat(SeatButton),
}

impl Button {
    pub fn name(self) -> String {
        match self {
            Self::Roll => "roll",
            Self::Done => "done",
            Self::Undo => "undo",
            Self::Act(action) => action.name(),
            Self::Next => "next",
            Self::Hint => "hint",
            Self::TakeBack => "take-back",
            Self::Resign => "resign",
            Self::ResignFor(_, loss) => return format!("resign-{}", loss.size),
            Self::NewGame => "new-game",
            Self::ConfirmNewGame => "confirm-new-game",
            Self::Cancel => "cancel",
            Self::Again => "again",
            Self::Jump(jump) => jump.name(),
            Self::Flip => "flip",
            Self::Seat(button) => button.name(),
        }
        .to_owned()
    }
}

impl Session {
    pub(super) fn label(&self, button: Button) -> String {
        let key = match button {
            Button::ResignFor(_, loss) => {
                let facts = [("margin", loss.name.into()), ("points", loss.points.into())];
                return self.words.line("action-resign-for", &facts);
            }
            Button::Roll if self.game().phase() == Phase::Opening => "action-opening",
            Button::Done => "action-play",
            Button::Next => "menu-next-game",
            Button::Hint => "menu-hint",
            Button::TakeBack => "menu-take-back",
            Button::NewGame | Button::ConfirmNewGame => "menu-new-game",
            _ => &format!("action-{}", button.name()),
        };
        self.words.line(key, &[])
    }

    /// The buttons that take the game on, the main one first.
    pub(super) fn buttons(&self) -> Vec<Button> {
        let game = self.game();
        if let buttons @ [_, ..] = &self.seats_buttons()[..] {
            return buttons.to_vec();
        }
        let is_offered: &[(Button, bool)] = match (&self.contest, self.dialog(), game.phase()) {
            _ if !self.settings.interactive => &[],
            (Contest::Replay(replay), ..) => {
                &[Jump::Forward, Jump::Back].map(|jump| (Button::Jump(jump), replay.can(jump)))
            }
            (_, Some(Dialog::Resign(side)), _) => {
                // Nard has dozens of sizes, and its players want only the ends of the range.
                let mut losses = game.resignations(side);
                if losses.len() > 3 {
                    losses.drain(1..losses.len() - 1);
                }
                return [Button::Cancel]
                    .into_iter()
                    .chain(losses.into_iter().map(|loss| Button::ResignFor(side, loss)))
                    .collect();
            }
            (_, Some(Dialog::NewGame), _) => &[(Button::Cancel, true), (Button::ConfirmNewGame, true)],
            (_, Some(Dialog::Leave), _) => {
                &[(Button::Cancel, true), (Button::Seat(SeatButton::ConfirmLeave), true)]
            }
            _ if self.is_puzzle_decided() => &[(Button::Again, true)],
            (contest, _, Phase::Over) if contest.has_next() => &[(Button::Next, true)],
            (.., Phase::Over) => &[(Button::NewGame, self.settings.new_game)],
            _ if self.actor().is_none() => &[],
            (.., Phase::Opening | Phase::Roll) => &[
                (Button::Roll, self.can_throw()),
                (Button::Act(Action::Double), self.may_double()),
                (Button::Act(Action::Beaver), game.can_beaver()),
            ],
            (.., Phase::Move) => {
                &[(Button::Done, game.can_end_turn()), (Button::Undo, !game.steps().is_empty())]
            }
            (.., Phase::DoubleOffered) => &[
                (Button::Act(Action::Take), true),
                (Button::Act(Action::Beaver), game.can_beaver()),
                (Button::Act(Action::Drop), true),
            ],
            (.., Phase::ResignationOffered) => {
                &[(Button::Act(Action::Accept), true), (Button::Act(Action::Decline), true)]
            }
        };
        chosen(is_offered)
    }

    /// The buttons in their places, with those that cannot be pressed yet, so that nothing moves in mid-turn.
    pub(super) fn row(&self, buttons: &[Button]) -> Vec<Button> {
        match &self.contest {
            Contest::Replay(_) if self.settings.interactive => {
                [Jump::Forward, Jump::Back].map(Button::Jump).into()
            }
            _ if self.turn_in_hand().is_ok() => vec![Button::Done, Button::Undo],
            _ => buttons.to_vec(),
        }
    }

    /// The buttons that belong in a tool bar or a menu.
    pub(super) fn tools(&self) -> Vec<Button> {
        let (game, settings) = (self.game(), &self.settings);
        if !settings.interactive || self.dialog().is_some() || self.state.puzzle.is_some() {
            return Vec::new();
        }
        if let Contest::Replay(replay) = &self.contest {
            let [first, last] = [Jump::First, Jump::Last].map(|jump| (Button::Jump(jump), replay.can(jump)));
            return chosen(&[first, last, (Button::Flip, true)]);
        }
        let is_local = !self.contest.is_online() && !settings.relay;
        let has_choice = match game.phase() {
            Phase::Move => {
                game.turn().is_some_and(|turn| only_play(turn).is_none()) && self.lesson().is_none()
            }
            phase => phase == Phase::DoubleOffered || self.may_double(),
        };
        let is_advised = self.state.turn.wants_hint || !self.state.turn.choices.is_empty();
        let tools = chosen(&[
            (Button::Hint, settings.hints && is_local && has_choice && !is_advised && self.actor().is_some()),
            (Button::TakeBack, settings.take_back && is_local && self.choices_made().next().is_some()),
            (Button::Resign, settings.resign && self.resigner().is_some()),
            (
                Button::NewGame,
                settings.new_game && is_local && (game.outcome().is_none() || self.contest.has_next()),
            ),
        ]);
        [tools, self.seats_tools()].concat()
    }

    /// The question that is open, unless the game has since made it pointless.
    pub(super) fn dialog(&self) -> Option<Dialog> {
        self.state.dialog.filter(|&dialog| match dialog {
            _ if !self.settings.interactive => false,
            Dialog::Resign(side) => self.resigner() == Some(side),
            Dialog::Leave => matches!(&self.contest, Contest::Online(seat) if seat.can_leave()),
            Dialog::NewGame => self.people().next().is_some(),
        })
    }

    pub(super) fn offered(&self, name: &str) -> Option<Button> {
        let is_named = |button: &Button| button.name() == name;
        self.buttons().into_iter().find(is_named).or_else(|| self.tools().into_iter().find(is_named))
    }

    pub(super) fn press(&mut self, name: &str) -> Result<()> {
        let Some(button) = self.offered(name) else { return self.refuse_press(name) };
        let side = self.game().to_act().unwrap_or(Side::White);
        match button {
            Button::Roll => self.act(side, throw_due(self.game()))?,
            Button::Done => self.act(side, self.turn_in_hand()?.finish()?.into())?,
            Button::Undo => {
                self.contest.undo()?;
                self.state.turn.is_held = true;
            }
            Button::Act(action) => self.act(side, action)?,
            Button::Next => self.contest.next()?,
            Button::Hint => {
                self.state.turn.wants_hint = true;
                self.state.notice = None;
                self.state.hints = self.state.hints.saturating_add(1);
            }
            Button::TakeBack => self.take_back()?,
            Button::Resign => self.open(self.resigner().map(Dialog::Resign)),
            Button::ResignFor(side, loss) => {
                self.act(side, Action::Resign(loss.size))?;
                self.state.dialog = None;
            }
            Button::NewGame if self.has_play_to_lose() => self.open(Some(Dialog::NewGame)),
            Button::NewGame | Button::ConfirmNewGame => {
                self.state.dialog = None;
                self.events.push(Happening::NewGame.silent());
            }
            Button::Cancel => self.state.dialog = None,
            Button::Again => self.go_back_to(self.state.puzzle.unwrap_or_default())?,
            Button::Jump(jump) => self.contest.replay_mut()?.jump(jump)?,
            Button::Seat(button) => self.press_at_the_seat(button)?,
            Button::Flip => self.settings.viewer = Some(self.viewer().opponent()),
        }
        Ok(())
    }

    pub(super) fn open(&mut self, dialog: Option<Dialog>) {
        self.state.dialog = dialog;
        self.events.push(Happening::Say.told(self.line().text));
    }

    /// Says why `name` is not on offer, by the rules if they have a reason.
    fn refuse_press(&self, name: &str) -> Result<()> {
        let mut game = self.game().clone();
        match (name, game.to_act()) {
            ("done", _) => self.turn_in_hand()?.finish().map(drop)?,
            ("undo", _) => self.turn_in_hand()?.undo().map(drop)?,
            ("take-back", _) => {
                refuse!(NothingToUndo, "there is no play of yours that can be taken back now")
            }
            ("roll" | "double" | "take" | "drop" | "beaver" | "accept" | "decline", Some(side)) => {
                self.check_actor()?;
                game.apply(side, &name.parse()?)?;
            }
            _ => {}
        }
        let names: Vec<_> = self.buttons().into_iter().chain(self.tools()).map(Button::name).collect();
        let offered = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
        refuse!(WrongPhase, "there is no button {} now; the buttons are: {offered}", text::quoted(name))
    }

    /// The person whom the button Resign is for: the only one, or else the one to act.
    fn resigner(&self) -> Option<Side> {
        let game = self.game();
        let side = self.sole_person().or(game.to_act().filter(|&side| self.is_person(side)))?;
        let can_ask = !matches!(&self.contest, Contest::Online(seat) if !seat.can_offer());
        (can_ask && !matches!(game.phase(), Phase::Opening | Phase::ResignationOffered | Phase::Over))
            .then_some(side)
    }

    fn has_play_to_lose(&self) -> bool {
        let game = self.game();
        let has_begun = self.contest.number() > 0 || !game.history().is_empty();
        has_begun && self.people().next().is_some() && (game.outcome().is_none() || self.contest.has_next())
    }

    /// Where in the history a person made a play that would not be made for him again. Undo comes before any of them.
    fn choices_made(&self) -> impl DoubleEndedIterator<Item = usize> {
        let game = self.game();
        let has_steps = self.is_person(game.position().to_move()) && !game.steps().is_empty();
        let history = if game.outcome().is_some() || has_steps { &[] } else { game.history() };
        let was_chosen = move |index| {
            let why = game.replay(index).ok().and_then(|earlier| self.usually_automatic(earlier.turn()?));
            !matches!(why, Some(Automatic::Pass | Automatic::Forced))
        };
        history.iter().enumerate().filter_map(move |(index, entry)| {
            (matches!(entry.action, Action::Play(_)) && self.is_person(entry.side) && was_chosen(index))
                .then_some(index)
        })
    }

    fn take_back(&mut self) -> Result<()> {
        let last = self.choices_made().next_back().unwrap_or_default();
        self.go_back_to(last)?;
        self.state.take_backs = self.state.take_backs.saturating_add(1);
        self.events.push(Happening::Say.told(self.words.line("board-took-back", &[])));
        Ok(())
    }

    fn go_back_to(&mut self, count: usize) -> Result<()> {
        self.contest.change(|game| game.replay(count).map(|earlier| *game = earlier))?;
        self.state.kept_steps.clear();
        Ok(())
    }
}

fn chosen(buttons: &[(Button, bool)]) -> Vec<Button> {
    buttons.iter().filter(|(_, is_offered)| *is_offered).map(|&(button, _)| button).collect()
}
