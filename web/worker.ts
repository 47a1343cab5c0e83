// The service worker of a built site. site/build.py puts the list of files in front of this.
import {
  addPlugins,
  cleanupOutdatedCaches,
  type PrecacheEntry,
  precacheAndRoute,
} from "workbox-precaching";
import { giveWay } from "./shell/right-of-way";

declare const FILES: PrecacheEntry[];
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

addPlugins([
  {
    async requestWillFetch({ request, event }) {
      if (event.type === "install") await giveWay();
      return request;
    },
  },
]);
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();
addEventListener("activate", () => void clients.claim());
addEventListener("message", () => void skipWaiting());
