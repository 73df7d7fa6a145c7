/** The board itself, in layers. */

import type { Layout, Rect, Spot, View } from "../wasm/declarations.js";
import type { Words } from "../words.js";
import { drawBoard } from "./art.js";
import { html, svg } from "./dom.js";
import { DiceLayer, drawArrow, MenLayer } from "./pieces.js";
import { PointsLayer } from "./points.js";

export class Field {
  /** There is none until the board has a size. */
  layout?: Layout;
  readonly men = new MenLayer();
  readonly points = new PointsLayer();
  readonly #dice = new DiceLayer();
  readonly #art = svg("svg", { class: "layer art", "aria-hidden": "true" });
  readonly #arrows = svg("svg", { class: "layer arrows", "aria-hidden": "true" });
  readonly case = html(
    "div",
    { class: "case", part: "board", dir: "ltr" },
    this.#art,
    this.points.element,
    this.men.element,
    this.#dice.element,
    this.#arrows,
  );
  readonly element = html("div", { class: "field" }, this.case);
  #drawn?: Layout;

  show(view: View, words: Words): void {
    const { layout } = this;
    if (!layout) return;
    const isNew = layout !== this.#drawn;
    if (isNew) this.#drawCase(layout);
    // Men slide from point to point, but not from one size of board to another.
    this.case.classList.toggle("still", isNew);
    this.men.show(view);
    this.#dice.show(view);
    this.points.show(view, layout, words);
    this.#arrows.replaceChildren(...view.arrows.map((arrow) => drawArrow(arrow, layout.man)));
    if (isNew) this.case.getBoundingClientRect();
    this.case.classList.remove("still");
  }

  /** Where a pointer is in the layout. */
  spotOf({ clientX, clientY }: MouseEvent): Spot {
    const { x, y, width } = this.rectOf({ x: 0, y: 0, width: 1, height: 1 });
    return { x: (clientX - x) / width, y: (clientY - y) / width };
  }

  /** Where a part of the layout is in the window. A page may have scaled the board. */
  rectOf({ x, y, width, height }: Rect): DOMRect {
    const whole = this.case.getBoundingClientRect();
    const scale = whole.width / (this.layout?.width ?? 1);
    return new DOMRect(whole.x + x * scale, whole.y + y * scale, width * scale, height * scale);
  }

  #drawCase(layout: Layout): void {
    const { width, height, man, die, rail, pitch } = (this.#drawn = layout);
    const sizes = { width, height, man, die, rail, pitch, edge: layout.reach / 16.6 };
    for (const [name, size] of Object.entries(sizes)) this.case.style.setProperty(`--${name}`, `${size}px`);
    this.case.classList.toggle("tall", layout.upright);
    this.#art.replaceChildren(...drawBoard(layout));
  }
}
