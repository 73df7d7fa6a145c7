// Seats at a real server, over real sockets.
import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { Seat } from "nard";
import { WebSocket } from "ws";

import { startServer } from "./support.js";

const [folder, NARD_SECRET] = [mkdtempSync(join(tmpdir(), "nard-")), "a secret that only this test knows"];
const start = (port) =>
  startServer(["--port", port, "--database", join(folder, "tables.sqlite"), "--guests", "--queue-bot", "none"], {
    NARD_SECRET,
  });
let server = await start(0);
after(async () => (server.child.kill(), await once(server.child, "exit"), rmSync(folder, { recursive: true })));

const TERMS = { rules: "hypergammon", length: 1, clock: { delay: 60_000, reserve: 600_000 } };
const SLOW = { timeout: 240_000 };

function ticket(name, seconds) {
  const parts = [
    { alg: "HS256", typ: "JWT" },
    { sub: name, name, exp: Math.floor(Date.now() / 1000) + seconds },
  ];
  const text = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${text}.${createHmac("sha256", NARD_SECRET).update(text).digest("base64url")}`;
}

function memory() {
  const kept = new Map();
  return {
    kept,
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => kept.set(key, text),
    removeItem: (key) => kept.delete(key),
  };
}

const until = ({ session }, holds) =>
  new Promise((resolve) => (holds(session.view) ? resolve() : session.listen(() => holds(session.view) && resolve())));

/** Has a bot play the seat until the test ends. */
function played(t, seat) {
  for (const side of ["white", "black"]) seat.session.send(`set ${side} random`);
  const stop = seat.session.run({ animationTime: 0 });
  t.after(() => (stop(), seat.close()));
  return seat;
}

test("an invitation is played through a reload and a crash of the server, and then a rematch", SLOW, async (t) => {
  const [storage, links] = [memory(), []];
  const first = Seat.invite(server.url, TERMS, { WebSocket, storage, onLink: (link) => links.push(link) });
  t.after(() => first.close());
  await until(first, ({ online }) => online.invitation);
  const boris = played(t, new Seat(`${first.session.view.online.invitation}.`, { WebSocket }));
  await until(first, ({ players }) => players[1].present);
  first.close();

  const ani = new Seat(links[0], { WebSocket, storage, onLink: (link) => links.push(link) });
  t.after(() => ani.close());
  assert.equal(ani.session.view.online.invitation, boris.link);
  await until(ani, ({ online }) => online.connection === "connected");
  server.child.kill("SIGKILL");
  await until(ani, ({ online }) => online.connection === "connecting");
  server = await start(server.url.port);
  played(t, ani);
  await Promise.all([ani, boris].map((seat) => until(seat, ({ result }) => result?.last)));
  assert.equal(ani.session.game.stateHash(), boris.session.game.stateHash());
  assert.deepEqual([ani.session.client.fault, storage.kept.size], [null, 0]);

  for (const { session } of [ani, boris]) session.sendNow("press rematch");
  await until(ani, ({ online }) => online.connection === "connected" && online.address !== links[0]);
  assert.equal(links.at(-1), ani.link);
});

test("two players meet in the queue, though the first ticket of one has expired", SLOW, async (t) => {
  const lives = [-3600];
  const ani = Seat.queue(server.url, TERMS, { WebSocket, ticket: async () => ticket("Ani", lives.pop() ?? 600) });
  const boris = Seat.queue(server.url, TERMS, { WebSocket, ticket: ticket("Boris", 600) });
  t.after(() => (ani.close(), boris.close()));
  await until(boris, ({ players }) => players.some(({ name, present }) => name === "Ani" && present));
  await until(ani, ({ online }) => online.seat);
  assert.notEqual(ani.session.view.online.seat, boris.session.view.online.seat);
  assert.equal(boris.session.view.players[0].clock.text, "10:00");
});

test("a wrong link or term is refused at once, and a link to no table is told", SLOW, async (t) => {
  assert.throws(() => new Seat("the club", { WebSocket }), /a link begins with/);
  assert.throws(() => Seat.queue(server.url, { clock: { delay: NaN } }, { WebSocket }), /the delay/);
  const seat = new Seat(new URL("tables/0123", server.url), { WebSocket });
  t.after(() => seat.close());
  await until(seat, ({ online }) => online.connection === "closed");
  assert.match(seat.session.view.line.text, /no table/);
});
