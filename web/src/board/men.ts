/** The men. Each is one element for the whole game, and slides to wherever a new position needs him. */

import type { Position } from "../position.js";
import { BAR, OFF, opponent, SIDES, type Side } from "../types.js";
import { html } from "./dom.js";
import type { Layout, Spot } from "./layout.js";

const POINTS = Array.from({ length: BAR + 1 }, (_, index) => BAR - index);

function moveTo(man: HTMLElement, { x, y }: Spot): void {
  man.style.translate = `${x}px ${y}px`;
}

export class MenLayer {
  readonly element = html("div", { class: "layer men", "aria-hidden": "true" });
  /** For each side and point, the men from the rail inwards. */
  readonly #stacks: Record<Side, HTMLElement[][]> = { white: POINTS.map(() => []), black: POINTS.map(() => []) };

  show(position: Position, layout: Layout): void {
    for (const side of SIDES) this.#restack(side, position.men(side).counts);
    for (const side of SIDES) for (const point of POINTS) this.#arrange(side, point, position, layout);
  }

  /** Rings the outermost man of each of these points, and lifts the one on `chosen`. */
  mark(side: Side | null, origins: readonly number[], chosen: number | null): void {
    for (const man of this.element.children) man.classList.remove("movable", "chosen");
    if (!side) return;
    for (const origin of origins)
      this.#stack(side, origin)
        .at(-1)
        ?.classList.add(origin === chosen ? "chosen" : "movable");
  }

  /** Holds a man under the pointer, until the next `show`. */
  carry(side: Side, point: number, spot: Spot): void {
    const man = this.#stack(side, point).at(-1);
    man?.classList.add("carried");
    if (man) moveTo(man, spot);
  }

  #stack(side: Side, point: number): HTMLElement[] {
    return this.#stacks[side][point] ?? [];
  }

  /** Men who are too many on one point go to where men are missing, rearmost to rearmost. */
  #restack(side: Side, counts: readonly number[]): void {
    const spare = POINTS.flatMap((point) => this.#stack(side, point).splice(counts[point] ?? 0));
    for (const point of POINTS) {
      const stack = this.#stack(side, point);
      while (stack.length < (counts[point] ?? 0)) {
        const moved = spare.shift();
        // He passes over the others on his way.
        moved?.animate({ zIndex: [90, 90] }, 1000 * parseFloat(getComputedStyle(moved).transitionDuration) || 0);
        stack.push(moved ?? this.element.appendChild(html("div", { class: `man ${side}`, part: `man ${side}-man` })));
      }
    }
    for (const man of spare) man.remove();
  }

  #arrange(side: Side, point: number, position: Position, layout: Layout): void {
    const stack = this.#stack(side, point);
    if (stack.length === 0) return;
    const cell = point === OFF || point === BAR ? undefined : position.cells[layout.rules.cell(side, point) - 1];
    const others = cell?.[opponent(side)] ?? 0;
    // A pinned man lies against the rail. Where colours share a point with no pin, White's do.
    const below = (cell?.pinned ?? "white") === side ? 0 : others;
    const isCrowded = (stack.length + others) * layout.man > layout.reach + layout.man / 2;
    stack.forEach((man, index) => {
      man.classList.remove("carried");
      man.classList.toggle("off", point === OFF);
      man.classList.toggle("pinned", cell?.pinned === side);
      man.style.zIndex = String(1 + below + index);
      man.textContent =
        point !== OFF && isCrowded && index > 0 && index === stack.length - 1 ? String(stack.length) : "";
      moveTo(man, layout.manSpot(side, point, below + index, stack.length + others));
    });
  }
}
