/** The board itself, in layers, fitted to the room that it has. */

import type { Rules } from "../rules.js";
import type { Side, Step } from "../types.js";
import type { Words } from "../words.js";
import { drawArrows } from "./arrows.js";
import { drawBoard } from "./art.js";
import { DiceLayer } from "./dice.js";
import { html, svg } from "./dom.js";
import { Layout, type Spot } from "./layout.js";
import { MenLayer } from "./men.js";
import { PointsLayer, type Choices } from "./points.js";
import type { Scene } from "./scene.js";

export interface Picture {
  readonly scene: Scene;
  readonly rules: Rules;
  readonly viewer: Side;
  /** The side in whose numbering the points are. */
  readonly side: Side;
  readonly choices: Choices;
  readonly arrows: readonly Step[];
  readonly words: Words;
}

export class Field {
  readonly men = new MenLayer();
  readonly points = new PointsLayer();
  readonly dice = new DiceLayer();
  readonly #art = svg("svg", { class: "layer art", "aria-hidden": "true" });
  readonly #arrows = svg("svg", { class: "layer arrows", "aria-hidden": "true" });
  readonly #case = html(
    "div",
    { class: "case", part: "board", dir: "ltr" },
    this.#art,
    this.points.element,
    this.men.element,
    this.dice.element,
    this.#arrows,
  );
  readonly element = html("div", { class: "field" }, this.#case);
  #picture?: Picture;
  #layout?: Layout;
  #fitted = "";

  constructor() {
    new ResizeObserver(() => this.#picture && this.show(this.#picture)).observe(this.element);
  }

  show(picture: Picture): void {
    this.#picture = picture;
    const { scene, side, choices, arrows, words } = picture;
    const isNew = this.#fit(picture);
    const layout = this.#layout;
    if (!layout) return;
    // Men slide from point to point, but not from one size of board to another.
    this.#case.classList.toggle("still", isNew);
    this.men.show(scene.board, layout);
    this.men.mark(side, choices.origins, choices.chosen);
    this.dice.show(scene, layout);
    this.points.show(scene.board, side, choices, layout, words);
    this.#arrows.replaceChildren(...drawArrows(arrows, scene.board.toMove, scene.board, layout));
    if (isNew) this.#case.getBoundingClientRect();
    this.#case.classList.remove("still");
  }

  spotOf(event: MouseEvent): Spot {
    const { left, top, width } = this.#case.getBoundingClientRect();
    const scale = this.#case.offsetWidth / width;
    return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
  }

  /** Whether the board had to be drawn afresh. */
  #fit({ rules, viewer }: Picture): boolean {
    const { clientWidth, clientHeight } = this.element;
    const wanted = [clientWidth, clientHeight, rules.preset, viewer].join();
    if (wanted === this.#fitted || !clientWidth || !clientHeight) return false;
    this.#fitted = wanted;
    const layout = (this.#layout = new Layout(clientWidth, clientHeight, rules, viewer));
    const { width, height, man, die, rail, pitch } = layout;
    const sizes = { width, height, man, die, rail, pitch, edge: layout.reach / 16.6 };
    for (const [name, size] of Object.entries(sizes)) this.#case.style.setProperty(`--${name}`, `${size}px`);
    this.#case.classList.toggle("tall", layout.isTall);
    this.#art.replaceChildren(drawBoard(layout));
    return true;
  }
}
