// What the corpus does not reach: values, files, tables, words and bad arguments.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import {
  Game,
  LANGUAGES,
  Match,
  NardError,
  Position,
  PRESETS,
  RULE_OPTIONS,
  Rules,
  SIDES,
  Situation,
  Turn,
  Words,
} from "nard";
import { MatchRecord, MAX_RECORD_BYTES } from "nard/records";
import { Client, Host } from "nard/table";

import { playOut, repository } from "./support.js";

function rolled() {
  const game = new Game("long-nardy", { seed: 7 });
  game.throwOpening([6, 1]);
  game.roll([6, 5]);
  return game;
}

function refusal(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof NardError, `${call} threw ${error}`);
    return error;
  }
  assert.fail(`${call} was not refused`);
}

test("the golden files of the native library open, and are written the same", () => {
  const golden = (name) => readFileSync(repository(`core/tests/golden/${name}`), "utf8");
  assert.equal(Game.load(golden("game-v1.json")).save(), golden("game-v1.json").trim());
  assert.equal(Match.load(golden("match-v1.json")).save(), golden("match-v1.json").trim());
  assert.equal(MatchRecord.read(golden("record-v1.mat")).toMat(), golden("record-v1.mat"));
});

test("in every game, a listed play is the one that its text and its steps make", () => {
  for (const { name } of PRESETS) {
    const game = new Game(name, { seed: 3 });
    for (let turn = 0; !game.outcome; turn++) {
      const dice = game.roll();
      const plays = game.legalPlays();
      const play = plays[turn % plays.length];
      const read = game.position.readPlay(dice, String(play));
      const byClicks = new Turn(game.position, dice);
      for (const step of play.steps) byClicks.step(step.origin, step.die);
      assert.ok(read.equals(play) && byClicks.finish().equals(play), `${name}: ${play}`);
      game.play(turn % 2 ? play : read);
      assert.ok(game.position.equals(play.result));
    }
  }
});

test("rules, positions and situations", () => {
  const rules = new Rules("Backgammon  jacoby=on");
  assert.deepEqual(
    [rules.text, rules.contact, rules.men, rules.options.jacoby],
    ["backgammon jacoby=on", "hit", 15, "on"],
  );
  assert.ok(RULE_OPTIONS.find(({ name }) => name === "head").presets.includes("long-nardy"));
  const { start } = rules;
  assert.deepEqual([start.pips("black"), start.gnubgId(), start.perft(1)], [167, "4HPwATDgc/ABMA", 447]);
  assert.deepEqual(start.cells[rules.cell("black", 24) - 1], { white: 0, black: 2, pinned: null });
  assert.ok(Position.fromMen(rules, start.men("white"), start.men("black")).equals(start));
  assert.equal(String(Position.fromGnubgId("4HPwATDgc/ABMA")), String(start));
  const situation = new Situation(start, { dice: [6, 5], cube: { value: 2, owner: "black" } });
  assert.deepEqual(Situation.parse(situation.xgid()).cube, { value: 2, owner: "black" });
  const picture = situation.svg({ white: "<b>", play: start.legalPlays([6, 5])[0] });
  assert.ok(picture.includes("&lt;b&gt;") && !picture.includes("<b>"));
});

test("a turn undoes, and a copy goes its own way", () => {
  const turn = new Turn(new Rules("long-nardy").start, [6, 5]);
  assert.ok(turn.isForced);
  assert.equal(turn.tapRoute(13).steps.length, 2);
  turn.moveMan(24, 13);
  const copy = turn.clone();
  assert.equal(turn.undo().target, 13);
  assert.deepEqual([turn.isComplete, turn.diceLeft.length, copy.isComplete], [false, 1, true]);
});

