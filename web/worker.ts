// The service worker of a built site. site/offline.py puts the release's files in front of this.
// Workbox's clean-up of older caches is left out: it would take those of sites in sub-folders too.
import { addPlugins, getCacheKeyForURL, precacheAndRoute } from "workbox-precaching";
import { giveWay } from "./shell/right-of-way";

interface Entry {
  url: string;
  revision: string | null;
  sha256: string | null; // none for a page: hosts add to pages, so those name their release
}
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Response): void;
}

declare const RELEASE: string;
declare const FILES: Entry[];
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

const hashes = new Map(FILES.map(({ url, sha256 }) => [new URL(url, location.href).href, sha256]));

async function belongsToRelease(url: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  const expected = hashes.get(url);
  if (!expected) return (await response.clone().text()).includes(RELEASE);
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === expected;
}

addPlugins([
  {
    async requestWillFetch({ request, event }) {
      if (event.type === "install") await giveWay();
      return request;
    },
    // Throwing fails the installation. What was right so far is kept for the next try.
    async fetchDidSucceed({ request: { url }, response, event }) {
      if (event.type !== "install" || (await belongsToRelease(url, response))) return response;
      const fresh = await fetch(url, { cache: "reload" }); // the browser may have kept a bad one
      if (await belongsToRelease(url, fresh)) return fresh;
      throw new Error(`${url} is not the file of release ${RELEASE} (HTTP ${fresh.status})`);
    },
  },
]);

// A host adds a folder's missing slash, so offline the worker has to.
addEventListener("fetch", (event) => {
  const url = new URL((event as FetchEvent).request.url);
  url.pathname += "/";
  if (getCacheKeyForURL(`${url.origin}${url.pathname}index.html`)) {
    (event as FetchEvent).respondWith(Response.redirect(url));
  }
});
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });
addEventListener("activate", () => void clients.claim());
addEventListener("message", () => void skipWaiting());
