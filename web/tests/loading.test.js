// `nard/lazy`, and assets at an address of one's own. Nothing here may import `nard`, which would start the rules.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";

import { Bot, Game, load, PRESETS, setAssets, Words } from "nard/lazy";

import { repository, serve } from "./support.js";

const host = await serve(repository("web/dist"));
after(host.close);

test("no script of the package has a top-level await", async () => {
  const { transform } = await import("esbuild");
  const scripts = readdirSync(repository("web/dist"), { recursive: true }).filter((name) => name.endsWith(".js"));
  assert.ok(scripts.includes("index.js"));
  for (const name of scripts)
    await transform(readFileSync(repository(`web/dist/${name}`)), { supported: { "top-level-await": false } });
});

test("a failed load names its cause, and can be tried again", async () => {
  assert.throws(() => new Game("backgammon"), /await load\(\)/);
  setAssets(`${host.url}nowhere`);
  await assert.rejects(load(), { reason: "system", message: /nowhere\/rules.wasm is not there.*setAssets/ });
  setAssets(`${host.url}assets`);
  host.broken = /wasm/;
  await assert.rejects(load(), /HTTP 503/);
  host.broken = null;
  await Promise.all([load(), load()]);
  assert.deepEqual(host.served, ["assets/rules.wasm"]);
  assert.equal(PRESETS[0].name, "long-nardy");
  assert.equal((await Words.load("tr")).language, "tr");
});

test("a download that hangs is given up, and holds up no other bot", async (t) => {
  const bot = new Bot("advanced");
  await bot.prepare("hypergammon");
  host.hanging = /fevga/;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const hung = bot.prepare("fevga");
  assert.ok(await bot.choose(new Game("hypergammon").position, [3, 1]));
  t.mock.timers.tick(20_000);
  await assert.rejects(hung, /fevga.net has stopped arriving/);
  t.mock.timers.reset();
  host.hanging = null;
  await bot.prepare("fevga");
});
