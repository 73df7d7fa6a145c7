/** All that stands beside the board: the players, the news, the history and the buttons. */

import { opponent, SIDES, type Side } from "../types.js";
import type { Words } from "../words.js";
import { html } from "./dom.js";
import type { Flow } from "./flow.js";
import { logLines, playerName, resultLines } from "./news.js";
import { OnlineTable } from "./tables.js";

/** An action of the game such as `take`, or `undo`, `done`, `next`, `again` or `retry`. */
export type Command = string;

const LABELS: Partial<Record<Command, string>> = {
  done: "action-play",
  next: "menu-next-game",
  again: "menu-new-game",
  retry: "web-retry",
};

/** What a person can press now. The last is the main one. */
export function commandsOf(flow: Flow): Command[] {
  const { table, actor } = flow;
  const { game } = table;
  if (game.outcome) {
    if (SIDES.every((side) => flow.player(side) === "remote") && !(table instanceof OnlineTable)) return [];
    return table.hasNext ? ["next"] : table instanceof OnlineTable ? [] : ["again"];
  }
  if (!actor) return [];
  if (game.phase === "move") return [...(game.steps.length ? ["undo"] : []), game.canEndTurn ? "done" : ""];
  if (game.phase === "double-offered") return ["drop", ...(game.canBeaver ? ["beaver"] : []), "take"];
  if (game.phase === "resignation-offered") return ["decline", "accept"];
  return [...(game.canDouble && !game.isCubeDead ? ["double"] : []), game.phase];
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

class Card {
  readonly #name = html("bdi", { class: "name" });
  readonly #detail = html("span", { class: "detail" });
  readonly #points = html("span", { class: "score" });
  readonly element: HTMLElement;

  constructor(readonly side: Side) {
    this.element = html(
      "div",
      { class: "player", part: "player" },
      html("span", { class: `chip ${side}` }),
      this.#name,
      this.#detail,
      this.#points,
    );
  }

  show(flow: Flow, words: Words): void {
    const { table } = flow;
    const { game, match } = table;
    const clock = table instanceof OnlineTable ? table.mover.timeLeft(this.side, performance.now()) : null;
    const seconds = clock && Math.ceil(clock.reserve / 1000);
    const time = seconds === null ? "" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} · `;
    setText(this.#name, playerName(flow, this.side, words));
    setText(this.#detail, time + words.text("board-pips", { pips: game.board.pips(this.side) }));
    setText(this.#points, String((match ?? game).score[this.side]));
    this.element.classList.toggle("active", game.toAct === this.side);
  }
}

export class Panel {
  readonly #cards = { white: new Card("white"), black: new Card("black") };
  readonly #title = html("div", { class: "title", part: "title" });
  readonly #players = html("div", { class: "players", part: "players" });
  readonly #status = html("p", { class: "status", part: "status" });
  readonly #log = html("ol", { class: "log", part: "log", tabindex: 0 });
  readonly #others = html("div", { class: "others" });
  /** Always there, so that the keyboard's focus has somewhere to rest between turns. */
  readonly main = html("button", { type: "button", class: "main", part: "button main-button" });
  readonly controls = html(
    "div",
    { class: "controls", part: "controls" },
    html("slot", { name: "tools" }),
    this.#others,
    this.main,
  );
  readonly banner = html(
    "div",
    { class: "banner", part: "result" },
    html("strong"),
    html("span"),
    html("slot", { name: "result" }),
  );
  readonly #spoken = html("div", { class: "spoken", role: "log" });
  readonly elements = [
    html("div", { class: "top" }, html("slot", { name: "menu" }), this.#title),
    this.#players,
    this.#status,
    this.#log,
    this.controls,
    this.#spoken,
  ];
  #logged = "";

  constructor(press: (command: Command) => void) {
    this.controls.addEventListener("click", ({ target }) => {
      const isOurs = target instanceof HTMLElement && this.controls.contains(target);
      if (isOurs && target.dataset.command) press(target.dataset.command);
    });
  }

  /** Tells a screen reader. */
  say(text: string): void {
    this.#spoken.append(html("p", {}, text));
    if (this.#spoken.children.length > 8) this.#spoken.firstChild?.remove();
  }

  showStatus(text: string, isWarning: boolean): void {
    setText(this.#status, text);
    this.#status.classList.toggle("warning", isWarning);
  }

  showPlayers(flow: Flow, viewer: Side, words: Words): void {
    const cards = [this.#cards[viewer], this.#cards[opponent(viewer)]];
    for (const card of cards) card.show(flow, words);
    if (this.#players.firstChild !== cards[0]?.element)
      this.#players.replaceChildren(...cards.map((card) => card.element));
  }

  showGame(flow: Flow, words: Words): void {
    const { game } = flow.table;
    const { length, crawford } = game.score;
    const terms = crawford ? words.text("board-crawford") : length > 1 ? words.text("board-match", { length }) : "";
    this.#title.replaceChildren(html("b", {}, words.text(`title-${game.rules.preset}`)), html("span", {}, terms));

    const result = resultLines(flow, words);
    this.banner.hidden = result.length === 0;
    [0, 1].forEach((index) => setText(this.banner.children[index] as HTMLElement, result[index] ?? ""));

    const logged = [game.stateHash(), game.historyLength, words.language].join();
    if (logged === this.#logged) return;
    this.#logged = logged;
    const lines = logLines(game.history, words).map(({ side, text }) =>
      html(
        "li",
        {},
        html("span", { class: `chip ${side}`, role: "img", "aria-label": words.text(`side-${side}`) }),
        html("bdi", {}, text),
      ),
    );
    this.#log.setAttribute("aria-label", words.text("web-history"));
    this.#log.replaceChildren(...lines);
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  showCommands(commands: readonly Command[], words: Words): void {
    const label = (command: Command): string => words.text(LABELS[command] ?? `action-${command}`);
    const main = commands.at(-1) ?? "";
    setText(this.main, label(main || "done"));
    this.main.dataset.command = main;
    this.main.setAttribute("aria-disabled", String(!main));
    const others = commands.slice(0, -1);
    if (this.#others.textContent === others.map(label).join("")) return;
    this.#others.replaceChildren(
      ...others.map((command) =>
        html("button", { type: "button", part: "button", "data-command": command }, label(command)),
      ),
    );
  }
}
