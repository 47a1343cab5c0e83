// A game that is starting goes before the service worker's copying of the site, in any tab.
const STARTING = "pentarcade:starting";

/** For a game's page. Where locks are missing or refused, there is no worker to hold back. */
export function withRightOfWay(start: () => Promise<void>): Promise<void> {
  const started = Promise.resolve().then(start);
  navigator.locks?.request(STARTING, { mode: "shared" }, () => started).catch(() => {});
  return started;
}

/** For the worker. Settles once no game is starting. */
export async function giveWay(): Promise<void> {
  await navigator.locks.request(STARTING, () => {});
}
