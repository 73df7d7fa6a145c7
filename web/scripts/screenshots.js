// Pictures of the built site at three sizes, to look over: node scripts/screenshots.js FOLDER [LANGUAGE...]
import { Bot, Match } from "nard";

import { launch, look, serve, SITE } from "../tests/browser/support.js";

const [folder, ...languages] = process.argv.slice(2);
const VIEWS = [
  { width: 360, height: 740, rules: "long-nardy", actions: 44 },
  { width: 768, height: 1024, rules: "plakoto", actions: 50 },
  { width: 1440, height: 900, rules: "long-nardy", actions: 64 },
  { width: 740, height: 360, rules: "backgammon", actions: 26, skin: "midnight" },
];

async function middleOfAGame(rules, actions) {
  const match = new Match(rules, 5, { seed: 4 });
  const [game, bot] = [match.nextGame(), new Bot("beginner")];
  while (game.historyLength < actions || game.toAct !== "white" || !game.dice || game.isForced) await bot.act(game);
  return JSON.stringify({ version: 1, white: "person", black: "advanced", match: match.save(game) });
}

const [browser, host] = await Promise.all([launch(), serve(SITE)]);
for (const language of languages.length ? languages : ["en", "fa"]) {
  for (const { width, height, rules, actions, skin } of VIEWS) {
    const localStorage = [
      { name: "nard-game", value: await middleOfAGame(rules, actions) },
      { name: "nard-settings", value: JSON.stringify({ language, skin, "one-tap": false }) },
    ];
    const storageState = { origins: [{ origin: new URL(host.url).origin, localStorage }] };
    const page = await browser.newPage({
      viewport: { width, height },
      storageState,
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    const shoot = (name) => page.screenshot({ path: `${folder}/${language}-${width}-${name}.png` });
    await page.goto(host.url);
    await page.locator("#board .origin").first().click();
    await look(page);
    await shoot("game");
    await page.click("#open-menu");
    await shoot("menu");
    await page.click("#review-match");
    await page.waitForSelector("#review .stage");
    await shoot("review");
    await page.keyboard.press("Escape");
    await page.click("#open-menu");
    await page.click("#open-new-game");
    await shoot("new");
    await page.close();
  }
}
host.close();
await browser.close();
