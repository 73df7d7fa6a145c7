/** The front page: the games in progress, the guides, and the choice of a new game. */

import { LEVELS, Match, PRESETS, SIDES, type Rules, type Session, type Side, type TermsLike } from "nard";

import { unfinishedGame } from "./home.js";
import { hasServer, keptTables } from "./online.js";
import { byId, fillSelect, make, onClick, showMessage, words } from "./page.js";
import { changeSettings, settings } from "./storage.js";

export interface Choice {
  rules: string;
  length: number;
  /** A bot's level, `person`, `link` or `quick`. */
  rival: string;
  side: Side;
  clock: TermsLike["clock"];
}

const LENGTHS = [3, 5, 7, 11];

const CLOCKS: Record<string, TermsLike["clock"]> = {
  none: null,
  turn: { turn: 30_000 },
  match: { delay: 12_000, reserve: 600_000 },
};

/** Tavli is three games in turn, and comes before the first of them. */
const GAMES = PRESETS.flatMap(({ name }) => (name === "portes" ? ["tavli", name] : [name]));

const dialog = byId<HTMLDialogElement>("new-game");
const select = (id: string): HTMLSelectElement => byId<HTMLSelectElement>(id);

let isOnline = false;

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

/** Offers what goes with the chosen game and opponent. */
function fillFields(): void {
  const levels = LEVELS.filter((level) => level !== "random").map((level, index, all): [string, string] => [
    level,
    words.text("web-level", { name: words.text(`level-${level}`), number: index + 1, count: all.length }),
  ]);
  const people = Object.entries({
    person: "menu-friend",
    ...(isOnline && { link: "web-by-link", quick: "web-quick" }),
  });
  const rivals = [...people.map(([value, key]): [string, string] => [value, words.text(key)]), ...levels];
  fillSelect(
    select("opponent"),
    rivals,
    rivals.some(([value]) => value === settings.opponent) ? settings.opponent : "casual",
  );

  // One game of Tavli would be only its first. The length that stands in for it is not remembered.
  const single: [string, string][] = chosenGame() === "tavli" ? [] : [["1", words.text("web-one-game")]];
  const matches = LENGTHS.map((length): [string, string] => [String(length), words.text("board-match", { length })]);
  const length = single.length === 0 && settings.length === "1" ? "5" : settings.length;
  fillSelect(select("length"), [...single, ...matches, ["0", words.text("menu-endless")]], length);

  fillSelect(
    select("side"),
    SIDES.map((side) => [side, words.text(`side-${side}`)]),
    settings.side,
  );
  fillSelect(
    select("clock"),
    Object.keys(CLOCKS).map((name) => [name, words.text(`web-clock-${name}`)]),
    settings.clock,
  );
  const rival = select("opponent").value;
  byId("side-field").hidden = ["person", "link", "quick"].includes(rival);
  byId("clock-field").hidden = rival !== "link";
}

function fillGamesInProgress(): void {
  const describe = (session: Session): HTMLElement[] => {
    session.words = words;
    const { title, terms, players } = session.view;
    const score = players.map(({ name, points }) => `\u2068${name}\u2069 ${points}`).join(" – ");
    return [make("b", {}, [title, terms].filter(Boolean).join(" · ")), make("small", {}, score)];
  };
  const home = unfinishedGame();
  byId("go-home").hidden = !home;
  byId("go-home").replaceChildren(...(home ? describe(home) : []));
  const tables = keptTables().map(({ hash, session }) => {
    const onclick = (): unknown => (location.hash === hash ? dialog.close() : location.assign(hash));
    return make("button", { onclick }, make("i", {}, words.text("menu-join")), ...describe(session));
  });
  byId("tables").replaceChildren(...tables);
  byId("in-progress").hidden = !home && tables.length === 0;
}

export function explain(name: string): void {
  const paragraphs = new Match(name, 0).rulesInTurn.flatMap((game) => {
    const { preset } = game;
    return [
      `${words.text(`title-${preset}`)}. ${words.text(`summary-${preset}`)}.`,
      ...words.howToPlay(game).split("\n"),
    ];
  });
  showMessage(words.text("menu-how-to-play"), [words.text("web-how-to-move"), ...paragraphs]);
}

/** Fills the dialog in the page's language. */
export function fillNewGame(): void {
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
        onchange: () => (changeSettings({ rules: name }), fillFields()),
      }),
      thumbnail(new Match(name, 0).rules),
      make("b", {}, words.text(`title-${name}`)),
      make("small", {}, words.text(`summary-${name}`)),
    );
  byId("games").replaceChildren(...GAMES.map(card));
  fillFields();
  fillGamesInProgress();
}

export function openNewGame(hasGame: boolean): void {
  byId("keep-game").hidden = !hasGame;
  fillGamesInProgress();
  if (!dialog.open) dialog.showModal();
  void hasServer().then((has) => has !== isOnline && ((isOnline = has), fillFields()));
}

export function onPlay(begin: (choice: Choice) => void): void {
  onClick("play", () => {
    const [rival, length, side] = [
      select("opponent").value,
      Number(select("length").value),
      select("side").value as Side,
    ];
    // Strangers all have the same clock, so that they find each other, and nobody waits for one who has gone.
    const clock = CLOCKS[rival === "quick" ? "turn" : select("clock").value];
    begin({ rules: chosenGame(), length, rival, side, clock });
  });
}

for (const id of ["opponent", "length", "side", "clock"])
  select(id).addEventListener("change", () => (changeSettings({ [id]: select(id).value }), fillFields()));
onClick("explain", () => explain(chosenGame()));
for (const button of dialog.querySelectorAll<HTMLElement>("[data-learn]")) {
  const hash = `#learn=${button.dataset.learn}`;
  button.addEventListener("click", () => (location.hash === hash ? dialog.close() : location.assign(hash)));
}
