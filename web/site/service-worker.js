// Keeps the site for play offline. The build fills in VERSION, and the lists EARLY and LATE of its files.

import { matchPrecache, precache, addRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

const PREFIX = `nard ${registration.scope} `;
const lateUrls = LATE.map((file) => new URL(file, registration.scope).href);
// A portal that wants a login answers every request with its own page.
const isGenuine = ({ ok, redirected, headers }) => ok && !redirected && !headers.get("content-type")?.includes("html");

// The names of these files hold a hash of their contents, so a kept one is never stale.
const late = new CacheFirst({
  cacheName: `${PREFIX}late`,
  matchOptions: { ignoreVary: true },
  plugins: [{ cacheWillUpdate: ({ response }) => (isGenuine(response) ? response : null) }],
});

/** The newest page if it comes promptly, and otherwise the one that goes with the kept scripts. */
async function page({ request }) {
  const response = await fetch(request, { signal: AbortSignal.timeout(4000) }).catch(() => null);
  return response?.ok ? response : ((await matchPrecache("index.html")) ?? response ?? Response.error());
}

async function dropWhatIsOutdated() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== late.cacheName) await caches.delete(name);
  const cache = await caches.open(late.cacheName);
  for (const request of await cache.keys()) if (!lateUrls.includes(request.url)) await cache.delete(request);
  await clients.claim();
}

/** Keeps those of the addresses that are the site's, or all its files for `null`, and tells whether it could. */
async function keep(event) {
  const wanted = lateUrls.filter((url) => event.data?.includes(url) ?? true);
  const fetched = wanted.map((request) => Promise.all(late.handleAll({ event, request })).catch(() => [null]));
  event.ports[0]?.postMessage((await Promise.all(fetched)).every(([response]) => response && isGenuine(response)));
}

const isPage = ({ request, url }) =>
  request.mode === "navigate" && url.origin + url.pathname.replace(/index\.html$/, "") === registration.scope;
registerRoute(isPage, page);
registerRoute(({ url }) => lateUrls.includes(url.href), late);
precache(EARLY.map((url) => ({ url, revision: url.startsWith("assets/") ? null : VERSION })));
addRoute();
addEventListener("activate", (event) => event.waitUntil(dropWhatIsOutdated()));
addEventListener("message", (event) => event.waitUntil(keep(event)));
