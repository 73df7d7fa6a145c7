/** What a table plays. Times are in milliseconds. */

import * as check from "./check.js";
import { rulesText, type RulesLike } from "./rules.js";

/** One side's time: a delay that each turn has for free, and a reserve for the whole match. */
export interface Clock {
  /** The milliseconds of each turn that are not charged to the reserve. */
  readonly delay: number;
  /** The milliseconds in reserve. */
  readonly reserve: number;
}

/** The time for each turn. A bot plays a turn that is missed, and so many `misses` in a row, 3 by default, lose. */
export interface TurnClock {
  /** The milliseconds allowed for each turn. */
  readonly turn: number;
  /** How many missed turns in a row lose the match. */
  readonly misses?: number;
}

/** What a table plays. */
export interface Terms {
  /** The text of the rules, or of the games played in turn. */
  readonly rules: string;
  /** The points that win the match, or 0 for one game for money. */
  readonly length: number;
  /** Each side's time at the start, or `null` if there is no clock. */
  readonly clock: Clock | null;
}

/** The terms of a table, apart from its rules and its length. Times are in milliseconds. */
export interface TableOptions {
  /** The time control. By default there is none. */
  clock?: Clock | TurnClock | null;
  /** With a length of 0, play for money goes on until someone stops. */
  endless?: boolean;
  /** How long a player may be away before the other can claim the match, or a bot stands in. */
  away?: number;
  /** Whether a bot takes an absent player's seat until he is back. */
  standIn?: boolean;
  /** Whether the players are offered a rematch. */
  rematch?: boolean;
}

/** The terms to ask a server for. Whatever is left out takes its default. */
export type TermsLike = TableOptions & { rules?: RulesLike; length?: number };

export const TABLE_OPTIONS = ["clock", "endless", "away", "standIn", "rematch"] as const;

const ms = (what: string, time: unknown): number => Number(check.time(what, time));

function clockFields(clock: Clock | TurnClock): object {
  if (typeof clock === "object" && "turn" in clock) {
    const { turn, misses } = check.options(clock, ["turn", "misses"]);
    return { turn_ms: ms("the turn", turn), misses: check.optional(misses, (most) => check.count("the misses", most)) };
  }
  const { delay, reserve } = check.options(clock, ["delay", "reserve"]);
  return { delay_ms: ms("the delay", delay), reserve_ms: ms("the reserve", reserve) };
}

/** The core's form, which leaves out what was not given. */
export function termsJson(terms: TermsLike): string {
  const { rules, length, clock, away, standIn, ...flags } = check.options(terms, ["rules", "length", ...TABLE_OPTIONS]);
  return JSON.stringify({
    rules: check.optional(rules, rulesText),
    length: check.optional(length, (points) => check.count("the length", points)),
    clock: check.optional(clock, clockFields),
    away_ms: check.optional(away, (time) => ms("away", time)),
    stand_in: standIn,
    ...flags,
  });
}
