// A lock that makes the service worker pause its downloads while a game is starting, in any tab.
const STARTING = "pentarcade:starting";

/**
 * Holds the lock while `start` runs. Where locks are missing or refused, there is no service
 * worker.
 */
export function withStartupLock(start: () => Promise<void>): Promise<void> {
  const started = Promise.resolve().then(start);
  navigator.locks?.request(STARTING, { mode: "shared" }, () => started).catch(() => {});
  return started;
}

/** For the worker. Settles once no game is starting. */
export async function waitForGamesToStart(): Promise<void> {
  await navigator.locks.request(STARTING, () => {});
}
