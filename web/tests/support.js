import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const repository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The checkout's Python, which has the native library. */
export const PYTHON = repository(".venv/bin/python");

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
