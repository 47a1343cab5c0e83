// Keeps the site for offline play, and takes a new release whole, never in a match.
import { onCommand, one } from "./dom";

let touched = false;
for (const type of ["pointerdown", "keydown", "gamepadconnected"]) {
  addEventListener(type, () => (touched = true), { capture: true, once: true });
}

export async function stayOffline(worker: string | null, busy: () => boolean): Promise<void> {
  let registration: ServiceWorkerRegistration | undefined;
  try {
    if (worker) registration = await navigator.serviceWorker.register(worker);
  } catch {
    // Plain HTTP, a sandboxed frame or blocked storage: the game plays on, online.
  }
  if (!registration) return;
  const found = registration;
  const update = (): void => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    if (found.waiting) found.waiting.postMessage("take over");
    else location.reload(); // another tab took it already
  };
  const offer = (): void => {
    if (!found.waiting || !navigator.serviceWorker.controller) return;
    // A reload loses nothing on an untouched page. Later the button shows between matches.
    if (touched || busy()) one("#arcade-update").hidden = false;
    else update();
  };
  const watch = (): void => found.installing?.addEventListener("statechange", offer);
  found.addEventListener("updatefound", watch);
  onCommand("update", update);
  watch();
  offer();
}
