// The element's attributes, members and events, in every browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { host, men, openBoard, point, setUp, shown, START, texts } from "./board.js";
import { click, drag, find, textOf } from "./engines.js";
import { look, mouse, onBoard, playBy } from "./support.js";

test("the page and the board share the game that was set", async (t) => {
  const page = await setUp(t, "backgammon", START, [6, 5]);
  await drag(page, point(24), point(18));
  assert.deepEqual(await onBoard(page, (board) => [board.game === given, given.steps.length, board.match]), [
    true,
    1,
    null,
  ]);
  const drawn = await onBoard(page, (board) => {
    given.step(18, 5);
    board.refresh();
    const stepped = board.session.view.position;
    given.endTurn();
    given.roll([3, 1]);
    board.refresh();
    return [
      stepped,
      board.session.view.dice.map((die) => die.face),
      nard.Game.load(board.save()).save() === given.save(),
    ];
  });
  assert.deepEqual(drawn, ["24:1,13:6,8:3,6:5/24:2,13:5,8:3,6:5/w", [3, 1], true]);
  assert.deepEqual(await page.evaluate(() => heard), ["step", "step", "action", "action"]);
});

test("a match that was set is scored, keeps its game in progress, and is what a new game is like", async (t) => {
  const page = await openBoard(t);
  const facts = await onBoard(page, (board) => {
    const match = (board.match = new nard.Match("tavli", 5, { seed: 1 }));
    let over;
    board.addEventListener("nard-over", ({ detail }) => (over = [detail, match.games.length]));
    board.press("roll");
    board.act("forfeit");
    const won = match.score.white + match.score.black;
    board.press("next");
    board.press("roll");
    const kept = [
      board.match === match,
      nard.Match.load(match.save()).nextGame().historyLength,
      board.game.rules.preset,
    ];
    const again = () => (board.newGame(), [board.match.rotation, board.match.score.length]);
    return [over[0].points === won, over[0].ending, over[1], kept, again(), (board.removeAttribute("rules"), again())];
  });
  assert.deepEqual(facts.flat(), [true, "forfeited", 1, true, 1, "plakoto", "backgammon", 5, "tavli", 5]);
});

test("a session that was set keeps its players, and the board follows whoever sends to it", async (t) => {
  const page = await openBoard(t);
  await onBoard(page, (board) => {
    const saved = new nard.Session({ rules: "backgammon", black: "novice", white_name: "Ani", dice: ["31"] }).save();
    board.session = nard.Session.load(saved);
    for (const command of ["press roll", "play 8/5 6/5"]) board.session.send(command);
  });
  await look(page);
  assert.deepEqual(await texts(page, ".name"), ["Ani", "Bot: Novice"]);
  assert.equal((await texts(page, ".log li")).length, 2);
});

test("a hint leaves the steps, and taking back undoes them first", async (t) => {
  const page = await setUp(t, "backgammon", START, [3, 1]);
  await onBoard(page, (board) => board.setAttribute("tools", "hint take-back"));
  await drag(page, point(8), point(5));
  await onBoard(page, (board) => board.hint());
  assert.match(await shown(page), /8\/5 6\/5.*Chance of winning/);
  assert.equal((await texts(page, ".arrow")).length, 1);
  await onBoard(page, (board) => board.takeBack());
  assert.equal(await men(page), START);
  await onBoard(page, (board) => board.act("play 8/5 6/5"));
  await click(page, '[data-command="take-back"]');
  assert.equal(await men(page), START);
});

test("a wrong attribute is named and the game is kept; names stay text; skins and languages apply", async (t) => {
  const page = await setUp(t, "backgammon", START, [6, 5]);
  for (const [name, value, message] of [
    ["rules", "chess", /attribute rules .*chess/],
    ["black", "wizard", /attribute black .*wizard/],
    ["animation-time", "NaN", /animation-time/],
  ]) {
    await onBoard(page, (board, [name, value]) => board.setAttribute(name, value), [name, value]);
    assert.match(await shown(page), message);
    assert.deepEqual(await onBoard(page, (board) => board.game.dice), [6, 5]);
    if (name !== "rules") await onBoard(page, (board, name) => board.removeAttribute(name), name);
  }
  await onBoard(page, (board) => {
    board.setAttribute("white-name", "<img src=x>");
    board.style.setProperty("--nard-surface", "rgb(1, 2, 3)");
    board.lang = "ru";
  });
  await find(page, '.table[lang="ru"]');
  assert.deepEqual([await textOf(page, ".main"), await textOf(page, ".name")], ["Готово", "<img src=x>"]);
  const fill = await onBoard(page, ({ shadowRoot }) => getComputedStyle(shadowRoot.querySelector(".surface")).fill);
  assert.equal(fill, "rgb(1, 2, 3)");
});

