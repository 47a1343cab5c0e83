// The service worker of a built site. builder/offline.py puts the release's files in front of this.
// Workbox's clean-up of older caches is not used, since it would delete those of sites in
// sub-folders.
import { addPlugins, getCacheKeyForURL, precacheAndRoute } from "workbox-precaching";
import { waitForGamesToStart } from "./shell/startup-lock";

interface Entry {
  url: string;
  revision: string | null;
  sha256: string | null; // null for HTML, which hosts may alter. It must contain RELEASE instead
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
      if (event.type === "install") await waitForGamesToStart();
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
