// The service worker of a built site. site/build.py puts the list of files in front of this.
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const FILES: PrecacheEntry[];
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();
addEventListener("activate", () => void clients.claim());
addEventListener("message", () => void skipWaiting());
