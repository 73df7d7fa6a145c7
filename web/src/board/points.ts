/** A button over each point, the bar and the tray: what fingers, keys and screen readers meet. */

import type { Position } from "../position.js";
import { BAR, OFF, SIDES, type Side } from "../types.js";
import type { Words } from "../words.js";
import { html, place } from "./dom.js";
import type { Layout, Spot } from "./layout.js";

/** What the side at the board can do now. */
export interface Choices {
  readonly origins: readonly number[];
  readonly chosen: number | null;
  readonly targets: readonly number[];
}

export class PointsLayer {
  /** By point, in the numbering of the side that is shown. */
  readonly #buttons = Array.from({ length: BAR + 1 }, (_, point) =>
    html(
      "button",
      { type: "button", class: "point", "data-point": point, tabindex: -1 },
      html("span", { "aria-hidden": "true" }),
    ),
  );
  readonly element = html("div", { class: "layer points", role: "group" }, ...[...this.#buttons].reverse());

  constructor() {
    this.element.addEventListener("focusin", (event) => this.#makeTabStop(this.pointOf(event.target)));
    this.#makeTabStop(24);
  }

  pointOf(target: EventTarget | null): number | null {
    const point = this.#buttons.findIndex((button) => target instanceof Node && button.contains(target));
    return point < 0 ? null : point;
  }

  pointAt({ x, y }: Spot): number | null {
    const isUnder = ({ offsetLeft, offsetTop, offsetWidth, offsetHeight }: HTMLElement): boolean =>
      x >= offsetLeft && x < offsetLeft + offsetWidth && y >= offsetTop && y < offsetTop + offsetHeight;
    return this.pointOf(this.#buttons.find(isUnder) ?? null);
  }

  focus(point: number): void {
    this.#buttons[point]?.focus({ preventScroll: true });
  }

  show(board: Position, side: Side, { origins, chosen, targets }: Choices, layout: Layout, words: Words): void {
    this.element.setAttribute("aria-label", words.text("web-board"));
    this.element.setAttribute("aria-description", words.text("web-keys"));
    this.#buttons.forEach((button, point) => {
      const box = layout.box(side, point);
      place(button, box);
      button.hidden = point === BAR && layout.rules.contact !== "hit";
      button.classList.toggle("origin", origins.includes(point));
      button.classList.toggle("target", targets.includes(point));
      button.setAttribute("aria-pressed", String(point === chosen));
      const use = targets.includes(point)
        ? [words.text("web-target")]
        : origins.includes(point)
          ? [words.text("web-movable")]
          : [];
      button.setAttribute("aria-label", [...describe(board, side, point, layout, words), ...use].join(", "));

      const [label, number] = [button.firstElementChild as HTMLElement, layout.along(side, point, -layout.rail / 2)];
      label.textContent = point === OFF || point === BAR ? "" : String(point);
      label.style.translate = `${number.x - box.x}px ${number.y - box.y}px`;
      const dot = layout.along(side, point, layout.reach - layout.man / 4);
      button.style.setProperty("--dot", `${dot.x - box.x}px ${dot.y - box.y}px`);
    });
    if (!this.element.matches(":focus-within")) this.#makeTabStop(origins[0] ?? 24);
  }

  #makeTabStop(point: number | null): void {
    this.#buttons.forEach((button, index) => (button.tabIndex = index === point ? 0 : -1));
  }
}

function describe(board: Position, side: Side, point: number, layout: Layout, words: Words): string[] {
  const men = (owner: Side, count: number): string[] => (count ? [`${words.text(`side-${owner}`)}: ${count}`] : []);
  if (point === OFF) return [words.text("web-off"), ...SIDES.flatMap((owner) => men(owner, board.men(owner).off))];
  if (point === BAR) return [words.text("web-bar"), ...SIDES.flatMap((owner) => men(owner, board.men(owner).bar))];
  const cell = board.cells[layout.rules.cell(side, point) - 1];
  const pin = (owner: Side): string[] => (cell?.pinned === owner ? [words.text("web-pinned")] : []);
  return [
    words.text("web-point", { point }),
    ...SIDES.flatMap((owner) => [...men(owner, cell?.[owner] ?? 0), ...pin(owner)]),
  ];
}
