// The table of Domino. This worker keeps one whole release of it, for play without a network.

/**
 * Each file's hash, by its path. The command `serve` fills this in.
 * @type {Record<string, string>}
 */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Caches belong to the whole origin, where there may be other sites and other tables. */
const OWN = `domino ${scope} `;
const RELEASE = OWN + Object.values(FILES).map((hash) => hash.slice(7, 15));

/**
 * A file of another release fails its hash, so a site that is half uploaded is never kept.
 * @type {(path: string) => Promise<Response>}
 */
async function download(path) {
  // Some hosts add to a page, or redirect to a prettier address.
  const integrity = path.endsWith(".html") ? "" : FILES[path];
  const response = await fetch(path, { cache: "no-cache", integrity });
  if (!response.ok) {
    throw new Error(`${path}: status ${response.status}`);
  }
  return new Response(await response.blob(), response);
}

async function install() {
  const cache = await caches.open(RELEASE);
  await Promise.all(Object.keys(FILES).map(async (path) => cache.put(path, await download(path))));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OWN) && name !== RELEASE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).replace(scope, "") || "index.html";
  if (Object.hasOwn(FILES, path)) {
    const kept = caches.match(path, { cacheName: RELEASE, ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
});
