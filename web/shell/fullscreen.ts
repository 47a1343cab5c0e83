// The Full screen button, and the keyboard lock that goes with it.
import { all, onCommand, one } from "./dom";
import { inMatch, openDialog, pause } from "./status";

interface KeyboardLock {
  keyboard?: { lock?(codes: string[]): Promise<void> };
}

/** In full screen, a lock gives a game even the browser's own shortcuts, such as Ctrl+W. */
async function enter(keys: string[]): Promise<void> {
  const page = document.documentElement;
  const { keyboard } = navigator as KeyboardLock;
  if (keys.length && !keyboard?.lock) {
    // Firefox and Safari lock all keys or none, and refuse the request where they cannot.
    const locked = { keyboardLock: "browser" } as FullscreenOptions;
    return page.requestFullscreen(locked).catch(() => page.requestFullscreen());
  }
  await page.requestFullscreen();
  // An empty list would lock every key. A frame may not lock any, and plays on without.
  if (keys.length) await keyboard?.lock?.(keys).catch(() => {});
}

export function startFullscreen(gameKeys: () => string[]): void {
  if (!document.fullscreenEnabled)
    for (const button of all('[data-host="fullscreen"]')) button.remove();
  onCommand("fullscreen", () =>
    document.fullscreenElement ? document.exitFullscreen() : enter(gameKeys()),
  );
  document.addEventListener("fullscreenchange", () => {
    const menu = one<HTMLDialogElement>("#arcade-pause");
    if (document.fullscreenElement && menu.open) {
      // WebKit lays the page over the menu that asked for this, until the menu is opened again.
      menu.close();
      openDialog(menu);
    }
    // The Esc that leaves full screen never reaches the page, but whoever pressed it meant to stop.
    if (!document.fullscreenElement && inMatch()) pause();
  });
}
