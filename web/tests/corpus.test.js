// The corpus of scripted games, which every binding must follow to the letter.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { Game, Match, NardError, SIDES } from "nard";
import { MatchRecord } from "nard/records";

const FOLDER = new URL("../../corpus/", import.meta.url);
const SCRIPTS = readdirSync(FOLDER).filter((name) => name.endsWith(".tsv"));

const listed = (items) => items.join(", ") || "none";
const stepText = (step) =>
  [step.origin, step.die, step.target, ...["hits", "pins", "frees"].filter((effect) => step[effect])].join(" ");
const entryText = (entry) => `${entry.side} ${entry.action}`;
const dice = (first, second) => (first === "-" ? undefined : [+first, +second]);

function runner() {
  let game, match;
  const silent = {
    opening: (first, second) => game.throwOpening(dice(first, second)),
    play: (text) => game.play(text),
    undo: () => game.undo(),
    end: () => game.endTurn(),
    "take-back": () => game.takeBack(),
    double: () => game.offerDouble(),
    take: () => game.take(),
    drop: () => game.drop(),
    beaver: () => game.beaver(),
    accept: () => game.accept(),
    decline: () => game.decline(),
    resign: (points) => game.resign(+points),
    forfeit: (side) => game.forfeit(side),
    reload: () => (game = Game.load(game.save())),
    view: () => (game = game.view()),
    branch: (seed) => (game = game.branch({ seed: BigInt(seed) })),
    follows: (rules, seed) => game.verifyFollows(new Game(rules, { seed: BigInt(seed) })),
    entropy: (side, text) => game.addEntropy(side, text),
    verify: (secret) => game.verifyDice(secret),
    match: (rules, length) => (match = new Match(rules, +length, { seed: 1 })),
    next: () => (game = match.nextGame()),
    record: () => match.record(game),
    "branch-match": (seed) => (game = (match = match.branch(game, { seed: BigInt(seed) })).nextGame()),
    "reload-match": () => (game = (match = Match.load(match.save(game))).nextGame()),
    "resume-match": () => (game = (match = Match.load(match.save())).nextGame()),
  };
  const telling = {
    new: (rules, seed) => (game = new Game(rules, { seed: BigInt(seed) })).rules,
    setup: (rules, position) => (game = new Game(rules, { position, seed: 1 })).position,
    roll: (first, second) => (game.roll(dice(first, second)), game.dice.join("")),
    plays: () => listed(game.legalPlays().map(String).sort()),
    steps: () => listed(game.legalSteps().map(stepText)),
    step: (origin, die) => stepText(game.step(+origin, +die)),
    routes: (origin) => listed(game.routes(+origin).map((route) => route.target)),
    move: (origin, target) => listed(game.moveMan(+origin, +target).steps.map(stepText)),
    apply: (side, action) => game.apply(side, action).length,
    state: () => [game.phase, game.toAct ?? "none", game.board, game.cube.value, game.cube.owner ?? "none"].join(" "),
    outcome: () => (game.outcome ? `${game.outcome.winner ?? "draw"} ${game.outcome.points}` : "none"),
    pips: () => SIDES.map((side) => game.board.pips(side)).join(" "),
    history: () => listed(game.history.map(entryText)),
    since: (count) => `${game.historyLength} ${listed(game.historySince(+count).map(entryText))}`,
    "dead-cube": () => +game.isCubeDead,
    hash: () => game.stateHash(),
    score: () => [match.score.length, match.score.white, match.score.black, +match.score.crawford].join(" "),
    rotation: () => listed([match.rotation, match.rules, MatchRecord.fromMatch(match).rotation]),
  };
  return (command, first, second) => {
    try {
      if (command in telling) return String(telling[command](first, second));
      silent[command](first, second);
      return "ok";
    } catch (error) {
      if (error instanceof NardError) return `refused ${error.reason}`;
      throw new Error(`${command} failed`, { cause: error });
    }
  };
}

test("there is a corpus", () => assert.ok(SCRIPTS.length >= 7));

for (const script of SCRIPTS) {
  test(script, () => {
    const run = runner();
    for (const [index, line] of readFileSync(new URL(script, FOLDER), "utf8").split("\n").entries()) {
      if (!line || line.startsWith("#")) continue;
      const [command, first, second, expected] = line.split("\t");
      assert.equal(run(command, first, second), expected, `line ${index + 1}: ${line}`);
    }
  });
}
