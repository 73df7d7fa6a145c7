/** Puts all bots' questions to workers, and loads what each needs. */

import { download } from "../assets.js";
import { RawBot } from "../core.js";
import { notLoaded } from "../error.js";
import type { Call, Question } from "./messages.js";
import { Thread, type OnProgress } from "./thread.js";

/** Kept, so that a worker that replaces an aborted one needs no download. */
const netFiles = new Map<string, Promise<Uint8Array>>();

const titleOf = (name: string): string => `the bot's net for ${name.split(".")[0]}`;

function netFile(name: string): Promise<Uint8Array> {
  const file = netFiles.get(name) ?? download(titleOf(name), name);
  netFiles.set(name, file);
  file.catch(() => netFiles.get(name) === file && netFiles.delete(name));
  return file;
}

/** The files of the built-in nets that a bot with these settings needs, in the order in which they must be supplied. */
function netNames({ rules, settings, net }: Pick<Question, "rules" | "settings" | "net">): string[] {
  const bot = RawBot.create(settings, 0n, undefined);
  try {
    return net ? [] : [...new Set([...new Set(rules)].flatMap((text) => bot.net_files(text)))];
  } finally {
    bot.free();
  }
}

/** One worker, started when it is first needed, and the jobs that wait for it. */
class Lane {
  #thread?: Thread;
  #last: Promise<unknown> = Promise.resolve();

  /** The nets are fetched before the job takes its place, so that a slow download holds up nobody else. */
  async inTurn(names: readonly string[], job: (thread: Thread) => Promise<unknown>): Promise<unknown> {
    const nets = await Promise.all(names.map(async (name) => ({ name, net: await netFile(name) })));
    const result = this.#last.then(async () => {
      const thread = this.#thread?.isStopped === false ? this.#thread : (this.#thread = await Thread.start());
      for (const { name, net } of nets.filter(({ name }) => !thread.nets.has(name))) {
        await thread.request({ type: "supply", net }).catch((cause: unknown) => {
          netFiles.delete(name);
          throw notLoaded(titleOf(name), cause);
        });
        thread.nets.add(name);
      }
      return job(thread);
    });
    this.#last = result.catch(() => undefined);
    return result;
  }
}

/** A move never waits for advice, and neither waits for an analysis. */
const [play, advice, analysis] = [new Lane(), new Lane(), new Lane()];
const LANES: Partial<Record<Call, Lane>> = {
  answer: play,
  decide: play,
  choose: play,
  analyse: analysis,
  review: analysis,
};

export function describeNet(net: Uint8Array): Promise<unknown> {
  return play.inTurn([], (thread) => thread.request({ type: "describe", net }));
}

export async function prepare(needs: Pick<Question, "rules" | "settings" | "net">): Promise<void> {
  await play.inTurn(netNames(needs), async () => undefined);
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
    const think = (thread: Thread): Promise<unknown> => {
      signal?.throwIfAborted();
      thinker = thread;
      return thread.request({ type: "ask", question }, onProgress).finally(() => (thinker = undefined));
    };
    (LANES[question.call] ?? advice)
      .inTurn(netNames(question), think)
      .finally(() => signal?.removeEventListener("abort", abort))
      .then(resolve, reject);
  });
}
