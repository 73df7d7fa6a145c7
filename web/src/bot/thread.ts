/** One worker, in a browser or in Node. */

import { addressOf, download, PATIENCE } from "../assets.js";
import { compiled } from "../core.js";
import { notLoaded, refusal } from "../error.js";
import { nodeModule } from "../node.js";
import type { Reply, Request } from "./messages.js";

export type OnProgress = (done: number, total: number) => void;

interface Port {
  postMessage(request: Request): void;
  terminate(): unknown;
  /** Node's: whether the worker keeps the program running. */
  ref?(): void;
  unref?(): void;
}

/** The worker's address, or its text if it is served from elsewhere, since none can be started across origins. */
async function script(): Promise<URL | string> {
  const url = addressOf("worker.js");
  if (url.protocol === "file:" || url.origin === globalThis.location?.origin) return url;
  return new TextDecoder().decode(await download("the bot", "worker.js"));
}

function spawn(source: URL | string, receive: (reply: Reply) => void, fail: (cause: unknown) => void): Port {
  const threads = nodeModule("node:worker_threads");
  if (threads && typeof Worker === "undefined") {
    // The program's own flags, such as --input-type, may not suit a worker.
    const worker = new threads.Worker(source, { execArgv: [], eval: typeof source === "string" });
    return worker.on("message", receive).on("error", fail);
  }
  const url =
    typeof source === "string" ? URL.createObjectURL(new Blob([source], { type: "text/javascript" })) : source;
  const worker = new Worker(url, { type: "module" });
  worker.addEventListener("message", (event) => receive(event.data as Reply));
  worker.addEventListener("error", (event) =>
    fail(event.message || `${url} did not start. If it is not there, see setAssets`),
  );
  return worker;
}

export class Thread {
  /** The names of the built-in nets that the worker has. */
  readonly nets = new Set<string>();
  isStopped = false;
  readonly #port: Port;
  #waiting?: { resolve(value: unknown): void; reject(error: unknown): void; onProgress?: OnProgress };

  private constructor(source: URL | string) {
    this.#port = spawn(
      source,
      (reply) => this.#receive(reply),
      (cause) => this.stop(notLoaded("the bot", cause)),
    );
  }

  static async start(): Promise<Thread> {
    const thread = new Thread(await script());
    const timer = setTimeout(() => thread.stop(notLoaded("the bot", "its worker has not arrived")), 2 * PATIENCE);
    try {
      await thread.request({ type: "start", module: compiled as WebAssembly.Module });
      return thread;
    } catch (error) {
      thread.stop(error);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Only one request may be waiting at a time. */
  request(request: Request, onProgress?: OnProgress): Promise<unknown> {
    if (this.isStopped) return Promise.reject(notLoaded("the bot", "its worker has stopped"));
    this.#port.ref?.();
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject, onProgress };
      this.#port.postMessage(request);
    }).finally(() => {
      this.#waiting = undefined;
      this.#port.unref?.();
    });
  }

  /** Ends the worker if it is busy, since nothing else can stop a search without shared memory. */
  interrupt(why: unknown): void {
    if (this.#waiting) this.stop(why);
  }

  stop(why: unknown): void {
    this.isStopped = true;
    void this.#port.terminate();
    this.#waiting?.reject(why);
  }

  #receive(reply: Reply): void {
    if (reply.type === "progress") this.#waiting?.onProgress?.(reply.done, reply.total);
    else if (reply.type === "answer") this.#waiting?.resolve(reply.value);
    else this.#waiting?.reject(refusal(reply));
  }
}
