/** The dialog in which a game, an opponent and a length are chosen. */

import { LEVELS, Match, PRESETS, SIDES, type Rules } from "nard";

import { byId, fillSelect, make, onClick, showMessage, words } from "./page.js";
import { changeSettings, settings } from "./storage.js";

const LENGTHS = [3, 5, 7, 11];

/** Tavli is three games in turn, and comes before the first of them. */
const GAMES = PRESETS.flatMap(({ name }) => (name === "portes" ? ["tavli", name] : [name]));

const dialog = byId<HTMLDialogElement>("new-game");
const select = (id: string): HTMLSelectElement => byId<HTMLSelectElement>(id);

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** The starting position, as small as an icon. */
function thumbnail(rules: Rules): SVGElement {
  const picture = shape("svg", { viewBox: "0 0 13 11", "aria-hidden": "true" });
  picture.append(shape("path", { d: "M6.5 0v11", stroke: "#6a4227", "stroke-width": 0.7 }));
  rules.start.cells.forEach(({ white, black }, index) => {
    const column = index < 12 ? 11 - index : index - 12;
    const x = column + (column < 6 ? 0.5 : 1.5);
    const y = (distance: number): number => (index < 12 ? 11 - distance : distance);
    picture.append(
      shape("path", {
        d: `M${x - 0.5} ${y(0)}h1L${x} ${y(4.6)}z`,
        fill: index % 2 ? "#1b6663" : "#9e3323",
        opacity: 0.45,
      }),
    );
    for (let man = 0; man < Math.min(white + black, 5); man++)
      picture.append(shape("circle", { cx: x, cy: y(man + 0.55), r: 0.56, fill: white ? "#fff" : "#15121a" }));
  });
  return picture;
}

function chosenGame(): string {
  return dialog.querySelector<HTMLInputElement>("input:checked")?.value ?? "long-nardy";
}

function choose(name: string): void {
  // One game of Tavli would be only its first.
  if (name === "tavli" && select("length").value === "1") select("length").value = "5";
  remember();
}

function remember(): void {
  changeSettings({
    rules: chosenGame(),
    opponent: select("opponent").value,
    length: select("length").value,
    side: select("side").value,
  });
}

export function explain(name: string): void {
  const paragraphs = new Match(name, 0).rulesInTurn.flatMap((game) => {
    const { preset } = game;
    return [
      `${words.text(`title-${preset}`)}. ${words.text(`summary-${preset}`)}.`,
      ...words.howToPlay(game).split("\n"),
    ];
  });
  showMessage(words.text("menu-how-to-play"), paragraphs);
}

/** Fills the dialog in the page's language. */
export function fillNewGame(canInvite: boolean): void {
  const chosen = GAMES.includes(settings.rules) ? settings.rules : GAMES[0];
  const card = (name: string): HTMLElement =>
    make(
      "label",
      {},
      make("input", {
        type: "radio",
        name: "game",
        value: name,
        checked: name === chosen,
        onchange: () => choose(name),
      }),
      thumbnail(new Match(name, 0).rules),
      make("b", {}, words.text(`title-${name}`)),
      make("small", {}, words.text(`summary-${name}`)),
    );
  byId("games").replaceChildren(...GAMES.map(card));

  const opponents = LEVELS.filter((level) => level !== "random").map((level): [string, string] => [
    level,
    words.text(`level-${level}`),
  ]);
  opponents.push(["person", words.text("menu-friend")]);
  if (canInvite) opponents.push(["link", words.text("web-by-link")]);
  fillSelect(select("opponent"), opponents, settings.opponent);
  const matches = LENGTHS.map((length): [string, string] => [String(length), words.text("board-match", { length })]);
  fillSelect(
    select("length"),
    [["1", words.text("web-one-game")], ...matches, ["0", words.text("menu-endless")]],
    settings.length,
  );
  fillSelect(
    select("side"),
    SIDES.map((side) => [side, words.text(`side-${side}`)]),
    settings.side,
  );
}

export function openNewGame(hasGame: boolean): void {
  byId("keep-game").hidden = !hasGame;
  dialog.showModal();
}

/** `begin` finds the choices in the settings. */
export function onPlay(begin: () => void): void {
  onClick("play", () => {
    remember();
    dialog.close();
    begin();
  });
}

for (const id of ["opponent", "length", "side"]) select(id).addEventListener("change", remember);
onClick("explain", () => explain(chosenGame()));
