/** The worker in which bots think. It loads nothing itself, and answers one request at a time. */

import { NardError } from "../error.js";
import { nodeModule } from "../node.js";
import start, { net_facts, RawBot, supply_net } from "../wasm/rules.js";
import type { Question, Reply, Request } from "./messages.js";

const nodePort = nodeModule("node:worker_threads")?.parentPort;

function send(reply: Reply): void {
  (nodePort ?? globalThis).postMessage(reply);
}

function ask({ call, argument, settings, seed, net }: Question): unknown {
  const bot = RawBot.create(settings, seed, net);
  try {
    if (call !== "analyse" && call !== "review") return bot[call](argument);
    return bot[call](argument, (done, total) => send({ type: "progress", done, total }));
  } finally {
    bot.free();
  }
}

async function answer(request: Request): Promise<unknown> {
  switch (request.type) {
    case "start":
      return void (await start({ module_or_path: request.module }));
    case "supply":
      return supply_net(request.net);
    case "describe":
      return net_facts(request.net);
    case "ask":
      return ask(request.question);
  }
}

function receive(request: Request): void {
  answer(request).then(
    (value) => send({ type: "answer", value }),
    (error: unknown) => {
      const { reason, kind, message, facts } =
        error instanceof NardError ? error : new NardError("system", "system", String(error));
      send({ type: "refusal", reason, kind, message, facts });
    },
  );
}

if (nodePort) nodePort.on("message", receive);
else globalThis.addEventListener("message", (event) => receive(event.data as Request));