test("a maker's marks, rectangles, dice, avatars and sounds", async (t) => {
  const page = await setUp(t, "backgammon", START, [6, 5]);
  const rect = await onBoard(page, (board) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("::part(die-6), ::part(active-player) { color: rgb(1, 2, 3) }");
    document.adoptedStyleSheets = [sheet];
    board.append(Object.assign(document.createElement("b"), { slot: "black-avatar", id: "avatar" }));
    board.sounds = { step: "/game/tests/browser/knock.wav", roll: null };
    board.setAttribute("sound", "");
    Object.assign(board.style, { scale: 0.8 });
    board.markPoints([13, 8]);
    return [board.pointRect(13).toJSON(), board.pointRect(12, "black").toJSON()];
  });
  assert.deepEqual(rect[0], rect[1]);
  assert.deepEqual(await texts(page, ".marked"), ["13", "8"]);
  await find(page, "#avatar");
  const styled = ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll(".die, .player")].map((it) => getComputedStyle(it).color === "rgb(1, 2, 3)");
  assert.deepEqual(await onBoard(page, styled), [true, false, true, false]);
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      globalThis.sounded = this.buffer.duration;
      start.call(this, when);
    };
  });
  await page.mouse.click(rect[0].x + rect[0].width / 2, rect[0].y + rect[0].height / 2);
  assert.match(await men(page), /13:4/);
  assert.equal((await (await page.waitForFunction(() => globalThis.sounded)).jsonValue()).toFixed(2), "0.01");
});

test("a bot that cannot be loaded is tried again, and the board can be played meanwhile", async (t) => {
  host.broken = /\.net$/;
  t.after(() => (host.broken = null));
  const page = await openBoard(t);
  await onBoard(page, (board) => board.setAttribute("black", "casual"));
  await playBy(page, mouse, ({ command }) => command === "retry");
  assert.match(await shown(page), /The bot could not be loaded/);
  host.broken = null;
  await playBy(page, mouse, ({ canMove }) => canMove);
  assert.equal((await page.evaluate(() => heard)).filter((name) => name === "error").length, 1);
});

test("a client that the page connects plays at a host's table", async (t) => {
  const page = await openBoard(t);
  await onBoard(page, async (board) => {
    const { Client, Host } = await import("/game/dist/table.js");
    const host = new Host("hypergammon", 1, { seed: 1, clock: { delay: 12_000, reserve: 600_000 } });
    const [own, other] = [new Client(), new Client()];
    const carry = (seat, text) =>
      queueMicrotask(() => {
        for (const { to, text: answer } of host.receive(seat, text, Date.now())) {
          if (to === "everyone" || seat === "white") board.receive(answer);
          if (to === "everyone" || seat === "black") other.receive(answer, Date.now());
        }
        const { game } = other;
        if (other.canAct) other.act(game.dice ? `play ${game.legalPlays()[0]}` : game.phase);
        for (const next of other.outgoing()) carry("black", next);
      });
    board.addEventListener("nard-send", ({ detail }) => carry("white", detail.text));
    board.client = own;
    for (const client of [own, other]) client.connect();
    board.refresh();
    for (const text of other.outgoing()) carry("black", text);
    Object.assign(globalThis, { own, host });
  });
  await playBy(page, mouse, ({ canMove }) => canMove);
  assert.ok((await page.evaluate(() => own.timeLeft("white", Date.now()).reserve)) > 500_000);
  assert.match(await textOf(page, ".clock.running"), /^\+1\d10:00$|^\+\d10:00$/);
  await playBy(page, mouse);
  const ends = await onBoard(page, (board) => [
    board.client === own,
    own.seat,
    own.game.stateHash() === host.game.stateHash(),
  ]);
  assert.deepEqual(ends, [true, "white", true]);
});

test("two bots play on by themselves, and stop when the board is removed", async (t) => {
  const page = await setUp(t, "hypergammon");
  const lengths = await onBoard(page, async (board) => {
    for (const side of ["white", "black"]) board.setAttribute(side, "beginner");
    await new Promise((resolve) => {
      board.addEventListener("nard-action", () => board.game.historyLength === 4 && resolve(board.remove()));
    });
    const then = board.game.historyLength;
    await new Promise((resolve) => setTimeout(resolve, 300));
    const later = board.game.historyLength;
    document.body.append(board);
    await new Promise((resolve) => board.addEventListener("nard-over", resolve));
    return [then, later];
  });
  assert.deepEqual(lengths, [4, 4]);
});
