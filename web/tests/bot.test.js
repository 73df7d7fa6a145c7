import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Bot, Game, LEVELS, Net, Rules } from "nard";

import { playOut, PYTHON, repository } from "./support.js";

const { start } = new Rules("backgammon");

test("every level and every net gives the native choices, and the same equities to the bit", async () => {
  const native = JSON.parse(execFileSync(PYTHON, [repository("web/tests/native.py")]));
  assert.deepEqual(LEVELS, native.levels);
  for (const { rules, level, save, equities } of native.stories) {
    const [game, bot, ours] = [new Game(rules, { seed: 11 }), new Bot(level, { seed: 5 }), []];
    while (!game.outcome && game.historyLength < 40) {
      if (game.dice) ours.push((await bot.hint(game))[0].equity);
      await bot.act(game);
    }
    assert.equal(game.save(), save, `${level} at ${rules}`);
    assert.deepEqual(ours, equities, `${level} at ${rules}`);
  }
});

test("advice on positions, the cube and scores", async () => {
  const bot = new Bot("expert", { deadline: 60_000 });
  assert.equal(String(await bot.choose(start, [3, 1])), "8/5 6/5");
  assert.equal((await bot.rank(start, [3, 1])).length, start.legalPlays([3, 1]).length);
  assert.ok(Math.abs((await bot.evaluate(start)).win - 0.52) < 0.05);
  const race = new Game("backgammon", { position: "1:4/6:2/w" });
  race.roll([2, 1]);
  race.play("1/off(2)");
  const advice = await bot.cubeAdvice(race);
  assert.ok(!advice.shouldDouble && advice.chances.win < 0.2);
  assert.ok((await bot.matchEquity("backgammon", { length: 5, white: 3, black: 0 })) > 0.65);
});

test("an abort stops a search at once, and others' questions are still answered", async () => {
  const stop = new AbortController();
  const games = Array.from({ length: 50 }, (_, seed) => playOut(new Game("backgammon", { seed })));
  let progress;
  const onProgress = (done, total) => ((progress = done / total), stop.abort());
  const slow = new Bot("master").analyse(games, { signal: stop.signal, onProgress });
  const queued = new Bot().analyse(games[0], { signal: stop.signal });
  const other = new Bot("advanced").analyse(games[0].replay(4));
  for (const call of [slow, queued]) await assert.rejects(call, { name: "AbortError" });
  assert.equal((await other).games.length, 1);
  assert.ok(progress < 0.01);
  await assert.rejects(new Bot().evaluate(start, { signal: stop.signal }), { name: "AbortError" });
});

test("neither a move nor a hint waits for an analysis", async () => {
  const stop = new AbortController();
  const games = Array.from({ length: 50 }, (_, seed) => playOut(new Game("backgammon", { seed })));
  let slow;
  await new Promise((onProgress) => (slow = new Bot("master").analyse(games, { signal: stop.signal, onProgress })));
  assert.equal(String(await new Bot().choose(start, [3, 1])), "8/5 6/5");
  assert.equal(String((await new Bot().rank(start, [3, 1]))[0].play), "8/5 6/5");
  stop.abort();
  await assert.rejects(slow, { name: "AbortError" });
});

test("a deadline cuts a search short, and a skill of 0 plays as random does", async () => {
  const [[hasty], [patient]] = await Promise.all(
    [0, 60_000].map((deadline) => new Bot("master", { deadline }).rank(start, [4, 3])),
  );
  assert.ok(hasty.plies < patient.plies);
  assert.ok(
    (await new Bot("master", { skill: 0 }).choose(start, [2, 1])).equals(await new Bot("random").choose(start, [2, 1])),
  );
});

test("an analysis finds a blunder", async () => {
  const game = new Game("backgammon", { suppliedDice: true });
  game.throwOpening([3, 1]);
  game.play("6/3 3/2");
  const { games, white } = await new Bot().analyse(game);
  const [{ grade, plays, situation }] = games[0].decisions;
  assert.deepEqual([grade, String(plays[1]), situation.dice, white.decisions], ["blunder", "8/5 6/5", [3, 1], 1]);
});

test("a net of one's own plays its own game only, and a damaged one is refused", async () => {
  const bytes = readFileSync(repository("bot/nets/backgammon.net"));
  const bot = new Bot("advanced", { net: await Net.fromBytes(bytes) });
  assert.equal(String(await bot.choose(start, [3, 1])), "8/5 6/5");
  await assert.rejects(bot.evaluate(new Rules("fevga").start), { reason: "bad-net" });
  await assert.rejects(Net.fromBytes(bytes.subarray(0, 999)), { reason: "bad-net" });
});

test("wrong arguments are refused, and so is acting in a game that has moved on", async () => {
  assert.throws(() => new Bot("wizard"), /the level must be one of/);
  assert.throws(() => new Bot("master", { deadline: NaN }), /the deadline/);
  await assert.rejects(new Bot().hint({}), { reason: "bad-argument" });
  await assert.rejects(new Bot().analyse([]), { reason: "bad-argument" });
  const game = new Game("backgammon", { seed: 1 });
  await assert.rejects(new Bot().hint(game), { reason: "wrong-phase" });
  const acting = new Bot().act(game);
  game.roll();
  await assert.rejects(acting, /played on/);
});
