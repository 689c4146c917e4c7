interface Modules {
  offline: Feature;
  "offline-retry": Feature;
}

/** What sw.js says of its deploy. Loading one of `lists` adds each of its files' address and SHA-256 to `files`. */
declare var rulebinderDeploy: {
  lists: Record<string, string[]>;
  notSaved: string;
  probe: [path: string, text: string];
  files: [string, string][][];
};
declare var rulebinderVersion: string;

/** The parts of a service worker's scope that we use. TypeScript's own `webworker` library clashes with `dom`. */
interface OfflineWorker {
  location: { href: string };
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; get(id: string): Promise<{ url: string } | undefined> };
  importScripts(...urls: string[]): void;
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch" | "message", listener: (event: OfflineEvent) => void): void;
}

interface OfflineEvent {
  request: Request;
  clientId: string;
  resultingClientId: string;
  ports: MessagePort[];
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The parts of Workbox that we use. */
declare namespace workbox.precaching {
  class PrecacheController {
    constructor(options?: { plugins: { handlerDidComplete(): Promise<void> }[] });
    strategy: {
      cacheName: string;
      handle(options: { request: Request; event: OfflineEvent; params: object }): Promise<Response>;
    };
    addToCacheList(entries: { url: string; revision: string; integrity?: string }[]): void;
    install(event: OfflineEvent): Promise<unknown>;
    activate(event: OfflineEvent): Promise<unknown>;
    getURLsToCacheKeys(): Map<string, string>;
    getCacheKeyForURL(url: string): string | undefined;
    getIntegrityForCacheKey(cacheKey: string): string | undefined;
  }
}
