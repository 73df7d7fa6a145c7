import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { PYTHON } from "../support.js";
import { assertAccessible, launch, look, onBoard, SITE, startGame, status, touch, visit } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "nard-"));

async function startServer(port) {
  const flags = ["--port", port, "--static", SITE, "--database", join(folder, "tables.sqlite")];
  const child = spawn(PYTHON, ["-m", "nard", "serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await Promise.race([once(child.stdout, "data"), once(child, "exit").then(() => [""])]);
  return { child, url: new URL(String(line).match(/http:\S+/)[0]) };
}

let server = await startServer(0);
const browsers = await Promise.all([launch(), launch()]);
after(async () => {
  server.child.kill();
  await Promise.all(browsers.map((browser) => browser.close()));
  rmSync(folder, { recursive: true });
});

test(
  "two browsers play a match by a link, through a reload and a restart of the server",
  { timeout: 600_000 },
  async (t) => {
    const ani = await visit(t, browsers[0], server.url.href);
    await startGame(ani, "hypergammon", "link", "3");
    await ani.waitForSelector("#invite[open]");
    await assertAccessible(ani);
    const boris = await visit(t, browsers[1], await ani.inputValue("#link"));
    await ani.waitForSelector("#invite", { state: "hidden" });
    const pages = [ani, boris];
    const isOver = (page) => onBoard(page, (board) => !!board.client?.outcome);

    let taps = 0;
    while (!(await isOver(ani)) || !(await isOver(boris))) {
      for (const page of pages) {
        const seen = await look(page);
        if (!seen.canMove && !seen.command) continue;
        await touch(page, seen);
        if (++taps === 4) await boris.reload();
        if (taps !== 8) continue;
        server.child.kill("SIGKILL");
        await status(ani).getByText("No connection").waitFor();
        server = await startServer(server.url.port);
      }
    }
    assert.ok(taps > 8);
    const ends = await Promise.all(
      pages.map((page) => onBoard(page, ({ client }) => [client.match.score, client.game.stateHash(), client.fault])),
    );
    assert.deepEqual(ends[0], ends[1]);
    assert.equal(ends[0][2], null);
    const banners = await Promise.all(pages.map((page) => page.textContent("#board .banner strong")));
    assert.deepEqual(banners.sort(), ["You lose the match", "You win the match"]);
  },
);

test("a link to no table says so", async (t) => {
  const page = await visit(t, browsers[0], `${server.url}#table=0123`);
  await page.locator("#message").getByText("There is no table at this link").waitFor();
});
