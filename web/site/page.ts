/** The page's elements, its language and its messages. */

import { Words } from "nard";
import type { NardBoard } from "nard/board";

export function byId<T extends Element = HTMLButtonElement>(id: string): T {
  return document.getElementById(id) as unknown as T;
}

export const board = byId<NardBoard>("board");

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function onClick(id: string, deed: () => unknown): void {
  byId(id).addEventListener("click", deed);
}

/** Lists values with their labels, and chooses `chosen` if it is among them. */
export function fillSelect(select: HTMLSelectElement, options: [string, string][], chosen: string): void {
  select.replaceChildren(...options.map(([value, label]) => new Option(label, value, false, value === chosen)));
}

export let words = new Words();

export function translate(to: Words): void {
  words = to;
  document.documentElement.lang = words.language;
  document.documentElement.dir = words.isRightToLeft ? "rtl" : "ltr";
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]"))
    element.textContent = words.text(element.dataset.text ?? "");
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.setAttribute("aria-label", words.text(element.dataset.label ?? ""));
    if (element instanceof HTMLButtonElement) element.title = words.text(element.dataset.label ?? "");
  }
  for (const each of document.querySelectorAll("nard-board")) each.words = words;
}

export function closeDialogs(): void {
  for (const id of ["new-game", "menu", "invite"]) byId<HTMLDialogElement>(id).close();
}

/** Shows paragraphs, with a button for each choice and one to go back. */
export function showMessage(title: string, paragraphs: string[], choices: [string, () => void][] = []): void {
  const dialog = byId<HTMLDialogElement>("message");
  const button = ([label, deed]: [string, (() => void)?]): HTMLElement =>
    make("button", { onclick: () => (dialog.close(), deed?.()) }, label);
  byId("message-title").textContent = title;
  byId("message-body").replaceChildren(...paragraphs.map((text) => make("p", { dir: "auto" }, text)));
  byId("message-body").hidden = paragraphs.length === 0;
  byId("message-buttons").replaceChildren(button([words.text("menu-back")]), ...choices.map(button));
  // Opened afresh, it comes above any other dialog.
  dialog.close();
  dialog.showModal();
}

/** Says what went wrong in the player's language, and under it the exact cause. */
export function showFault(title: string, error: unknown): void {
  showMessage(title, [error instanceof Error ? error.message : String(error)]);
}

for (const button of document.querySelectorAll("[data-close]"))
  button.addEventListener("click", () => button.closest("dialog")?.close());

// The second half of a double tap must not press what a dialog has just put under the finger.
let last: { click: MouseEvent; dialog: Element | null } | undefined;
addEventListener(
  "click",
  (click) => {
    const dialog = (click.target as Element).closest("dialog");
    const isSoon = last && click.detail > 0 && click.timeStamp - last.click.timeStamp < 400;
    if (last && isSoon && dialog !== last.dialog && Math.hypot(click.x - last.click.x, click.y - last.click.y) < 24) {
      click.stopPropagation();
      click.preventDefault();
    } else if (click.detail > 0) last = { click, dialog };
  },
  { capture: true },
);
