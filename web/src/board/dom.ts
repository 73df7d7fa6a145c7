/** Makes elements without parsing any markup, so that names stay text and a strict security policy is met. */

import type { Rect, Spot } from "../wasm/declarations.js";

type Attributes = Record<string, string | number>;
type Child = Node | string;

function fill<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function moveTo(element: HTMLElement, { x, y }: Spot): void {
  element.style.translate = `${x}px ${y}px`;
}

export function place(element: HTMLElement, { x, y, width, height }: Rect): void {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** Gives an element those of the classes that hold. They are its parts too, if `parts` does not say otherwise. */
export function classify(element: Element, names: Record<string, boolean>, parts?: string): void {
  const text = Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
  if (element.className !== text) element.className = text;
  element.setAttribute("part", parts ?? text);
}

/** Keeps `count` children, and makes only those that are missing. */
export function keepChildren(parent: Element, count: number, make: (index: number) => HTMLElement): HTMLElement[] {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(make(parent.children.length));
  return [...parent.children] as HTMLElement[];
}
