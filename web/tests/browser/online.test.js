import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { startServer } from "../support.js";
import { assertAccessible, launch, look, onBoard, SITE, startGame, status, touch, visit } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "nard-"));

const start = (port) =>
  startServer(["--port", port, "--static", SITE, "--database", join(folder, "tables.sqlite"), "--queue-wait", "600"]);
let server = await start(0);
const browser = await launch();
after(async () => {
  server.child.kill();
  await browser.close();
  rmSync(folder, { recursive: true });
});

const shoot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
const isOver = (page) => onBoard(page, ({ session }) => !!session.view.result?.last);

test(
  "an invitation is played and watched, through a reload and a crash, and then a rematch",
  { timeout: 900_000 },
  async (t) => {
    const ani = await visit(t, browser, server.url.href);
    await ani.check('input[value="hypergammon"]');
    await ani.selectOption("#opponent", "link");
    await ani.selectOption("#clock", "match");
    await ani.tap("#play");
    await ani.waitForSelector("#invite[open]");
    await shoot(ani, "invite");
    await assertAccessible(ani);
    const [link, watchLink] = [await ani.inputValue("#link"), await ani.inputValue("#watch-link")];
    const boris = await visit(t, browser, `${link}.`);
    await ani.waitForSelector("#invite", { state: "hidden" });
    await boris.waitForSelector(".clock");
    const pages = [ani, boris];

    let taps = 0;
    while (!(await isOver(ani)) || !(await isOver(boris))) {
      for (const page of pages) {
        const seen = await look(page);
        if (seen.isOver || (!seen.canMove && !seen.command)) continue;
        await touch(page, seen);
        if (++taps === 4) {
          await shoot(ani, "table");
          await boris.goto(server.url.href);
          await boris.waitForSelector("#tables button");
          await shoot(boris, "in-progress");
          await boris.tap("#tables button");
          await boris.waitForSelector(".clock");
        }
        if (taps !== 8) continue;
        server.child.kill("SIGKILL");
        await status(ani).getByText("No connection").waitFor();
        server = await start(server.url.port);
      }
    }
    assert.ok(taps > 8);
    await ani.reload();
    const watcher = await visit(t, browser, watchLink);
    const banners = await Promise.all(
      [...pages, watcher].map((page) => page.locator("#board .banner:visible strong").textContent()),
    );
    assert.match(banners.sort().join("|"), /^(Black|White) wins[^|]*\|You lose[^|]*\|You win/);
    assert.equal(await ani.locator(".status.warning").count(), 0);
    await shoot(ani, "over");

    const before = ani.url();
    for (const page of pages) await page.tap('[data-command="rematch"]');
    await ani.waitForURL((url) => url.href !== before);
    await Promise.any(pages.map((page) => page.waitForSelector(".origin")));
  },
);

test("two strangers meet by a quick match, and one leaves the table knowing its cost", async (t) => {
  const pages = [await visit(t, browser, server.url.href), await visit(t, browser, server.url.href)];
  await startGame(pages[0], "backgammon", "quick", "7");
  await status(pages[0]).getByText("Looking for an opponent").waitFor();
  await startGame(pages[1], "backgammon", "quick", "7");
  for (const page of pages) await page.waitForSelector(".die");
  await pages[0].tap("#open-menu");
  await pages[0].tap("#leave");
  await status(pages[0]).getByText("lose the whole match").waitFor();
  await pages[0].tap('[data-command="confirm-leave"]');
  await pages[1].locator(".banner").getByText("You win the match").waitFor();
});

test("a link to no table says so", async (t) => {
  const page = await visit(t, browser, `${server.url}#table=0123`);
  await status(page).getByText("There is no table at this link").waitFor();
});