test("a wrong argument is named, and changes nothing", () => {
  const game = rolled();
  const before = game.save();
  const calls = [
    [() => game.step(NaN, 6), /the origin must be a whole number, not NaN/],
    [() => game.step("24", 6), /not the text "24"/],
    [() => game.step(24, 2 ** 32 + 6), /the die must be a smaller number/],
    [() => game.moveMan(24, 17.5), /the target/],
    [() => game.play(undefined), /the play must be a Play or its text, not undefined/],
    [() => game.play(new Rules("fevga").start.legalPlays([6, 5])[0]), /another position/],
    [() => game.roll(65), /two numbers/],
    [() => game.replay(-1), /0 or more/],
    [() => game.forfeit("red"), /red/],
    [() => game.forfeit(0), /"white" or "black"/],
    [() => game.addEntropy("white", [1]), /Uint8Array/],
    [() => game.verifyFollows({}), /a Game/],
    [() => new Game(), /the rules must be text/],
    [() => new Game("nard", 7), /the options/],
    [() => new Game("nard", { sead: 7 }), /one of seed/],
    [() => new Game("nard", { seed: -1 }), /the seed/],
    [() => new Game("nard", { seed: 1, suppliedDice: true }), /only one/],
    [() => new Match("nard"), /the length/],
    [() => Game.load(null), /the save must be text/],
    [() => Game.load(before.slice(0, -9)), /save/],
    [() => Position.fromMen("nard", { counts: [300] }, null), /24 or less/],
    [() => new Situation(game.position, { cube: { value: 3 } }), /cube/],
    [() => new Host("nard", 1).tick(NaN), /milliseconds/],
    [() => new Words().text("points", { points: NaN }), /the fact points/],
    [() => new Words().text("did-roll", { dice: [6, 5] }), /a whole number or text/],
    [() => new Words().entry(null), /the entry/],
    [() => new Words("ru-RU"), /await Words.load\("ru"\)/],
    [() => MatchRecord.read("Dear Ani,\nsee you at six."), /the file holds no games/],
    [() => MatchRecord.read(new Uint8Array(MAX_RECORD_BYTES + 5)), /limit/],
  ];
  for (const [call, message] of calls) assert.match(refusal(call).message, message);
  assert.equal(game.save(), before);
});

test("games and matches that were put away come back as they were, and memory stays flat", () => {
  const match = new Match("tavli", 9, { seed: 2 });
  match.record(playOut(match.nextGame()));
  const [game, branch, view] = [match.nextGame(), rolled().branch({ seed: 9 }), rolled().view()];
  game.roll();
  game.step(game.legalSteps()[0].origin, game.legalSteps()[0].die);
  const all = [match, game, branch, view];
  const before = all.map((each) => each.save());
  const churn = () => {
    for (let seed = 0; seed < 1500; seed++) playOut(new Match("backgammon", 1, { seed }).nextGame());
    return process.memoryUsage().external - process.memoryUsage().arrayBuffers;
  };
  const [first, second] = [churn(), churn()];
  assert.ok(second - first < 1 << 20, `WebAssembly's memory grew from ${first} to ${second}`);
  assert.deepEqual(
    all.map((each) => each.save()),
    before,
  );
  match.record(playOut(game));
  assert.equal(match.games.length, 2);
});

test("a match file is written, and read in another encoding", () => {
  const match = new Match("tavli", 3, { seed: 5 });
  while (!match.winner) match.record(playOut(match.nextGame()));
  const record = MatchRecord.fromMatch(match);
  record.setPlayer("white", "José");
  const read = MatchRecord.read(Buffer.from(record.toMat(), "latin1"), "latin1");
  assert.deepEqual([read.player("white"), read.rotation, read.problems], ["José", "tavli", []]);
  assert.deepEqual(read.toMatch().score, match.score);
  assert.equal(String(read.games[1].game.position), String(match.games[1].position));
});

test("a host and two clients play a match, with a restart of each", () => {
  let host = new Host("tavli", 3, { seed: 1, clock: { delay: 1000, reserve: 60_000 } });
  const clients = { white: new Client(), black: new Client() };
  const seen = new Set();
  const exchange = () => {
    for (const side of SIDES) {
      for (const { to, text } of clients[side].outgoing().flatMap((sent) => host.receive(side, sent, 0))) {
        for (const each of to === "sender" ? [side] : SIDES)
          clients[each].receive(text, 0).forEach(({ type }) => seen.add(type));
      }
    }
  };
  for (const side of SIDES) clients[side].connect();
  for (let round = 0; !host.outcome; round++) {
    assert.ok(round < 20_000);
    if (round === 40) [host, clients.black] = [Host.load(host.save()), Client.load(clients.black.save())];
    if (round === 40) clients.black.connect();
    exchange();
    const client = Object.values(clients).find(({ canAct }) => canAct);
    const [step] = client?.game.legalSteps() ?? [];
    if (step) client.step(step.origin, step.die);
    else if (client?.game.canEndTurn) client.endTurn();
    else client?.act("roll");
  }
  for (const client of Object.values(clients))
    assert.deepEqual([client.match.score, client.outcome, client.fault], [host.match.score, host.outcome, null]);
  assert.deepEqual(clients.white.timeLeft("black", 0).reserve, 60_000);
  assert.ok(["synced", "stepped", "acted", "ended", "over"].every((type) => seen.has(type)));
});

