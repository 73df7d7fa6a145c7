/** Checks of arguments' types. WebAssembly would silently take `NaN` for 0, and 2 ** 32 + 6 for 6. */

import { NardError } from "./error.js";
import type { Dice } from "./types.js";

function shown(value: unknown): string {
  if (typeof value === "string") return `the text ${JSON.stringify(value.slice(0, 40))}`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? `an array of ${value.length}` : "an object of another kind";
}

export function refuse(what: string, wanted: string, value: unknown): never {
  throw new NardError("bad-argument", "malformed", `${what} must be ${wanted}, not ${shown(value)}`);
}

export function text(what: string, value: unknown): string {
  return typeof value === "string" ? value : refuse(what, "text", value);
}

export function side(value: unknown): string {
  return typeof value === "string" ? value : refuse("a side", '"white" or "black"', value);
}

export function flag(what: string, value: unknown): boolean {
  return typeof value === "boolean" ? value : refuse(what, "true or false", value);
}

export function integer(what: string, value: unknown): number {
  if (typeof value === "number" && (value | 0) === value) return value;
  return refuse(what, Number.isInteger(value) ? "a smaller number" : "a whole number", value);
}

export function count(what: string, value: unknown): number {
  const number = integer(what, value);
  return number >= 0 ? number : refuse(what, "0 or more", value);
}

export function time(what: string, milliseconds: unknown): bigint {
  if (typeof milliseconds === "number" && milliseconds >= 0 && milliseconds <= Number.MAX_SAFE_INTEGER)
    return BigInt(Math.floor(milliseconds));
  return refuse(what, "a number of milliseconds", milliseconds);
}

export function dice(value: unknown): Dice {
  if (!Array.isArray(value) || value.length !== 2) return refuse("the dice", "two numbers, such as [6, 5]", value);
  return [integer("a die", value[0]), integer("a die", value[1])];
}

export function seed(value: unknown): bigint {
  const whole = typeof value === "number" && Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof whole === "bigint" && whole === BigInt.asUintN(64, whole)) return whole;
  return refuse("the seed", "a whole number from 0 to 2 ** 53 - 1, or a bigint under 2 ** 64", value);
}

/** Text stands for its UTF-8. */
export function bytes(what: string, value: unknown): Uint8Array {
  if (typeof value === "string") return new TextEncoder().encode(value);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  return value instanceof Uint8Array ? value : refuse(what, "a Uint8Array, an ArrayBuffer or text", value);
}

export function instance<T>(what: string, value: unknown, kind: abstract new (...all: never[]) => T, name: string): T {
  return value instanceof kind ? value : refuse(what, `a ${name}`, value);
}

/** Refuses a misspelt option, which would otherwise be ignored. */
export function options<T extends object>(value: T, names: readonly (keyof T & string)[]): T {
  if (typeof value !== "object" || value === null)
    refuse("the options", `an object, such as { ${names[0]}: ... }`, value);
  const unknown = Object.keys(value).find((name) => !(names as readonly string[]).includes(name));
  return unknown === undefined ? value : refuse("an option", `one of ${names.join(", ")}`, unknown);
}

export function optional<T, U>(value: T | undefined | null, check: (value: T) => U): U | undefined {
  return value === undefined || value === null ? undefined : check(value);
}
