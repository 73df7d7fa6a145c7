/** Fetches the rules, and then starts the game. Until they have come, it is all that can speak to the player. */

import { load } from "nard/lazy";

/** For each language, the build's copy of the lines `web-not-loaded` and `web-retry`. */
declare const BOOT_WORDS: Partial<Record<string, [string, string]>>;

function language(): string {
  try {
    const settings = JSON.parse(localStorage.getItem("nard-settings") ?? "{}") as { language?: string };
    return (settings.language ?? navigator.language).slice(0, 2);
  } catch {
    return navigator.language.slice(0, 2);
  }
}

function offerAnotherTry(error: unknown): void {
  const [fault = "", retry = ""] = BOOT_WORDS[language()] ?? BOOT_WORDS.en ?? [];
  const make = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent, dir: "auto" });
  const [dialog, body, button] = [document.createElement("dialog"), make("div", ""), make("button", retry)];
  body.className = "body";
  body.append(make("p", fault), make("p", error instanceof Error ? error.message : String(error)), button);
  Object.assign(dialog, { id: "not-loaded", className: "small" }).append(body);
  // A browser never fetches a script again that has failed, unless the page is reloaded.
  button.addEventListener("click", () => location.reload());
  dialog.addEventListener("close", () => location.reload());
  addEventListener("online", () => location.reload());
  document.body.appendChild(dialog).showModal();
}

load()
  .then(() => import("./main.js"))
  .catch(offerAnotherTry);
