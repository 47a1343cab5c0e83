// Replaces the browser features that a sandbox lacks, such as storage and sharing, with messages to
// the editor's page. None of this is for security, which comes from the sandbox and its policy.
import { sendToPage } from "./port";

const provide = (owner: object, name: string, value: unknown): void =>
  void Object.defineProperty(owner, name, { value, configurable: true, writable: true });

function storage(items: Map<string, string>, changed: (key: string) => void): object {
  return Object.create({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => {
      items.set(key, String(text));
      changed(key);
    },
    removeItem: (key: string) => {
      items.delete(key);
      changed(key);
    },
  });
}

/** The game's own saves, which the page keeps apart from the arcade's. */
export function provideStorage(saves: Map<string, string>): void {
  const send = (key: string): void => sendToPage("store", key, saves.get(key) ?? null);
  provide(window, "localStorage", storage(saves, send));
  provide(
    window,
    "sessionStorage",
    storage(new Map(), () => {}),
  );
}

export function provideSharing(): void {
  provide(navigator, "canShare", () => true);
  provide(navigator, "share", async (data: ShareData) =>
    sendToPage("share", data.url ?? "", data.text ?? ""),
  );
  provide(navigator, "clipboard", {
    writeText: async (text: string) => sendToPage("share", text, ""),
  });
  provide(HTMLAnchorElement.prototype, "click", function (this: HTMLAnchorElement) {
    if (!this.download) return HTMLElement.prototype.click.call(this);
    void fetch(this.href).then(async (file) =>
      sendToPage("download", this.download, await file.blob()),
    );
  });
}

/**
 * Stops the game from using the history or WebRTC, or taking the focus. Returns a function that
 * applies its last focus request, for when the player goes to the game.
 */
export function limitHistoryAndFocus(): () => void {
  for (const name of ["pushState", "replaceState", "go", "back", "forward"])
    provide(History.prototype, name, () => {});
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"])
    provide(window, name, undefined);
  const { focus } = HTMLElement.prototype;
  let wanted: HTMLElement | undefined;
  let waiting = false;
  provide(HTMLElement.prototype, "focus", function (this: HTMLElement, options?: FocusOptions) {
    [wanted, waiting] = [this, !document.hasFocus()];
    if (!waiting) focus.call(this, options);
  });
  return () => {
    if (waiting || document.activeElement === document.body) wanted?.focus({ preventScroll: true });
  };
}
