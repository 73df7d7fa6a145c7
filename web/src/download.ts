/** Reads the package's own files: from the disk in Node, and from where the package is served elsewhere. */

import { NardError } from "./error.js";

interface NodeModules {
  "node:fs/promises": typeof import("node:fs/promises");
  "node:worker_threads": typeof import("node:worker_threads");
}

/** One of Node's modules, or nothing in a browser. Bundlers would stumble over an `import` of it. */
export function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined {
  return globalThis.process?.getBuiltinModule?.(name) as NodeModules[Name] | undefined;
}

export function notLoaded(what: string, cause: unknown): NardError {
  const why = cause instanceof Error ? cause.message : String(cause);
  return new NardError("system", "system", `${what} could not be loaded: ${why}`, { cause });
}

export async function download(what: string, url: URL): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const files = url.protocol === "file:" ? nodeModule("node:fs/promises") : undefined;
    if (files) return new Uint8Array(await files.readFile(url));
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url.pathname} gave HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw notLoaded(what, cause);
  }
}
