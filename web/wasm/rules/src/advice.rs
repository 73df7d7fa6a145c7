//! The bot's answers as JSON, in the shapes that `src/advice.ts` declares.

use nard::Side;
use nard_bot::{Analysis, Chances, CubeAdvice, Decision, GameAnalysis, Performance, Ranked};
use nard_web_values::ToJson;
use serde_json::{Value, json};

pub fn chances(chances: &Chances) -> Value {
    json!({
        "win": chances.win(), "winGammon": chances.win_gammon(), "winBackgammon": chances.win_backgammon(),
        "lose": chances.lose(), "loseGammon": chances.lose_gammon(), "loseBackgammon": chances.lose_backgammon(),
        "draw": chances.draw(),
    })
}

pub fn ranked(ranked: &Ranked) -> Value {
    json!({
        "play": ranked.play.json(), "equity": ranked.equity, "win": ranked.win, "chances": chances(&ranked.chances),
        "cubeful": ranked.cubeful, "loss": ranked.loss, "plies": ranked.plies,
    })
}

pub fn cube(advice: &CubeAdvice) -> Value {
    json!({
        "shouldDouble": advice.should_double, "shouldTake": advice.should_take, "shouldBeaver": advice.should_beaver,
        "noDouble": advice.no_double, "doubleTake": advice.double_take, "doubleDrop": advice.double_drop,
        "chances": chances(&advice.chances),
    })
}

fn decision(decision: &Decision) -> Value {
    json!({
        "turn": decision.turn, "side": decision.side.json(), "kind": decision.kind.name(), "situation": decision.situation.json(),
        "made": decision.made.to_string(), "best": decision.best.to_string(), "plays": decision.plays.map(|plays| plays.json()),
        "candidates": Value::from_iter(decision.candidates().map(ranked)), "cube": decision.cube.as_ref().map(cube),
        "loss": decision.loss, "grade": decision.grade().map(|grade| grade.name()), "positionKind": decision.position_kind().name(),
    })
}

pub fn analysis(analysis: &Analysis) -> Value {
    let game = |game: &GameAnalysis| json!({ "decisions": Value::from_iter(game.decisions.iter().map(decision)), "chances": game.chances, "luck": game.luck });
    let part = |part: Performance| json!({ "decisions": part.decisions, "loss": part.loss, "rating": part.rating() });
    let summary = |side| {
        let summary = analysis.summary(side);
        json!({ "decisions": summary.decisions, "loss": summary.loss, "errorRate": summary.error_rate, "luck": summary.luck,
            "plays": part(summary.plays), "cube": part(summary.cube) })
    };
    json!({ "games": Value::from_iter(analysis.games.iter().map(game)), "white": summary(Side::White), "black": summary(Side::Black) })
}
