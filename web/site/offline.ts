/** Has the site kept for play offline; see `service-worker.js`. */

/** Browsers offer this only over HTTPS and on loopback. Elsewhere the game works, but only online. */
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
const registered = workers?.register("service-worker.js").catch((error: unknown) => {
  console.warn("The game will not work offline.", error);
});
let everything: Promise<boolean> | undefined;

async function keep(addresses: string[] | null): Promise<boolean> {
  if (!workers || !(await registered)) return false;
  const { port1, port2 } = new MessageChannel();
  (await workers.ready).active?.postMessage(addresses, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data === true)));
}

/** Keeps all that the page has fetched, such as the match's nets, even before the service worker had started. */
export function keepWhatIsLoaded(): Promise<boolean> {
  return keep(performance.getEntriesByType("resource").map(({ name }) => name));
}

/** The other games' nets are several megabytes, so they are fetched only once someone is really playing. */
export function keepEverything(): void {
  // Safari otherwise clears a site's storage, with the saved game, after seven days without a visit.
  if (!everything) void navigator.storage?.persist?.();
  everything ??= keep(null);
}

new PerformanceObserver(() => void keepWhatIsLoaded()).observe({ type: "resource", buffered: true });
addEventListener("online", () => {
  void keepWhatIsLoaded();
  everything = undefined;
});
