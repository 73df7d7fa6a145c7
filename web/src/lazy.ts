/**
 * All of `nard` and the board, with the rules as a download of their own. Nothing works before `await load()`.
 *
 * @module nard/lazy
 */

import { download } from "./assets.js";
import { compiled, start } from "./core.js";
import { notLoaded } from "./error.js";

export * from "./api.js";
export * from "./board/define.js";

let loading: Promise<void> | undefined;

async function fetchRules(): Promise<void> {
  const bytes = await download("the rules", "rules.wasm", () => new URL("./assets/rules.wasm", import.meta.url));
  start(await WebAssembly.compile(bytes).catch((cause: unknown) => Promise.reject(notLoaded("the rules", cause))));
}

/** Fetches the rules, unless they are here already. If it rejects, call it again to try again. */
export async function load(): Promise<void> {
  if (!compiled) await (loading ??= fetchRules().finally(() => (loading = undefined)));
}
