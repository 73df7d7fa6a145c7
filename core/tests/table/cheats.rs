//! A false host, as White's client sees it. Each test rewrites what an honest one sends to White.

use nard::{Action, Client, DiceSource, Host, Notice, Reason, Secret, Side};
use serde_json::{Value, json};

use crate::support::{Table, assert_refused, json, terms};

const OTHER: &str = "1111111111111111111111111111111111111111111111111111111111111111";

/// A table whose facts of one kind are changed on their way to White.
fn lying_about(kind: &'static str, change: impl Fn(&mut Value) + 'static) -> Table {
    let mut table = Table::empty(terms("hypergammon", 3), 1);
    table.tamper = Box::new(move |message| {
        let facts = message.pointer_mut("/update/facts").and_then(Value::as_array_mut);
        facts.into_iter().flatten().filter_map(|fact| fact.get_mut(kind)).for_each(&change);
    });
    table.connect();
    table.play(10_000);
    table
}

#[track_caller]
fn assert_caught(client: &Client, reason: Reason, cause: &str) {
    for mut client in [client.clone(), Client::load(&client.save()).unwrap()] {
        assert!(!client.can_act() && client.outgoing().is_empty());
        assert_refused(client.act(&Action::Abandon), reason, cause);
        assert_refused(client.receive("", 0), reason, "the host cannot be trusted");
    }
}

#[test]
fn an_honest_host_passes() {
    let table = lying_about("secret", |_| ());
    assert!(table.clients[0].outcome().is_some() && table.clients[0].fault().is_none());
}

#[test]
fn a_swapped_secret_is_caught() {
    let table = lying_about("secret", |secret| *secret = OTHER.into());
    assert_caught(&table.clients[0], Reason::DiceMismatch, "not the secret that the commitment");
}

#[test]
fn a_secret_swapped_with_its_commitment_is_caught_on_coming_back() {
    let mut table = Table::new(terms("hypergammon", 3), 1);
    let mut other = Host::new(terms("hypergammon", 3), DiceSource::Seed(2)).unwrap();
    let welcome =
        other.receive(Some(Side::White), r#"{"version":1,"have":0,"ask":"hello"}"#, 0).pop().unwrap();
    let mut welcome = json(&welcome.text);
    welcome["update"]["number"] = 99.into();
    table.clients[0].connect();
    _ = table.clients[0].receive(&welcome.to_string(), 0);
    assert_caught(&table.clients[0], Reason::FalseHost, "does not follow from what it said before");
}

#[test]
fn dropped_entropy_is_caught() {
    let pledge = OTHER.parse::<Secret>().unwrap().commitment().to_string();
    let table = lying_about("pledges", move |pledges| pledges[0] = pledge.clone().into());
    assert_caught(&table.clients[0], Reason::DiceMismatch, "left this client's entropy out");
    for side in Side::ALL {
        let table = lying_about("entropy", |entropy| entropy[side.index()] = OTHER.into());
        assert_caught(
            &table.clients[0],
            Reason::DiceMismatch,
            &format!("not the entropy that {side} pledged"),
        );
    }
}

#[test]
fn a_fact_that_is_left_out_is_caught() {
    for kind in ["pledges", "entropy", "secret"] {
        let mut table = Table::empty(terms("hypergammon", 0), 1);
        table.tamper = Box::new(move |message| {
            let facts = message["update"]["facts"].as_array_mut().unwrap();
            facts.retain(|fact| fact.get(kind).is_none());
            if kind == "pledges" && message["update"]["heard"] == json!([1, 1]) {
                message["update"]["facts"] = json!([{"entry": "white opening 61"}]);
            }
        });
        table.connect();
        table.play(10_000);
        match kind {
            "secret" => assert_caught(&table.clients[0], Reason::DiceMismatch, "kept back"),
            _ => assert_caught(&table.clients[0], Reason::FalseHost, "entropy comes first"),
        }
    }
}

#[test]
fn a_changed_throw_is_caught_though_every_hash_fits_it() {
    let mut table = Table::new(terms("long-nardy", 0), 1);
    let (side, mut false_game) = (table.to_act(), table.host.game().clone());
    table.tamper = Box::new(move |message| {
        let update = &mut message["update"];
        for fact in update["facts"].as_array_mut().unwrap() {
            let Some(line) = fact["entry"].as_str() else { continue };
            let line = if line.contains("roll") { format!("{side} roll 66") } else { line.to_owned() };
            let entry: nard::Entry = line.parse().unwrap();
            false_game.apply(entry.side, &entry.action).unwrap();
            fact["entry"] = line.into();
        }
        update["digest"] = Value::Null;
        update["hash"] = format!("{:016x}", false_game.state_hash()).into();
    });
    table.act(side, "roll");
    assert_ne!(table.host.game().dice(), table.clients[0].game().unwrap().dice());
    assert!(table.clients[0].fault().is_none());
    table.act(Side::Black, "forfeit");
    assert_caught(&table.clients[0], Reason::DiceMismatch, "was 66, but the secret gives");
}

#[test]
fn a_false_hash_an_illegal_play_and_other_terms_are_caught() {
    type Lie = fn(&mut Value);
    let lies: [(Lie, &str); 4] = [
        (|message| message["update"]["hash"] = "0000000000000000".into(), "state hash"),
        (|message| message["update"]["facts"] = json!([{"entry": "white take"}]), "cannot be trusted"),
        (|message| message["update"]["steps"] = json!([[1, 1]]), "cannot be trusted"),
        (
            |message| message["welcome"] = json!({"seat": "white", "terms": {"rules": "tavla", "length": 0}}),
            "changed the terms",
        ),
    ];
    for (lie, cause) in lies {
        let mut table = Table::new(terms("long-nardy", 0), 1);
        table.tamper = Box::new(lie);
        table.play(1);
        assert_caught(&table.clients[0], Reason::FalseHost, cause);
    }
}

#[test]
fn an_action_that_the_client_did_not_ask_for_brings_a_warning() {
    let mut table = Table::new(terms("long-nardy", 0), 1);
    let mut forger = table.clients[0].clone();
    forger.act(&Action::Forfeit).unwrap();
    let messages = table.host.receive(Some(Side::White), &forger.outgoing()[0], 0);
    table.deliver(0, messages);
    let is_warning =
        |notice: &Notice| notice.to_string() == "warning: this client did not ask for \"white forfeit\"";
    assert!(table.notices[0].iter().any(is_warning) && !table.notices[1].iter().any(is_warning));
}

#[test]
fn no_message_holds_a_live_secret_or_one_sides_entropy_before_the_others() {
    let mut table = Table::new(terms("hypergammon cube=off", 3), 1);
    table.play(10_000);
    let sent: Vec<_> =
        table.transcript.iter().filter(|(from, _)| from == "host").map(|(_, text)| text).collect();
    let first_with = |part: &str| sent.iter().position(|text| text.contains(part));
    assert_eq!(first_with(&Secret::from_seed(1).to_string()), None);
    assert!(table.host.series().games().len() > 1);
    for game in table.host.series().games() {
        let told = sent[first_with(&game.secret().unwrap().to_string()).unwrap()];
        assert!(told.contains(&game.history().last().unwrap().to_string()));
        let [white, black] =
            [Side::White, Side::Black].map(|side| Secret::from_bytes(game.entropy(side).try_into().unwrap()));
        assert_eq!(first_with(&white.to_string()), first_with(&black.to_string()));
        assert!(first_with(&white.commitment().to_string()) < first_with(&white.to_string()));
    }
}
