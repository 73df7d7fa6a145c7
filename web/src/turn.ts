import * as check from "./check.js";
import * as core from "./core.js";
import { Play } from "./play.js";
import { Position } from "./position.js";
import type { Dice, Route, Step } from "./types.js";

interface Facts {
  board: string;
  diceLeft: number[];
  isComplete: boolean;
  isForced: boolean;
  legalSteps: Step[];
  forcedSteps: Step[];
  raceSteps: Step[];
}

/** A roll being played step by step, outside any game. */
export class Turn {
  /** The position as the turn began. */
  readonly position: Position;
  /** The roll that is being played. */
  readonly dice: Dice;
  #steps: readonly Step[] = [];

  /** Begins the turn of the position's side to move. */
  constructor(position: Position, dice: Dice) {
    this.position = check.instance("the position", position, Position, "Position");
    this.dice = check.dice(dice);
    core.turn_facts(this.#state);
  }

  get #state(): string {
    return JSON.stringify([this.position.code, this.dice, this.#steps.map((step) => [step.origin, step.die])]);
  }

  get #facts(): Facts {
    return core.turn_facts(this.#state) as Facts;
  }

  /** The men as they stand now. */
  get board(): Position {
    return Position.fromCode(this.#facts.board);
  }

  /** The dice not yet used, higher first. */
  get diceLeft(): number[] {
    return this.#facts.diceLeft;
  }

  /** The steps made so far. */
  get steps(): readonly Step[] {
    return this.#steps;
  }

  /** Whether the steps made are a whole play. */
  get isComplete(): boolean {
    return this.#facts.isComplete;
  }

  /** Every step that can be made next. */
  legalSteps(): Step[] {
    return this.#facts.legalSteps;
  }

  /** Everywhere that the man on `origin` can go. */
  routes(origin: number): Route[] {
    return core.turn_routes(this.#state, check.integer("the origin", origin)) as Route[];
  }

  /** Moves the man on `origin` by `die`. */
  step(origin: number, die: number): Step {
    const step = core.turn_step(
      this.#state,
      check.integer("the origin", origin),
      check.integer("the die", die),
    ) as Step;
    this.#steps = [...this.#steps, step];
    return step;
  }

  /** Takes the man on `origin` to `target` with one die or several, as a drag does. */
  moveMan(origin: number, target: number): Route {
    const route = core.turn_move_man(
      this.#state,
      check.integer("the origin", origin),
      check.integer("the target", target),
    ) as Route;
    this.#steps = [...this.#steps, ...route.steps];
    return route;
  }

  /** What one tap on a man or on a target most plausibly means. Make its steps to play it. */
  tapRoute(point: number): Route {
    return core.turn_tap_route(this.#state, check.integer("the point", point)) as Route;
  }

  /** The steps that every legal play shares. */
  forcedSteps(): Step[] {
    return this.#facts.forcedSteps;
  }

  /** Whether there is only one way to finish the turn. */
  get isForced(): boolean {
    return this.#facts.isForced;
  }

  /** Good steps to finish the turn in a race, and otherwise none. */
  raceSteps(): Step[] {
    return this.#facts.raceSteps;
  }

  /** Takes back the last step. */
  undo(): Step {
    const step = core.turn_undo(this.#state) as Step;
    this.#steps = this.#steps.slice(0, -1);
    return step;
  }

  /** The play that the steps make, if they are complete. */
  finish(): Play {
    return Play.from(core.turn_finish(this.#state));
  }

  /** An independent copy, with the steps made so far. */
  clone(): Turn {
    const copy = new Turn(this.position, this.dice);
    copy.#steps = this.#steps;
    return copy;
  }
}
