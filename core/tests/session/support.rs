use nard::{
    Action, Phase, Reason,
    session::{Choice, Command, Event, Question, Session, Setup, Wanted},
};
use serde_json::Value;

pub fn session(setup: Value) -> Session {
    Session::new(Setup::from_json(&setup.to_string()).unwrap()).unwrap()
}

/// Sends commands that are separated by commas, and gives the events of them all.
pub fn send(session: &mut Session, commands: &str) -> Vec<Event> {
    let sent = |command| session.send(command).unwrap_or_else(|error| panic!("{command}: {error}"));
    commands.split(", ").flat_map(sent).collect()
}

/// The reason for which `command` is refused, having changed nothing.
pub fn refused(session: &mut Session, command: &str) -> Reason {
    let before = session.save().unwrap();
    let reason = session.send(command).expect_err(command).reason();
    assert_eq!(session.save().unwrap(), before, "{command}");
    reason
}

pub fn kinds(events: &[Event]) -> Vec<String> {
    events.iter().map(|event| serde_json::to_value(event).unwrap()["type"].as_str().unwrap().into()).collect()
}

pub fn reloaded(session: &Session) -> Session {
    Session::load(&session.save().unwrap()).unwrap()
}

/// A stand-in for a bot. It makes the first legal play, takes, and declines.
pub fn answer(question: &Question) -> Command {
    let (game, id) = (&question.game, Some(question.id.clone()));
    let actions: Vec<Action> = match game.phase() {
        Phase::Move => game.legal_plays().unwrap().into_iter().map(Action::from).collect(),
        Phase::DoubleOffered => vec![Action::Take, Action::Drop, Action::Beaver],
        Phase::ResignationOffered => vec![Action::Decline],
        _ => vec![Action::Roll(None), Action::Double],
    };
    let choice = |(rank, action): (u16, &Action)| Choice {
        action: action.to_string(),
        loss: f32::from(rank) / 8.0,
        win: 0.5,
        grade: None,
    };
    match question.advice {
        true => Command::Advice { choices: (0..).zip(&actions).map(choice).collect(), id },
        false => Command::Bot { action: actions[0].to_string(), id },
    }
}

/// Serves one pause or question, if that is what is wanted.
pub fn serve(session: &mut Session) -> Option<Vec<Event>> {
    let command = match session.wanted() {
        Wanted::Pause { .. } => Command::Resume,
        _ => answer(&session.question()?),
    };
    Some(session.apply(command).unwrap())
}

pub fn settle(session: &mut Session) -> Vec<Event> {
    std::iter::from_fn(|| serve(session)).flatten().collect()
}

/// Does the most obvious thing that a person could, if there is one.
pub fn go_on(session: &mut Session) -> Option<Vec<Event>> {
    let view = session.view();
    let command = match (view.targets.first(), view.movable.first(), view.buttons.first()) {
        (Some(point), ..) | (_, Some(point), _) => format!("tap {point}"),
        (.., button) => format!("press {}", button?),
    };
    Some(send(session, &command))
}
