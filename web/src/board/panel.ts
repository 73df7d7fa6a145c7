/** All that stands beside the board: the players, the news, the history and the buttons. */

import { SIDES, type Side } from "../types.js";
import type { PlayerView, View } from "../wasm/declarations.js";
import type { Words } from "../words.js";
import { Controls } from "./controls.js";
import { classify, html, keepChildren, setText } from "./dom.js";

class Card {
  readonly #name = html("bdi", { class: "name", part: "name" });
  readonly #detail = html("span", { class: "detail" });
  readonly #time = [html("small"), html("span")] as const;
  readonly #clock = html("span", { dir: "ltr", role: "timer" }, ...this.#time);
  readonly #points = html("span", { class: "score", part: "score" });
  readonly element: HTMLElement;

  constructor(side: Side) {
    const avatar = html("slot", { name: `${side}-avatar`, class: "avatar" }, html("span", { class: `chip ${side}` }));
    this.element = html("div", {}, avatar, this.#name, this.#detail, this.#clock, this.#points);
  }

  show({ side, name, pips, detail, status, clock, points, active, present }: PlayerView, viewer: Side): void {
    const parts = `player ${side}-player${active ? " active-player" : ""}`;
    classify(this.element, { player: true, active, near: side === viewer, away: !present && !!status }, parts);
    setText(this.#name, name);
    setText(this.#points, String(points));
    this.#clock.hidden = !clock;
    classify(this.#clock, { clock: true, running: !!clock?.running, low: !!clock?.low });
    setText(this.#time[0], clock?.delay ? `+${clock.delay}` : "");
    setText(this.#time[1], clock?.text ?? "");
    // Where the sentence about pips is too long, the number alone is shown.
    setText(this.#detail, (this.#detail.title = status || detail));
    if (!status && this.#detail.scrollWidth > this.#detail.clientWidth) setText(this.#detail, String(pips));
  }
}

export class Panel {
  readonly #controls: Controls;
  readonly #cards = SIDES.map((side) => new Card(side));
  readonly #title = [html("b"), html("span")] as const;
  readonly #result = [html("strong"), html("span")] as const;
  readonly #status = html("p", { class: "status", part: "status" });
  readonly #log = html("ol", { class: "log", part: "log", tabindex: 0 });
  readonly #keys = html("p", { class: "keys", id: "keys" });
  readonly #inHand = html("p", { class: "unseen", id: "in-hand" });
  readonly #spoken = html("div", { class: "unseen spoken", role: "log" });
  readonly banner = html("div", { class: "banner", part: "result" }, ...this.#result, html("slot", { name: "result" }));
  readonly elements = [
    html("div", { class: "menu" }, html("slot", { name: "menu" })),
    html("div", { class: "title", part: "title" }, ...this.#title),
    html("div", { class: "players", part: "players" }, ...this.#cards.map((card) => card.element)),
    this.#status,
    this.#inHand,
    this.#log,
    this.#keys,
    this.#spoken,
  ];

  constructor(press: (button: string, isFinger: boolean) => void) {
    this.#controls = new Controls(press);
    new ResizeObserver(() => this.#fitStatus()).observe(this.#status);
  }

  get controls(): HTMLElement {
    return this.#controls.element;
  }

  get main(): HTMLElement {
    return this.#controls.main;
  }

  /** Tells a screen reader. */
  say(text: string): void {
    if (text) this.#spoken.append(html("p", {}, text));
    if (this.#spoken.children.length > 8) this.#spoken.firstChild?.remove();
  }

  show(view: View, words: Words, tools: readonly string[], hasFailed: boolean): void {
    const { line, result } = view;
    view.players.forEach((player, index) => this.#cards[index]?.show(player, view.viewer));
    setText(this.#title[0], view.title);
    setText(this.#title[1], view.terms);
    this.banner.hidden = !result;
    setText(this.#result[0], result?.title ?? "");
    setText(this.#result[1], result?.detail ?? "");
    setText(this.#inHand, view.spoken);
    setText(this.#keys, words.text("web-keys"));
    this.#controls.show(view, words, tools, hasFailed);
    this.#showLog(view, words);
    this.#status.classList.toggle("warning", line.warning);
    if (this.#status.textContent === line.text) return;
    this.#status.textContent = line.text;
    this.#fitStatus();
  }

  /** A long line is set smaller, since its room must not grow and move the board. */
  #fitStatus(): void {
    const status = this.#status;
    for (const size of [0.93, 0.86, 0.8, 0.74]) {
      status.style.fontSize = `${size}em`;
      if (status.scrollHeight <= status.clientHeight + 1) return;
    }
  }

  #showLog({ log }: View, words: Words): void {
    const isLonger = log.length !== this.#log.children.length;
    const make = (): HTMLElement => html("li", {}, html("span", { role: "img" }), html("bdi"));
    const names = { white: words.text("side-white"), black: words.text("side-black") };
    const items = keepChildren(this.#log, log.length, make);
    log.forEach(({ side, text }, index) => {
      const [chip, label] = (items[index] as HTMLElement).children as unknown as [Element, Element];
      if (label.textContent === text && chip.getAttribute("aria-label") === names[side]) return;
      chip.className = `chip ${side}`;
      chip.setAttribute("aria-label", names[side]);
      label.textContent = text;
    });
    this.#log.setAttribute("aria-label", words.text("web-history"));
    if (isLonger) this.#log.scrollTop = this.#log.scrollHeight;
  }
}
