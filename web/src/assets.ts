/** The files that are read only when they are needed: the bot's worker, its nets and the languages. */

import * as check from "./check.js";
import { notLoaded } from "./error.js";
import { nodeModule } from "./node.js";
import { FILES } from "./wasm/files.js";

/** A download that brings nothing for this many milliseconds has failed. A slow one may take as long as it likes. */
export const PATIENCE = 20_000;

let folder: URL | undefined;

/** Says where you have put a copy of the package's `dist/assets`, if your bundler does not carry its files along. */
export function setAssets(address: string | URL): void {
  const given = address instanceof URL ? address.href : check.text("the assets' address", address);
  const base = globalThis.document?.baseURI ?? globalThis.location?.href ?? nodeModule("node:url")?.pathToFileURL("./");
  folder = new URL(given.replace(/\/?$/, "/"), base);
}

/** A server's bundler rewrites our own address, so in Node the package is looked for as any other would be. */
function folderInNode(): URL | undefined {
  const manifest = nodeModule("node:module")
    ?.createRequire(import.meta.url)
    .resolve("nard/package.json");
  return manifest ? new URL("dist/assets/", nodeModule("node:url")?.pathToFileURL(manifest)) : undefined;
}

export function addressOf(name: string, bundled = FILES[name]): URL {
  const base = folder ?? (typeof Worker === "undefined" ? folderInNode() : undefined);
  return base ? new URL(name, base) : (bundled as () => URL)();
}

async function fetchPatiently(url: URL): Promise<ArrayBuffer> {
  const stop = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(new Error(`${url.pathname} has stopped arriving`)), PATIENCE);
  };
  try {
    wait();
    const response = await fetch(url, { signal: stop.signal });
    // Many servers answer an unknown address with their front page.
    if (response.status === 404 || response.headers.get("content-type")?.includes("html"))
      throw new Error(`${url.pathname} is not there. Serve a copy of nard/dist/assets, and name it to setAssets`);
    if (!response.ok || !response.body) throw new Error(`${url.pathname} gave HTTP ${response.status}`);
    const [reader, parts] = [response.body.getReader(), [] as BlobPart[]];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      wait();
    }
    return await new Blob(parts).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

export async function download(what: string, name: string, bundled?: () => URL): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const url = addressOf(name, bundled);
    const files = url.protocol === "file:" ? nodeModule("node:fs/promises") : undefined;
    return files ? new Uint8Array(await files.readFile(url)) : new Uint8Array(await fetchPatiently(url));
  } catch (cause) {
    throw notLoaded(what, cause);
  }
}
