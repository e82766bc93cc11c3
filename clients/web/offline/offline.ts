// The service worker. It keeps one whole deployment of the page, for when there is no network.
declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const DEPLOYMENT: { name: string; files: string[] };

const patienceMs = 3000;
const { name, files } = DEPLOYMENT;
// Other pages of the site may have caches too.
const prefix = `pgnlint ${self.registration.scope} `;

async function keepDeployment(): Promise<void> {
  const cache = await caches.open(prefix + name);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOthers(): Promise<void> {
  const others = (await caches.keys()).filter((each) => each.startsWith(prefix) && each !== prefix + name);
  await Promise.all(others.map((each) => caches.delete(each)));
  await self.clients.claim();
}

function kept(address: string): Promise<Response | undefined> {
  return caches.match(address, { cacheName: prefix + name, ignoreSearch: true, ignoreVary: true });
}

/** The page itself comes from the network if it can, so that a new deployment shows at once. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise<null>((resolve) => setTimeout(resolve, patienceMs, null));
  const response = await Promise.race([fresh.catch(() => null), late]);
  if (response?.ok) return response;
  return (await kept(request.url.replace(/index\.html(?=$|[?#])/, ""))) ?? fresh;
}

async function answer(request: Request): Promise<Response> {
  return request.mode === "navigate" ? page(request) : ((await kept(request.url)) ?? fetch(request));
}

self.addEventListener("install", (event) => event.waitUntil(keepDeployment()));
self.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export type {};
