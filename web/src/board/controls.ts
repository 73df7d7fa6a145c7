/** The buttons. Their names and labels come from the view, so a new one needs nothing here. */

import type { View } from "../wasm/declarations.js";
import type { Words } from "../words.js";
import { classify, html, keepChildren, setText, svg } from "./dom.js";

/** These are drawn as pictures, with their labels for a pointer and a screen reader. */
const ICONS: Partial<Record<string, string>> = {
  hint: "M9.5 20h5M9 16.5v-1.3a6 6 0 1 1 6 0v1.3z",
  "take-back": "M4 5v5h5M4.5 10a8 8 0 1 1 .5 5.5M12 8v4.5l3 2",
  resign: "M6 21V4h12l-3 4.5 3 4.5H6",
  "new-game": "M12 5v14M5 12h14",
  flip: "M8 20V4L4 8m12-4v16l4-4",
  first: "M6 5v14m12 0-7-7 7-7",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  last: "M18 5v14M6 19l7-7-7-7",
};

function fill(button: HTMLElement, name: string, label: string, isOn: boolean, kind: "main" | "tool" | "other"): void {
  const icon = ICONS[name] && !(name === "new-game" && kind !== "tool") ? ICONS[name] : undefined;
  const parts = `button button-${name} ${{ main: "main-button", tool: "tool", other: "" }[kind]}`;
  classify(button, { [kind]: true, icon: !!icon, turns: ["first", "back", "forward", "last"].includes(name) }, parts);
  if (!icon) setText(button, label);
  else if (button.dataset.name !== name || button.title !== label)
    button.replaceChildren(
      svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icon })),
      html("small", {}, label),
    );
  button.title = icon ? label : "";
  button.dataset.name = name;
  button.dataset.command = isOn ? name : "";
  button.setAttribute("aria-disabled", String(!isOn));
}

const makeButton = (): HTMLElement => html("button", { type: "button" });

export class Controls {
  /** Always there, so that the keyboard's focus has somewhere to rest between turns. */
  readonly main = makeButton();
  readonly #others = html("div", { class: "others" });
  readonly #tools = html("div", { class: "tools" });
  readonly #question = html("p", { class: "question", "aria-hidden": "true" });
  readonly #row = html(
    "div",
    { class: "row" },
    this.main,
    this.#others,
    this.#tools,
    html("slot", { name: "tools" }),
    this.#question,
  );
  readonly element = html("div", { class: "controls", part: "controls" }, this.#row);
  #fitted = "";

  constructor(press: (button: string, isFinger: boolean) => void) {
    this.element.addEventListener("click", ({ target, detail }) => {
      const button = this.element.contains(target as Node) ? (target as Element).closest("button") : null;
      if (button?.dataset.command) press(button.dataset.command, detail > 0);
    });
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  show(view: View, words: Words, tools: readonly string[], hasFailed: boolean): void {
    const retry = hasFailed ? ["retry"] : [];
    const [[main = "done", ...others], on] = [
      [...view.row, ...retry],
      [...view.buttons, ...view.tools, ...retry],
    ];
    const spare: Record<string, string> = { done: "action-play", retry: "web-retry", resign: "action-resign" };
    const label = (name: string): string => view.labels[name] ?? words.text(spare[name] ?? `menu-${name}`);
    // A tool keeps its place while it cannot be used. One that the session has never heard of is left out.
    const shown = tools.filter(
      (name) => !view.row.includes(name) && (on.includes(name) || ["hint", "take-back", "resign"].includes(name)),
    );
    const hadFocus = this.element.matches(":focus-within");
    fill(this.main, main, label(main), on.includes(main), "main");
    for (const [parent, names, kind] of [
      [this.#others, others, "other"],
      [this.#tools, [...shown].reverse(), "tool"],
    ] as const)
      keepChildren(parent, names.length, makeButton).forEach((button, index) => {
        const name = names[index] as string;
        fill(button, name, label(name), on.includes(name), kind);
      });
    setText(this.#question, view.line.text);
    if (hadFocus && !this.element.matches(":focus-within")) this.main.focus({ preventScroll: true });
    if (this.#fitted !== this.#row.textContent) this.#fit();
  }

  /** Labels that are too long for one row are stacked over the board, under the line, so that the board itself never moves. */
  #fit(): void {
    this.#fitted = this.#row.textContent;
    const isCut = ({ scrollWidth, clientWidth, scrollHeight, clientHeight }: Element): boolean =>
      scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
    for (const manner of ["row", "row tight", "row stacked"]) {
      this.#row.className = manner;
      // Firefox does not count a row that wraps below its box as overflow.
      const hangsOut = this.main.offsetTop + this.main.offsetHeight > this.#row.clientHeight + 1;
      if (!hangsOut && ![this.#row, this.main, ...this.#others.children].some(isCut)) return;
    }
  }
}
