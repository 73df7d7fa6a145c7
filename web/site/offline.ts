/** Has the site kept for play offline; see `service-worker.js`. */

/** Browsers offer this only over HTTPS and on loopback. Elsewhere the game works, but only online. */
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
let hasAskedForAll = false;

workers
  ?.register("service-worker.js")
  .catch((error: unknown) => console.warn("The game will not work offline.", error));

/** The other games' nets are several megabytes, so they are fetched only once someone is really playing. */
export function keepEverything(): void {
  if (!hasAskedForAll) void workers?.ready.then(({ active }) => active?.postMessage("keep-everything"));
  hasAskedForAll = true;
}
