/** A button over each point, the bar and the tray: what fingers, keys and screen readers meet. */

import { BAR, OFF, SIDES } from "../types.js";
import type { Layout, ManView, View } from "../wasm/declarations.js";
import type { Words } from "../words.js";
import { classify, html, moveTo, place, setText } from "./dom.js";

export class PointsLayer {
  /** By point, in the numbering of the side that is shown. */
  readonly buttons = Array.from({ length: BAR + 1 }, (_, point) =>
    html("button", { type: "button", "data-point": point, tabindex: -1 }, html("span", { "aria-hidden": "true" })),
  );
  readonly element = html(
    "div",
    { class: "layer points", role: "group", "aria-describedby": "in-hand keys" },
    ...[...this.buttons].reverse(),
  );

  constructor() {
    this.element.addEventListener("focusin", (event) => this.#makeTabStop(this.pointOf(event.target)));
  }

  pointOf(target: EventTarget | null): number | null {
    const point = this.buttons.findIndex((button) => target instanceof Node && button.contains(target));
    return point < 0 ? null : point;
  }

  focus(point: number): void {
    this.buttons[point]?.focus({ preventScroll: true });
  }

  show({ side, men, movable, lifted, targets, marks }: View, layout: Layout, words: Words): void {
    this.element.setAttribute("aria-label", words.text("web-board"));
    layout.points[side].forEach(({ area, foot, tip, number }, point) => {
      const [button, isNumbered] = [this.buttons[point] as HTMLElement, point !== OFF && point !== BAR];
      const isHere = (man: ManView): boolean => {
        const { x, y } = layout.points[man.side][man.point]?.foot ?? {};
        return isNumbered ? x === foot.x && y === foot.y : man.point === point;
      };
      const [here, origin, target] = [men.filter(isHere), movable.includes(point), targets.includes(point)];
      const use = target ? [words.text("web-target")] : origin ? [words.text("web-movable")] : [];
      classify(button, { point: true, origin, target, marked: marks.includes(point) });
      button.hidden = point === BAR && here.length === 0;
      button.setAttribute("aria-pressed", String(point === lifted));
      button.setAttribute("aria-label", [...describe(point, here, words), ...use].join(", "));
      place(button, area);
      const label = button.firstElementChild as HTMLElement;
      setText(label, isNumbered ? String(point) : "");
      moveTo(label, { x: number.x - area.x, y: number.y - area.y });
      button.style.setProperty(
        "--dot",
        `${0.9 * tip.x + 0.1 * foot.x - area.x}px ${0.9 * tip.y + 0.1 * foot.y - area.y}px`,
      );
    });
    if (!this.element.matches(":focus-within")) this.#makeTabStop(movable[0] ?? 24);
  }

  #makeTabStop(point: number | null): void {
    this.buttons.forEach((button, index) => (button.tabIndex = index === point ? 0 : -1));
  }
}

function describe(point: number, men: readonly ManView[], words: Words): string[] {
  const stacks = SIDES.flatMap((side) => {
    const own = men.filter((man) => man.side === side);
    const pin = own.some((man) => man.pinned) ? [words.text("web-pinned")] : [];
    return own.length ? [`${words.text(`side-${side}`)}: ${own.length}`, ...pin] : [];
  });
  return [words.text(point === OFF ? "web-off" : point === BAR ? "web-bar" : "web-point", { point }), ...stacks];
}
