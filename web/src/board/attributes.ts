/** The element's attributes, read and checked. */

import type { Level } from "../bot/bot.js";
import * as check from "../check.js";
import type { Side } from "../types.js";

/** A person at this board, a player elsewhere, a bot of this level, or the board's own `bot`. */
export type Player = "person" | "remote" | "bot" | Level;

type Switch = "on" | "off" | "true" | "false";

/** The attributes of `<nard-board>`, which the manual describes. */
export type BoardAttributes = Partial<
  Record<Side, Player> &
    Record<`${Side}-name` | "rules" | "lang" | "tools", string> &
    Record<"length" | "seed" | "animation-time", number | string> &
    Record<"one-tap" | "auto-roll" | "auto-forced" | "auto-bear-off" | "sound" | "numbers", Switch> & {
      viewer: Side;
      "hint-level": Level;
      skin: "walnut" | "midnight";
    }
>;

/** A change to one of these begins a new game. */
export const GAME_ATTRIBUTES = ["rules", "length", "seed"];

/** Each of these is a setting of the session, which goes back to this value when the attribute is removed. */
export const SETTINGS: Readonly<Record<string, string>> = {
  white: "person",
  black: "person",
  "white-name": "",
  "black-name": "",
  viewer: "",
  "one-tap": "on",
  "auto-roll": "on",
  "auto-forced": "on",
  "auto-bear-off": "off",
  "hint-level": "expert",
};

export const ATTRIBUTES = [...GAME_ATTRIBUTES, ...Object.keys(SETTINGS), "lang", "sound", "animation-time", "tools"];

/** A switch with no value is on, as HTML's own are. */
export function settingOf(element: Element, name: string): string {
  const [given, usual = ""] = [element.getAttribute(name), SETTINGS[name]];
  return given === "" && ["on", "off"].includes(usual) ? "on" : (given ?? usual);
}

/** Frameworks write `true` and `false` where a person would write `on` and `off`. */
export function isOn(element: Element, name: string): boolean {
  const given = element.getAttribute(name)?.trim().toLowerCase() ?? "off";
  if (!["on", "true", "", "off", "false"].includes(given)) check.refuse(`the attribute ${name}`, "on or off", given);
  return given !== "off" && given !== "false";
}

export function numberOf(element: Element, name: string): number | undefined {
  const given = element.getAttribute(name);
  if (given === null) return undefined;
  return /^\s*\d*\.?\d+\s*$/.test(given)
    ? Number(given)
    : check.refuse(`the attribute ${name}`, "a number, 0 or more", given);
}
