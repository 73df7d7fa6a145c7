/** Puts all bots' questions to one worker in turn, and loads what each needs. */

import { download, notLoaded } from "../download.js";
import { NETS } from "../wasm/nets.js";
import type { Question } from "./messages.js";
import { Thread, type OnProgress } from "./thread.js";

let module: WebAssembly.Module | undefined;
/** Kept, so that a worker that replaces an aborted one needs no download. */
const netFiles = new Map<string, Uint8Array>();
let thread: Thread | undefined;
let last: Promise<unknown> = Promise.resolve();

async function compile(): Promise<WebAssembly.Module> {
  const bytes = await download("the bot", new URL("../wasm/bot_bg.wasm", import.meta.url));
  return WebAssembly.compile(bytes).catch((cause: unknown) => Promise.reject(notLoaded("the bot", cause)));
}

async function started(): Promise<Thread> {
  if (thread && !thread.isStopped) return thread;
  module ??= await compile();
  const fresh = new Thread();
  try {
    await fresh.request({ type: "start", module });
  } catch (error) {
    fresh.stop(error);
    throw error;
  }
  return (thread = fresh);
}

async function supplyNet(worker: Thread, rules: string): Promise<void> {
  if (worker.hasNetFor.has(rules)) return;
  const name = (await worker.request({ type: "name-net", rules })) as string;
  const what = `the bot's net for ${name}`;
  const net = netFiles.get(name) ?? (await download(what, NETS[name] as URL));
  await worker.request({ type: "supply", net }).catch((cause: unknown) => Promise.reject(notLoaded(what, cause)));
  netFiles.set(name, net);
  worker.hasNetFor.add(rules);
}

function inTurn(job: () => Promise<unknown>): Promise<unknown> {
  const result = last.then(job);
  last = result.catch(() => undefined);
  return result;
}

export function describeNet(net: Uint8Array): Promise<unknown> {
  return inTurn(async () => (await started()).request({ type: "describe", net }));
}

/** Rejects with the signal's reason as soon as it is aborted, even while the question waits for its turn. */
export function ask(question: Question, signal?: AbortSignal, onProgress?: OnProgress): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    let thinker: Thread | undefined;
    const abort = (): void => {
      thinker?.interrupt(signal?.reason);
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    const think = async (): Promise<unknown> => {
      try {
        signal?.throwIfAborted();
        const worker = await started();
        for (const rules of question.net ? [] : question.rules) await supplyNet(worker, rules);
        signal?.throwIfAborted();
        thinker = worker;
        return await worker.request({ type: "ask", question }, onProgress);
      } finally {
        signal?.removeEventListener("abort", abort);
      }
    };
    inTurn(think).then(resolve, reject);
  });
}
