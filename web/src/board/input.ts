/** Turns taps, drags and keys into the session's commands. */

import type { Session } from "../session.js";
import type { Command, Spot } from "../wasm/declarations.js";
import type { Field } from "./field.js";

/** Pixels that a pointer may wander and still be a tap. */
const SLACK = 8;

const ARROWS: Partial<Record<string, Spot>> = {
  ArrowRight: { x: 1, y: 0 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowUp: { x: 0, y: -1 },
};

interface Board {
  readonly element: HTMLElement;
  readonly field: Field;
  readonly session: Session;
  attempt(command: string | Command): void;
}

export class Input {
  #isDragging = false;

  constructor(readonly board: Board) {
    const { element, field } = board;
    field.case.addEventListener("pointerdown", (event) => this.#press(event));
    field.case.addEventListener("click", (event) => this.#click(event));
    field.case.addEventListener("contextmenu", (event) => event.preventDefault());
    // A second finger would otherwise begin a zoom, which cancels the drag.
    element.addEventListener("touchstart", (event) => this.#isDragging && event.preventDefault(), { passive: false });
    element.addEventListener("pointerdown", () => element.classList.remove("keyed"));
    element.addEventListener("keydown", (event) => this.#key(event));
  }

  /** For someone who plays by keys, takes the focus to the men when they can move, and else to the main button. */
  followWithFocus(main: HTMLElement): void {
    const { element, field, session } = this.board;
    const { activeElement } = element.getRootNode() as ShadowRoot;
    if (!element.classList.contains("keyed") || !activeElement) return;
    const [{ movable }, point] = [session.view, field.points.pointOf(activeElement)];
    if (movable[0] === undefined) main.focus({ preventScroll: true });
    else if (point === null || !movable.includes(point)) field.points.focus(movable[0]);
  }

  #click(event: MouseEvent): void {
    if (this.#isDragging || event.button !== 0) return;
    const { field, session } = this.board;
    // Keys and screen readers click with no count, and always name the man and then his target.
    if (event.detail > 0) return this.board.attempt({ type: "touch", ...field.spotOf(event) });
    const [point, { lifted, targets, movable, buttons }] = [field.points.pointOf(event.target), session.view];
    if (point === null) return;
    if (buttons[0] === "roll") return this.board.attempt("press roll");
    const isLift = movable.includes(point) && point !== lifted && !targets.includes(point);
    this.board.attempt({ type: isLift ? "lift" : "tap", point });
    if (isLift) field.points.focus(session.view.targets[0] ?? point);
  }

  #press(down: PointerEvent): void {
    const { field, session } = this.board;
    if (down.button === 2) return this.#undo();
    if (!down.isPrimary || down.button !== 0 || session.view.movable.length === 0) return;
    const gesture = new AbortController();
    const follow = (event: PointerEvent): void => {
      if (!this.#isDragging && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK) return;
      if (!this.#isDragging) this.board.attempt({ type: "grab", ...field.spotOf(down) });
      if (session.view.lifted === null && !this.#isDragging) return gesture.abort();
      this.#isDragging = true;
      field.men.carried = field.spotOf(event);
      field.men.show(session.view);
    };
    const release = (event: PointerEvent): void => {
      gesture.abort();
      if (!this.#isDragging) return;
      // The click that ends a drag comes in this same task.
      setTimeout(() => (this.#isDragging = false));
      field.men.carried = null;
      this.board.attempt(event.type === "pointerup" ? { type: "put", ...field.spotOf(event) } : "release");
    };
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
      const listener = type === "pointermove" ? follow : release;
      addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), gesture);
    }
  }

  #undo(): void {
    if (this.board.session.view.buttons.includes("undo")) this.board.attempt("press undo");
  }

  #key(event: KeyboardEvent): void {
    const { element, field, session } = this.board;
    // What a page has put in a slot keeps its own keys.
    if (!element.contains(event.target as Node) || event.ctrlKey || event.metaKey || event.altKey) return;
    element.classList.add("keyed");
    const [point, direction, { lifted, actor, buttons }] = [
      field.points.pointOf(event.target),
      ARROWS[event.key],
      session.view,
    ];
    // The key's place counts and not its letter, so that a Persian or a Greek keyboard works too.
    const die = Number(/^(?:Digit|Numpad)([1-6])$/.exec(event.code)?.[1]);
    if (direction && point !== null) this.#moveFocus(point, direction, event.shiftKey);
    else if (die && point !== null && actor) this.board.attempt({ type: "step", origin: lifted ?? point, die });
    else if (event.key === "Backspace") this.#undo();
    else if (event.key === "Escape" && buttons.includes("cancel")) this.board.attempt("press cancel");
    else if (event.key === "Escape" && lifted !== null) {
      this.board.attempt("release");
      field.points.focus(lifted);
    } else return;
    event.preventDefault();
  }

  /** Goes to the nearest point that way that can be used, or with Shift or when none can, to the nearest of all. */
  #moveFocus(from: number, direction: Spot, isEveryPoint: boolean): void {
    const { field, session } = this.board;
    const { side, movable, lifted, targets } = session.view;
    const [useful, places] = [lifted === null ? movable : [lifted, ...targets], field.layout?.points[side] ?? []];
    const start = places[from]?.number ?? direction;
    const stops = places.flatMap(({ number }, point) => {
      const [x, y] = [number.x - start.x, number.y - start.y];
      const [along, across] = [x * direction.x + y * direction.y, Math.abs(x * direction.y + y * direction.x)];
      const isStop =
        isEveryPoint || useful.length === 0 ? !field.points.buttons[point]?.hidden : useful.includes(point);
      return isStop && along > 1 ? [{ point, distance: along + 3 * across }] : [];
    });
    field.points.focus(stops.sort((a, b) => a.distance - b.distance)[0]?.point ?? from);
  }
}
