import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const repository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The checkout's Python, which has the native library. */
export const PYTHON = repository(".venv/bin/python");

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * Serves a folder under /game/ on loopback.
 * Paths that match `broken` fail, those that match `hanging` get no answer, and `served` lists the rest.
 */
export async function serve(folder) {
  const host = { broken: null, hanging: null, served: [] };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, host.url).pathname.replace(/^\/game\//, "").replace(/(?<=^|\/)$/, "index.html");
    if (host.hanging?.test(path)) return;
    const body = await readFile(join(folder, path)).catch(() => null);
    if (!body || host.broken?.test(path)) return response.writeHead(body ? 503 : 404).end();
    host.served.push(path);
    response
      .writeHead(200, {
        "content-type": TYPES[extname(path)] ?? "application/octet-stream",
        "access-control-allow-origin": "*",
      })
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}/game/`;
  host.close = () => (server.close(), server.closeAllConnections());
  return host;
}

/** Starts `nard serve` on loopback with these flags, and gives its address and its process. */
export async function startServer(flags, env = {}) {
  const child = spawn(PYTHON, ["-m", "nard", "serve", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, ...env },
  });
  const [line] = await Promise.race([once(child.stdout, "data"), once(child, "exit").then(() => [""])]);
  return { child, url: new URL(String(line).match(/http:\S+/)[0]) };
}

export function playOut(game) {
  while (!game.outcome) {
    if (!game.dice) game.roll();
    game.play(game.legalPlays()[0]);
  }
  return game;
}

/** The manual's examples in one language. */
export function examples(language) {
  const blocks = readFileSync(repository("docs/web.md"), "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms);
  return [...blocks].flatMap(([, name, code]) => (name === language ? [code] : []));
}

/** Runs each JavaScript example in a project, and checks that it prints what its comments say. */
export function runExamples(cwd) {
  assert.ok(examples("js").length >= 3);
  for (const code of examples("js")) {
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      cwd,
      input: code,
      encoding: "utf8",
      timeout: 120_000,
    });
    assert.deepEqual(
      printed.trim().split("\n"),
      [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line),
    );
  }
}
