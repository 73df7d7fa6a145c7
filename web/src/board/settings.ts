/** The element's attributes, read and checked. */

import { LEVELS, type Level } from "../bot/bot.js";
import * as check from "../check.js";
import { SIDES, type Side } from "../types.js";

/** A person at this board, a player elsewhere, or a bot of this level. */
export type Player = "person" | "remote" | Level;

export interface Settings {
  readonly players: Readonly<Record<Side, Player>>;
  readonly names: Readonly<Record<Side, string | null>>;
  readonly viewer: Side | null;
  readonly oneTap: boolean;
  readonly autoRoll: boolean;
  readonly autoForced: boolean;
  readonly autoBearOff: boolean;
  readonly sound: boolean;
  /** What the length of every animation and pause is multiplied by. */
  readonly animationTime: number;
}

type Switch = "on" | "off" | "true" | "false";

/** The attributes of `<nard-board>`, which the manual describes. */
export type BoardAttributes = Partial<
  Record<Side, Player> &
    Record<`${Side}-name` | "rules" | "lang", string> &
    Record<"length" | "seed" | "animation-time", number | string> &
    Record<"one-tap" | "auto-roll" | "auto-forced" | "auto-bear-off" | "sound" | "numbers", Switch> & {
      viewer: Side;
      skin: "walnut" | "midnight";
    }
>;

/** A change to one of these begins a new game. */
export const GAME_ATTRIBUTES = ["rules", "length", "seed"];

export const ATTRIBUTES = [
  ...GAME_ATTRIBUTES,
  ...["white", "black", "white-name", "black-name", "viewer", "lang"],
  ...["one-tap", "auto-roll", "auto-forced", "auto-bear-off", "sound", "animation-time"],
];

function oneOf<T extends string>(element: Element, name: string, values: readonly T[]): T | null {
  const given = element.getAttribute(name);
  if (given === null) return null;
  return (
    values.find((value) => value === given.trim().toLowerCase()) ??
    check.refuse(`the attribute ${name}`, `one of ${values.filter(Boolean).join(", ")}`, given)
  );
}

/** Frameworks write `true` and `false` where a person would write `on` and `off`. */
function isOn(element: Element, name: string, byDefault: boolean): boolean {
  const value = oneOf(element, name, ["on", "off", "true", "false", ""]);
  return value === null ? byDefault : value !== "off" && value !== "false";
}

export function numberOf(element: Element, name: string): number | undefined {
  const given = element.getAttribute(name);
  if (given === null) return undefined;
  return /^\s*\d*\.?\d+\s*$/.test(given)
    ? Number(given)
    : check.refuse(`the attribute ${name}`, "a number, 0 or more", given);
}

export function readSettings(element: Element): Settings {
  const player = (side: Side): Player => oneOf(element, side, ["person", "remote", ...LEVELS]) ?? "person";
  return {
    players: { white: player("white"), black: player("black") },
    names: { white: element.getAttribute("white-name"), black: element.getAttribute("black-name") },
    viewer: oneOf(element, "viewer", SIDES),
    oneTap: isOn(element, "one-tap", true),
    autoRoll: isOn(element, "auto-roll", true),
    autoForced: isOn(element, "auto-forced", true),
    autoBearOff: isOn(element, "auto-bear-off", false),
    sound: isOn(element, "sound", false),
    animationTime: numberOf(element, "animation-time") ?? 1,
  };
}
