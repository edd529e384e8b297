// The service worker. It keeps a whole release, so that Stepwise works offline after one visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = "RELEASE";
// Sites on one origin share caches, and may hold other copies of Stepwise.
const PREFIX = `stepwise ${worker.registration.scope} `;
const CACHE = PREFIX + FOLDER;
const CODE = ["style.css", "start-page.js", "page.js", "page_bg.wasm", "start-worker.js", "worker.js", "worker_bg.wasm"];
const NETWORK_PATIENCE_MS = 3000;

async function keepRelease() {
  const index = await fetch("index.html", { cache: "no-cache" });
  const html = await index.text();
  if (!html.includes(FOLDER)) throw new Error("The host is between two releases.");
  const cache = await caches.open(CACHE);
  await cache.addAll(["icon.svg", "manifest.webmanifest", ...CODE.map((file) => `${FOLDER}/${file}`)]);
  // A copy, because some hosts redirect index.html, and a redirected response cannot answer a visit.
  await cache.put("index.html", new Response(html, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

// An open page may yet start a worker of its own release, so older releases go only once no page is open.
async function dropOlderReleases() {
  if ((await worker.clients.matchAll()).length > 0) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

/** The newest page if the network is quick to give it, and else the kept one. @param {Request} request */
async function visit(request) {
  const kept = await caches.match("index.html", { cacheName: CACHE });
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status >= 500 ? kept : response),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, kept))]);
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (event.request.mode !== "navigate") {
    event.respondWith(file(event.request));
  } else if (path === "" || path === "index.html") {
    event.waitUntil(dropOlderReleases());
    event.respondWith(visit(event.request));
  }
});
