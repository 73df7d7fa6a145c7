/** The dice and the cube. */

import { html } from "./dom.js";
import type { Layout } from "./layout.js";
import type { Die, Scene } from "./scene.js";

/** The places of each face's pips, in a grid of three by three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

function face({ face, side }: Die): HTMLElement {
  const pips = Array.from({ length: 9 }, (_, index) =>
    html("i", PIPS[face]?.includes(String(index)) ? { class: "pip" } : {}),
  );
  return html("div", { class: `die ${side}`, part: "die" }, ...pips);
}

export class DiceLayer {
  readonly #dice = html("div");
  readonly #cube = html("div", { class: "cube", part: "cube" });
  readonly element = html("div", { class: "layer dice", "aria-hidden": "true" }, this.#dice, this.#cube);
  #shown = "";

  show({ dice, throwNumber, cube, isCubeOffered }: Scene, layout: Layout): void {
    // New elements tumble in, so they are made only for a new throw.
    const key = [throwNumber, ...new Set(dice.map((die) => die.face))].join();
    if (key !== this.#shown) this.#dice.replaceChildren();
    this.#shown = key;
    while (this.#dice.children.length > dice.length) this.#dice.lastChild?.remove();
    dice.forEach((die, index) => {
      const element = (this.#dice.children[index] as HTMLElement | undefined) ?? this.#dice.appendChild(face(die));
      const isAlone = dice[0]?.side !== dice[1]?.side;
      const { x, y } = layout.diceSpot(die.side, isAlone ? 0 : (index - (dice.length - 1) / 2) * 1.16 * layout.die);
      element.className = `die ${die.side}${die.isUsed ? " used" : ""}`;
      element.style.translate = `${x}px ${y}px`;
    });

    this.#cube.hidden = !cube;
    if (!cube) return;
    const { x, y } = layout.cubeSpot(isCubeOffered ? null : cube.owner);
    this.#cube.textContent = String(isCubeOffered ? 2 * cube.value : cube.value);
    this.#cube.classList.toggle("offered", isCubeOffered);
    this.#cube.style.translate = `${x}px ${y}px`;
  }
}
