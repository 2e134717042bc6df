// The service worker. The build puts SITE above this: a version, and the files to store.
// The network comes first, so a reader who is online never sees rules that have been replaced.

const SCOPE = self.registration.scope;
const PREFIX = `travel-handbook ${SCOPE} `;
const STORE = PREFIX + SITE.version;
const PATIENCE = 2500; // milliseconds, before a weak signal counts as none
const RESPITE = 20000; // how long the stored copy then answers at once
let stalledAt = 0;

async function store(paths) {
  const cache = await caches.open(STORE);
  const waiting = [...paths];
  const work = async () => {
    while (waiting.length) {
      const address = SCOPE + waiting.shift();
      if (await cache.match(address)) continue;
      const response = await fetch(address, { cache: "no-cache" });
      if (response.ok) await cache.put(address, await withoutRedirect(response));
      else if (response.status !== 404) throw new Error(`${address}: ${response.status}`);
    }
  };
  await Promise.all([work(), work(), work(), work()]);
}

// Some hosts redirect page.html to page, and a browser will not navigate to a stored redirect.
async function withoutRedirect(response) {
  return response.redirected ? new Response(await response.blob(), response) : response;
}

async function answer(event) {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  const cache = await caches.open(STORE);
  const stored = (await cache.match(address)) ?? (await cache.match(`${address}.html`));
  if (stored && Date.now() - stalledAt < RESPITE) return stored;

  const fresh = fetch(event.request, { cache: "no-cache" }).then((response) => {
    if (response.status === 200 && !response.redirected) {
      event.waitUntil(cache.put(address, response.clone()));
    }
    return response;
  });
  if (!stored) return fresh;
  const stalled = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  const response = await Promise.race([fresh.catch(() => stored), stalled]);
  if (!response) stalledAt = Date.now();
  return response && response.status < 500 ? response : stored;
}

self.addEventListener("install", (event) => {
  event.waitUntil(store(SITE.reading).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const replace = async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== STORE);
    await Promise.all(older.map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(replace());
});

self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  event.respondWith(answer(event));
  // A first view stays light. A reader who goes on to a second page can search offline too.
  if (mode === "navigate") event.waitUntil(store(SITE.search).catch(() => {}));
});
