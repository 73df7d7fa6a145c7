/** One worker, in a browser or in Node. */

import { nodeModule, notLoaded } from "../download.js";
import { refusal } from "../error.js";
import type { Reply, Request } from "./messages.js";

export type OnProgress = (done: number, total: number) => void;

interface Port {
  postMessage(request: Request): void;
  terminate(): unknown;
  /** Node's: whether the worker keeps the program running. */
  ref?(): void;
  unref?(): void;
}

/** A name, since bundlers would copy the file of a `new URL` that is not a browser worker's. */
const NODE_WORKER = "./worker.js";

function spawn(receive: (reply: Reply) => void, fail: (cause: unknown) => void): Port {
  const threads = nodeModule("node:worker_threads");
  if (threads && typeof Worker === "undefined") {
    // The program's own flags, such as --input-type, may not suit a worker.
    const worker = new threads.Worker(new URL(/* @vite-ignore */ NODE_WORKER, import.meta.url), { execArgv: [] });
    return worker.on("message", receive).on("error", fail);
  }
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", (event) => receive(event.data as Reply));
  worker.addEventListener("error", (event) => fail(event.message || "its worker did not start"));
  return worker;
}

export class Thread {
  /** The rules texts whose built-in nets the worker has. */
  readonly hasNetFor = new Set<string>();
  isStopped = false;
  readonly #port = spawn(
    (reply) => this.#receive(reply),
    (cause) => this.stop(notLoaded("the bot", cause)),
  );
  #waiting?: { resolve(value: unknown): void; reject(error: unknown): void; onProgress?: OnProgress };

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
