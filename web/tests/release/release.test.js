// The examples of the last release's manual, and its site's save. .ci/release/javascript.sh unpacks it and runs this.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { build } from "vite";

import { launch, onBoard, serve, visit } from "../browser/support.js";
import { repository } from "../support.js";

const released = process.env.RELEASE_FOLDER;
const { examples, runExamples } = await import(join(released, "web/tests/support.js"));

const root = join(released, "project");
mkdirSync(join(root, "node_modules"), { recursive: true });
symlinkSync(repository("web"), join(root, "node_modules/nard"));
const browser = await launch();
after(() => browser.close());

async function served(t, folder) {
  const host = await serve(folder);
  t.after(host.close);
  return host.url;
}

const shown = (page) => page.waitForFunction(() => document.querySelector("nard-board")?.isSettled);

test("the examples print what the manual says", () => runExamples(root));

test("a board in one tag", async (t) => {
  writeFileSync(join(root, "plain.html"), `<!doctype html><meta charset="utf-8">${examples("html")[0]}`);
  const page = await visit(t, browser, `${await served(t, root)}plain.html`);
  await shown(page);
  assert.equal(await onBoard(page, (board) => String(board.game.rules)), "long-nardy");
});

test("a bundled board that saves its match and opens it again", async (t) => {
  writeFileSync(join(root, "index.html"), '<!doctype html><body><script type="module" src="./main.ts"></script>');
  writeFileSync(join(root, "main.ts"), examples("ts")[0]);
  await build({ root, base: "./", logLevel: "warn" });
  const page = await visit(t, browser, await served(t, join(root, "dist")));
  await shown(page);
  await onBoard(page, (board) => board.game.phase === "opening" && board.act("roll"));
  await page.waitForFunction(() => localStorage.getItem("match")?.includes("opening"));
  await shown(page);
  const state = () => onBoard(page, (board) => [board.match.score.length, board.game.stateHash()]);
  const before = await state();
  await page.reload();
  await shown(page);
  assert.deepEqual(await state(), [5, before[1]]);
});

test("the site goes on with the release's saved game", async (t) => {
  const url = await served(t, repository("web/site/dist"));
  const value = readFileSync(join(released, "web/tests/golden/site-save-1.json"), "utf8");
  const storageState = { origins: [{ origin: new URL(url).origin, localStorage: [{ name: "nard-game", value }] }] };
  const page = await visit(t, browser, url, { storageState });
  await page.waitForFunction(
    () => String(document.querySelector("nard-board")?.game?.board) === "24:14,17:1/24:14,17:1/w",
  );
});
