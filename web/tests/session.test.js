// The corpus of scripted sessions, and what is JavaScript's own in a session.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { Bot, Match, NardError, Session, Words } from "nard";

import { repository } from "./support.js";

const SCRIPTS = readdirSync(repository("corpus/sessions"));

const written = (value) => (Array.isArray(value) ? value.map(written).join(", ") : String(value ?? "")) || "none";
const each = (events, field) => written(events.map((event) => event[field]).filter(Boolean));

test("there is a corpus of sessions", () => assert.ok(SCRIPTS.length >= 2));

for (const script of SCRIPTS) {
  test(`sessions/${script}`, async () => {
    let session;
    const commands = {
      new: (setup) => void (session = new Session(JSON.parse(setup))),
      reload: () => void (session = Session.load(session.save())),
      language: async (code) => void (session.words = await Words.load(code)),
      settle: async () => void (await session.settle()),
      send: (command) => each(session.send(command), "type"),
      hear: (command) => each(session.send(command), "text"),
      view: (path) => written(path.match(/[^/]+/g).reduce((value, key) => value[key], session.view)),
    };
    for (const line of readFileSync(repository(`corpus/sessions/${script}`), "utf8").split("\n")) {
      if (!line || line.startsWith("#")) continue;
      const [command, argument, expected] = line.split("\t");
      const refused = (error) => (error instanceof NardError ? `refused ${error.reason}` : Promise.reject(error));
      assert.equal((await Promise.resolve(argument).then(commands[command]).catch(refused)) ?? "ok", expected, line);
    }
  });
}

test("a wrong set-up or command is named, and changes nothing", () => {
  assert.throws(() => new Session({ length: NaN }), /length must be a plain value/);
  assert.throws(() => new Session({ whiteName: "Ani" }), /whiteName.*white_name/);
  assert.throws(() => new Session("tavli"), /the set-up must be an object/);
  const session = new Session();
  const before = session.save();
  for (const wrong of [() => session.send(7), () => session.tap("13"), () => session.press("dance")])
    assert.throws(wrong, NardError);
  assert.equal(session.save(), before);
});

test("listeners hear events in order, even those of a command that a listener sends", () => {
  const [session, heard] = [new Session({ rules: "backgammon", dice: ["31"] }), []];
  session.listen(([event]) => event?.type === "roll" && session.send("drag 8 5"));
  const stop = session.listen((events) => heard.push(each(events, "type")));
  session.press("roll");
  stop();
  session.press("undo");
  assert.deepEqual(heard, ["roll", "step"]);
});

test("run plays as settle does, with a bot of one's own too, and stops when told", async () => {
  const setup = { rules: "hypergammon", length: 2, seed: 4, white: "casual", black: "bot" };
  const [settled, running, bot] = [new Session(setup), new Session(setup), new Bot("novice")];
  await settled.settle();
  assert.deepEqual(settled.wanted, { type: "bot", side: "black" });
  await settled.settle({ bot });

  running.run({ bot, animationTime: 0 })();
  await new Promise((resolve) => setTimeout(resolve, 20));
  assert.equal(running.game.historyLength, 0);
  running.run({ bot, animationTime: 0 });
  await new Promise((resolve) => running.listen(() => running.wanted.type === "nothing" && resolve()));
  assert.ok(running.match.winner);
  assert.equal(Match.load(running.save()).save(), settled.match.save());
});
