/** Turns taps, drags and keys into moves. Whether a move is legal is always asked of the core. */

import type { Game } from "../game.js";
import { OFF, type Side, type Step } from "../types.js";
import type { Field } from "./field.js";
import type { Choices } from "./points.js";
import type { Table } from "./tables.js";

/** Pixels that a pointer may wander and still be a tap. */
const SLACK = 8;

const ARROWS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export interface Hands {
  readonly game: Game;
  readonly actor: Side | null;
  readonly oneTap: boolean;
  /** Makes steps, or shows why they are refused. */
  move(make: (mover: Table["mover"]) => readonly Step[]): void;
  undo(): void;
  /** Rolls or ends the turn, if that is due. */
  goOn(): void;
  draw(): void;
}

export class Input {
  chosen: number | null = null;
  /** Whether the last input was a key, so that the focus should follow the game. */
  usesKeys = false;
  #isDragging = false;

  constructor(
    readonly root: HTMLElement,
    readonly field: Field,
    readonly hands: Hands,
  ) {
    const points = field.points.element;
    points.addEventListener("pointerdown", (event) => this.#press(event));
    points.addEventListener("click", (event) => this.#click(event));
    points.addEventListener("contextmenu", (event) => event.preventDefault());
    field.dice.element.addEventListener("click", () => hands.goOn());
    root.addEventListener("pointerdown", () => (this.usesKeys = false));
    root.addEventListener("keydown", (event) => this.#key(event));
  }

  get choices(): Choices {
    const { game, actor } = this.hands;
    const origins = actor ? [...new Set(game.legalSteps().map((step) => step.origin))] : [];
    const chosen = this.chosen !== null && origins.includes(this.chosen) ? this.chosen : null;
    return { origins, chosen, targets: chosen === null ? [] : game.routes(chosen).map((route) => route.target) };
  }

  #choose(point: number | null): void {
    this.chosen = point;
    this.hands.draw();
  }

  #click(event: MouseEvent): void {
    const point = this.field.points.pointOf(event.target);
    if (point === null || this.#isDragging || !this.hands.actor) return;
    if (this.hands.game.phase !== "move") return this.hands.goOn();
    const { origins, chosen, targets } = this.choices;
    // Keys and screen readers click with no count, and always name the man and then his target.
    const isOneTap = this.hands.oneTap && event.detail > 0;
    if (point === chosen) this.#choose(null);
    else if (chosen !== null && (targets.includes(point) || !origins.includes(point))) this.#moveMan(chosen, point);
    else if (!isOneTap && origins.includes(point)) this.#pickUp(point);
    else
      this.hands.move((mover) =>
        this.hands.game.tapRoute(point).steps.map(({ origin, die }) => mover.step(origin, die)),
      );
  }

  #pickUp(point: number): void {
    this.#choose(point);
    if (this.usesKeys) this.field.points.focus(this.choices.targets[0] ?? point);
  }

  #moveMan(origin: number, target: number): void {
    this.hands.move((mover) => mover.moveMan(origin, target).steps);
  }

  #press(down: PointerEvent): void {
    this.#isDragging = false;
    const [origin, side] = [this.field.points.pointOf(down.target), this.hands.actor];
    if (down.button === 2 && side) return this.hands.undo();
    if (origin === null || !side || !down.isPrimary || !this.choices.origins.includes(origin)) return;
    const gesture = new AbortController();
    const follow = (event: PointerEvent): void => {
      if (!this.#isDragging && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK) return;
      if (!this.#isDragging) this.#choose(origin);
      this.#isDragging = true;
      this.field.men.carry(side, origin, this.field.spotOf(event));
    };
    const release = (event: PointerEvent): void => {
      gesture.abort();
      if (!this.#isDragging) return;
      // The click that ends a drag comes in this same task.
      setTimeout(() => (this.#isDragging = false));
      const under = this.field.points.pointAt(this.field.spotOf(event));
      const target = under ?? (this.choices.targets.includes(OFF) ? OFF : origin);
      if (event.type === "pointercancel") this.#choose(null);
      else if (target === origin) this.#choose(origin);
      else this.#moveMan(origin, target);
    };
    for (const [type, listener] of [
      ["pointermove", follow],
      ["pointerup", release],
      ["pointercancel", release],
    ] as const) {
      addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), {
        signal: gesture.signal,
      });
    }
  }

  #key(event: KeyboardEvent): void {
    // What a page has put in a slot keeps its own keys.
    if (!this.root.contains(event.target as Node) || event.ctrlKey || event.metaKey || event.altKey) return;
    this.usesKeys = true;
    const point = this.field.points.pointOf(event.target);
    const direction = ARROWS[event.key];
    // The key's place counts and not its letter, so that a Persian or a Greek keyboard works too.
    const die = Number(/^(?:Digit|Numpad)([1-6])$/.exec(event.code)?.[1]);
    if (direction && point !== null) this.#moveFocus(point, direction, event.shiftKey);
    else if (die && point !== null && this.hands.actor)
      this.hands.move((mover) => [mover.step(this.choices.chosen ?? point, die)]);
    else if (event.key === "Backspace" && this.hands.actor) this.hands.undo();
    else if (event.key === "Escape" && this.chosen !== null) this.#choose(null);
    else return;
    event.preventDefault();
  }

  /** Goes to the next point that can be used, or with Shift or when there is none, to the next point of all. */
  #moveFocus(from: number, direction: number, isEveryPoint: boolean): void {
    const { origins, chosen, targets } = this.choices;
    const useful = chosen === null ? origins : [chosen, ...targets];
    const top = this.hands.game.rules.contact === "hit" ? 25 : 24;
    const stops = isEveryPoint || useful.length === 0 ? Array.from({ length: top + 1 }, (_, point) => point) : useful;
    const inOrder = [...stops].sort((a, b) => direction * (b - a));
    this.field.points.focus(inOrder.find((point) => direction * (from - point) > 0) ?? inOrder[0] ?? from);
  }
}