test("a refusal has its reason and facts, and is said in the player's language", async () => {
  const error = refusal(() => rolled().step(13, 6));
  assert.deepEqual([error.reason, error.kind, error.facts.point], ["no-man", "illegal", 13]);
  const closed = refusal(() => new Turn(new Rules("backgammon").start, [5, 1]).step(24, 5));
  assert.equal((await Words.load("ru-RU")).refusal(closed), "Пункт 19 закрыт");
  assert.equal((await Words.load("fa")).isRightToLeft, true);
  const german = await Words.load("de");
  assert.equal(german.language, "en");
  german.add("action-roll = Würfeln");
  assert.deepEqual(
    ["action-roll", "action-undo", "web-bar"].map((key) => german.text(key)),
    ["Würfeln", "Undo", "The bar"],
  );
});

test("every language has each of the web's lines, with the same facts", async () => {
  const lines = (code) => [
    ...readFileSync(repository(`web/words/${code}.ftl`), "utf8").matchAll(/^([\w-]+) = (.*)$/gm),
  ];
  const outline = (code) => lines(code).map(([, key, text]) => [key, ...(text.match(/\{.*?\}/g) ?? []).sort()].join());
  assert.deepEqual(
    readdirSync(repository("web/words")).sort(),
    Object.keys(LANGUAGES)
      .map((code) => `${code}.ftl`)
      .sort(),
  );
  for (const code of Object.keys(LANGUAGES)) {
    assert.deepEqual(outline(code), outline("en"), code);
    assert.equal((await Words.load(code)).text("web-bar"), lines(code).find(([, key]) => key === "web-bar")[2]);
  }
});

test("a side resigns out of turn, and a match is given up", () => {
  const match = new Match("backgammon", 5, { seed: 1 });
  const game = match.nextGame();
  game.throwOpening();
  const leader = game.toAct;
  game.resign(1, leader === "white" ? "black" : "white");
  assert.deepEqual([game.resignation, game.toAct], [1, leader]);
  game.decline();
  match.abandon("white", game);
  assert.equal(match.winner, "black");
  assert.equal(game.outcome, null);
});

test("a client reads a refusal of the server's own", () => {
  const { to, text } = Host.refusal("bad-argument", "no such table");
  const [notice] = new Client().receive(text, 0);
  assert.deepEqual([to, notice.error.reason], ["sender", "bad-argument"]);
  assert.throws(() => Host.refusal("no-such-reason", ""), NardError);
});

test("a host names its players, has a bot play a seat, and is rebuilt from its changes", () => {
  const host = new Host("hypergammon", 1, { seed: 1, clock: { turn: 20_000 }, rematch: true });
  const [copy, client] = [Host.load(host.save()), new Client()];
  const tell = (messages) => {
    if (host.number > copy.number) copy.follow(host.lastChange, 0);
    if (client.seat || messages.some(({ to }) => to === "sender"))
      for (const { text } of messages) client.receive(text, 0);
    for (const text of client.outgoing()) tell(host.receive("white", text, 0));
  };
  tell(host.setName("white", "Ani", 0));
  tell(host.handOver("black", "random", 0));
  client.connect();
  tell([]);
  while (!host.outcome) {
    const { game, wantsBot } = host;
    const action = game.dice ? `play ${game.legalPlays()[0]}` : game.phase;
    tell(wantsBot ? host.actFor(wantsBot, action, 0) : (client.act(action), []));
  }
  assert.deepEqual([copy.result, host.result.botActions[0], host.wantsRematch], [host.result, 0, false]);
  assert.ok(host.result.botActions[1] > 0 && host.isPresent("white"));
  host.disconnect("white", 0);
  assert.ok(!host.isPresent("white"));
  host.revert();
  assert.ok(host.isPresent("white"));
  assert.throws(() => host.resume(5, undefined, "white"), /was cut off/);
});

test("words name the players, and translate a play", async () => {
  const words = await Words.load("ru");
  words.setName("black", "Ани");
  assert.deepEqual([words.name("black"), words.name("white")], ["Ани", "Белые"]);
  assert.match(words.entry({ side: "black", action: "take" }), /^Ани/);
  assert.doesNotMatch(words.play("bar/20 5/off"), /[a-z]/);
});
