/** The browser's storage, and the settings in it. */

const VERSION = 1;

export const SWITCHES = ["one-tap", "auto-roll", "auto-forced", "auto-bear-off", "sound"] as const;

const DEFAULTS = {
  language: navigator.language,
  skin: "walnut",
  rules: "long-nardy",
  opponent: "casual",
  length: "1",
  side: "white",
  clock: "none",
  "one-tap": true,
  "auto-roll": true,
  "auto-forced": true,
  "auto-bear-off": false,
  sound: true,
};

export type Settings = typeof DEFAULTS;

/** A browser may forbid storage altogether. */
export function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function keys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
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
  Object.assign(settings, changes);
  // Another tab may have changed the others.
  write("nard-settings", JSON.stringify({ version: VERSION, ...loadSettings(), ...changes }));
}
