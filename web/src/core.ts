/** The WebAssembly module of the rules. `embedded.ts` starts it at once, and `lazy.ts` when it has been fetched. */

import { NardError, notLoaded } from "./error.js";
import { initSync } from "./wasm/rules.js";

export * from "./wasm/rules.js";

/** The compiled module, which the bot's workers run too. */
export let compiled: WebAssembly.Module | undefined;
const waiting: (() => void)[] = [];

export function start(module: WebAssembly.Module): void {
  if (compiled) return;
  initSync({ module });
  compiled = module;
  for (const deed of waiting) deed();
}

export function mustHaveStarted(): void {
  if (!compiled) throw new NardError("wrong-phase", "phase", "the rules are not here yet: await load() first");
}

export function whenStarted(deed: () => void): void {
  if (compiled) deed();
  else waiting.push(deed);
}

/**
 * Compiles a module that the build has written into a script, so that importing it needs no top-level `await`, which
 * WebKit mishandles. Each byte is one character, 35 above it. Unlike Base64, that compresses nearly as well as the bytes.
 */
export function unpack(packed: string): WebAssembly.Module {
  const bytes = new Uint8Array(packed.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = packed.charCodeAt(index) - 35;
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw notLoaded("nard, which needs Safari 16.4, Chrome 115 or Firefox 114 and leave to run WebAssembly,", cause);
  }
}
