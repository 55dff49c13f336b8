// Keeps a whole release for offline play. The build puts its RELEASE and FILES above this line.
importScripts(
  ...["core", "routing", "strategies", "precaching"].map(
    (part) => `./runtime/workbox/workbox-${part}.prod.js`,
  ),
);

const precache = new workbox.precaching.PrecacheController();
precache.addToCacheList(FILES);

workbox.routing.registerRoute(
  new workbox.precaching.PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }),
);

// A tab still playing on an earlier release asks for that release's files, such as its solver.
workbox.routing.registerRoute(
  ({ url }) => url.href.startsWith(registration.scope),
  async ({ request }) =>
    (await caches.match(request, { cacheName: precache.strategy.cacheName })) ?? fetch(request),
);

addEventListener("install", (event) => precache.install(event));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data.takeOver) skipWaiting();
  if (event.data.running === RELEASE) event.waitUntil(dropOtherReleases(event));
});

async function dropOtherReleases(event) {
  const tabs = await clients.matchAll();
  if (tabs.length === 1 && !registration.installing && !registration.waiting) {
    await precache.activate(event);
  }
}
