import { all, onCommand } from "./dom";

interface KeyboardLock {
  keyboard?: { lock?(codes: string[]): Promise<void> };
}

/** In full screen, Keyboard Lock gives a game even the browser's own shortcuts, such as Ctrl+W. */
export function startFullscreen(gameKeys: () => string[]): void {
  if (!document.fullscreenEnabled)
    for (const button of all('[data-host="fullscreen"]')) button.remove();
  onCommand("fullscreen", async () => {
    if (document.fullscreenElement) return document.exitFullscreen();
    await document.documentElement.requestFullscreen();
    const keys = gameKeys();
    // An empty list would lock every key. A frame may not lock any, and plays on without.
    if (keys.length) await (navigator as KeyboardLock).keyboard?.lock?.(keys).catch(() => {});
  });
}
