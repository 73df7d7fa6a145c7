// The packed package in an empty project outside the checkout, used as the manual says.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { build, createServer } from "vite";

import { examples, repository, runExamples } from "../support.js";
import { launch, look, onBoard, playBy, serve, touch, visit } from "./support.js";

const root = mkdtempSync(join(tmpdir(), "nard-"));
const run = (command, ...flags) => execFileSync(command, flags, { cwd: root, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(root, name), text);
const html = (body) =>
  `<!doctype html><html lang="tr"><meta charset="utf-8"><meta name="viewport" content="width=device-width">${body}`;

write("package.json", '{ "type": "module" }');
const tarball = run("npm", "pack", "--silent", "--ignore-scripts", repository("web")).trim();
run("npm", "install", "--offline", "--no-audit", `./${tarball}`);
const browser = await launch();
after(async () => (await browser.close(), rmSync(root, { recursive: true })));

async function playsAgainstTheBot(t, url) {
  const page = await visit(t, browser, url);
  await page.getByText("Bilgisayar").waitFor();
  await onBoard(page, (board) => board.setAttribute("animation-time", 0));
  await look(page);
  await playBy(page, touch, async ({ command }) => {
    assert.notEqual(command, "retry");
    return onBoard(page, ({ game }) => game.history.some(({ side, kind }) => side === "black" && kind === "play"));
  });
}

async function served(t, folder) {
  const host = await serve(folder);
  t.after(host.close);
  return host.url;
}

test("under Node", () => runExamples(root));

test("from a plain script tag", async (t) => {
  write("plain.html", html(examples("html")[0]));
  await playsAgainstTheBot(t, `${await served(t, root)}plain.html`);
});

test("in a worker", async (t) => {
  write("empty.html", html(""));
  write(
    "worker.js",
    `import { Bot, Rules } from "./node_modules/nard/dist/index.js";
    postMessage(String(await new Bot().choose(new Rules("backgammon").start, [3, 1])));`,
  );
  const page = await visit(t, browser, `${await served(t, root)}empty.html`);
  const answer = () =>
    new Promise((resolve) => (new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => resolve(data)));
  assert.equal(await page.evaluate(answer), "8/5 6/5");
});

test("under strict TypeScript and Vite, built and in development", async (t) => {
  write("index.html", html('<body><script type="module" src="./main.ts"></script>'));
  write("main.ts", examples("ts")[0]);
  write(
    "wrong.ts",
    `import { Game } from "nard";\nimport "nard/records";\nimport "nard/table";\n// @ts-expect-error\nnew Game("nard").forfeit("red");`,
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: "es2022",
    module: "esnext",
    moduleResolution: "bundler",
    types: [],
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions }));
  assert.equal(run(repository("web/node_modules/.bin/tsc")), "");

  await build({ root, base: "./", logLevel: "warn" });
  await playsAgainstTheBot(t, await served(t, join(root, "dist")));
  const server = await createServer({ root, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await playsAgainstTheBot(t, (await server.listen()).resolvedUrls.local[0]);
});
