/** The men, the dice, the cube and the arrows, each where the view puts it. */

import { OFF } from "../types.js";
import type { ArrowView, Spot, View } from "../wasm/declarations.js";
import { aimed } from "./art.js";
import { classify, html, keepChildren, moveTo, setText, svg } from "./dom.js";

/** The places of each face's pips, in a grid of three by three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** Each man is one element for the whole game, and slides to wherever a view has him. */
export class MenLayer {
  readonly element = html("div", { class: "layer men", "aria-hidden": "true" });
  /** Where a finger holds the lifted man. */
  carried: Spot | null = null;

  show({ men, side, movable, lifted }: View): void {
    const elements = keepChildren(this.element, men.length, () => html("div"));
    men.forEach((man, index) => {
      const element = elements[index] as HTMLElement;
      const [isTop, point] = [man.top && man.side === side, String(man.point)];
      const chosen = isTop && man.point === lifted;
      const carried = chosen && this.carried;
      const states = { movable: isTop && !chosen && movable.includes(man.point), chosen, carried: !!carried };
      classify(
        element,
        { man: true, [man.side]: true, off: man.point === OFF, pinned: man.pinned, ...states },
        `man ${man.side}-man`,
      );
      // He passes over the others on his way.
      if (element.dataset.at && element.dataset.at !== point)
        element.animate({ zIndex: [90, 90] }, 1000 * parseFloat(getComputedStyle(element).transitionDuration) || 0);
      element.dataset.at = point;
      element.style.zIndex = String(1 + man.level);
      setText(element, String(man.label ?? ""));
      moveTo(element, carried || man);
    });
  }
}

export class DiceLayer {
  readonly #dice = html("div");
  readonly #cube = html("div", { class: "cube", part: "cube" });
  readonly element = html("div", { class: "layer dice", "aria-hidden": "true" }, this.#dice, this.#cube);
  #shown = "";

  show({ dice, throws, cube }: View): void {
    // New elements tumble in, so they are made only for a new throw.
    const key = [throws, ...new Set(dice.map((die) => die.face))].join();
    if (key !== this.#shown) this.#dice.replaceChildren();
    this.#shown = key;
    const pip = (place: string): HTMLElement => {
      const element = html("i", { class: "pip", part: "pip" });
      element.style.gridArea = `${1 + Math.floor(+place / 3)} / ${1 + (+place % 3)}`;
      return element;
    };
    const face = (index: number): HTMLElement =>
      html("div", {}, ...Array.from(PIPS[dice[index]?.face ?? 0] ?? "", pip));
    const elements = keepChildren(this.#dice, dice.length, face);
    dice.forEach((die, index) => {
      const element = elements[index] as HTMLElement;
      classify(element, { die: true, [die.side]: true, used: die.used }, `die ${die.side}-die die-${die.face}`);
      moveTo(element, die);
    });

    this.#cube.hidden = !cube;
    if (!cube) return;
    setText(this.#cube, String(cube.value));
    this.#cube.classList.toggle("offered", cube.offered);
    moveTo(this.#cube, cube);
  }
}

export function drawArrow({ from, to }: ArrowView, size: number): SVGElement {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [shaft, head, neck] = [0.09 * size, 0.28 * size, Math.max(length - 0.5 * size, 0)];
  return svg("path", {
    class: "arrow",
    d: `M0,${-shaft} H${neck} V${-head} L${length},0 L${neck},${head} V${shaft} H0 a${shaft},${shaft} 0 0 1 0,${-2 * shaft}Z`,
    transform: aimed(from, to),
  });
}
