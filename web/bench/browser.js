// What a command costs in Chromium, and what a new visitor downloads. Run by bench/web/run.sh.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { launch, look, onBoard, playBy, serve, SITE, startGame, touch } from "../tests/browser/support.js";
import { repository } from "../tests/support.js";

const browser = await launch();

/** Two people play a long match by taps. Each game is then timed from its save, and its best of many runs counts. */
async function timeCommands(rules) {
  const { Session } = await import("/game/dist/index.js");
  const [session, games] = [new Session({ rules, length: 25, seed: 1 }), []];
  while (!session.view.result?.last) {
    const { number, wanted, movable, buttons } = session.view;
    const command = wanted.type === "pause" ? "resume" : movable.length ? `tap ${movable[0]}` : `press ${buttons[0]}`;
    (games[number - 1] ??= { save: session.save(), commands: [] }).commands.push(command);
    session.send(command);
  }
  const time = ({ save, commands }) => {
    const [copy, began] = [Session.load(save), performance.now()];
    for (const command of commands) void (copy.send(command), copy.view);
    return (performance.now() - began) / commands.length;
  };
  const best = (game) => Math.min(...Array.from({ length: 15 }, () => time(game))).toFixed(2);
  best(games[1]);
  const told = (game) =>
    `${best(game)} ms over the ${game.commands.length} commands of game ${games.indexOf(game) + 1}`;
  return `A command with its view, in ${rules}: ${told(games[0])}, and ${told(games.at(-1))}`;
}

/** What a new visitor's browser really fetches, each file counted once. */
async function visit(what, folder, use) {
  const [host, page] = [await serve(folder), await browser.newPage({ hasTouch: true })];
  page.setDefaultTimeout(300_000);
  await use(page, host);
  const sizes = [...new Set(host.served)].map((path) => [gzipSync(readFileSync(`${folder}/${path}`)).length, path]);
  const largest = sizes
    .sort(([a], [b]) => b - a)
    .slice(0, 6)
    .map(([size, path]) => `${path} ${(size / 1000).toFixed(0)}`);
  console.log(
    `Gzipped KB ${what}: ${(sizes.reduce((sum, [size]) => sum + size, 0) / 1000).toFixed(0)} (${largest.join(", ")})`,
  );
  await page.close();
  host.close();
}

await visit("for `nard` alone", repository("web"), async (page, { url }) => {
  await page.goto(`${url}bench/empty.html`);
  for (const rules of ["backgammon", "long-nardy"]) console.log(await page.evaluate(timeCommands, rules));
});

await visit("on the site, until its first board can be touched", SITE, async (page, host) => {
  host.hanging = /\.net$/;
  await page.goto(host.url);
  await startGame(page, "long-nardy", "casual");
  if (!(await look(page)).command) throw new Error("the board waits for the bot");
});

for (const level of ["casual", "master"]) {
  await visit(`on the site, until ${level} has played`, SITE, async (page, { url }) => {
    await page.goto(url);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
    await startGame(page, "long-nardy", level);
    await playBy(page, touch, () =>
      onBoard(page, ({ game }) => game.history.some(({ side, kind }) => side === "black" && kind === "play")),
    );
  });
}
await browser.close();
