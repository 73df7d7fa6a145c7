import * as check from "./check.js";
import * as core from "./core.js";
import { Position } from "./position.js";
import type { Contact, Side } from "./types.js";

/** A game of the family, for a menu. */
export interface Preset {
  /** Its name in a rules text, such as `long-nardy`. */
  readonly name: string;
  /** Its name in English, such as "Long Nardy". */
  readonly title: string;
  /** A short description in English. */
  readonly summary: string;
}

/** Something that a rules text can set, as in `long-nardy head=free`. */
export interface RuleOption {
  /** Its name in a rules text, such as `head`. */
  readonly name: string;
  /** A short description in English. */
  readonly summary: string;
  /** The values that it can take. */
  readonly values: readonly string[];
  /** The names of the presets that have it. */
  readonly presets: readonly string[];
}

/** Every preset, with the widely played games first. */
export let PRESETS: readonly Preset[] = [];

/** Every option that a rules text can set. */
export let RULE_OPTIONS: readonly RuleOption[] = [];

core.whenStarted(() => {
  PRESETS = core.presets() as Preset[];
  RULE_OPTIONS = core.rule_options() as RuleOption[];
});

/** Rules, or their text. */
export type RulesLike = Rules | string;

/** @internal */
export function rulesText(rules: RulesLike): string {
  core.mustHaveStarted();
  return rules instanceof Rules ? rules.text : check.text("the rules", rules);
}

/** A preset and its overrides. */
export class Rules {
  /** The one way to write these rules, so that equal rules have equal texts. */
  readonly text: string;
  /** The name of the preset, such as `long-nardy`. */
  readonly preset: string;
  /** What happens when a man lands on a lone enemy man. */
  readonly contact: Contact;
  /** The number of men that each side has. */
  readonly men: number;
  /** The most that a win can score, before the cube. */
  readonly mostPoints: number;
  /** Whether the doubling cube is used. */
  readonly cube: boolean;
  /** Every option that this game has, with its value. */
  readonly options: Readonly<Record<string, string>>;
  readonly #start: string;

  /** Reads a text such as `long-nardy` or `backgammon jacoby=on`. */
  constructor(text: RulesLike) {
    const facts = core.rules_facts(rulesText(text)) as Omit<Rules, "start"> & { start: string };
    this.text = facts.text;
    this.preset = facts.preset;
    this.contact = facts.contact;
    this.men = facts.men;
    this.mostPoints = facts.mostPoints;
    this.cube = facts.cube;
    this.options = facts.options;
    this.#start = facts.start;
    Object.freeze(this);
  }

  /** The starting position, with White to move. */
  get start(): Position {
    return Position.fromCode(this.#start);
  }

  /** The cell in which to draw `side`'s `point`, both from 1 to 24. */
  cell(side: Side, point: number): number {
    return core.preset_cell(this.preset, check.side(side), check.integer("the point", point));
  }

  /** `side`'s number for the point drawn in `cell`. */
  point(side: Side, cell: number): number {
    return core.preset_point(this.preset, check.side(side), check.integer("the cell", cell));
  }

  /** The same as `text`. */
  toString(): string {
    return this.text;
  }

  /** The same as `text`. */
  toJSON(): string {
    return this.text;
  }
}
