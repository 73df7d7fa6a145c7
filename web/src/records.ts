/**
 * Match files. This is an entry of its own, `nard/records`, so that a game which reads none need not load it.
 *
 * @module nard/records
 */

import "./embedded.js";
import * as check from "./check.js";
import { unpack } from "./core.js";
import { Game } from "./game.js";
import { Match } from "./match.js";
import { Rules, rulesText, type RulesLike } from "./rules.js";
import type { Outcome, Score, Side } from "./types.js";
import packed from "./wasm/records-packed.js";
import { initSync, most_record_bytes, RawRecord } from "./wasm/records.js";

initSync({ module: unpack(packed) });

/** The size of the longest match file that is read. */
export const MAX_RECORD_BYTES = most_record_bytes();

/** What a match file may leave unsaid. */
export interface ReadOptions {
  /** The encoding of a file that has no byte-order mark and is not UTF-8, such as `windows-1251`. */
  encoding?: string;
  /** The rules of a file that names no game. By default they are guessed from the moves. */
  rules?: RulesLike;
  /** Whether a lone game that Backgammon Galaxy heads "16 point match" is read as for money. */
  money?: boolean;
}

/** One game of a match file. */
export interface RecordedGame {
  /** The game, up to its first fault if it has one. */
  readonly game: Game;
  /** All that was read: `game`, and after each illegal play a game set up with the board that it left. */
  readonly parts: readonly Game[];
  /** The result, or `null` if the game is unfinished. */
  readonly outcome: Outcome | null;
  /** The line of the file at which it begins. */
  readonly line: number;
  /** Whether `game` holds every move. */
  readonly isWhole: boolean;
  /** Whether a fault stopped the reading, so that even `parts` lack the later moves. */
  readonly isBrokenOff: boolean;
}

/** A fault that reading a match file found. */
export interface Problem {
  /** The line of the file at which the fault is. */
  readonly line: number;
  /** The code of the fault, as in `NardError.reason`. */
  readonly reason: string;
  /** The fault as a sentence in English. */
  readonly message: string;
}

interface Facts {
  rules: string;
  rotation: string;
  score: Score;
  date: string | null;
  tags: [string, string][];
  games: Omit<RecordedGame, "game" | "parts">[];
  problems: Problem[];
}

/** A match file: `.mat`, `.txt`, `.xg`, `.xgp` or `.sgf`. The other languages call it `Record`, which is a type of TypeScript's own. */
export class MatchRecord {
  readonly #raw: RawRecord;

  /** @internal */
  constructor(raw: RawRecord) {
    this.#raw = raw instanceof RawRecord ? raw : check.refuse("a record", "made by read, fromGame or fromMatch", raw);
  }

  /** Reads a file's contents, whatever its kind. The name of an encoding can stand for the options. */
  static read(contents: Uint8Array | ArrayBuffer | string, options?: ReadOptions | string | null): MatchRecord {
    const given = typeof options === "string" ? { encoding: options } : (options ?? {});
    const { encoding, rules, money = false } = check.options(given, ["encoding", "rules", "money"]);
    const label =
      typeof contents === "string" ? "utf-8" : check.optional(encoding, (name) => check.text("the encoding", name));
    // One byte past the limit is enough for the core to refuse it.
    const bytes = check.bytes("the match file", contents).subarray(0, MAX_RECORD_BYTES + 1);
    return new MatchRecord(RawRecord.read(bytes, label, check.optional(rules, rulesText), check.flag("money", money)));
  }

  /** Makes the record of a single game. */
  static fromGame(game: Game): MatchRecord {
    return new MatchRecord(RawRecord.from_game(check.instance("the game", game, Game, "Game").save()));
  }

  /** Makes the record of a match, with its game in progress. */
  static fromMatch(match: Match, inProgress?: Game | null): MatchRecord {
    return new MatchRecord(RawRecord.from_match(check.instance("the match", match, Match, "Match").save(inProgress)));
  }

  get #facts(): Facts {
    return this.#raw.facts() as Facts;
  }

  /** The rules of the first game. */
  get rules(): Rules {
    return new Rules(this.#facts.rules);
  }

  /** The text of the games that the match plays in turn. */
  get rotation(): string {
    return this.#facts.rotation;
  }

  /** The score after the last game. */
  get score(): Score {
    return this.#facts.score;
  }

  /** The games, in order. */
  get games(): RecordedGame[] {
    return this.#facts.games.map((facts, index) => {
      const parts = this.#raw.parts(index).map((save) => Game.load(save));
      return { ...facts, game: parts[0] as Game, parts };
    });
  }

  /** The day on which the match was played, as `2024-05-12`, if the file says. */
  get date(): string | null {
    return this.#facts.date;
  }

  /** The file's other tags, such as `Site`, as names and values. */
  get tags(): [string, string][] {
    return this.#facts.tags;
  }

  /** The faults that were found in the file. */
  get problems(): Problem[] {
    return this.#facts.problems;
  }

  /** The name of `side`'s player. */
  player(side: Side): string {
    return this.#raw.player(check.side(side));
  }

  /** Sets the name of `side`'s player. */
  setPlayer(side: Side, name: string): void {
    this.#raw.set_player(check.side(side), check.text("the name", name));
  }

  /** The contents of a `.mat` file for this match. */
  toMat(): string {
    return this.#raw.to_mat();
  }

  /** The match, to play on or to save. */
  toMatch(): Match {
    return Match.load(this.#raw.to_match());
  }
}
