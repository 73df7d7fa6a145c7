import * as check from "./check.js";
import * as core from "./core.js";
import { Play } from "./play.js";
import { Position } from "./position.js";
import { Rules, rulesText, type RulesLike } from "./rules.js";
import type { Cube, Dice, Score, Side } from "./types.js";

/** What stands beside the men. By default the roll is yet to come, for money, with the cube in the middle. */
export interface SituationOptions {
  /** The full rules. By default they are the position's. */
  rules?: RulesLike;
  /** The roll to play, if the dice have been rolled. */
  dice?: Dice | null;
  /** The value and the owner of the doubling cube. */
  cube?: Cube;
  /** The score of the match. */
  score?: Score;
  /** Whether a double waits for its answer. */
  doubled?: boolean;
  /** The points of a resignation that waits for its answer. */
  resignation?: number | null;
}

/** How to draw a picture of the board. */
export interface SvgOptions {
  /** The side from which the board is seen. It is White by default. */
  viewer?: Side;
  /** A play to draw as arrows. */
  play?: Play;
  /** White's name. */
  white?: string;
  /** Black's name. */
  black?: string;
}

type Fields = Required<SituationOptions> & { rules: string; position: string };

/** @internal */
export function checkedScore(score: Score): Score {
  const { length, white, black, crawford = false } = check.options(score, ["length", "white", "black", "crawford"]);
  return {
    length: check.count("the match's length", length),
    white: check.count("White's points", white),
    black: check.count("Black's points", black),
    crawford: check.flag("crawford", crawford),
  };
}

/** A position with its dice, cube and score: what an XGID holds. It never changes. */
export class Situation {
  readonly #fields: Fields;

  /** Puts a position together with its dice, cube and score. */
  constructor(position: Position, options: SituationOptions = {}) {
    const { cube } = check.options(options, ["dice", "rules", "cube", "score", "doubled", "resignation"]);
    const fields = {
      position: check.instance("the position", position, Position, "Position").code,
      rules: rulesText(options.rules ?? position.rules),
      dice: check.optional(options.dice, check.dice),
      cube: {
        value: check.count("the cube's value", cube?.value ?? 1),
        owner: check.optional(cube?.owner, check.side),
      },
      score: checkedScore(options.score ?? { length: 0, white: 0, black: 0, crawford: false }),
      doubled: check.flag("doubled", options.doubled ?? false),
      resignation: check.optional(options.resignation, (points) => check.count("the resignation", points)),
    };
    this.#fields = core.situation_check(JSON.stringify(fields)) as Fields;
  }

  /** Reads a position's text, our own identifier, an XGID, an OGID or a GNU Backgammon ID. */
  static parse(text: string, rules?: RulesLike): Situation {
    return Situation.from(core.situation_parse(check.text("the situation", text), check.optional(rules, rulesText)));
  }

  /** @internal */
  static from(fields: unknown): Situation {
    const { position, ...options } = fields as Fields;
    return new Situation(Position.fromCode(position), options);
  }

  /** @internal */
  get json(): string {
    return JSON.stringify(this.#fields);
  }

  /** The rules in force. */
  get rules(): Rules {
    return new Rules(this.#fields.rules);
  }

  /** The men and the side to move. */
  get position(): Position {
    return Position.fromCode(this.#fields.position);
  }

  /** The roll to play, or `null` before the roll. */
  get dice(): Dice | null {
    return this.#fields.dice;
  }

  /** The value and the owner of the doubling cube. */
  get cube(): Cube {
    return this.#fields.cube;
  }

  /** The score of the match. */
  get score(): Score {
    return this.#fields.score;
  }

  /** Whether a double waits for its answer. */
  get doubled(): boolean {
    return this.#fields.doubled;
  }

  /** The points of a resignation that waits for its answer. */
  get resignation(): number | null {
    return this.#fields.resignation;
  }

  /** The text to hand on, which `parse` reads back: the XGID in backgammon, and else our own identifier. */
  identifier(): string {
    return core.situation_identifier(this.json);
  }

  /** GNU Backgammon's Position ID and Match ID, joined by a colon. */
  gnubgId(): string {
    return core.situation_gnubg_id(this.json);
  }

  /** GNU Backgammon's Match ID, which holds the dice, the cube and the score. */
  matchId(): string {
    return core.situation_match_id(this.json);
  }

  /** The XGID, which is eXtreme Gammon's identifier. */
  xgid(): string {
    return core.situation_xgid(this.json);
  }

  /** A picture of the situation, as an SVG document. */
  svg(options: SvgOptions = {}): string {
    const { viewer = "white", play, white, black } = check.options(options, ["viewer", "play", "white", "black"]);
    const name = (given?: string): string | undefined => check.optional(given, (text) => check.text("a name", text));
    const parts = check.optional(play, (given) => check.instance("the play", given, Play, "Play").parts());
    return core.situation_svg(this.json, check.side(viewer), name(white), name(black), parts?.[0], parts?.[1]);
  }
}
