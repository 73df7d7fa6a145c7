// examples/coins, copied out of the checkout and run as its page says.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { PYTHON, repository } from "../support.js";
import { launch, look, onBoard, touch, visit } from "./support.js";

const root = mkdtempSync(join(tmpdir(), "nard-"));
const run = (command, ...flags) => execFileSync(command, flags, { cwd: root, encoding: "utf8" });
cpSync(repository("examples/coins"), root, { recursive: true, filter: (path) => !/node_modules|\.sqlite/.test(path) });
const tarball = run("npm", "pack", "--silent", "--ignore-scripts", repository("web")).trim();
run("npm", "install", "--prefer-offline", "--no-audit", `./${tarball}`);
run("npm", "run", "build");

async function startBackEnd(port) {
  const env = { ...process.env, NARD_SECRET: "a secret for the tests, of more than 32 bytes" };
  const flags = ["-m", "uvicorn", "back_end:app", "--port", port, "--no-access-log"];
  const child = spawn(PYTHON, flags, { cwd: root, env, stdio: ["ignore", "inherit", "pipe"] });
  const url = await new Promise((resolve, reject) => {
    let said = "";
    child.stderr.on("data", (text) => (said += text).replace(/running on (\S+) /, (_, found) => resolve(found)));
    child.on("exit", () => reject(new Error(said)));
  });
  return { child, url: new URL(url) };
}

const sql = (file, statement) =>
  run(
    PYTHON,
    "-c",
    "import sqlite3, sys; print(*sqlite3.connect(sys.argv[1], isolation_level=None).execute(sys.argv[2]))",
    file,
    statement,
  ).trim();

let backEnd = await startBackEnd(0);
const browser = await launch();
after(async () => {
  backEnd.child.kill("SIGKILL");
  await browser.close();
  rmSync(root, { recursive: true });
});

test("the back end is under 100 lines", () => {
  assert.ok(readFileSync(join(root, "back_end.py"), "utf8").split("\n").length < 100);
});

test("two strangers meet and play, and the winner is paid once", { timeout: 600_000 }, async (t) => {
  const pages = [];
  for (const name of ["<b>Ani</b>", "Борис"]) {
    const page = await visit(t, browser, backEnd.url.href);
    await page.getByLabel("Your name").fill(name);
    await page.getByRole("button", { name: "Sign in" }).click();
    await page.getByText(`${name} has 0 coins`).waitFor();
    pages.push(page);
  }
  const [ani, boris] = pages;
  await Promise.all(pages.map((page) => page.getByRole("button", { name: "Find a match" }).click()));
  await boris.locator("nard-board .name", { hasText: "<b>Ani</b>" }).waitFor();

  const plays = (page) => onBoard(page, ({ game }) => game.history.filter(({ kind }) => kind === "play").length);
  async function playUntil(count) {
    while ((await plays(ani)) < count) {
      for (const page of pages) {
        const seen = await look(page);
        if (seen.canMove || ["roll", "done"].includes(seen.command)) await touch(page, seen);
      }
    }
  }
  await playUntil(2);
  await boris.reload();
  await boris.locator("nard-board .name", { hasText: "Ani" }).waitFor();
  await playUntil(4);

  for (const command of ["leave", "confirm-leave"]) {
    // A button that has just appeared under the finger does not fire.
    await boris.waitForTimeout(1000);
    await boris.locator(`nard-board [data-command=${command}]`).tap();
  }
  await ani.getByText("has 10 coins").waitFor();
  await ani.getByRole("button", { name: "Find a match" }).click();
  await ani.waitForTimeout(1000);
  await ani.locator("nard-board [data-command=leave-queue]").tap();
  await ani.getByRole("button", { name: "Find a match" }).waitFor();

  // As if the back end had died between paying and noting that it had been told.
  backEnd.child.kill("SIGKILL");
  await once(backEnd.child, "exit");
  sql("tables.sqlite", "UPDATE results SET due_ms = 0");
  backEnd = await startBackEnd(backEnd.url.port);
  while (sql("tables.sqlite", "SELECT due_ms FROM results") !== "(None,)") await ani.waitForTimeout(200);
  for (const [page, coins] of [
    [ani, 10],
    [boris, 0],
  ]) {
    await page.reload();
    await page.getByText(`has ${coins} coins`).waitFor();
    await page.getByRole("button", { name: "Find a match" }).waitFor();
  }
});
