// Registers the service worker for offline play, and switches to a new release, but never during a
// match.
import { all, onCommand, one } from "./dom";

const RETRIES = [1, 3, 10, 30, 100, 300]; // seconds before each further try at a failed copy

let touched = false;
for (const type of ["pointerdown", "keydown", "gamepadconnected"]) {
  addEventListener(type, () => (touched = true), { capture: true, once: true });
}

function show(copy: "saving" | "ready" | "failed"): void {
  for (const line of all("#arcade-offline > span")) line.hidden = line.dataset.offline !== copy;
}

function pauseFor(seconds: number | undefined): Promise<unknown> {
  return new Promise((resume) => {
    addEventListener("online", resume, { once: true });
    if (seconds) setTimeout(resume, seconds * 1000);
  });
}

function update(registration: ServiceWorkerRegistration): void {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  if (registration.waiting) registration.waiting.postMessage("take over");
  else location.reload(); // another tab has activated it already
}

/** Shows how copying goes, offers each new release, and settles when a copy fails. */
function follow(registration: ServiceWorkerRegistration, busy: () => boolean): Promise<void> {
  const report = (): void => {
    show(registration.active ? "ready" : "saving");
    if (!registration.waiting || !registration.active) return;
    // A reload loses nothing on an untouched page. Later the button shows between matches.
    if (touched || busy()) one("#arcade-update").hidden = false;
    else update(registration);
  };
  return new Promise((failed) => {
    const watch = (): void => {
      const worker = registration.installing ?? registration.waiting;
      if (!worker) return;
      worker.onstatechange = () => (worker.state === "redundant" ? failed() : report());
    };
    registration.onupdatefound = watch;
    watch();
    report();
  });
}

export async function stayOffline(worker: string | null, busy: () => boolean): Promise<void> {
  let registration: ServiceWorkerRegistration | undefined;
  onCommand("update", () => registration && update(registration));
  for (let tries = 0; worker; tries++) {
    try {
      if (!navigator.serviceWorker) return; // plain HTTP
      registration = await navigator.serviceWorker.register(worker);
      if (!registration) return;
      // Registering again does not look for a new release.
      if (tries && registration.active) await registration.update();
      await follow(registration, busy);
    } catch (error) {
      // A TypeError is a failed download. Otherwise workers are forbidden: the game plays online.
      if (!(error instanceof TypeError)) return;
    }
    if (!registration?.active) show("failed");
    await pauseFor(RETRIES[tries]);
  }
}
