// Keeps one build's files, so that practice and replay files work with no server. It imports
// nothing: the build emits it as one classic script, at the root so that it serves every screen.

interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
/** The little that is used of a worker's scope, whose own types clash with the page's. */
declare const self: {
  addEventListener(type: 'install' | 'activate', listener: (event: LastingEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};
/** Put in front of this script by `tools/build/service-worker.ts`. */
declare const BUILD: { id: string; assets: string[] };

const CACHE_PREFIX = 'arcadehub-';
const CACHE = CACHE_PREFIX + BUILD.id;
/** Added games' files, which outlast a build. */
const PACKAGES = { cache: 'packages', path: '/api/packages/' };
const PAGE = '/';
const NOT_A_SCREEN = /^\/(api|assets|admin|matchmake|metrics|health)(\/|$)/i;
/** How long a silent server may hold the page up. */
const TIMEOUT_MS = 3000;
const FIRST_SERVER_ERROR = 500;

function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

/** One file at a time, which leaves the network to the player. */
async function keepBuild(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.add(new Request(PAGE, { cache: 'no-cache' }));
  for (const path of BUILD.assets) {
    // An asset has its content's hash in its name, so an earlier build's copy is as good.
    const earlier = await caches.match(path, { ignoreVary: true });
    await (earlier ? cache.put(path, earlier) : cache.add(path));
  }
  await self.skipWaiting();
}

async function dropOtherBuilds(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function packageFile(request: Request): Promise<Response> {
  const cache = await caches.open(PACKAGES.cache);
  const response = (await cache.match(request, { ignoreVary: true })) ?? (await fetch(request));
  if (response.ok) await cache.put(request, response.clone());
  return response;
}

/** The server's page comes first, so that a new build shows at the next load. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const answer = await Promise.race([
    fresh.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MS)),
  ]);
  if (answer && answer.status < FIRST_SERVER_ERROR) return answer;
  return (await kept(PAGE)) ?? fresh;
}

self.addEventListener('install', (event) => {
  event.waitUntil(keepBuild());
});
self.addEventListener('activate', (event) => {
  event.waitUntil(dropOtherBuilds());
});
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;
  if (BUILD.assets.includes(pathname)) {
    event.respondWith(kept(pathname).then((response) => response ?? fetch(request)));
  } else if (pathname.startsWith(PACKAGES.path)) {
    event.respondWith(packageFile(request));
  } else if (request.mode === 'navigate' && !NOT_A_SCREEN.test(pathname)) {
    event.respondWith(page(request));
  }
});

export {};
