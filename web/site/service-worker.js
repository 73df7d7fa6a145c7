// Keeps the site for play offline. The build puts VERSION and FILES, the list of its files, before this.

const PREFIX = `nard ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const URLS = FILES.map((file) => new URL(file, registration.scope).href);
const isLate = (url) => /\.net$|(records|table)_bg/.test(url);

async function keep(urls) {
  const cache = await caches.open(CACHE);
  for (const url of urls) if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(url);
}

// Every file's name holds a hash of its contents, so a kept one is never stale.
async function file(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // A portal that wants a login answers every request with its own page.
  const isGenuine = response.ok && !response.redirected && !response.headers.get("content-type")?.includes("html");
  if (isGenuine) void cache.put(request, response.clone());
  return response;
}

async function page(request) {
  const kept = () => caches.match(registration.scope, { cacheName: CACHE, ignoreVary: true });
  const response = await fetch(request, { signal: AbortSignal.timeout(4000) }).catch(() => null);
  return response?.ok ? response : ((await kept()) ?? response ?? Response.error());
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

addEventListener("install", (event) => {
  const freshPage = caches
    .open(CACHE)
    .then((cache) => cache.add(new Request(registration.scope, { cache: "no-cache" })));
  event.waitUntil(Promise.all([freshPage, keep(URLS.filter((url) => !isLate(url)))]));
});
addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
addEventListener("message", (event) => event.waitUntil(keep(URLS)));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  if (request.mode === "navigate" && path === registration.scope) event.respondWith(page(request));
  else if (URLS.includes(request.url)) event.respondWith(file(request));
});
