import * as check from "./check.js";
import * as core from "./core.js";
import { Play } from "./play.js";
import { Rules, rulesText, type RulesLike } from "./rules.js";
import { Situation, type SvgOptions } from "./situation.js";
import type { Cell, Dice, Men, Outcome, Side, Step } from "./types.js";

interface Facts extends Record<Side, Men> {
  text: string;
  rules: string;
  toMove: Side;
  isRace: boolean;
  cells: readonly Cell[];
  outcome: Outcome | null;
}

/** Men for {@link Position.fromMen}: 26 counts, from off to the bar. Those not on the board are off. */
export type MenLike = Pick<Men, "counts"> & Partial<Pick<Men, "pinned">>;

function smallNumbers(what: string, numbers: unknown): Uint8Array {
  if (!Array.isArray(numbers)) check.refuse(what, "an array of numbers", numbers);
  const checked = (number: unknown): number =>
    check.count(what, number) <= 24 ? (number as number) : check.refuse(what, "24 or less", number);
  return Uint8Array.from(numbers, checked);
}

function menArguments(men: MenLike): [Uint8Array, Uint8Array] {
  return [smallNumbers("the counts of men", men?.counts), smallNumbers("the pinned points", men.pinned ?? [])];
}

/** Stands for the rules where a position is made from its code, which holds them. */
const CODED = {} as Rules;

/** The men and the side to move. It never changes. */
export class Position {
  /** @internal The core's own bytes, in hexadecimal. */
  readonly code: string;
  #known?: Facts;

  /** Reads a text such as `24:14,13:1/24:15/b`. */
  constructor(text: string, rules: RulesLike) {
    this.code =
      rules === CODED ? text : (core.position_parse(check.text("the position", text), rulesText(rules)) as string);
  }

  /** @internal */
  static fromCode(code: string): Position {
    return new Position(code, CODED);
  }

  /** Makes a position from the number of men that each side has on each point. */
  static fromMen(rules: RulesLike, white: MenLike, black: MenLike, toMove: Side = "white"): Position {
    return Position.fromCode(
      core.position_from_men(
        rulesText(rules),
        ...menArguments(white),
        ...menArguments(black),
        check.side(toMove),
      ) as string,
    );
  }

  /** Reads a GNU Backgammon Position ID. */
  static fromGnubgId(id: string, rules: RulesLike = "backgammon"): Position {
    return Position.fromCode(core.position_from_gnubg_id(check.text("the ID", id), rulesText(rules)) as string);
  }

  get #facts(): Facts {
    return (this.#known ??= core.position_facts(this.code) as Facts);
  }

  /** The side whose turn it is. */
  get toMove(): Side {
    return this.#facts.toMove;
  }

  /** The result, if the position is won or drawn. */
  get outcome(): Outcome | null {
    return this.#facts.outcome;
  }

  /** Whether the sides have passed each other for good. */
  get isRace(): boolean {
    return this.#facts.isRace;
  }

  /** The rules as far as a position knows them: the opening's and the cube's options are the preset's. */
  get rules(): Rules {
    return new Rules(this.#facts.rules);
  }

  /** What stands in each cell, from cell 1 at index 0. */
  get cells(): readonly Cell[] {
    return this.#facts.cells;
  }

  /** Where `side`'s men stand. */
  men(side: Side): Men {
    return side === "white" || side === "black"
      ? this.#facts[side]
      : check.refuse("a side", '"white" or "black"', side);
  }

  /** The sum of the points that `side`'s men stand on. */
  pips(side: Side): number {
    return this.men(side).pips;
  }

  /** A copy with `side` to move. */
  withToMove(side: Side): Position {
    return Position.fromCode(core.position_with_to_move(this.code, check.side(side)) as string);
  }

  /** The same men under other rules. It throws if those rules do not allow the position. */
  withRules(rules: RulesLike): Position {
    return Position.fromCode(core.position_with_rules(this.code, rulesText(rules)) as string);
  }

  /** One play for each distinct result of the roll: a pass if nothing can move, and none if the game is over. */
  legalPlays(dice: Dice): Play[] {
    return Play.all(core.position_legal_plays(this.code, ...check.dice(dice)));
  }

  /** Every step that can begin a legal play. */
  legalSteps(dice: Dice): Step[] {
    return core.position_legal_steps(this.code, ...check.dice(dice)) as Step[];
  }

  /** The legal play that a text such as `24/18 13/8` means. */
  readPlay(dice: Dice, text: string): Play {
    return Play.from(core.position_read_play(this.code, ...check.dice(dice), check.text("the play", text)));
  }

  /** The number of ways to play `depth` turns. */
  perft(depth: number): number {
    return core.position_perft(this.code, check.count("the depth", depth));
  }

  /** A drawing in ASCII, with the points numbered for `viewer`. */
  diagram(viewer: Side = "white"): string {
    return core.position_diagram(this.code, check.side(viewer));
  }

  /** A picture of the position, as an SVG document. */
  svg(options?: SvgOptions): string {
    return new Situation(this).svg(options);
  }

  /** The position's GNU Backgammon Position ID. */
  gnubgId(): string {
    return core.position_gnubg_id(this.code);
  }

  /** Whether both have the same men, side to move and rules. */
  equals(other: Position): boolean {
    return other instanceof Position && this.code === other.code;
  }

  /** The text that the constructor reads. */
  toString(): string {
    return this.#facts.text;
  }

  /** The same text as `toString`. */
  toJSON(): string {
    return this.#facts.text;
  }
}
