// The ways in which a page can load the package, in every browser.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { repository, serve } from "../support.js";
import { open } from "./engines.js";
import { look, mouse, onBoard, playBy } from "./support.js";

const [host, elsewhere] = await Promise.all([serve(repository("web")), serve(repository("web/dist/assets"))]);
after(() => (host.close(), elsewhere.close()));

const botHasPlayed = (page) =>
  onBoard(page, ({ game }) => game.history.some(({ side, kind }) => side === "black" && kind === "play"));

test("a tag and two scripts load the package at once", async (t) => {
  const page = await open(t, `${host.url}tests/browser/scripts.html`);
  await look(page);
  assert.deepEqual(await page.evaluate(() => globalThis.games.sort()), ["fevga", "plakoto"]);
  await playBy(page, mouse, () => botHasPlayed(page));
});

test("every entry is imported at once, twice over", async (t) => {
  const page = await open(t, `${host.url}bench/empty.html`);
  const texts = await page.evaluate(() => {
    const uses = {
      index: ({ Rules }) => new Rules("tavla").text,
      board: () => document.createElement("nard-board").game.rules.text,
      records: ({ MatchRecord }) => MatchRecord.read("1 point match\nGame 1\nA : 0  B : 0\n1) 31: 8/5 6/5").rules.text,
      table: ({ Host }) => new Host("nard", 1).game.rules.text,
    };
    const all = [...Object.entries(uses), ...Object.entries(uses)];
    return Promise.all(all.map(([name, use]) => import(`/game/dist/${name}.js`).then(use)));
  });
  assert.equal(texts.join(), Array(2).fill("tavla,long-nardy,backgammon,nard").join());
});

test("a lazy load fails and is tried again, with the assets at another origin", async (t) => {
  const page = await open(t, `${host.url}bench/empty.html`, elsewhere.url);
  const load = async (assets) => {
    const { defineBoard, load, setAssets } = await import("/game/dist/lazy.js");
    setAssets(assets);
    defineBoard();
    document.body.innerHTML = '<nard-board black="casual" animation-time="0" lang="ru"></nard-board>';
    return load().then(
      () => "loaded",
      (error) => error.message,
    );
  };
  elsewhere.broken = /wasm/;
  assert.match(await page.evaluate(load, elsewhere.url), /^the rules could not be loaded/);
  elsewhere.broken = null;
  assert.equal(await page.evaluate(load, elsewhere.url), "loaded");
  await playBy(page, mouse, () => botHasPlayed(page));
  assert.deepEqual(elsewhere.served.sort(), ["long-nardy.net", "ru.ftl", "rules.wasm", "worker.js"]);
});
