// The service worker, which sw.js loads. Its address names the saved rulesets: sw.js?saved=saga,states.
// Workbox stores each file under its hash. A new worker takes over only once it holds every file of its deploy.
"use strict";
(() => {
  const worker = /** @type {OfflineWorker} */ (/** @type {unknown} */ (self));
  const { registration } = worker;
  const { PrecacheController } = workbox.precaching;
  // One controller downloads one file at a time.
  const DOWNLOADS_AT_ONCE = 8;

  const saved = new URL(worker.location.href).searchParams.get("saved")?.split(",") ?? [];
  const lists = Object.entries(rulebinderDeploy.lists).flatMap(([name, paths]) => (saved.includes(name) ? paths : []));
  worker.importScripts(...new Set(lists));
  const entries = rulebinderDeploy.files
    .flat()
    .map(([url, hash]) => ({ url, revision: hash, integrity: `sha256-${hash}` }));
  const store = new PrecacheController();
  store.addToCacheList(entries);
  /** @type {Set<string>} */
  const tabsOnLostPages = new Set();

  worker.addEventListener("install", (event) => {
    event.waitUntil(download(event));
    worker.skipWaiting();
  });

  /** @param {OfflineEvent} event */
  async function download(event) {
    // A host that rewrites pages, as Netlify does, changes their hashes. A page of known text shows whether it does.
    const [path, text] = rulebinderDeploy.probe;
    const probe = await fromSite(registration.scope + path);
    const pagesAreRewritten = probe.ok && (await probe.text()) !== text;
    const wanted = entries.map((entry) =>
      pagesAreRewritten && entry.url.endsWith(".html") ? { url: entry.url, revision: entry.revision } : entry,
    );
    const channel = new BroadcastChannel(registration.scope);
    let done = 0;
    const progress = { handlerDidComplete: async () => channel.postMessage(++done / entries.length) };
    const lanes = Array.from({ length: DOWNLOADS_AT_ONCE }, (_, lane) => {
      const downloads = new PrecacheController({ plugins: [progress] });
      downloads.addToCacheList(wanted.filter((_, index) => index % DOWNLOADS_AT_ONCE === lane));
      return downloads.install(event);
    });
    await Promise.all(lanes);
    if (pagesAreRewritten && !(await siteIsUnchanged())) throw new Error("The site changed while it was being saved");
  }

  // A page asks whether the copy is whole before it says "Saved offline": a browser may have dropped files.
  worker.addEventListener("message", (event) => {
    const check = async () => {
      const cache = await caches.open(store.strategy.cacheName);
      const held = new Set((await cache.keys()).map((request) => request.url));
      event.ports[0].postMessage([...store.getURLsToCacheKeys().values()].every((key) => held.has(key)));
    };
    event.waitUntil(check());
  });

  worker.addEventListener("activate", (event) => {
    store.activate(event);
    event.waitUntil(worker.clients.claim());
  });

  worker.addEventListener("fetch", (event) => {
    const { method, url } = event.request;
    if (method === "GET" && url.startsWith(registration.scope)) event.respondWith(answer(event));
  });

  /**
   * A page and all that it loads come from one deploy: the saved one, or else the site as it is now.
   * Only when the site cannot be reached does a page that is not saved get saved files.
   * @param {OfflineEvent} event
   */
  async function answer(event) {
    const { request } = event;
    const url = savedUrl(request.url);
    if (request.mode === "navigate")
      return (url ? savedPage(url, event) : fromSite(request)).catch(() => notSaved(event));
    const page = await worker.clients.get(event.clientId);
    if (page && (!savedUrl(page.url) || tabsOnLostPages.has(event.clientId)))
      return fromSite(request).catch(() => (url ? fromStore(url, event) : Response.error()));
    if (url) return fromStore(url, event);
    const [response, isCurrent] = await Promise.all([fromSite(request), siteIsUnchanged()]);
    if (isCurrent) return response;
    event.waitUntil(registration.update());
    return Response.error();
  }

  /**
   * A page that the browser has dropped comes from the site. Workbox would fetch it too, but that fails if the page has
   * changed, or if the host rewrites or redirects it.
   * @param {string} url
   * @param {OfflineEvent} event
   */
  async function savedPage(url, event) {
    const page = await caches.match(store.getCacheKeyForURL(url) ?? "", { cacheName: store.strategy.cacheName });
    if (page) return page;
    tabsOnLostPages.add(event.resultingClientId);
    return fromSite(event.request);
  }

  /**
   * The notice is shown at the address that was asked for, so that reloading tries that page again.
   * @param {OfflineEvent} event
   */
  async function notSaved(event) {
    const url = registration.scope + rulebinderDeploy.notSaved;
    const page = (await (await fromStore(url, event)).text()).replace(
      /<head\b[^>]*>/,
      (head) => `${head}<base href="${url}">`,
    );
    return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
  }

  /**
   * The browser's own cache may hold part of any earlier deploy, so it must ask the site each time.
   * @param {Request | string} request
   */
  const fromSite = (request) => fetch(request, { cache: "no-cache" });

  async function siteIsUnchanged() {
    const response = await fromSite(worker.location.href);
    return (await response.text()).includes(rulebinderVersion);
  }

  /**
   * The saved file that an address means, whatever its query. Some hosts leave out `.html`.
   * @param {string} address
   */
  function savedUrl(address) {
    const url = address.replace(/[?#].*/, "");
    return [url, `${url}index.html`, `${url}.html`].find((candidate) => store.getCacheKeyForURL(candidate));
  }

  /**
   * @param {string} url
   * @param {OfflineEvent} event
   */
  function fromStore(url, event) {
    const cacheKey = store.getCacheKeyForURL(url) ?? "";
    const params = { cacheKey, integrity: store.getIntegrityForCacheKey(cacheKey) };
    return store.strategy.handle({ request: new Request(url), event, params });
  }
})();
