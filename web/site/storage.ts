/** What survives a reload: the settings, and the game in progress. */

import { LEVELS, Match } from "nard";

const VERSION = 1;

export const SWITCHES = ["one-tap", "auto-roll", "auto-forced", "auto-bear-off", "sound"] as const;

const DEFAULTS = {
  language: navigator.language,
  skin: "walnut",
  rules: "long-nardy",
  opponent: "casual",
  length: "1",
  side: "white",
  "one-tap": true,
  "auto-roll": true,
  "auto-forced": true,
  "auto-bear-off": false,
  sound: true,
};

export type Settings = typeof DEFAULTS;

export interface Players {
  white: string;
  black: string;
}

/** A browser may forbid storage altogether. */
export function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Whether it could be stored. `null` removes it. */
export function write(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function loadSettings(): Settings {
  try {
    const stored = JSON.parse(read("nard-settings") ?? "{}") as Record<string, unknown>;
    const known = Object.entries(DEFAULTS).map(([name, value]) => [
      name,
      typeof stored[name] === typeof value ? stored[name] : value,
    ]);
    return Object.fromEntries(known) as Settings;
  } catch {
    return { ...DEFAULTS };
  }
}

export const settings = loadSettings();

export function changeSettings(changes: Partial<Settings>): void {
  write("nard-settings", JSON.stringify({ version: VERSION, ...Object.assign(settings, changes) }));
}

export function saveGame({ white, black }: Players, match: string): boolean {
  return write("nard-game", JSON.stringify({ version: VERSION, white, black, match }));
}

/** A save that cannot be opened is moved to `nard-game-damaged` before this throws, so that no new game overwrites it. */
export function loadGame(): { players: Players; match: Match } | null {
  const text = read("nard-game");
  if (text === null) return null;
  try {
    const { version, white, black, match } = JSON.parse(text) as Players & { version: number; match: string };
    if (version !== VERSION) throw new Error(`the save has version ${version}, and this page reads version ${VERSION}`);
    if (![white, black].every((player) => ["person", ...LEVELS].includes(player)))
      throw new Error("the save names an unknown player");
    return { players: { white, black }, match: Match.load(match) };
  } catch (error) {
    if (write("nard-game-damaged", text)) write("nard-game", null);
    throw error;
  }
}
